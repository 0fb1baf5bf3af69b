//! The strong and weak links of a position, between ends that may be several cells.

use std::collections::HashMap;

use crate::logic::techniques::{sets, strong_links};
use crate::logic::{Candidate, Ground, Inference, LinkEnd, Position};
use crate::{Budget, Cell, CellSet, MAX_SIZE};

/// Which links a chain may use.
#[derive(Clone, Copy)]
pub struct Links {
    /// Strong links in cells with two candidates.
    pub of_cells: bool,
    /// Strong links between a digit's places in a group.
    pub of_places: bool,
    /// Whether an end of such a link may be several cells.
    pub grouped: bool,
    /// Strong links in almost locked sets of up to so many cells.
    pub largest_set: usize,
}

pub struct Graph {
    /// Every end of a link. The position's single candidates come first, in the order of `candidates`.
    pub ends: Vec<LinkEnd>,
    pub candidates: Vec<Candidate>,
    /// For each end, those that are true if it is false.
    pub strong: Vec<Vec<(usize, Ground)>>,
    /// For each end, a row of bits: those that are false if it is true.
    weak: Vec<u64>,
    pub words: usize,
}

impl Graph {
    /// Builds the graph of the allowed links. `None` when the budget is spent.
    pub fn new(position: &Position<'_>, links: Links, budget: &mut Budget) -> Option<Self> {
        let candidates: Vec<Candidate> = position.all_candidates().collect();
        let mut numbers = Box::new([[0_u16; MAX_SIZE]; Cell::COUNT]);
        for (number, Candidate { cell, digit }) in candidates.iter().enumerate() {
            numbers[cell.index()][digit.index()] = number as u16;
        }
        let number_of = |Candidate { cell, digit }: Candidate| usize::from(numbers[cell.index()][digit.index()]);
        let mut ends: Vec<LinkEnd> = candidates.iter().copied().map(LinkEnd::from).collect();
        let (mut strong, mut known) = (vec![Vec::new(); ends.len()], HashMap::new());
        for Inference { off, on, ground } in strong_links_of(position, links, budget) {
            let [off, on] = [off, on].map(|end| match end.cells.only() {
                Some(cell) => number_of(Candidate { cell, digit: end.digit }),
                None => *known.entry(end).or_insert_with(|| {
                    ends.push(end);
                    ends.len() - 1
                }),
            });
            strong.resize(ends.len(), Vec::new());
            // If two ends are linked for several reasons, keep the first, which is the simplest.
            if strong[off].iter().all(|&(other, _)| other != on) {
                strong[off].push((on, ground));
                strong[on].push((off, ground));
            }
        }
        // Paying before `weak` is allocated also bounds its memory.
        budget.spend((ends.len() * (20 + ends.len() / 4)) as u64).ok()?;
        let words = ends.len().div_ceil(64);
        let mut weak = vec![0; words * ends.len()];
        let mut join = |one: usize, other: usize| {
            weak[one * words + other / 64] |= 1 << (other % 64);
            weak[other * words + one / 64] |= 1 << (one % 64);
        };
        let mut earlier: [Vec<(usize, CellSet)>; MAX_SIZE] = Default::default();
        for (number, &LinkEnd { cells, digit }) in ends.iter().enumerate() {
            let sees = position.places_seeing(digit, cells);
            position.end(digit, sees).candidates().for_each(|rival| join(number, number_of(rival)));
            match cells.only() {
                Some(cell) if links.of_cells && links.of_places => {
                    let others = position.candidates(cell).without(digit).iter();
                    others.for_each(|digit| join(number, number_of(Candidate { cell, digit })));
                }
                Some(_) => {}
                None => {
                    let alike = &mut earlier[digit.index()];
                    alike.iter().filter(|(_, other)| other.is_subset(sees)).for_each(|&(other, _)| join(number, other));
                    alike.push((number, cells));
                }
            }
        }
        Some(Self { ends, candidates, strong, weak, words })
    }

    pub fn weak(&self, end: usize) -> &[u64] {
        &self.weak[end * self.words..][..self.words]
    }

    pub fn are_weakly_linked(&self, one: usize, other: usize) -> bool {
        self.weak(one)[other / 64] >> (other % 64) & 1 == 1
    }

    /// The candidates that are weakly linked to both.
    pub fn victims(&self, one: usize, other: usize) -> impl Iterator<Item = Candidate> {
        let words = self.weak(one).iter().zip(self.weak(other)).take(self.candidates.len().div_ceil(64));
        let numbers = words.enumerate().flat_map(|(word, (one, other))| bits(word, one & other));
        numbers.filter_map(|number| self.candidates.get(number).copied())
    }
}

/// The numbers of the bits that are set in a row's `word`.
pub fn bits(word: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| word * 64 + bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// The position's strong links, each in one direction only, with the simplest first.
fn strong_links_of(position: &Position<'_>, links: Links, budget: &mut Budget) -> Vec<Inference> {
    let (layout, mut found) = (position.layout(), Vec::new());
    for group in layout.groups().iter().filter(|_| links.of_places) {
        for digit in layout.digits() {
            let places = Some(position.places_in(group, digit)).filter(|places| links.grouped || places.len() == 2);
            for (off, on) in places.into_iter().flat_map(|places| strong_links::splits(layout, group, places)) {
                let [off, on] = [off, on].map(|cells| LinkEnd { cells, digit });
                found.push(Inference { off, on, ground: Ground::Group(group.id) });
            }
        }
    }
    let largest = links.largest_set.max(links.of_cells.into());
    for set in if largest > 0 { sets::all(position, largest, budget) } else { Vec::new() } {
        let leads_on = |&digit: &_| !position.places_seeing(digit, position.places(digit) & set.cells).is_empty();
        let digits: Vec<_> = set.digits.iter().filter(|digit| set.digits.len() == 2 || leads_on(digit)).collect();
        for (at, &off) in digits.iter().enumerate() {
            found.extend(digits[..at].iter().map(|&on| set.inference(position, off, on)));
        }
    }
    found
}
