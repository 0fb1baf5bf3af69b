use super::{Pattern, Position, Technique};
use crate::{Cell, CellSet, Digit, DigitSet, Group, Layout, Rating, Relabelling};

/// A digit in a cell, as a possibility.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    /// Whether the two cannot both be true.
    pub fn excludes(self, other: Self, layout: &Layout) -> bool {
        if self.digit == other.digit { layout.peers(self.cell).contains(other.cell) } else { self.cell == other.cell }
    }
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LinkEnd {
    pub cells: CellSet,
    pub digit: Digit,
}

impl LinkEnd {
    /// Whether the candidate is false if this is true.
    pub fn excludes(self, other: Candidate, layout: &Layout) -> bool {
        self.candidates().all(|own| own.excludes(other, layout))
    }

    pub fn candidates(self) -> impl Iterator<Item = Candidate> {
        self.cells.iter().map(move |cell| Candidate { cell, digit: self.digit })
    }
}

impl From<Candidate> for LinkEnd {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { cells: cell.into(), digit }
    }
}

/// Strong: if `source` is false, `target` is true. Weak: if `source` is true, `target` is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub source: LinkEnd,
    pub target: LinkEnd,
    pub strong: bool,
}

/// One deduction. It places a digit or eliminates candidates, never both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub pattern: Pattern,
    /// The cells to highlight. The first is where to look.
    pub cells: Vec<Cell>,
    pub links: Vec<Link>,
    pub placement: Option<Candidate>,
    pub eliminations: Vec<Candidate>,
    /// The step holds only because none of these digits can be in these cells.
    premises: Vec<(DigitSet, CellSet)>,
}

impl Step {
    pub(super) fn new(technique: Technique, pattern: Pattern) -> Self {
        Self {
            technique,
            rating: technique.min_rating(),
            pattern,
            cells: Vec::new(),
            links: Vec::new(),
            placement: None,
            eliminations: Vec::new(),
            premises: Vec::new(),
        }
    }

    pub(super) fn rated(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }

    pub(super) fn called(self, technique: Technique) -> Self {
        Self { technique, rating: technique.min_rating(), ..self }
    }

    pub(super) fn with_pattern(self, pattern: Pattern) -> Self {
        Self { pattern, ..self }
    }

    pub(super) fn on_cells(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.cells.extend(cells);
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
        let in_candidates = self.placement.iter_mut().chain(&mut self.eliminations).map(|it| &mut it.digit);
        let in_links = self.links.iter_mut().flat_map(|link| [&mut link.source.digit, &mut link.target.digit]);
        in_candidates.chain(in_links).for_each(|digit| *digit = names.apply(*digit));
        self.premises.iter_mut().for_each(|(digits, _)| *digits = names.apply_all(*digits));
        self.pattern.relabel(names);
        self
    }
}
