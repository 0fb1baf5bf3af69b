//! Turns what the readers find into entries, and joins a puzzle with a solution or a jigsaw map that stands apart.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use engine::{Grid, Mix, Setup, Variant};

use super::cells::{Cells, Content};
use super::found::Found;
use super::{Entry, Unreadable};

/// How many puzzles are remembered to recognise their solutions later, as at the back of a book.
const MOST_UNSOLVED: usize = 1000;
/// A puzzle with fewer givens is not remembered, because it could fit another puzzle's solution by chance.
const FEWEST_GIVENS: usize = 17;

pub struct Output<'a> {
    variant: Variant,
    take: &'a mut dyn FnMut(Entry) -> ControlFlow<()>,
    /// The last grid found. It is held back because the next one may be its solution or its map.
    held: Option<Found>,
    /// The givens of the last puzzles that were output, whose solutions may still come.
    unsolved: VecDeque<Box<Grid>>,
    /// Whether the file seems to hold solutions. If not, a full grid far from its puzzle is an entry of its own.
    pub expects_solutions: bool,
    count: usize,
    is_closed: bool,
}

impl<'a> Output<'a> {
    pub fn new(variant: Variant, take: &'a mut dyn FnMut(Entry) -> ControlFlow<()>) -> Self {
        let unsolved = VecDeque::new();
        Self { variant, take, held: None, unsolved, expects_solutions: false, count: 0, is_closed: false }
    }

    /// Whether the caller has asked for no more entries.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// How many puzzles and errors have been pushed.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn take_from(&mut self, found: &mut Vec<Found>) {
        found.drain(..).for_each(|found| self.push(found));
    }

    pub fn push(&mut self, mut found: Found) {
        self.count += 1;
        if let Some(regions) = found.as_regions() {
            match &mut self.held {
                Some(puzzle) if puzzle.is_open() && !puzzle.rules.has_shape() => puzzle.rules.add_regions(regions),
                _ => {
                    self.finish();
                    self.held = Some(found);
                }
            }
            return;
        }
        if found.is_full() {
            if !self.is_solution(&found) {
                self.finish();
                self.held = Some(found);
            }
            return;
        }
        if let Some(regions) = self.held.as_ref().and_then(Found::as_regions).filter(|_| found.is_open()) {
            found.rules.add_regions(regions);
            self.held = None;
        }
        self.held.take_if(|held| held.is_full() && found.leads_to(held));
        self.finish();
        self.held = Some(found);
    }

    /// Outputs the grid that is held back, if any.
    pub fn finish(&mut self) {
        let Some(held) = self.held.take() else { return };
        self.give(&held);
        if let Content::Cells(Cells { givens, .. }) = held.content
            && (FEWEST_GIVENS..usize::from(givens.size()).pow(2)).contains(&givens.count_filled())
        {
            if self.unsolved.len() == MOST_UNSOLVED {
                self.unsolved.pop_front();
            }
            self.unsolved.push_back(givens);
        }
    }

    /// Whether a full grid belongs to an earlier puzzle. Each puzzle takes one solution.
    fn is_solution(&mut self, full: &Found) -> bool {
        let Some(solution) = full.givens() else { return false };
        if let Some(puzzle) = self.held.take_if(|held| !held.is_full() && held.leads_to(full)) {
            self.give(&puzzle);
            return true;
        }
        if !self.expects_solutions {
            return false;
        }
        self.finish();
        // One given may be mistyped.
        let fits = |givens: &Grid| {
            givens.size() == solution.size() && (givens.differences(solution) & givens.filled()).len() <= 1
        };
        self.unsolved.iter().map(Box::as_ref).position(fits).and_then(|index| self.unsolved.remove(index)).is_some()
    }

    /// Gives a custom puzzle the variant that the caller asked for, if all its constraints fit that variant.
    fn as_asked(&self, setup: &Setup) -> Setup {
        let is_open = setup.variant() == Variant::Custom && self.variant.has_own_constraints();
        let named =
            is_open.then(|| Mix { variants: vec![self.variant], ..Mix::of(setup) }.setup(setup.givens().clone()).ok());
        named.flatten().unwrap_or_else(|| setup.clone())
    }

    fn give(&mut self, Found { line, content, rules }: &Found) {
        let entry = match content {
            _ if self.is_closed => return,
            Content::Unreadable { cause: Unreadable::LateRules { variant: Some(late), .. }, .. }
                if *late == self.variant =>
            {
                return;
            }
            Content::Cells(cells) => Entry {
                line: *line,
                setup: rules.setup(Grid::clone(&cells.givens), self.variant),
                symbols: cells.symbols,
                about: rules.about.clone(),
                candidates: cells.candidates.clone(),
            },
            Content::Setup(setup) => {
                Entry { line: *line, about: rules.about.clone(), ..Ok(self.as_asked(setup)).into() }
            }
            Content::Unreadable { cause, .. } => Entry { line: *line, ..Err(cause.clone()).into() },
        };
        self.is_closed = (self.take)(entry).is_break();
    }
}
