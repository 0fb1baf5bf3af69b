//! Chains of strong and weak links in turn, from "the first candidate is false" to "the last one is
//! true". So one of the two ends is true, and a candidate that is weakly linked to both is false.
//!
//! If the ends are the same candidate, it is true. If they are weakly linked, the chain is a cycle:
//! every other candidate of it is true, one way round or the other, so a cell that sees both ends of
//! any link on one digit cannot hold that digit.
//!
//! This search follows Sudoku Explainer's, because ratings depend on which chain is found. Hints use the one in
//! `inference`.

use smallvec::SmallVec;

use super::{Choice, alternating_step, conclude, rating};
use crate::logic::{Candidate, Claim, Ground, Inference, Position, Step, Technique};
use crate::{Budget, Cell, CellSet, MAX_SIZE, Rating, SortByNumber};

/// Which links a search may use, and what its cycles and open chains are called.
struct Style {
    between_places: bool,
    within_cells: bool,
    cycle: Technique,
    chain: Option<Technique>,
}

const STYLES: [Style; 3] = [
    Style { between_places: true, within_cells: false, cycle: Technique::XCycle, chain: Some(Technique::XChain) },
    Style { between_places: false, within_cells: true, cycle: Technique::YCycle, chain: None },
    Style {
        between_places: true,
        within_cells: true,
        cycle: Technique::MixedCycle,
        chain: Some(Technique::ForcingChain),
    },
];

/// The easiest chain, and the shortest among equals.
pub fn find(position: &Position<'_>, budget: &mut Budget) -> Option<Step> {
    let mut best = None;
    for style in &STYLES {
        if best.as_ref().is_some_and(|best: &Found| best.step.rating < style.cycle.min_rating()) {
            break;
        }
        let graph = Graph::new(position, style);
        let mut search = Search { graph: &graph, queue: Vec::new(), best: &mut best };
        for start in graph.linked_candidates() {
            search.explore(start);
            budget.spend(20 + 6 * search.queue.len() as u64).ok()?;
        }
    }
    best.map(|best| best.step)
}

struct Found {
    step: Step,
    claims: usize,
}

type Partners<'a> = SmallVec<[(Candidate, Choice<'a>); 2]>;

/// The strong links of a position.
struct Graph<'a, 'b> {
    position: &'b Position<'a>,
    style: &'b Style,
    /// For each digit, the cells where it has a strong link.
    linked: [CellSet; MAX_SIZE],
    /// For each linked candidate, its place in `partners`.
    numbers: Box<[[u16; MAX_SIZE]; Cell::COUNT]>,
    partners: Vec<Partners<'a>>,
}

impl<'a, 'b> Graph<'a, 'b> {
    fn new(position: &'b Position<'a>, style: &'b Style) -> Self {
        let numbers = Box::new([[0; MAX_SIZE]; Cell::COUNT]);
        let mut graph = Self { position, style, linked: [CellSet::EMPTY; MAX_SIZE], numbers, partners: Vec::new() };
        for candidate @ Candidate { cell, digit } in position.all_candidates() {
            let in_cell = Some(Choice::OfDigit).filter(|_| style.within_cells && position.candidates(cell).len() == 2);
            let groups = position.layout().groups_of(cell).filter(|_| style.between_places);
            let in_groups =
                groups.filter(|group| position.slots(group)[digit.index()].count_ones() == 2).map(Choice::OfPlace);
            let partner =
                |choice: Choice<'a>| Some((choice.options(position, candidate).find(|&it| it != candidate)?, choice));
            let partners: Partners<'a> = in_cell.into_iter().chain(in_groups).filter_map(partner).collect();
            if !partners.is_empty() {
                graph.linked[digit.index()].insert(cell);
                graph.numbers[cell.index()][digit.index()] = graph.partners.len() as u16;
                graph.partners.push(partners);
            }
        }
        graph
    }

    fn linked_candidates(&self) -> impl Iterator<Item = Candidate> {
        self.position.all_candidates().filter(|it| self.linked[it.digit.index()].contains(it.cell))
    }

    fn partners(&self, Candidate { cell, digit }: Candidate) -> &[(Candidate, Choice<'a>)] {
        &self.partners[usize::from(self.numbers[cell.index()][digit.index()])]
    }

    /// The candidates that are weakly linked to both.
    fn victims(&self, one: Candidate, other: Candidate) -> Option<Vec<Candidate>> {
        let (position, layout) = (self.position, self.position.layout());
        if one.digit == other.digit {
            position.present(one.digit, layout.peers(one.cell) & layout.peers(other.cell))
        } else if one.cell == other.cell {
            position.present(layout.digits().without(one.digit).without(other.digit), one.cell.into())
        } else if layout.peers(one.cell).contains(other.cell) {
            let crossed = [(other.digit, one.cell), (one.digit, other.cell)].into_iter();
            crossed.filter_map(|(digit, cell)| position.present(digit, cell.into())).reduce(|a, b| [a, b].concat())
        } else {
            None
        }
    }
}

/// A strong link that a search has reached: `off` is false, so `on` is true.
#[derive(Clone, Copy)]
struct Reached<'a> {
    off: Candidate,
    on: Candidate,
    choice: Choice<'a>,
    previous: Option<usize>,
    claims: usize,
}

struct Search<'a, 'b> {
    graph: &'b Graph<'a, 'b>,
    queue: Vec<Reached<'a>>,
    best: &'b mut Option<Found>,
}

impl Search<'_, '_> {
    /// Breadth first from "`start` is false".
    fn explore(&mut self, start: Candidate) {
        let (graph, position) = (self.graph, self.graph.position);
        let (mut not_off, mut not_on) = (graph.linked, graph.linked);
        let mut turn_off = |queue: &mut Vec<_>, off: Candidate, previous, claims| {
            for &(on, choice) in graph.partners(off) {
                if not_on[on.digit.index()].contains(on.cell) {
                    not_on[on.digit.index()].remove(on.cell);
                    queue.push(Reached { off, on, choice, previous, claims });
                }
            }
        };
        self.queue.clear();
        not_off[start.digit.index()].remove(start.cell);
        turn_off(&mut self.queue, start, None, 2);
        let mut index = 0;
        while let Some(&Reached { on: Candidate { cell, digit }, claims, .. }) = self.queue.get(index) {
            if !self.would_be_best(rating(graph.style.cycle.min_rating(), claims), claims) {
                return;
            }
            self.consider(start, index);
            if graph.style.within_cells && graph.style.between_places {
                for digit in position.candidates(cell).without(digit) {
                    if not_off[digit.index()].contains(cell) {
                        not_off[digit.index()].remove(cell);
                        turn_off(&mut self.queue, Candidate { cell, digit }, Some(index), claims + 2);
                    }
                }
            }
            let seen = not_off[digit.index()] & position.layout().peers(cell);
            not_off[digit.index()] -= seen;
            seen.iter().for_each(|cell| turn_off(&mut self.queue, Candidate { cell, digit }, Some(index), claims + 2));
            index += 1;
        }
    }

    fn would_be_best(&self, rating: Rating, claims: usize) -> bool {
        self.best.as_ref().is_none_or(|best| (rating, claims) < (best.step.rating, best.claims))
    }

    fn consider(&mut self, start: Candidate, last: usize) {
        let (graph, Reached { on: end, claims, .. }) = (self.graph, self.queue[last]);
        let are_false = |victims: Vec<Candidate>| victims.into_iter().map(Claim::off);
        if claims >= 4 && start.excludes(end, graph.position.layout()) {
            let victims = self.cycle_victims(last);
            if !victims.is_empty() {
                return self.record(graph.style.cycle, claims, last, are_false(victims));
            }
        }
        let Some(chain) = graph.style.chain else { return };
        if start == end {
            self.record(chain, claims, last, [Claim::on(start)]);
        } else if self.would_be_best(rating(chain.min_rating(), claims + 2), claims + 2)
            && let Some(victims) = graph.victims(start, end)
        {
            self.record(chain, claims + 2, last, are_false(victims));
        }
    }

    fn path(&self, last: usize) -> Vec<Reached<'_>> {
        let mut path: Vec<_> =
            std::iter::successors(Some(self.queue[last]), |link| Some(self.queue[link.previous?])).collect();
        path.reverse();
        path
    }

    fn cycle_victims(&self, last: usize) -> Vec<Candidate> {
        let path = self.path(last);
        let own: CellSet = path.iter().flat_map(|link| [link.off.cell, link.on.cell]).collect();
        let weak_links = path.iter().zip(path.iter().cycle().skip(1)).map(|(link, next)| (link.on, next.off));
        let on_one_digit = weak_links.filter(|(one, other)| one.digit == other.digit);
        let mut victims: Vec<_> =
            on_one_digit.filter_map(|(one, other)| self.graph.victims(one, other)).flatten().collect();
        victims.retain(|victim| !own.contains(victim.cell));
        victims.sort_by_number(Candidate::number);
        victims.dedup();
        victims
    }

    fn record(
        &mut self,
        technique: Technique,
        claims: usize,
        last: usize,
        conclusions: impl IntoIterator<Item = Claim>,
    ) {
        let rating = rating(technique.min_rating(), claims);
        if !self.would_be_best(rating, claims) {
            return;
        }
        let inference = |link: &Reached<'_>| Inference {
            off: link.off.into(),
            on: link.on.into(),
            ground: match link.choice {
                Choice::OfDigit => Ground::Cell,
                Choice::OfPlace(group) => Ground::Group(group.id),
            },
        };
        let (inferences, is_loop) =
            (self.path(last).iter().map(inference).collect(), technique == self.graph.style.cycle);
        let step = alternating_step(technique, self.graph.position, inferences, is_loop).rated(rating);
        *self.best = Some(Found { step: conclude(step, conclusions), claims });
    }
}
