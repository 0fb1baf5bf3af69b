//! The death blossom. Each candidate of a stem cell sees all its places in some set, the petal, which would then hold all
//! its other digits. If z is among those in every petal, a cell that sees every z of the petals is not z.

use std::cmp::Reverse;

use super::SetWithPeers;
use crate::logic::techniques::Keep;
use crate::logic::{Candidate, Pattern, Position, Step, Technique};
use crate::{Budget, Cell, CellSet, Digit};

const MAX_PETALS: usize = 4;

pub fn find(position: &Position<'_>, largest: usize, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    let sets = SetWithPeers::all(position, largest, budget);
    let stems =
        position.empty_cells().iter().filter(|&cell| (2..=MAX_PETALS).contains(&position.candidates(cell).len()));
    stems.into_iter().find_map(|stem| {
        budget.spend(3 * sets.len() as u64).ok()?;
        let bound =
            |digit| sets.iter().filter(|it| it.sees(digit).contains(stem) && !it.set.cells.contains(stem)).collect();
        let choices: Vec<(Digit, Vec<&SetWithPeers>)> =
            position.candidates(stem).iter().map(|digit| (digit, bound(digit))).collect();
        (position.layout().digits() - position.candidates(stem)).iter().find_map(|z| {
            let reach =
                |petals: &[&SetWithPeers]| petals.iter().fold(CellSet::EMPTY, |cells, petal| cells | petal.sees(z));
            let victims = choices.iter().fold(position.places(z), |cells, (_, petals)| cells & reach(petals));
            victims
                .iter()
                .find_map(|cell| keep(blossom(position, stem, &choices, Candidate { cell, digit: z }, victims)?))
        })
    })
}

/// Builds a blossom that eliminates the `victim`, choosing petals that also eliminate as many of the other `victims` as
/// they can.
fn blossom(
    position: &Position<'_>,
    stem: Cell,
    choices: &[(Digit, Vec<&SetWithPeers>)],
    Candidate { cell: victim, digit }: Candidate,
    mut victims: CellSet,
) -> Option<Step> {
    let (mut step, mut petals) = (Step::new(Technique::DeathBlossom, Pattern::Bare).on_cells([stem]), Vec::new());
    let others = position.layout().digits() - position.candidates(stem);
    for (bond, sets) in choices {
        let fitting = sets.iter().filter(|it| it.sees(digit).contains(victim));
        let hits = |it: &SetWithPeers| others.iter().filter(|&other| it.sees(other).contains(victim)).count();
        let petal = fitting.min_by_key(|it| Reverse(((it.sees(digit) & victims).len(), hits(it))))?;
        victims &= petal.sees(digit);
        let (inference, used) = (petal.set.inference(position, *bond, digit), step.cells.iter().copied().collect());
        step = step.linked(position.end(*bond, stem.into()), inference.off, false);
        step = step.linked(inference.off, inference.on, true).on_cells(petal.set.cells - used);
        petals.push((*bond, petal.set));
    }
    let cells = petals.iter().fold(CellSet::EMPTY, |cells, (_, petal)| cells | petal.cells);
    let in_every_petal = petals.iter().fold(others, |digits, (_, petal)| digits & petal.digits);
    let hit = |z| position.present(z, position.places_seeing(z, position.places(z) & cells));
    let step = step.with_pattern(Pattern::Blossom { stem, digit, petals }).needs_own_cells(position);
    Some(step.eliminating(in_every_petal.iter().filter_map(hit).flatten()))
}
