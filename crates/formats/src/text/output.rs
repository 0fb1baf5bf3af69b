//! Turns what the readers find into entries. It joins a puzzle with what stands apart from it: its solution, a jigsaw's
//! map, and remarks.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use engine::{Credits, Grid, Mix, Setup, Variant};

use super::cells::{Cells, Content};
use super::found::Found;
use super::remark::Remarks;
use super::{Entry, Unreadable};

/// How many puzzles are remembered to recognise their solutions later, as at the back of a book.
const MOST_UNSOLVED: usize = 1000;
/// A puzzle with fewer givens is not remembered, because it could fit another puzzle's solution by chance.
const FEWEST_GIVENS: usize = 17;

pub struct Output<'a> {
    variant: Variant,
    take: &'a mut dyn FnMut(Entry) -> ControlFlow<()>,
    /// The last grid found, and whether it has had its solution. What comes next may still belong to it.
    held: Option<(Found, bool)>,
    /// The givens of the last puzzles whose solutions may still come, with `None` for one that was not read.
    unsolved: VecDeque<Option<Box<Grid>>>,
    /// The remarks since the last grid. They may be meant for it or for the next one, so they count for both.
    pending: Remarks,
    /// All remarks so far, as doubts, because each may be a heading for the rest of the file.
    doubts: Remarks,
    /// Whether the file seems to hold solutions. If not, a full grid far from its puzzle is an entry of its own.
    pub expects_solutions: bool,
    /// How many puzzles and errors have been pushed.
    pub count: usize,
    /// Whether the caller has asked for no more entries.
    pub is_closed: bool,
}

impl<'a> Output<'a> {
    pub fn new(variant: Variant, take: &'a mut dyn FnMut(Entry) -> ControlFlow<()>) -> Self {
        let (held, unsolved, pending, doubts, expects_solutions, count, is_closed) = Default::default();
        Self { variant, take, held, unsolved, pending, doubts, expects_solutions, count, is_closed }
    }

    pub fn take_from(&mut self, found: &mut Vec<Found>) {
        found.drain(..).for_each(|found| self.push(found));
    }

    pub fn push(&mut self, mut found: Found) {
        if found.is_remark() {
            self.doubts.add(&found.rules.remarks.clone().into_doubts());
            self.spread(&found.rules.remarks);
            // A file without a puzzle still says what was not understood.
            let first = found.rules.remarks.firm().filter(|_| self.count == 0 && self.held.is_none());
            self.held = self.held.take().or(first.map(|cause| (Found::unreadable(found.line, cause), false)));
            return;
        }
        if self.count == 0 {
            self.held = None;
        }
        self.count += 1;
        found.rules.remarks.add(&std::mem::take(&mut self.pending));
        found.rules.remarks.add(&self.doubts);
        if self.join(&mut found) {
            return;
        }
        if let Some(cause) = found.doubt() {
            self.spread(&Remarks::new(cause, false, ""));
        }
        self.finish();
        if !self.is_late_solution(&found) {
            self.held = Some((found, false));
        }
    }

    fn spread(&mut self, remarks: &Remarks) {
        self.held.iter_mut().for_each(|(held, _)| held.rules.remarks.add(remarks));
        self.pending.add(remarks);
    }

    /// Joins two neighbours if one is the map or the solution of the other, and says whether it did.
    fn join(&mut self, found: &mut Found) -> bool {
        let Some((held, is_solved)) = &mut self.held else { return false };
        if held.is_full() && !found.is_full() && found.as_regions().is_none() || held.as_regions().is_some() {
            std::mem::swap(held, found);
            if held.take_companion(found, is_solved) {
                return true;
            }
            std::mem::swap(held, found);
            return false;
        }
        held.take_companion(found, is_solved)
    }

    /// Outputs the grid that is held back, if any.
    pub fn finish(&mut self) {
        let Some((held, is_solved)) = self.held.take() else { return };
        self.give(&held);
        let has_room =
            |givens: &Grid| (FEWEST_GIVENS..usize::from(givens.size()).pow(2)).contains(&givens.count_filled());
        match held.content {
            _ if is_solved => {}
            Content::Cells(Cells { givens, .. }) if has_room(&givens) => self.unsolved.push_back(Some(givens)),
            Content::Cells(_) | Content::Remarks => {}
            Content::Setup(_) | Content::Unreadable { .. } => self.unsolved.push_back(None),
        }
        if self.unsolved.len() > MOST_UNSOLVED {
            self.unsolved.pop_front();
        }
    }

    /// Whether a full grid belongs to an earlier puzzle. Each puzzle takes one solution.
    fn is_late_solution(&mut self, found: &Found) -> bool {
        let may_be =
            self.expects_solutions && found.is_full() && !found.is_foreign() && found.rules.remarks.firm().is_none();
        let Some(full) = found.givens().filter(|_| may_be) else { return false };
        // One given may be mistyped.
        let fits =
            |givens: &Grid| givens.size() == full.size() && (givens.differences(full) & givens.filled()).len() <= 1;
        let index = self.unsolved.iter().position(|givens| givens.as_deref().is_some_and(fits));
        let index = index.or_else(|| self.unsolved.iter().position(Option::is_none));
        index.and_then(|index| self.unsolved.remove(index)).is_some()
    }

    /// Gives a custom puzzle the variant that the caller asked for, if all its constraints fit that variant.
    fn as_asked(&self, setup: &Setup) -> Setup {
        let is_open = setup.variant() == Variant::Custom && self.variant.has_own_constraints();
        let named =
            is_open.then(|| Mix { variants: vec![self.variant], ..Mix::of(setup) }.setup(setup.givens().clone()).ok());
        named.flatten().map_or_else(|| setup.clone(), |named| named.credited(setup.credits().clone()))
    }

    fn give(&mut self, found @ Found { line, content, rules }: &Found) {
        let mut entry: Entry = match content {
            _ if self.is_closed => return,
            Content::Remarks => return,
            Content::Unreadable { cause: Unreadable::LateRules(_, Some(late)), .. } if *late == self.variant => return,
            Content::Unreadable { cause, .. } => Err(cause.clone()).into(),
            Content::Setup(setup) => Ok(self.as_asked(setup)).into(),
            Content::Cells(cells) => Entry {
                symbols: cells.symbols,
                candidates: cells.candidates.clone(),
                are_candidates_binding: cells.are_candidates_binding,
                ..rules.setup(Grid::clone(&cells.givens), self.variant).into()
            },
        };
        (entry.line, entry.about) = (*line, rules.about.clone());
        if let Some(about) = rules.about.as_ref().filter(|about| about.credits != Credits::default()) {
            entry.setup = entry.setup.map(|setup| setup.credited(about.credits.clone()));
        }
        if let Ok(setup) = &entry.setup {
            entry.doubt = rules.unexcused(setup, false);
            // A full grid is unique under any rules, so for it a doubt is enough.
            if let Some(cause) = entry.doubt.as_ref().and_then(|_| rules.unexcused(setup, !found.is_full())) {
                entry.setup = Err(cause);
            }
        }
        self.is_closed = (self.take)(entry).is_break();
    }
}
