//! Chains of sets. Two sets are bound by a digit if each of its places in one sees each in the other, so that at most one
//! of them holds it. Along sets that are bound by a different digit on each side, a first set without z holds its bond, the
//! next loses that and holds the next bond, and so the last holds z. A cell that sees every z of both ends is not z.
//!
//! Two sets make an ALS-XZ, and three an ALS-XY-Wing. Two sets with two bonds make a loop.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::SetWithPeers;
use crate::logic::techniques::Keep;
use crate::logic::techniques::chains::{alternating_step, inference};
use crate::logic::{Candidate, Pattern, Position, Step, Technique};
use crate::{Budget, Digit, DigitSet};

/// Finds chains whose number of sets is within `lengths`, each set having up to `largest` cells.
pub fn find(
    position: &Position<'_>,
    lengths: RangeInclusive<usize>,
    largest: usize,
    budget: &mut Budget,
    keep: Keep<'_>,
) -> Option<Step> {
    let sets = SetWithPeers::all(position, largest, budget);
    budget.spend((sets.len() * sets.len() / 2) as u64).ok()?;
    let mut search =
        Search { position, bonds: bonds(position, &sets), sets: &sets, lengths, concluded: HashSet::new(), keep };
    (0..sets.len()).find_map(|first| sets[first].open.iter().find_map(|bond| search.explore(first, bond, budget)))
}

/// For each set and digit, the sets that the digit binds it to.
fn bonds(position: &Position<'_>, sets: &[SetWithPeers]) -> Vec<Vec<Vec<u32>>> {
    let mut bonds = vec![vec![Vec::new(); position.layout().size().into()]; sets.len()];
    for digit in position.layout().digits() {
        let with_digit = sets.iter().enumerate().filter(|(_, it)| it.open.contains(digit));
        let ends: Vec<_> =
            with_digit.map(|(index, it)| (index, position.places(digit) & it.set.cells, it.sees(digit))).collect();
        for (at, &(one, _, sees)) in ends.iter().enumerate() {
            for &(other, ..) in ends[..at].iter().filter(|(_, places, _)| places.is_subset(sees)) {
                bonds[one][digit.index()].push(other as u32);
                bonds[other][digit.index()].push(one as u32);
            }
        }
    }
    bonds
}

/// A set that has lost the digit `bond` to the one before it.
#[derive(Clone, Copy)]
struct Reached {
    set: usize,
    bond: Digit,
    previous: Option<usize>,
    length: usize,
}

struct Search<'a, 'b> {
    position: &'b Position<'a>,
    sets: &'b [SetWithPeers],
    bonds: Vec<Vec<Vec<u32>>>,
    lengths: RangeInclusive<usize>,
    /// The eliminations of each step so far, with its number of cells.
    concluded: HashSet<(Vec<Candidate>, usize)>,
    keep: Keep<'b>,
}

impl Search<'_, '_> {
    /// Breadth first from the set `first`, which holds `first_bond`.
    fn explore(&mut self, first: usize, first_bond: Digit, budget: &mut Budget) -> Option<Step> {
        let (sets, shortest) = (self.sets, *self.lengths.start());
        let start = |&set: &u32| Reached { set: set as usize, bond: first_bond, previous: None, length: 2 };
        let mut queue: Vec<Reached> = self.bonds[first][first_bond.index()].iter().map(start).collect();
        // A chain that is too short must not hide a longer one to the same set, so each length has its own marks.
        let mut seen = vec![DigitSet::EMPTY; if *self.lengths.end() > 2 { sets.len() * (shortest - 2) } else { 0 }];
        for index in 0.. {
            let &Reached { set, bond, length, .. } = queue.get(index)?;
            if length >= shortest
                && set > first
                && let Some(step) = self.conclude(first, first_bond, &queue, index)
            {
                return Some(step);
            }
            let mut work = 3;
            for next_bond in sets[set].open.without(bond).iter().filter(|_| length < *self.lengths.end()) {
                for next in self.bonds[set][next_bond.index()].iter().map(|&next| next as usize) {
                    let marks = &mut seen[sets.len() * ((length + 1).min(shortest) - 3) + next];
                    work += 1;
                    if !marks.contains(next_bond) && next != first && path(&queue, index).all(|it| it.set != next) {
                        *marks = marks.with(next_bond);
                        queue.push(Reached { set: next, bond: next_bond, previous: Some(index), length: length + 1 });
                    }
                }
            }
            budget.spend(work / 2).ok()?;
        }
        None
    }

    fn conclude(&mut self, first: usize, first_bond: Digit, queue: &[Reached], last: usize) -> Option<Step> {
        let (position, Reached { set, bond, length, .. }) = (self.position, queue[last]);
        let (head, tail) = (&self.sets[first], &self.sets[set]);
        let common = (head.open & tail.open).without(first_bond).without(bond);
        let second_bond =
            common.iter().find(|&z| length == 2 && (position.places(z) & tail.set.cells).is_subset(head.sees(z)));
        let useful: DigitSet = common.iter().filter(|&z| head.sees(z).intersects(tail.sees(z))).collect();
        let z = second_bond.or(useful.first())?;
        let mut route: Vec<Reached> = path(queue, last).collect();
        route.reverse();
        let exits = route.iter().skip(1).map(|next| next.bond).chain([z]);
        let later = route.iter().zip(exits).map(|(it, exit)| self.sets[it.set].set.inference(position, it.bond, exit));
        let inferences: Vec<_> = [head.set.inference(position, z, first_bond)].into_iter().chain(later).collect();
        let eliminations = match second_bond {
            Some(_) => inference::loop_victims(position, &inferences),
            None => useful.iter().flat_map(|z| position.end(z, head.sees(z) & tail.sees(z)).candidates()).collect(),
        };
        let cells = inferences.iter().map(|it| it.cells().len()).sum();
        if eliminations.is_empty() || !self.concluded.insert((eliminations.clone(), cells)) {
            return None;
        }
        let technique = [Technique::AlsXz, Technique::AlsXyWing, Technique::AlsChain][length.min(4) - 2];
        let mut step = alternating_step(technique, position, inferences, second_bond.is_some());
        if let Pattern::Alternating { also, is_loop: false, .. } = &mut step.pattern {
            *also = useful.without(z);
        }
        (self.keep)(step.eliminating(eliminations))
    }
}

/// The sets of the chain that ends at `last`, from that one back to the second.
fn path(queue: &[Reached], last: usize) -> impl Iterator<Item = Reached> {
    std::iter::successors(Some(queue[last]), |reached| Some(queue[reached.previous?]))
}
