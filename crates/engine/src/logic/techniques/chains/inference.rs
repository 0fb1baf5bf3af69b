//! Alternating inference chains, as the coach teaches them. The argument is that of `alternating`, but an end may be
//! several cells, and a strong link may run through an almost locked set.
//!
//! In a loop exactly one end of every link is true. So whatever clashes with both ends of a weak link is false, and a set
//! lacks one of the two digits that the loop uses, and holds all its others.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::graph::{Graph, bits};
use super::{alternating_step, rating};
use crate::Budget;
use crate::SortByNumber;
use crate::logic::techniques::Keep;
use crate::logic::{Candidate, Ground, Inference, Position, Step, Technique};

pub use super::graph::Links;

/// Which chains a search looks for, and what it calls them.
pub struct Style {
    pub links: Links,
    /// How many strong links a chain may have.
    pub lengths: RangeInclusive<usize>,
    /// What an open chain is called, if those are wanted.
    pub open: Option<Technique>,
    /// What a loop is called, if loops are wanted.
    pub closed: Option<Technique>,
    /// Whether chains are wanted that are longer than the shortest.
    pub wants_all: bool,
}

/// The shortest chain for each conclusion.
pub fn find(position: &Position<'_>, style: &Style, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    let graph = Graph::new(position, style.links, budget)?;
    let mut linked = vec![0; graph.words];
    let ends = (0..graph.ends.len()).filter(|&end| !graph.strong[end].is_empty());
    ends.for_each(|end| linked[end / 64] |= 1 << (end % 64));
    let longest = *style.lengths.end();
    let mut search = Search { position, graph: &graph, style, longest, queue: Vec::new(), found: BTreeMap::new() };
    for start in linked.iter().enumerate().flat_map(|(word, &ends)| bits(word, ends)) {
        search.explore(start, &linked);
        budget.spend(10 + (search.queue.len() * (4 + graph.words / 4)) as u64).ok()?;
    }
    let mut chains = search.found.into_iter().filter(|(_, chain)| chain.inferences.len() <= search.longest);
    chains.find_map(|((placed, eliminations), Chain { technique, inferences, is_loop })| {
        let rating = rating(technique.min_rating(), 2 * inferences.len());
        let step = alternating_step(technique, position, inferences, is_loop).rated(rating).eliminating(eliminations);
        keep(placed.into_iter().fold(step, |step, Candidate { cell, digit }| step.placing(cell, digit)))
    })
}

/// What a loop of these inferences eliminates.
pub fn loop_victims(position: &Position<'_>, inferences: &[Inference]) -> Vec<Candidate> {
    let mut victims = Vec::new();
    for (&Inference { off, on, ground }, next) in inferences.iter().zip(inferences.iter().cycle().skip(1)) {
        let seeing = |digit, cells| position.end(digit, position.places_seeing(digit, cells)).candidates();
        if on.digit == next.off.digit {
            victims.extend(seeing(on.digit, on.cells | next.off.cells));
        } else {
            let others = position.layout().digits().without(on.digit).without(next.off.digit);
            victims.extend(position.present(others, on.cells).into_iter().flatten());
        }
        if let Ground::Set(set) = ground {
            let held = set.digits.without(off.digit).without(on.digit);
            victims.extend(held.iter().flat_map(|digit| seeing(digit, position.places(digit) & set.cells)));
        }
    }
    victims.sort_by_number(Candidate::number);
    victims.dedup();
    victims
}

struct Chain {
    technique: Technique,
    inferences: Vec<Inference>,
    is_loop: bool,
}

/// A placement, or eliminations.
type Conclusion = (Option<Candidate>, Vec<Candidate>);

/// A strong link that the search has reached: the end `off` is false, so its partner number `link` is true.
#[derive(Clone, Copy)]
struct Reached {
    off: usize,
    link: usize,
    on: usize,
    previous: Option<usize>,
    length: usize,
}

struct Search<'a, 'b> {
    position: &'b Position<'a>,
    graph: &'b Graph,
    style: &'b Style,
    longest: usize,
    queue: Vec<Reached>,
    found: BTreeMap<Conclusion, Chain>,
}

impl Search<'_, '_> {
    /// Breadth first from "`start` is false". `linked` has a bit for each end with a strong link.
    fn explore(&mut self, start: usize, linked: &[u64]) {
        let (graph, mut not_off, mut is_on) = (self.graph, linked.to_vec(), vec![false; self.graph.ends.len()]);
        let mut turn_off = |queue: &mut Vec<Reached>, off: usize, previous, length| {
            for (link, &(on, _)) in graph.strong[off].iter().enumerate() {
                if !std::mem::replace(&mut is_on[on], true) {
                    queue.push(Reached { off, link, on, previous, length });
                }
            }
        };
        self.queue.clear();
        not_off[start / 64] &= !(1 << (start % 64));
        turn_off(&mut self.queue, start, None, 1);
        let mut index = 0;
        while let Some(&Reached { on, length, .. }) = self.queue.get(index).filter(|it| it.length <= self.longest) {
            // The search from the other end finds the rest.
            if on >= start && length >= *self.style.lengths.start() {
                self.consider(start, index);
            }
            for (word, (left, weak)) in
                not_off.iter_mut().zip(graph.weak(on)).enumerate().filter(|_| length < self.longest)
            {
                bits(word, *left & weak).for_each(|off| turn_off(&mut self.queue, off, Some(index), length + 1));
                *left &= !weak;
            }
            index += 1;
        }
    }

    fn consider(&mut self, start: usize, last: usize) {
        let (graph, Reached { on: end, length, .. }) = (self.graph, self.queue[last]);
        if let Some(technique) = self.style.closed.filter(|_| graph.are_weakly_linked(start, end)) {
            if let Some(inferences) = self.inferences(last) {
                let victims = loop_victims(self.position, &inferences);
                self.record((None, victims), Chain { technique, inferences, is_loop: true });
            }
            return;
        }
        let Some(technique) = self.style.open.filter(|_| graph.victims(start, end).next().is_some()) else { return };
        let placed = graph.candidates.get(start).copied().filter(|_| start == end);
        // A chain that proves a digit can also be read as eliminating the cell's other candidates, so a full listing
        // has both forms.
        let eliminating =
            (placed.is_none() || self.style.wants_all).then(|| (None, graph.victims(start, end).collect()));
        for conclusion in placed.map(|placed| (Some(placed), Vec::new())).into_iter().chain(eliminating) {
            if self.found.get(&conclusion).is_none_or(|known| known.inferences.len() >= length)
                && let Some(inferences) = self.inferences(last)
            {
                self.record(conclusion, Chain { technique, inferences, is_loop: false });
            }
        }
    }

    /// The links of the chain that ends at `last`. `None` if it visits an end twice, since a part of it is then a chain
    /// already.
    fn inferences(&self, last: usize) -> Option<Vec<Inference>> {
        let mut path: Vec<Reached> =
            std::iter::successors(Some(self.queue[last]), |link| Some(self.queue[link.previous?])).collect();
        path.reverse();
        let turns_back = |(at, link): (usize, &Reached)| {
            path.iter().enumerate().any(|(other, it)| it.off == link.on && (other, at) != (0, path.len() - 1))
        };
        let inference = |&Reached { off, link, on, .. }: &Reached| Inference {
            off: self.graph.ends[off],
            on: self.graph.ends[on],
            ground: self.graph.strong[off][link].1,
        };
        (!path.iter().enumerate().any(turns_back)).then(|| path.iter().map(inference).collect())
    }

    fn record(&mut self, conclusion: Conclusion, chain: Chain) {
        let size =
            |chain: &Chain| (chain.inferences.len(), chain.inferences.iter().map(|it| it.cells().len()).sum::<usize>());
        if conclusion == (None, Vec::new())
            || self.found.get(&conclusion).is_some_and(|known| size(known) <= size(&chain))
        {
            return;
        }
        if !self.style.wants_all {
            self.longest = chain.inferences.len();
        }
        self.found.insert(conclusion, chain);
    }
}
