//! Puts a deduction into words, one inference at a time, each with what to highlight for it.

mod basics;
mod chains;
mod clauses;
mod colouring;
mod constraints;
mod draft;
mod forcing;
mod sums;
mod uniqueness;

use std::borrow::Cow;

use engine::logic::{Candidate, Deduction, Link, LinkEnd, Pattern, Position, Step};
use engine::{Cell, CellSet, DigitSet, GroupId, Layout};

use self::draft::Draft;
use super::Language;

/// In characters. A summary that would be longer gives the number of its eliminations instead of listing them.
const LONGEST_SUMMARY: usize = 200;

/// One logical step in words, with what to highlight on the board.
pub struct Explanation {
    /// One line that names the technique and its conclusion.
    pub summary: String,
    /// The reasoning, one inference at a time.
    pub parts: Vec<Part>,
    /// The candidates that the empty cells in the explanation had before the step.
    pub notes: Vec<(Cell, DigitSet)>,
}

/// One inference of an explanation, with what to highlight while it is read.
#[derive(Clone, Default)]
pub struct Part {
    /// The inference in words.
    pub text: String,
    /// The cells to highlight.
    pub cells: CellSet,
    /// The rows, columns, boxes, cages and other groups to highlight.
    pub groups: Vec<GroupId>,
    /// The candidates to highlight, each with its role.
    pub marks: Vec<(Candidate, Role)>,
    /// The links to draw between candidates.
    pub links: Vec<Link>,
}

/// What a highlighted candidate stands for in one part of an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It belongs to the pattern.
    Key,
    /// It is true under the current supposition.
    True,
    /// It is false under the current supposition.
    False,
    /// It has the first colour of a colouring, or is set apart in a pattern, as a fin is.
    Blue,
    /// It has the second colour, the opposite of blue.
    Orange,
    /// It has the first colour of a second pair of colours.
    Purple,
    /// It has the second colour of a second pair, the opposite of purple.
    Green,
    /// The step places this digit.
    Placed,
    /// The step removes this candidate.
    Eliminated,
}

impl Role {
    /// The role's name in the API, such as `eliminated`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Key => "key",
            Self::True => "true",
            Self::False => "false",
            Self::Blue => "blue",
            Self::Orange => "orange",
            Self::Purple => "purple",
            Self::Green => "green",
            Self::Placed => "placed",
            Self::Eliminated => "eliminated",
        }
    }
}

impl Explanation {
    /// Explains a deduction in a puzzle with this layout.
    pub fn of(Deduction { step, before }: &Deduction, layout: &Layout, language: Language) -> Self {
        let position = &before.on(layout);
        let mut explainer = Explainer { language, position, step, drafts: Vec::new() };
        explainer.explain();
        let parts: Vec<Part> = explainer.drafts.into_iter().flat_map(Draft::finish).collect();
        let marked = parts.iter().flat_map(|part| &part.marks).map(|(candidate, _)| candidate.cell);
        let cells = marked.chain(step.cells.iter().copied()).collect::<CellSet>() & position.empty_cells();
        let notes = cells.iter().map(|cell| (cell, position.candidates(cell))).collect();
        Self { summary: summary(language, step), parts, notes }
    }

    /// The texts of all parts, as one paragraph.
    pub fn text(&self) -> String {
        self.parts.iter().map(|part| &*part.text).collect::<Vec<_>>().join(" ")
    }
}

fn summary(language: Language, step: &Step) -> String {
    let name = || ("name", language.technique_name(step.technique));
    let result = match step.placement {
        Some(placed) => language.is(placed.into()),
        None => language.cannot_be(&step.eliminations),
    };
    Some(language.phrase("summary", "whole", [name(), ("result", result)]))
        .filter(|whole| whole.chars().count() <= LONGEST_SUMMARY)
        .unwrap_or_else(|| {
            language.phrase("summary", "counted", [name(), ("total", step.eliminations.len().to_string())])
        })
}

/// Builds the parts that explain one step. Each family of patterns adds its methods in a file of its own.
struct Explainer<'a> {
    language: Language,
    position: &'a Position<'a>,
    step: &'a Step,
    drafts: Vec<Draft<'a>>,
}

impl<'a> Explainer<'a> {
    fn explain(&mut self) {
        let step = self.step;
        match &step.pattern {
            Pattern::Bare => self.naked_single(),
            &Pattern::Single { group, blockers } => self.single(group, blockers),
            &Pattern::Locked { digit, home, crossing, neighbour } => self.locked(digit, home, crossing, neighbour),
            Pattern::Subset { group, digits } => self.subset(*group, digits.iter().copied().collect()),
            Pattern::Fish { digit, bases, covers, fins } => self.fish(*digit, bases, covers, *fins),
            &Pattern::Wing { pivot, pincers, x, y, z } => self.wing(pivot, pincers, [x, y], z),
            &Pattern::AlignedPair { supposed, partner, partner_digits, excluders } => {
                self.aligned_pair(supposed, partner, partner_digits, excluders);
            }
            &Pattern::Deadly { pair, exits, extras, way_out } => self.deadly(pair, exits, extras, way_out),
            Pattern::StrongLinks { digit, links } => self.strong_links(*digit, links),
            &Pattern::LargeWing { wing, x, z, group, set, digits, is_doubly_linked } => {
                self.large_wing(wing, [x, z], (group, set, digits), is_doubly_linked);
            }
            Pattern::Alternating { inferences, is_loop, also } => self.chain(inferences, *is_loop, *also),
            Pattern::Blossom { stem, digit, petals } => self.blossom(*stem, *digit, petals),
            &Pattern::SueDeCoq { sides } => self.sue_de_coq(sides),
            Pattern::Colouring { colours, verdict } => self.colouring(colours, *verdict),
            Pattern::Chain { cases, group } => self.forcing(cases, *group),
            Pattern::Cage { cage, sum, rest, combinations, needed } => {
                self.cage(*cage, *sum, *rest, combinations, *needed)
            }
            Pattern::HiddenSum { groups, sum, covering, rest } => self.hidden_sum(groups, *sum, *covering, *rest),
            &Pattern::Constraint { relation } => self.constraint(relation),
            &Pattern::Needed { relation, digit, places } => self.needed(relation, digit, places),
            Pattern::Supposition { consequences, end } => self.supposition(consequences, *end),
        }
    }

    /// Begins a part. `message` is an id and its attribute, with a dot between them.
    fn say(&mut self, message: impl Into<Cow<'static, str>>) -> &mut Draft<'a> {
        self.drafts.push_mut(Draft::new(self.language, self.position, message.into()))
    }

    /// Begins a part whose `$result` is the step's conclusion.
    fn conclude(&mut self, message: &'static str) -> &mut Draft<'a> {
        let Some(placed) = self.step.placement else { return self.eliminate(message, &self.step.eliminations) };
        let result = self.language.is(placed.into());
        self.say(message).set("result", result).mark(Role::Placed, [placed])
    }

    /// Begins a part whose `$result` lists these eliminations. Those that do not fit one sentence follow in further
    /// parts, which keep this part's highlights.
    fn eliminate(&mut self, message: &'static str, victims: &[Candidate]) -> &mut Draft<'a> {
        let mut sentences = clauses::in_sentences(victims).into_iter();
        let first = sentences.next().unwrap_or_default();
        self.say(message).eliminating(&first).continued_by(sentences.collect())
    }

    /// Concludes that the digit must be in one of the cells of `end`, which rules out the step's victims of that digit.
    fn trapped(&mut self, end: LinkEnd) {
        let victims: Vec<Candidate> =
            self.step.eliminations.iter().copied().filter(|it| it.digit == end.digit).collect();
        let draft = self
            .eliminate("ending.trapped", &victims)
            .any_cell("any-cell", end.cells)
            .digit("digit", end.digit)
            .number("places", end.cells.len() as i32);
        draft.mark(Role::Key, end.candidates());
    }

    fn cells(&self) -> CellSet {
        self.step.cells.iter().copied().collect()
    }
}
