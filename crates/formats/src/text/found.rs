//! A puzzle as a reader finds it, and how to tell whether another grid is only its solution or its saved game.

use engine::{Grid, Variant};

use super::Unreadable;
use super::cells::{self, Content};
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

    /// Applies the rules of the surrounding record or heading, unless it has its own. If those rules could not be read,
    /// it becomes unreadable too, unless it brought all its rules with it.
    pub fn obey(&mut self, rules: &Result<Rules, Unreadable>) {
        match (rules, &mut self.content) {
            (Ok(rules), _) => self.rules.inherit(rules),
            (Err(_), Content::Setup(_)) => {}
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
            Content::Unreadable { .. } => None,
        }
    }

    pub fn is_full(&self) -> bool {
        self.givens().is_some_and(|givens| givens.count_filled() == usize::from(givens.size()).pow(2))
    }

    /// Whether it was read, and has empty cells.
    pub fn is_open(&self) -> bool {
        self.givens().is_some() && !self.is_full()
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
        let labels = self.givens().filter(|givens| givens.count_filled() >= 72)?;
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
