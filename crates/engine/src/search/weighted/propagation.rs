//! What follows from a guess: singles first, then the relations, then the dearer inferences.

use std::sync::Arc;

use crate::relation::{Candidates, Network, Relation};
use crate::{Cell, CellSet, Digit, DigitSet, Group, Layout, MAX_SIZE};

const STEPS_PER_RELATION: usize = 3;

#[derive(Clone)]
pub struct State {
    pub candidates: Candidates,
    /// For each digit, the cells that it has not been taken from here yet. Relations may have taken it from more.
    places: [CellSet; MAX_SIZE],
}

impl State {
    pub fn new(layout: &Layout, candidates: Candidates) -> Self {
        Self { candidates, places: [layout.cells(); MAX_SIZE] }
    }

    /// Takes the digit from the cells. The error is one that is left without a candidate.
    #[inline]
    fn remove(&mut self, digit: Digit, cells: CellSet) -> Result<(), Cell> {
        let new = cells & self.places[digit.index()];
        self.places[digit.index()] -= cells;
        new.iter().try_for_each(|cell| self.candidates.remove(cell, digit.into()).ok_or(cell))
    }
}

/// The digits that have at least one place in the group, those that have at least two, and so on.
#[inline]
pub fn tally<const N: usize>(group: &Group, candidates: &Candidates) -> [DigitSet; N] {
    let mut at_least = [DigitSet::EMPTY; N];
    for digits in group.members.iter().map(|&cell| candidates.of(cell)) {
        (1..N).rev().for_each(|more| at_least[more] |= at_least[more - 1] & digits);
        at_least[0] |= digits;
    }
    at_least
}

pub struct Propagator<'a> {
    layout: &'a Layout,
    network: &'a Network,
    peers: &'a [CellSet; Cell::COUNT],
    /// A bit for each relation that has yet to see a change.
    pending: Vec<u64>,
}

impl<'a> Propagator<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        Self::on(layout, layout.network(), 0)
    }

    /// The relations from `first_new` on are pending.
    fn on(layout: &'a Layout, network: &'a Network, first_new: usize) -> Self {
        let mut pending = vec![0; network.words()];
        (first_new..network.all.len()).for_each(|number| pending[number / 64] |= 1 << (number % 64));
        Self { layout, network, peers: network.derived_peers.as_deref().unwrap_or(layout.all_peers()), pending }
    }

    pub fn is_thorough(&self) -> bool {
        self.network.derived_peers.is_some()
    }

    /// Adds derived sums and peers, and locked candidates. They cost more than an easy puzzle. Returns the new relations.
    pub fn become_thorough(&mut self) -> &'a [Arc<dyn Relation>] {
        let stated = self.network.all.len();
        *self = Self::on(self.layout, self.layout.derived_network(), stated);
        &self.network.all[stated..]
    }

    /// Goes on until nothing changes. The error holds the cells of the rule that failed.
    pub fn propagate(&mut self, state: &mut State) -> Result<(), CellSet> {
        self.follow(state).inspect_err(|_| self.pending.fill(0))
    }

    fn follow(&mut self, state: &mut State) -> Result<(), CellSet> {
        // A bit for each group that has changed since its singles, and since its locked candidates, were looked for.
        let (mut for_singles, mut for_locks) = (0, 0);
        loop {
            let changed = state.candidates.take_changed();
            if !changed.is_empty() {
                for cell in changed {
                    self.pass_on(cell, state)?;
                    for_singles |= self.layout.group_bits(cell);
                }
            } else if for_singles != 0 {
                for_locks |= for_singles;
                self.groups(&mut for_singles)
                    .try_for_each(|it| self.place_hidden_singles(it, &mut state.candidates))?;
            } else if self.pending.iter().any(|&bits| bits != 0) {
                self.narrow(state)?;
            } else if for_locks != 0 && self.is_thorough() {
                self.groups(&mut for_locks).try_for_each(|group| self.lock_candidates(group, state))?;
            } else {
                return Ok(());
            }
        }
    }

    /// Takes each group out of the `bits`.
    fn groups(&self, bits: &mut u64) -> impl Iterator<Item = &'a Group> {
        std::iter::from_fn(|| {
            let group = self.layout.groups().get(bits.trailing_zeros() as usize)?;
            *bits &= *bits - 1;
            Some(group)
        })
    }

    #[inline]
    fn pass_on(&mut self, cell: Cell, state: &mut State) -> Result<(), CellSet> {
        self.network.wake(cell, &mut self.pending);
        let Some(digit) = state.candidates.of(cell).only() else { return Ok(()) };
        state.candidates.spend(4);
        state.remove(digit, self.peers[cell.index()]).map_err(|peer| CellSet::from(peer).with(cell))
    }

    fn place_hidden_singles(&self, group: &Group, candidates: &mut Candidates) -> Result<(), CellSet> {
        candidates.spend(2);
        let [mut once, mut twice] = [DigitSet::EMPTY; 2];
        for &cell in &group.members {
            let digits = candidates.of(cell);
            twice |= if digits.has_several() { once & digits } else { digits };
            once |= digits;
        }
        if once != self.layout.digits() {
            return Err(group.cells);
        }
        for digit in once - twice {
            let place = group.members.iter().find(|&&cell| candidates.of(cell).contains(digit));
            place.and_then(|&cell| candidates.keep(cell, digit.into())).ok_or(group.cells)?;
        }
        Ok(())
    }

    /// Uses each digit that has two or three places in the group.
    fn lock_candidates(&self, group: &Group, state: &mut State) -> Result<(), CellSet> {
        state.candidates.spend(2);
        let [_, twice, _, more] = tally(group, &state.candidates);
        (twice - more).iter().try_for_each(|digit| self.require(digit, &group.members, state)).ok_or(group.cells)
    }

    /// Applies the pending relations. A derived one waits until nothing cheaper is left to do.
    fn narrow(&mut self, state: &mut State) -> Result<(), CellSet> {
        for word in 0..self.pending.len() {
            while self.pending[word] != 0 {
                let number = word * 64 + self.pending[word].trailing_zeros() as usize;
                if number >= self.network.stated.len() && !state.candidates.changed().is_empty() {
                    return Ok(());
                }
                self.pending[word] &= self.pending[word] - 1;
                let relation = &self.network.all[number];
                let cells = relation.cells();
                state.candidates.spend(STEPS_PER_RELATION + cells.len() / 2);
                let certain = relation.narrow(&mut state.candidates);
                let pointed = certain.and_then(|it| it.iter().try_for_each(|it| self.require(it, cells, state)));
                pointed.ok_or_else(|| cells.iter().copied().collect::<CellSet>())?;
            }
        }
        Ok(())
    }

    /// Uses that the digit must be in one of the `cells`: places it, or removes it from the cells that see all its
    /// places.
    fn require(&self, digit: Digit, cells: &[Cell], state: &mut State) -> Option<()> {
        state.candidates.spend(2);
        let (mut seeing, mut count, mut last) = (state.places[digit.index()], 0, *cells.first()?);
        for &cell in cells {
            let is_place = state.candidates.of(cell).contains(digit);
            // The processor cannot foresee which cells are places, so a branch would cost more than the work it saves.
            seeing &=
                *std::hint::select_unpredictable(is_place, &self.peers[cell.index()], &state.places[digit.index()]);
            (count, last) = (count + u32::from(is_place), std::hint::select_unpredictable(is_place, cell, last));
        }
        if count < 2 { state.candidates.keep(last, digit.into()) } else { state.remove(digit, seeing).ok() }
    }
}
