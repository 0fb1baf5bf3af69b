//! What a reader finds, and when one find only accompanies another.

use engine::{Grid, Variant};

use super::Unreadable;
use super::cells::{self, Content};
use super::rules::Rules;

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

    /// Its own rules go before those around it.
    pub fn obey(&mut self, rules: &Result<Rules, Unreadable>) {
        match (rules, &mut self.content) {
            (Ok(rules), _) => self.rules.inherit(rules),
            (Err(_), Content::Code(_)) => {}
            (Err(refusal), Content::Unreadable { cause, .. }) => *cause = refusal.clone(),
            (Err(refusal), Content::Cells(cells)) => {
                self.content = Content::Unreadable { cause: refusal.clone(), values: cells.givens.values() };
            }
        }
    }

    pub fn givens(&self) -> Option<&Grid> {
        match &self.content {
            Content::Cells(cells) => Some(&cells.givens),
            Content::Code(setup) => Some(setup.givens()),
            Content::Unreadable { .. } => None,
        }
    }

    pub fn is_full(&self) -> bool {
        self.givens().is_some_and(|givens| givens.count_filled() == usize::from(givens.size()).pow(2))
    }

    pub fn is_open(&self) -> bool {
        self.givens().is_some() && !self.is_full()
    }

    /// Whether it could be a game, as a grid of counts could not, or a solution whose digits start at 0.
    pub fn is_playable(&self) -> bool {
        self.givens().is_some_and(|givens| {
            let (size, layout) = (usize::from(givens.size()), Variant::DEFAULT.layout(givens.size()));
            (size..size * (size - 1)).contains(&givens.count_filled())
                && layout.is_some_and(|layout| layout.conflicts(givens).is_empty())
        })
    }

    /// A state has the givens of its puzzle, or else only what the player has entered.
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

    /// An id or a hash can pass for a puzzle that is cut short.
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
