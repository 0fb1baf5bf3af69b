//! What a hint or a step adds to a board. Placed and eliminated digits differ in shape as well as in colour, so that
//! they can be told apart in grey.

use std::collections::BTreeMap;

use engine::constraint::drawing::{INK, PAPER};
use engine::logic::{Candidate, Deduction, Link, LinkEnd};
use engine::{Cell, CellSet, DigitSet, Layout};
use play::{Advice, Hint, HintLevel};
use texts::{Explanation, Focus, Language, Role};

use super::board::{NOTE, WRONG, note_place};
use super::outline;
use super::scene::{Cap, Place, Scene};

const GROUP: &str = "#f5c518";
const PATTERN: &str = "#3080e0";
const PLACED: &str = "#18803a";
const LINK: &str = "#8050d0";

#[derive(Default)]
pub struct Highlight {
    groups: CellSet,
    cells: CellSet,
    target: CellSet,
    /// The candidates to show in a cell instead of the player's notes.
    notes: BTreeMap<Cell, DigitSet>,
    roles: BTreeMap<Candidate, Role>,
    links: Vec<Link>,
}

impl Highlight {
    /// The highlight of a hint. It gives away no more than the hint's text: for a nudge, only where to look.
    pub fn of_hint(hint: &Hint, layout: &Layout) -> Self {
        let mut highlight = Self::default();
        if hint.level == HintLevel::Nudge {
            highlight.groups = Focus::of(hint, layout).group.cells;
            return highlight;
        }
        hint.advice.steps().iter().for_each(|deduction| highlight.add(deduction, layout));
        if let Some(target) = hint.advice.target() {
            highlight.place(target);
        }
        if let Advice::Mistake { clashes_with, .. } = hint.advice {
            highlight.cells = clashes_with.into_iter().collect();
        }
        highlight
    }

    pub fn add(&mut self, deduction: &Deduction, layout: &Layout) {
        let (step, explanation) = (&deduction.step, Explanation::of(deduction, layout, Language::ENGLISH));
        for (cell, digits) in explanation.notes {
            self.notes.entry(cell).or_insert(digits);
        }
        for (candidate, role) in explanation.parts.iter().flat_map(|part| part.marks.iter().copied()) {
            let role = match role {
                Role::Blue | Role::Orange | Role::Purple | Role::Green => role,
                // One picture cannot show separate cases, so a supposed candidate is drawn as part of the pattern.
                _ => Role::Key,
            };
            let known = self.roles.entry(candidate).or_insert(role);
            *known = if *known == Role::Key { role } else { *known };
        }
        self.roles.extend(step.eliminations.iter().map(|&gone| (gone, Role::Eliminated)));
        step.pattern.groups().into_iter().for_each(|group| self.groups |= layout.group_or_cage(group).cells);
        self.cells |= explanation.parts.iter().fold(step.cells.iter().copied().collect(), |all, part| all | part.cells);
        self.links.extend(&step.links);
        step.placement.into_iter().for_each(|placed| self.place(placed));
    }

    fn place(&mut self, placed: Candidate) {
        self.target.insert(placed.cell);
        self.roles.insert(placed, Role::Placed);
        let notes = self.notes.entry(placed.cell).or_insert(DigitSet::EMPTY);
        *notes = notes.with(placed.digit);
    }

    /// Drops the notes of the filled cells, since a cell with a digit shows none.
    pub fn without_notes_in(mut self, filled: CellSet) -> Self {
        self.notes.retain(|&cell, _| !filled.contains(cell));
        self
    }

    pub fn notes(&self, cell: Cell) -> Option<DigitSet> {
        self.notes.get(&cell).copied()
    }

    pub fn draw_below(&self, scene: &mut Scene) {
        scene.fill(outline::squares(self.groups - self.cells), GROUP, 0.28);
        scene.fill(outline::squares(self.cells - self.target), PATTERN, 0.24);
        scene.fill(outline::squares(self.target), PLACED, 0.16);
    }

    pub fn draw_above(&self, scene: &mut Scene, layout: &Layout) {
        for cell in self.target {
            scene.lines(outline::around(cell.into(), 1.5), scene.pen(PLACED, 4.0).capped(Cap::Square));
        }
        let middle = |end: LinkEnd| {
            let places = end.candidates().map(|candidate| note_place(layout, candidate).0);
            places.fold([0.0; 2], |[x, y], [right, down]| [x + right, y + down]).map(|sum| sum / end.cells.len() as f32)
        };
        for link in &self.links {
            let pen = scene.pen(LINK, 2.0);
            let line = vec![middle(link.source), middle(link.target)];
            scene.lines(vec![line], if link.strong { pen } else { pen.dashed(5.0, 4.0) });
        }
    }

    pub fn draw_note(&self, scene: &mut Scene, candidate: Candidate, centre @ [x, y]: Place, size: f32) {
        let (digit, radius) = (candidate.digit.value(), size * if candidate.digit.value() > 9 { 0.8 } else { 0.64 });
        let Some(&role) = self.roles.get(&candidate) else { return scene.text(centre, digit, size, false, NOTE) };
        let (fill, edge, ink) = match role {
            Role::Placed => (PLACED, PLACED, PAPER),
            Role::Eliminated => (PAPER, WRONG, WRONG),
            Role::Blue => ("#9cc4f5", PATTERN, INK),
            Role::Orange => ("#ffe0b0", "#d07000", INK),
            Role::Purple => ("#c9aef5", LINK, INK),
            Role::Green => ("#c5f0cf", PLACED, INK),
            Role::Key | Role::True | Role::False => (PAPER, PATTERN, INK),
        };
        scene.circle(centre, radius, Some(fill), Some(scene.pen(edge, 1.2)));
        scene.text(centre, digit, size, role != Role::Eliminated, ink);
        if role == Role::Eliminated {
            scene.lines(vec![vec![[x - radius, y + radius], [x + radius, y - radius]]], scene.pen(WRONG, 1.3));
        }
    }
}
