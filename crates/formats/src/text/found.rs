//! A puzzle as a reader finds it, and how to tell whether another grid is only its solution or its saved game.

use engine::{Cell, DigitSet, Grid, Variant};

use super::Unreadable;
use super::cells::{self, Content};
use super::remark::Remarks;
use super::rules::Rules;

/// A puzzle, or a failure to read one, with its line and the rules known for it so far.
#[derive(Clone)]
pub struct Found {
    pub line: usize,
    pub content: Content,
    pub rules: Rules,
}

impl Found {
    pub fn new(line: usize, content: Content) -> Self {
        Self { line, content, rules: Rules::default() }
    }

    pub fn unreadable(line: usize, cause: Unreadable) -> Self {
        Self::new(line, cause.into())
    }

    /// Something between puzzles that was not understood. If it may be a puzzle itself, it is an unreadable one.
    pub fn remarks(line: usize, remarks: Remarks) -> Self {
        match remarks.firm().filter(|_| remarks.may_be_puzzle) {
            Some(cause) => Self::unreadable(line, cause),
            None => Self { line, content: Content::Remarks, rules: Rules::of_remarks(remarks) },
        }
    }

    /// Applies the rules of the surrounding record or heading, unless it has its own. If those rules could not be read,
    /// it becomes unreadable too, unless it brought all its rules with it.
    pub fn obey(&mut self, rules: &Result<Rules, Unreadable>) {
        match (rules, &mut self.content) {
            (Ok(rules), _) => self.rules.inherit(rules),
            (Err(_), Content::Setup(_) | Content::Remarks) => {}
            (Err(refusal), Content::Unreadable { cause, .. }) => *cause = refusal.clone(),
            (Err(refusal), Content::Cells(cells)) => {
                self.content = Content::Unreadable { cause: refusal.clone(), values: cells.givens.values() };
            }
        }
    }

    pub fn givens(&self) -> Option<&Grid> {
        match &self.content {
            Content::Cells(cells) => Some(&cells.givens),
            Content::Setup(setup) => Some(setup.givens()),
            Content::Unreadable { .. } | Content::Remarks => None,
        }
    }

    pub fn is_full(&self) -> bool {
        self.givens().is_some_and(|givens| givens.count_filled() == usize::from(givens.size()).pow(2))
    }

    /// Whether it was read, and has empty cells.
    pub fn is_open(&self) -> bool {
        self.givens().is_some() && !self.is_full()
    }

    pub fn is_remark(&self) -> bool {
        matches!(self.content, Content::Remarks)
    }

    /// Whether it brought all its rules with it, as a code or a setter's file does.
    pub fn is_complete(&self) -> bool {
        matches!(self.content, Content::Setup(_))
    }

    /// Whether it is unreadable, and not even some of its cells are known.
    pub fn is_refused(&self) -> bool {
        matches!(&self.content, Content::Unreadable { values, .. } if values.is_empty())
    }

    /// Whether half its rows repeat a digit, so that it is a map of something, and no puzzle or solution.
    pub fn is_foreign(&self) -> bool {
        self.givens().is_some_and(|givens| {
            let digits = |row| (0..givens.size()).filter_map(move |column| givens[Cell::new(row, column)]);
            let repeats = |&row: &u8| digits(row).collect::<DigitSet>().len() < digits(row).count();
            (0..givens.size()).filter(repeats).count() * 2 >= givens.size().into()
        })
    }

    /// Why it may be a rule of its neighbours, and not a puzzle of its own.
    pub fn doubt(&self) -> Option<Unreadable> {
        match &self.content {
            Content::Unreadable { cause: cause @ Unreadable::NotUnderstood(_), .. } => Some(cause.clone()),
            _ if self.is_foreign() && self.as_regions().is_none() => {
                Some(Unreadable::NotUnderstood(self.givens()?.to_string().as_str().into()))
            }
            _ => None,
        }
    }

    /// Takes in `other` if that is this puzzle's map or its first solution, and says whether it was.
    pub fn take_companion(&mut self, other: &Self, is_solved: &mut bool) -> bool {
        let lacks_shape =
            self.is_open() && !self.is_complete() && !self.rules.has_shape() && self.as_regions().is_none();
        match other.as_regions() {
            Some(regions) if lacks_shape => self.rules.add_regions(regions),
            None if !*is_solved
                && other.is_full()
                && !self.is_full()
                && self.leads_to(other)
                && !other.is_foreign() =>
            {
                *is_solved = true
            }
            _ => return false,
        }
        self.rules.remarks.add(&other.rules.remarks);
        true
    }

    /// Whether it could be a game in progress. A grid of counts could not, nor a solution whose digits start at 0.
    pub fn is_playable(&self) -> bool {
        self.givens().is_some_and(|givens| {
            let (size, layout) = (usize::from(givens.size()), Variant::DEFAULT.layout(givens.size()));
            (size..size * (size - 1)).contains(&givens.count_filled())
                && layout.is_some_and(|layout| layout.conflicts(givens).is_empty())
        })
    }

    /// Whether it is a saved game of `puzzle`: it has all of the givens, or else only what the player has entered.
    pub fn is_state_of(&self, puzzle: &Self) -> bool {
        let are_apart = |(state, puzzle): (&Grid, &Grid)| (state.filled() & puzzle.filled()).is_empty();
        puzzle.leads_to(self) || self.givens().zip(puzzle.givens()).is_some_and(are_apart)
    }

    /// The regions of a jigsaw, if this is no puzzle but their map.
    pub fn as_regions(&self) -> Option<Vec<u8>> {
        // The label 0 reads as an empty cell.
        let labels =
            self.givens().filter(|givens| givens.count_filled() >= usize::from(givens.size() * (givens.size() - 1)))?;
        cells::region_map(&labels.values())
    }

    /// Whether it is unreadable and so short that it may be an id or a hash rather than a damaged puzzle.
    pub fn is_doubtful(&self) -> bool {
        match &self.content {
            Content::Unreadable { cause: Unreadable::Rounded(_), .. } => false,
            Content::Unreadable { values, .. } => values.len() < 64,
            _ => false,
        }
    }

    /// Whether `later` has all of this puzzle's givens, as its solution and its saved state do.
    pub fn leads_to(&self, later: &Self) -> bool {
        if self.is_refused() {
            return later.is_full();
        }
        let Some(later) = later.givens() else { return false };
        if let Content::Unreadable { values, .. } = &self.content {
            // Cells may be missing or extra at one place, so both ends count.
            let (later, agrees) = (later.values(), |&(&ours, &theirs): &(&u8, &u8)| ours == 0 || ours == theirs);
            let front = values.iter().zip(&later).take_while(agrees).count();
            let back = values.iter().rev().zip(later.iter().rev()).take_while(agrees).count();
            let empty = values.iter().filter(|&&value| value == 0).count();
            return empty > 1 && front + back + 1 >= values.len().min(later.len());
        }
        self.givens()
            .is_some_and(|ours| ours.size() == later.size() && (ours.differences(later) & ours.filled()).is_empty())
    }
}
