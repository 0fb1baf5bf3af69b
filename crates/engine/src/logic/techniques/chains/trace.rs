//! All that follows from one supposition, with the reason for each claim.

use std::collections::VecDeque;

use super::{Choice, link};
use crate::logic::{Candidate, Claim, Position, Step};
use crate::{Cell, MAX_SIZE};

/// How far a supposition is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Only along links that the position has as it stands.
    Static,
    /// Also along links that arise from its own eliminations, but only on the supposition's digit.
    OneDigit,
    /// Also along links that arise from its own eliminations, on all digits.
    Dynamic,
}

/// Numbers the claims about a position's candidates without gaps, to keep traces small.
pub struct Numbering<'a, 'b> {
    pub position: &'b Position<'a>,
    numbers: Box<[[u16; MAX_SIZE]; Cell::COUNT]>,
    count: usize,
}

impl<'a, 'b> Numbering<'a, 'b> {
    pub fn new(position: &'b Position<'a>) -> Self {
        let mut numbering = Self { position, numbers: Box::new([[0; MAX_SIZE]; Cell::COUNT]), count: 0 };
        for Candidate { cell, digit } in position.all_candidates() {
            numbering.numbers[cell.index()][digit.index()] = numbering.count as u16;
            numbering.count += 2;
        }
        numbering
    }

    pub fn of(&self, Claim { candidate: Candidate { cell, digit }, holds }: Claim) -> usize {
        usize::from(self.numbers[cell.index()][digit.index()]) + usize::from(holds)
    }
}

#[derive(Clone, Copy)]
enum Cause<'a> {
    Supposed,
    /// The claim at this place in the trace makes the candidate false.
    Rival(u16),
    LastOf(Choice<'a>),
}

pub struct Trace<'a, 'b> {
    numbering: &'b Numbering<'a, 'b>,
    /// In the order in which they were found, so each comes after its reasons.
    claims: Vec<(Claim, Cause<'a>)>,
    /// For each claim's number, its place in `claims` plus one, or 0.
    places: Vec<u16>,
    /// The first candidate that was found both true and false. The trace ends there.
    pub contradiction: Option<Candidate>,
}

impl<'a, 'b> Trace<'a, 'b> {
    pub fn new(numbering: &'b Numbering<'a, 'b>, supposed: Claim, reach: Reach) -> Self {
        let mut trace =
            Self { numbering, claims: Vec::with_capacity(64), places: vec![0; numbering.count], contradiction: None };
        let mut working = (reach != Reach::Static).then(|| numbering.position.clone());
        // True claims go first, so that their rivals have fallen before anything is concluded from that.
        let mut pending = [VecDeque::new(), VecDeque::new()];
        trace.add(supposed, Cause::Supposed, reach, &mut pending);
        while trace.contradiction.is_none()
            && let Some(place) = pending[1].pop_front().or_else(|| pending[0].pop_front())
        {
            let Claim { candidate, holds } = trace.claims[usize::from(place)].0;
            let position = working.as_ref().unwrap_or(numbering.position);
            if holds {
                trace.add_rivals(position, place, reach, &mut pending);
            } else {
                trace.add_last_options(position, candidate, reach, &mut pending);
                working.iter_mut().for_each(|working| working.eliminate(candidate));
            }
        }
        trace
    }

    fn add_rivals(&mut self, position: &Position<'a>, place: u16, reach: Reach, pending: &mut [VecDeque<u16>; 2]) {
        let Candidate { cell, digit } = self.claims[usize::from(place)].0.candidate;
        if reach != Reach::OneDigit {
            for digit in position.candidates(cell).without(digit) {
                self.add(Claim::off(Candidate { cell, digit }), Cause::Rival(place), reach, pending);
            }
        }
        for cell in position.places(digit) & position.layout().peers(cell) {
            self.add(Claim::off(Candidate { cell, digit }), Cause::Rival(place), reach, pending);
        }
    }

    fn add_last_options(
        &mut self,
        position: &Position<'a>,
        gone: Candidate,
        reach: Reach,
        pending: &mut [VecDeque<u16>; 2],
    ) {
        let Candidate { cell, digit } = gone;
        if let Some(digit) = position.candidates(cell).without(digit).only().filter(|_| reach != Reach::OneDigit) {
            self.add(Claim::on(Candidate { cell, digit }), Cause::LastOf(Choice::OfDigit), reach, pending);
        }
        for (id, slot) in position.layout().slots(cell) {
            let group = &position.layout().groups()[id];
            let others = position.slots(group)[digit.index()] & !(1 << slot);
            if others != 0 && others & (others - 1) == 0 {
                let cell = group.members[others.trailing_zeros() as usize];
                self.add(Claim::on(Candidate { cell, digit }), Cause::LastOf(Choice::OfPlace(group)), reach, pending);
            }
        }
    }

    fn add(&mut self, claim: Claim, cause: Cause<'a>, reach: Reach, pending: &mut [VecDeque<u16>; 2]) {
        let number = self.numbering.of(claim);
        if self.places[number] != 0 || self.contradiction.is_some() {
            return;
        }
        pending[usize::from(claim.holds)].push_back(self.claims.len() as u16);
        self.claims.push((claim, cause));
        self.places[number] = self.claims.len() as u16;
        // A claim and its opposite differ in the lowest bit of their numbers.
        if reach != Reach::Static && self.places[number ^ 1] != 0 {
            self.contradiction = Some(claim.candidate);
        }
    }

    pub fn claims(&self) -> impl ExactSizeIterator<Item = Claim> {
        self.claims.iter().map(|&(claim, _)| claim)
    }

    pub fn has(&self, claim: Claim) -> bool {
        self.place(claim).is_some()
    }

    fn place(&self, claim: Claim) -> Option<usize> {
        usize::from(self.places[self.numbering.of(claim)]).checked_sub(1)
    }

    fn visit_reasons(&self, place: usize, mut visit: impl FnMut(usize)) {
        match self.claims[place] {
            (_, Cause::Supposed) => {}
            (_, Cause::Rival(rival)) => visit(rival.into()),
            (Claim { candidate, .. }, Cause::LastOf(choice)) => {
                let rivals = choice.options(self.numbering.position, candidate).filter(|&it| it != candidate);
                rivals.filter_map(|rival| self.place(Claim::off(rival))).for_each(visit);
            }
        }
    }

    /// The places of the claim and of all that it rests on. `None` if they are more than `most`.
    pub fn support(&self, claim: Claim, most: usize) -> Option<Vec<usize>> {
        let mut support = Vec::with_capacity(most.min(64) + MAX_SIZE);
        support.push(self.place(claim)?);
        let mut next = 0;
        while let Some(&place) = support.get(next).filter(|_| support.len() <= most) {
            self.visit_reasons(place, |reason| {
                if !support.contains(&reason) {
                    support.push(reason);
                }
            });
            next += 1;
        }
        (support.len() <= most).then_some(support)
    }

    pub fn claims_at(&self, places: &[usize]) -> Vec<Claim> {
        places.iter().map(|&place| self.claims[place].0).collect()
    }

    /// Adds the links and the premises of the claims at these places to the step.
    pub fn justify(&self, mut step: Step, places: &[usize]) -> Step {
        for &place in places {
            let (claim, cause) = self.claims[place];
            let mut reasons = Vec::new();
            self.visit_reasons(place, |reason| reasons.push(self.claims[reason].0.candidate));
            step = reasons.into_iter().fold(step, |step, reason| link(step, reason, claim));
            if let Cause::LastOf(choice) = cause {
                step = choice.require(step, self.numbering.position, claim.candidate);
            }
        }
        step
    }
}
