//! The text of a whole hint.

use engine::logic::Technique;
use engine::{Cell, Group, Layout};
use fluent_bundle::FluentArgs;
use play::{Advice, Hint, HintLevel};

use super::{Explanation, Language};

/// Where a hint tells the player to look.
///
/// A nudge points at the first step, which the player can take now. A hint that shows its steps points at the hardest
/// one. A hint without steps points at the box of its cell.
pub struct Focus<'a> {
    /// The technique of the step that is pointed at. `None` for a hint without steps.
    pub technique: Option<Technique>,
    /// The row, column, box, cage or other group to look at.
    pub group: &'a Group,
}

impl<'a> Focus<'a> {
    /// The focus of a hint for a puzzle with this layout.
    pub fn of(hint: &Hint, layout: &'a Layout) -> Self {
        let mut steps = hint.advice.steps().iter().map(|deduction| &deduction.step);
        let step =
            if hint.level == HintLevel::Nudge { steps.next() } else { steps.rev().max_by_key(|step| step.rating) };
        let cell = step.and_then(|step| step.cells.first().copied()).or(hint.advice.target().map(|it| it.cell));
        let group = step
            .and_then(|step| step.pattern.groups().first().copied())
            .map_or(layout.box_of(cell.unwrap_or(Cell::new(0, 0))), |id| layout.group_or_cage(id));
        Self { technique: step.map(|step| step.technique), group }
    }
}

/// Puts a hint into words. `step_texts` are the explanations of its steps, which a nudge does not use.
pub fn hint_text(language: Language, layout: &Layout, hint: &Hint, step_texts: &[&str]) -> String {
    let mut arguments = FluentArgs::new();
    if hint.level == HintLevel::Nudge {
        let Focus { technique, group } = Focus::of(hint, layout);
        arguments.set("group", language.group(layout, group.id));
        arguments.set("technique", technique.map(|technique| language.technique_name(technique)));
        return language.text("nudge", Some(hint.advice.id()), Some(&arguments));
    }
    arguments.set("cell", hint.advice.target().map(|it| it.cell.to_string()));
    arguments.set("digit", hint.advice.target().map(|it| it.digit.value()));
    let attribute = match &hint.advice {
        Advice::Deduction(_) => return step_texts.join("\n\n"),
        Advice::Solution(_) | Advice::WrongNote(_) => hint.advice.id(),
        Advice::Mistake { entered, clashes_with, refutation, .. } => {
            arguments.set("entered", entered.value());
            arguments.set("other", clashes_with.map(|other| other.to_string()));
            arguments.set("reason", refutation.as_ref().map(|it| Explanation::of(it, layout, language).text()));
            match (clashes_with, refutation) {
                (Some(_), _) => "clash",
                (_, Some(_)) => "refuted",
                _ => "mistake",
            }
        }
    };
    language.text("explain", Some(attribute), Some(&arguments))
}
