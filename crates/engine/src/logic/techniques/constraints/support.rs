//! Finds the few events of a trial that its dead end rests on.

use super::trial::{STEPS_PER_CELL, Trial};
use crate::logic::{Consequence, DeadEnd};
use crate::{Cell, CellSet, Digit, DigitSet, SortByNumber};

/// A candidate that is gone, with the event that took it.
#[derive(Clone, Copy)]
struct Loss {
    event: usize,
    cell: Cell,
    digit: Digit,
}

/// What a relation must still show with fewer losses.
#[derive(Clone, Copy)]
enum Goal {
    Fails,
    FailsWithout(Digit, CellSet),
    Takes(Cell, DigitSet),
}

impl Trial<'_> {
    /// The consequences that the dead end rests on, in order, each cut down to the eliminations that matter. `None` if
    /// there are more than `most`.
    pub(super) fn support(&mut self, end: DeadEnd, most: usize) -> Option<Vec<Consequence>> {
        let (all, last, groups) = (self.layout.digits(), self.events.len(), self.layout.groups());
        let (mut matters, mut chain) = (vec![(DigitSet::EMPTY, CellSet::EMPTY); last], Vec::new());
        let mut losses = match end {
            DeadEnd::NoDigit(cell) => self.losses(cell.into(), all, last),
            DeadEnd::NoPlace(digit, group) => self.losses(groups[group].cells, digit.into(), last),
            DeadEnd::Broken { relation } => self.losses_for(relation, Goal::Fails, last),
        };
        for event in (1..last).rev() {
            for Loss { event, cell, digit } in losses.drain(..) {
                matters[event] = (matters[event].0.with(digit), matters[event].1.with(cell));
            }
            let (mut consequence, (digits, cells)) = (self.events[event], matters[event]);
            if digits.is_empty() {
                continue;
            }
            losses = match &mut consequence {
                _ if chain.len() == most => return None,
                Consequence::LastDigit(it) => self.losses(it.cell.into(), all, event),
                Consequence::LastPlace(it, group) => self.losses(groups[*group].cells, it.digit.into(), event),
                Consequence::Ruled { relation, cell, lost } => {
                    *lost = digits;
                    self.losses_for(*relation, Goal::Takes(*cell, digits), event)
                }
                Consequence::Confined { digit, group, places, losers } => {
                    *losers = cells;
                    self.losses(groups[*group].cells - *places, (*digit).into(), event)
                }
                Consequence::Needed { digit, relation, places, losers } => {
                    *losers = cells;
                    self.losses_for(*relation, Goal::FailsWithout(*digit, *places), event)
                }
                Consequence::Pair { digits, cells: pair, losers } => {
                    *losers = cells;
                    self.losses(*pair, all - *digits, event)
                }
            };
            chain.push(consequence);
        }
        chain.reverse();
        Some(chain)
    }

    /// Those of these digits in these cells that were eliminated before the `event`.
    fn losses(&self, cells: CellSet, digits: DigitSet, event: usize) -> Vec<Loss> {
        let of_cell = |cell: Cell| {
            let gone = (self.start.of(cell) - self.now.of(cell)) & digits;
            gone.iter().map(move |digit| Loss { event: self.taken_by[cell.index()][digit.index()].into(), cell, digit })
        };
        cells.iter().flat_map(of_cell).filter(|loss| loss.event < event).collect()
    }

    /// The eliminations before the `event` that the relation needs to reach the goal. It tries leaving out each earlier
    /// event, the latest first.
    fn losses_for(&mut self, relation: usize, goal: Goal, event: usize) -> Vec<Loss> {
        let stated = &self.network.stated[relation];
        let mut needed = self.losses(stated.cells, self.layout.digits(), event);
        let mut events: Vec<usize> = needed.iter().map(|loss| loss.event).filter(|&event| event > 0).collect();
        events.sort_by_number(|&event| event);
        events.dedup();
        let mut candidates = self.start.clone();
        for event in events.into_iter().rev() {
            let mut others = needed.iter().filter(|loss| loss.event != event);
            let mut removed = others.try_for_each(|loss| candidates.remove(loss.cell, loss.digit.into()));
            if let Goal::FailsWithout(digit, places) = goal {
                removed = removed.and_then(|()| places.iter().try_for_each(|it| candidates.remove(it, digit.into())));
            }
            let holds = removed.and_then(|()| stated.relation.narrow(&mut candidates)).is_some();
            let is_reached = match goal {
                Goal::Fails | Goal::FailsWithout(..) => !holds,
                Goal::Takes(cell, lost) => holds && (candidates.of(cell) & lost).is_empty(),
            };
            needed.retain(|loss| !is_reached || loss.event != event);
            candidates.restore(&self.start);
            self.now.spend(2 * STEPS_PER_CELL + stated.cells.len() + candidates.take_work() as usize);
        }
        needed
    }
}
