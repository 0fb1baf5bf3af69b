//! Builds one part of an explanation. Setting an argument that names cells or groups also highlights them.

use std::borrow::Cow;

use engine::logic::{Candidate, Link, LinkEnd, Position};
use engine::{CellSet, Digit, DigitSet, GroupId};
use fluent_bundle::{FluentArgs, FluentValue};

use super::clauses::{cell_names, numeral};
use super::{Part, Role};
use crate::Language;

const MOST_WORDS: usize = 40;

pub struct Draft<'a> {
    language: Language,
    position: &'a Position<'a>,
    message: Cow<'static, str>,
    arguments: FluentArgs<'static>,
    part: Part,
    victims: Vec<Candidate>,
    further_victims: Vec<Vec<Candidate>>,
}

impl<'a> Draft<'a> {
    pub fn new(language: Language, position: &'a Position<'a>, message: Cow<'static, str>) -> Self {
        let (arguments, part) = (FluentArgs::with_capacity(6), Part::default());
        Self { language, position, message, arguments, part, victims: Vec::new(), further_victims: Vec::new() }
    }

    pub fn set(&mut self, name: &'static str, text: impl ToString) -> &mut Self {
        self.arguments.set(name, text.to_string());
        self
    }

    /// Sets a numeric argument, by which a message can choose its wording, such as a plural.
    pub fn number(&mut self, name: &'static str, number: i32) -> &mut Self {
        self.arguments.set(name, number);
        self
    }

    pub fn digit(&mut self, name: &'static str, digit: Digit) -> &mut Self {
        self.set(name, digit.value())
    }

    pub fn digits(&mut self, name: &'static str, digits: DigitSet) -> &mut Self {
        self.set(name, self.language.list(digits.iter().map(numeral)))
    }

    pub fn any_digit(&mut self, name: &'static str, digits: DigitSet) -> &mut Self {
        self.set(name, self.language.choice(digits.iter().map(numeral)))
    }

    pub fn cells(&mut self, name: &'static str, cells: impl Into<CellSet>) -> &mut Self {
        let cells = cells.into();
        self.arguments.set("count", cells.len());
        self.set(name, self.language.list(cell_names(cells))).show(cells)
    }

    pub fn any_cell(&mut self, name: &'static str, cells: CellSet) -> &mut Self {
        self.set(name, self.language.choice(cell_names(cells))).show(cells)
    }

    pub fn groups(&mut self, name: &'static str, ids: &[GroupId]) -> &mut Self {
        let (language, layout) = (self.language, self.position.layout());
        self.set(name, language.list(ids.iter().map(|&id| language.group(layout, id)))).show_groups(ids)
    }

    pub fn show(&mut self, cells: impl Into<CellSet>) -> &mut Self {
        self.part.cells |= cells.into();
        self
    }

    pub fn show_groups(&mut self, ids: &[GroupId]) -> &mut Self {
        self.part.groups.extend(ids);
        self
    }

    /// Highlights candidates in a role. A later role for the same candidate replaces an earlier one.
    pub fn mark(&mut self, role: Role, candidates: impl IntoIterator<Item = Candidate>) -> &mut Self {
        candidates.into_iter().for_each(|candidate| mark(&mut self.part, role, candidate));
        self
    }

    /// Highlights the digits in the cells, where they are still candidates.
    pub fn mark_in(&mut self, role: Role, digits: impl Into<DigitSet>, cells: impl Into<CellSet>) -> &mut Self {
        self.mark(role, self.position.present(digits, cells.into()).unwrap_or_default())
    }

    /// Marks every candidate of the cells as a part of the pattern.
    pub fn mark_all(&mut self, cells: impl Into<CellSet>) -> &mut Self {
        self.mark_in(Role::Key, self.position.layout().digits(), cells)
    }

    pub fn link(&mut self, source: impl Into<LinkEnd>, target: impl Into<LinkEnd>, strong: bool) -> &mut Self {
        let (source, target) = (source.into(), target.into());
        self.part.links.push(Link { source, target, strong });
        self.show(source.cells | target.cells)
    }

    /// Links each end to those of this part's first two eliminations that it rules out. More links would hide the
    /// board.
    pub fn link_victims(&mut self, ends: impl IntoIterator<Item = LinkEnd> + Clone) -> &mut Self {
        let layout = self.position.layout();
        for victim in self.victims.iter().copied().take(2).collect::<Vec<_>>() {
            for end in ends.clone().into_iter().filter(|end| end.excludes(victim, layout)) {
                self.link(end, victim, false);
            }
        }
        self
    }

    pub fn eliminating(&mut self, victims: &[Candidate]) -> &mut Self {
        self.victims = victims.to_vec();
        self.set("result", self.language.cannot_be(victims))
    }

    pub fn continued_by(&mut self, further_victims: Vec<Vec<Candidate>>) -> &mut Self {
        self.further_victims = further_victims;
        self
    }

    /// The text of the current message with the arguments set so far.
    pub fn words(&self) -> String {
        let (id, attribute) = self.message.split_once('.').unwrap_or_default();
        self.language.text(id, Some(attribute), Some(&self.arguments))
    }

    /// Switches to another message, which gets the text so far as its `$opening`.
    pub fn extend_as(&mut self, message: &'static str) -> &mut Self {
        let opening = self.words();
        self.message = message.into();
        self.set("opening", opening)
    }

    /// The finished part, followed by one for each group of eliminations that did not fit its sentence. An opening that
    /// makes it too long becomes a part of its own.
    pub fn finish(self) -> Vec<Part> {
        let (text, Self { language, arguments, part, victims, further_victims, .. }) = (self.words(), self);
        let with = |mut part: Part, victims: &[Candidate]| {
            victims.iter().for_each(|&victim| mark(&mut part, Role::Eliminated, victim));
            part
        };
        let further = |victims: &Vec<Candidate>| {
            let text = language.phrase("ending", "likewise", [("result", language.cannot_be(victims))]);
            with(Part { text, links: Vec::new(), ..part.clone() }, victims)
        };
        let mut parts: Vec<Part> = further_victims.iter().map(further).collect();
        if let Some(FluentValue::String(opening)) = arguments.get("opening")
            && text.split(' ').count() > MOST_WORDS
        {
            let rest = text.strip_prefix(&**opening).unwrap_or(&text).trim_start().into();
            parts.insert(0, with(Part { text: rest, ..part.clone() }, &victims));
            parts.insert(0, Part { text: opening.to_string(), ..part });
        } else {
            parts.insert(0, with(Part { text, ..part }, &victims));
        }
        parts
    }
}

fn mark(part: &mut Part, role: Role, candidate: Candidate) {
    part.marks.retain(|&(known, _)| known != candidate);
    part.marks.push((candidate, role));
    part.cells.insert(candidate.cell);
}
