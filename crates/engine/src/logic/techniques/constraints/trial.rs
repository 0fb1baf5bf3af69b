//! Follows a supposition in waves of consequences. It records what eliminated each candidate, so that an explanation
//! can leave out whatever the contradiction does not need.

use smallvec::SmallVec;

use crate::logic::{Candidate, Consequence, DeadEnd, Position};
use crate::relation::{Candidates, Network};
use crate::{Cell, CellSet, Digit, DigitSet, Group, Layout, MAX_SIZE};

const STEPS_PER_TRIAL: usize = 10;
pub(super) const STEPS_PER_CELL: usize = 4;

pub struct Trial<'a> {
    pub(super) layout: &'a Layout,
    pub(super) network: &'a Network,
    pub(super) start: Candidates,
    pub(super) now: Candidates,
    /// The cells whose digit has been passed on to their peers.
    placed: CellSet,
    filled: CellSet,
    /// All that has followed so far, starting with the supposition itself.
    pub(super) events: Vec<Consequence>,
    /// For each candidate that is gone, the event that took it.
    pub(super) taken_by: Box<[[u16; MAX_SIZE]; Cell::COUNT]>,
    pending: Vec<u64>,
}

impl<'a> Trial<'a> {
    pub fn new(position: &Position<'a>) -> Self {
        let (layout, start) = (position.layout(), position.to_candidates());
        Self {
            layout,
            network: layout.network(),
            now: start.clone(),
            start,
            placed: CellSet::EMPTY,
            filled: position.values().filled(),
            events: Vec::new(),
            taken_by: Box::new([[0; MAX_SIZE]; Cell::COUNT]),
            pending: vec![0; layout.network().words()],
        }
    }

    pub fn take_work(&mut self) -> u64 {
        self.now.take_work()
    }

    /// What leads from the candidate to a dead end, if no more than `most` consequences do.
    pub fn refute(&mut self, supposed: Candidate, most: usize, is_deep: bool) -> Option<(Vec<Consequence>, DeadEnd)> {
        (self.now, self.placed) = (self.start.clone(), self.filled);
        self.events.clear();
        self.now.spend(STEPS_PER_TRIAL);
        let mut outcome = self.place(Consequence::LastDigit(supposed), supposed);
        // A chain has at least one consequence from each wave.
        for _ in 0..=most {
            if is_deep && outcome.is_ok() && self.now.changed().is_empty() {
                outcome = self.look_deeper();
            }
            if outcome.is_err() || self.now.changed().is_empty() {
                break;
            }
            outcome = self.follow_wave();
        }
        let end = outcome.err()?;
        Some((self.support(end, most)?, end))
    }

    fn follow_wave(&mut self) -> Result<(), DeadEnd> {
        let (changed, mut groups) = (self.now.take_changed(), 0);
        self.now.spend(STEPS_PER_CELL * changed.len());
        self.pending.fill(0);
        let mut singles = SmallVec::<[(Consequence, Candidate); 16]>::new();
        for cell in changed {
            groups |= self.layout.group_bits(cell);
            self.network.wake(cell, &mut self.pending);
            let single = self.now.of(cell).only().map(|digit| Candidate { cell, digit });
            singles.extend(single.map(|it| (Consequence::LastDigit(it), it)));
        }
        for group in self.layout.groups().iter().filter(|group| groups >> group.id & 1 == 1) {
            singles.extend(self.hidden_singles(group)?.map(|it| (Consequence::LastPlace(it, group.id), it)));
        }
        for relation in 0..self.network.stated.len() {
            if self.pending[relation / 64] >> (relation % 64) & 1 == 1 {
                self.narrow(relation)?;
            }
        }
        for (event, single) in singles {
            // If the candidate has been eliminated meanwhile, the next wave finds the contradiction.
            if !self.placed.contains(single.cell) && self.now.of(single.cell).contains(single.digit) {
                self.place(event, single)?;
            }
        }
        Ok(())
    }

    fn hidden_singles(&self, group: &Group) -> Result<impl Iterator<Item = Candidate>, DeadEnd> {
        let [mut once, mut twice] = [DigitSet::EMPTY; 2];
        for digits in group.members.iter().map(|&cell| self.now.of(cell)) {
            twice |= if digits.has_several() { once & digits } else { digits };
            once |= digits;
        }
        if let Some(digit) = (self.layout.digits() - once).first() {
            return Err(DeadEnd::NoPlace(digit, group.id));
        }
        let place = |digit| group.members.iter().find(|&&cell| self.now.of(cell).contains(digit));
        Ok((once - twice).iter().filter_map(move |digit| Some(Candidate { cell: *place(digit)?, digit })))
    }

    fn place(&mut self, event: Consequence, Candidate { cell, digit }: Candidate) -> Result<(), DeadEnd> {
        self.events.push(event);
        self.placed.insert(cell);
        self.now.spend(2 * STEPS_PER_CELL);
        self.take(cell, self.now.of(cell).without(digit))?;
        self.layout.peers(cell).iter().try_for_each(|peer| self.take(peer, self.now.of(peer) & digit.into()))
    }

    /// Eliminates the digits from the cell, and records the latest event as the cause.
    #[inline]
    fn take(&mut self, cell: Cell, digits: DigitSet) -> Result<(), DeadEnd> {
        digits.iter().for_each(|digit| self.taken_by[cell.index()][digit.index()] = self.events.len() as u16 - 1);
        self.now.remove(cell, digits).ok_or(DeadEnd::NoDigit(cell))
    }

    /// Applies a relation, records its eliminations as events, and returns the digits that it needs.
    fn narrow(&mut self, relation: usize) -> Result<DigitSet, DeadEnd> {
        let rule = &self.network.stated[relation].relation;
        let before: SmallVec<[DigitSet; 16]> = rule.cells().iter().map(|&cell| self.now.of(cell)).collect();
        self.now.spend(STEPS_PER_CELL + before.len());
        let needed = rule.narrow(&mut self.now);
        let holds = needed.is_some();
        for (&cell, before) in rule.cells().iter().zip(before) {
            let lost = before - self.now.of(cell);
            if holds && !lost.is_empty() {
                self.events.push(Consequence::Ruled { relation, cell, lost });
            }
            // A relation that fails may have eliminated candidates first. Those get no event, so that nothing rests on
            // them.
            let event = if holds { self.events.len() as u16 - 1 } else { u16::MAX };
            lost.iter().for_each(|digit| self.taken_by[cell.index()][digit.index()] = event);
        }
        needed.ok_or(DeadEnd::Broken { relation })
    }

    /// The harder inferences, for when singles and relations have come to an end.
    fn look_deeper(&mut self) -> Result<(), DeadEnd> {
        let (layout, mut places) = (self.layout, [CellSet::EMPTY; MAX_SIZE]);
        let open = layout.cells() - self.placed;
        open.iter().for_each(|cell| self.now.of(cell).iter().for_each(|digit| places[digit.index()].insert(cell)));
        self.now.spend(STEPS_PER_CELL * (open.len() + layout.groups().len() * usize::from(layout.size()) / 2));
        let losers_to =
            |digit: Digit, cells: CellSet| cells.iter().fold(places[digit.index()], |all, it| all & layout.peers(it));
        let mut found = Vec::new();
        for (group, digit) in layout.groups().iter().flat_map(|group| layout.digits().iter().map(move |it| (group, it)))
        {
            let places = places[digit.index()] & group.cells;
            if places.has_several() {
                found.push(Consequence::Confined { digit, group: group.id, places, losers: losers_to(digit, places) });
            }
        }
        for (relation, stated) in self.network.stated.iter().enumerate().filter(|(_, it)| it.cells.intersects(open)) {
            for digit in self.narrow(relation)? {
                let places = stated.cells.iter().filter(|&cell| self.now.of(cell).contains(digit)).collect();
                found.push(Consequence::Needed { digit, relation, places, losers: losers_to(digit, places) });
            }
        }
        let two_way: CellSet = open.iter().filter(|&cell| self.now.of(cell).len() == 2).collect();
        for (first, digits) in two_way.iter().map(|cell| (cell, self.now.of(cell))) {
            for second in (two_way & layout.peers(first)).iter().filter(|&it| it > first && self.now.of(it) == digits) {
                let cells = CellSet::from(first).with(second);
                let losers = digits.iter().fold(CellSet::EMPTY, |all, digit| all | losers_to(digit, cells));
                found.push(Consequence::Pair { digits, cells, losers });
            }
        }
        for event in found {
            let (digits, losers) = event.loss();
            if losers.iter().any(|cell| !(self.now.of(cell) & digits).is_empty()) {
                self.events.push(event);
                losers.iter().try_for_each(|cell| self.take(cell, self.now.of(cell) & digits))?;
            }
        }
        Ok(())
    }
}
