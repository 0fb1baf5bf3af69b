use super::{Position, Technique};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Group, GroupId, Rating, Relabelling};

/// A digit in a cell, as a possibility.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

/// Says that a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub candidate: Candidate,
    pub holds: bool,
}

impl Claim {
    pub fn on(candidate: Candidate) -> Self {
        Self { candidate, holds: true }
    }

    pub fn off(candidate: Candidate) -> Self {
        Self { candidate, holds: false }
    }
}

/// "The digit is in one of these cells."
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkEnd {
    pub cells: CellSet,
    pub digit: Digit,
}

/// Strong: if `source` is false, `target` is true. Weak: if `source` is true, `target` is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub source: LinkEnd,
    pub target: LinkEnd,
    pub strong: bool,
}

/// The arithmetic of a step about cages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    /// That of the step's cage, or of its groups.
    pub whole: u16,
    /// That of the cages that cover its groups, where the step's cells stick out of those.
    pub covering: Option<u16>,
    /// What is left for the step's cells.
    pub rest: i32,
    /// The sets of digits that can make it up, where the text lists them.
    pub combinations: Vec<DigitSet>,
}

/// One deduction. It places a digit or eliminates candidates, never both.
///
/// The order of `digits`, `cells` and `groups` is the technique's own, and its text relies on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub digits: Vec<Digit>,
    pub cells: Vec<Cell>,
    pub groups: Vec<GroupId>,
    pub links: Vec<Link>,
    /// Which of the technique's texts fits.
    pub form: &'static str,
    /// Further cells with digits that the text speaks of.
    pub sets: Vec<(CellSet, DigitSet)>,
    /// For a chain, each supposition with what follows from it.
    pub reasoning: Vec<Vec<Claim>>,
    pub sum: Option<Sum>,
    pub placement: Option<Candidate>,
    pub eliminations: Vec<Candidate>,
    /// The step holds only because none of these digits can be in these cells.
    premises: Vec<(DigitSet, CellSet)>,
}

impl Step {
    pub(super) fn new(technique: Technique) -> Self {
        Self {
            technique,
            rating: technique.min_rating(),
            digits: Vec::new(),
            cells: Vec::new(),
            groups: Vec::new(),
            links: Vec::new(),
            form: "step",
            sets: Vec::new(),
            reasoning: Vec::new(),
            sum: None,
            placement: None,
            eliminations: Vec::new(),
            premises: Vec::new(),
        }
    }

    pub(super) fn rated(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }

    pub(super) fn in_form(self, form: &'static str) -> Self {
        Self { form, ..self }
    }

    pub(super) fn with_set(mut self, cells: CellSet, digits: DigitSet) -> Self {
        self.sets.push((cells, digits));
        self
    }

    pub(super) fn adding_up(self, sum: Sum) -> Self {
        Self { sum: Some(sum), ..self }
    }

    pub(super) fn reasoning_that(mut self, line: Vec<Claim>) -> Self {
        self.reasoning.push(line);
        self
    }

    pub(super) fn on_digits(mut self, digits: impl IntoIterator<Item = Digit>) -> Self {
        self.digits.extend(digits);
        self
    }

    pub(super) fn on_cells(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.cells.extend(cells);
        self
    }

    pub(super) fn in_groups<'a>(mut self, groups: impl IntoIterator<Item = &'a Group>) -> Self {
        self.groups.extend(groups.into_iter().map(|group| group.id));
        self
    }

    pub(super) fn linked(mut self, source: LinkEnd, target: LinkEnd, strong: bool) -> Self {
        self.links.push(Link { source, target, strong });
        self
    }

    pub(super) fn placing(self, cell: Cell, digit: Digit) -> Self {
        Self { placement: Some(Candidate { cell, digit }), ..self }
    }

    pub(super) fn eliminating(mut self, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        self.eliminations.extend(candidates);
        self
    }

    /// The step needs the `digits` to have no place in the `group` outside `places`.
    pub(super) fn given_places(mut self, digits: impl Into<DigitSet>, group: &Group, places: CellSet) -> Self {
        self.premises.push((digits.into(), group.cells - places));
        self
    }

    /// The step needs the `cells` to have no candidate outside `digits`.
    pub(super) fn given_candidates(mut self, cells: impl Into<CellSet>, digits: DigitSet) -> Self {
        self.premises.push((DigitSet::from_bits(!digits.bits()), cells.into()));
        self
    }

    /// The step needs each of the `cells` to have no candidate beyond those it has now.
    pub(super) fn given_as_they_are(self, position: &Position<'_>, cells: impl IntoIterator<Item = Cell>) -> Self {
        cells.into_iter().fold(self, |step, cell| step.given_candidates(cell, position.candidates(cell)))
    }

    pub(super) fn given_its_cells(self, position: &Position<'_>) -> Self {
        let cells = self.cells.clone();
        self.given_as_they_are(position, cells)
    }

    /// Whether the step would fail if this candidate were still there.
    pub fn rests_on(&self, gone: Candidate) -> bool {
        self.premises.iter().any(|(digits, cells)| digits.contains(gone.digit) && cells.contains(gone.cell))
    }

    pub(super) fn relabelled(mut self, names: &Relabelling) -> Self {
        let in_claims = self.reasoning.iter_mut().flatten().map(|claim| &mut claim.candidate);
        let candidates = self.placement.iter_mut().chain(&mut self.eliminations).chain(in_claims);
        let in_candidates = candidates.map(|candidate| &mut candidate.digit);
        let in_links = self.links.iter_mut().flat_map(|link| [&mut link.source.digit, &mut link.target.digit]);
        for digit in self.digits.iter_mut().chain(in_candidates).chain(in_links) {
            *digit = names.apply(*digit);
        }
        let in_sets = self.sets.iter_mut().map(|(_, digits)| digits);
        for digits in self.premises.iter_mut().map(|(digits, _)| digits).chain(in_sets) {
            *digits = names.apply_all(*digits);
        }
        self
    }
}
