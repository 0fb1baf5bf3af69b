//! A step of a solution, and the candidates and links that it is made of.

use super::{Pattern, Position, Technique};
use crate::{Cell, CellSet, Digit, DigitSet, Group, Layout, Rating, Relabelling};

/// A digit in a cell, as a possibility.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit that it might hold.
    pub digit: Digit,
}

impl Candidate {
    /// A number that rises in the order of candidates.
    pub(crate) fn number(&self) -> usize {
        self.cell.index() * crate::MAX_SIZE + self.digit.index()
    }

    /// Whether the two cannot both be true.
    pub fn excludes(self, other: Self, layout: &Layout) -> bool {
        if self.digit == other.digit { layout.peers(self.cell).contains(other.cell) } else { self.cell == other.cell }
    }
}

/// Says that a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The candidate.
    pub candidate: Candidate,
    /// Whether it is claimed to be true.
    pub holds: bool,
}

impl Claim {
    /// The claim that the candidate is true.
    pub fn on(candidate: Candidate) -> Self {
        Self { candidate, holds: true }
    }

    /// The claim that the candidate is false.
    pub fn off(candidate: Candidate) -> Self {
        Self { candidate, holds: false }
    }
}

/// One end of a link: the statement that a digit is in one of some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LinkEnd {
    /// The cells, of which there is often just one.
    pub cells: CellSet,
    /// The digit.
    pub digit: Digit,
}

impl LinkEnd {
    /// Whether the candidate is false if this is true.
    pub fn excludes(self, other: Candidate, layout: &Layout) -> bool {
        self.candidates().all(|own| own.excludes(other, layout))
    }

    /// The digit as a candidate of each of the cells.
    pub fn candidates(self) -> impl Iterator<Item = Candidate> {
        self.cells.iter().map(move |cell| Candidate { cell, digit: self.digit })
    }
}

impl From<Candidate> for LinkEnd {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { cells: cell.into(), digit }
    }
}

/// An implication between two statements, which a picture of a step draws as an arrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The statement that it starts from.
    pub source: LinkEnd,
    /// The statement that it leads to.
    pub target: LinkEnd,
    /// If strong, a false `source` makes `target` true. If weak, a true `source` makes `target` false.
    pub strong: bool,
}

/// One deduction. It places a digit or eliminates candidates, never both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The technique that it uses.
    pub technique: Technique,
    /// How hard it is. A long or awkward form is rated above the technique's minimum.
    pub rating: Rating,
    /// What justifies it.
    pub pattern: Pattern,
    /// The cells to highlight. The first is where to look.
    pub cells: Vec<Cell>,
    /// The links of its chain, if it has one.
    pub links: Vec<Link>,
    /// The digit that it places, if it places one.
    pub placement: Option<Candidate>,
    /// The candidates that it removes.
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
    pub(super) fn needs_places(mut self, digits: impl Into<DigitSet>, group: &Group, places: CellSet) -> Self {
        self.premises.push((digits.into(), group.cells - places));
        self
    }

    /// The step needs the `cells` to have no candidate outside `digits`.
    pub(super) fn needs_candidates(mut self, cells: impl Into<CellSet>, digits: DigitSet) -> Self {
        self.premises.push((DigitSet::from_bits(!digits.bits()), cells.into()));
        self
    }

    /// The step needs each of the `cells` to have no candidate beyond those it has now.
    pub(super) fn needs_unchanged(self, position: &Position<'_>, cells: impl IntoIterator<Item = Cell>) -> Self {
        cells.into_iter().fold(self, |step, cell| step.needs_candidates(cell, position.candidates(cell)))
    }

    /// The step needs each of its own cells to have no candidate beyond those it has now.
    pub(super) fn needs_own_cells(self, position: &Position<'_>) -> Self {
        let cells = self.cells.clone();
        self.needs_unchanged(position, cells)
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
