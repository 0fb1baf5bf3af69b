//! Chains. Two rules carry a supposition forward:
//!
//! - If a candidate is true, the cell's other candidates are false, and so is its digit in every
//!   cell that it sees (weak links).
//! - If all but one of a cell's candidates, or of a digit's places in a group, are false, the last
//!   one is true (strong links).
//!
//! Whatever follows from every case of a choice is true, and a supposition that leads to a
//! contradiction is false.

pub mod alternating;
pub mod forcing;
mod graph;
pub mod inference;
mod trace;

use crate::logic::{Candidate, Claim, Ground, Inference, Pattern, Position, Step, Technique};
use crate::{CellSet, DigitSet, Group, Rating};

/// A chain's rating rises by 0.1 for each of these lengths that it exceeds.
const LENGTH_STEPS: [usize; 9] = [4, 6, 8, 12, 16, 24, 32, 48, 64];

/// The rating of a chain that makes this many `claims`, its two ends included.
fn rating(base: Rating, claims: usize) -> Rating {
    base.plus(LENGTH_STEPS.iter().filter(|&&step| claims > step + 2).count() as u8)
}

/// A set of candidates of which one must be true: the digits of a cell, or a digit's places in a group.
#[derive(Clone, Copy)]
enum Choice<'a> {
    OfDigit,
    OfPlace(&'a Group),
}

impl Choice<'_> {
    /// All candidates of the choice that this candidate belongs to, including itself.
    fn options(
        self,
        position: &Position<'_>,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let (cells, digits) = match self {
            Self::OfDigit => (CellSet::from(cell), position.candidates(cell)),
            Self::OfPlace(group) => (position.places_in(group, digit), digit.into()),
        };
        cells.iter().flat_map(move |cell| digits.iter().map(move |digit| Candidate { cell, digit }))
    }

    /// Records that the step relies on the choice having no further option.
    fn require(self, step: Step, position: &Position<'_>, Candidate { cell, digit }: Candidate) -> Step {
        match self {
            Self::OfDigit => step.needs_candidates(cell, position.candidates(cell)),
            Self::OfPlace(group) => step.needs_places(digit, group, position.places(digit)),
        }
    }
}

fn link(step: Step, cause: Candidate, effect: Claim) -> Step {
    step.linked(cause.into(), effect.candidate.into(), effect.holds)
}

/// Builds the step for a chain of strong links, each of which is joined to the next by a weak link.
pub fn alternating_step(
    technique: Technique,
    position: &Position<'_>,
    inferences: Vec<Inference>,
    is_loop: bool,
) -> Step {
    let (mut step, mut used) = (Step::new(technique, Pattern::Bare), CellSet::EMPTY);
    for (index, inference @ &Inference { off, on, ground }) in inferences.iter().enumerate() {
        for cells in [off.cells, inference.cells()] {
            step = step.on_cells(cells - used);
            used |= cells;
        }
        step = match ground {
            Ground::Cell | Ground::Set(_) => step.needs_unchanged(position, inference.cells()),
            Ground::Group(id) => step.needs_places(on.digit, &position.layout().groups()[id], inference.cells()),
        };
        step = step.linked(off, on, true);
        if let Some(next) = inferences.get(index + 1).or(inferences.first().filter(|_| is_loop)) {
            step = step.linked(on, next.off, false);
        }
    }
    step.with_pattern(Pattern::Alternating { inferences, is_loop, also: DigitSet::EMPTY })
}

/// A step that reasons through these `cases`, on each of their cells once.
fn chain_step(technique: Technique, rating: Rating, cases: Vec<Vec<Claim>>, group: Option<&Group>) -> Step {
    let mut cells = Vec::new();
    for claim in cases.iter().flatten() {
        if !cells.contains(&claim.candidate.cell) {
            cells.push(claim.candidate.cell);
        }
    }
    Step::new(technique, Pattern::Chain { cases, group: group.map(|group| group.id) }).rated(rating).on_cells(cells)
}

fn conclude(step: Step, conclusions: impl IntoIterator<Item = Claim>) -> Step {
    conclusions.into_iter().fold(step, |step, Claim { candidate, holds }| {
        if holds { step.placing(candidate.cell, candidate.digit) } else { step.eliminating([candidate]) }
    })
}
