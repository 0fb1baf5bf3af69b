//! Says of each digit in an attempt how the player can have come by it.

use engine::logic::coach::{Observer, Reach};
use engine::logic::{Candidate, Technique};
use engine::{Budget, Cell, CellSet, Digit, SortByNumber};

use crate::{Game, Move};

const MOST_TO_PRACTISE: usize = 3;

/// How a digit came to be entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is right, and could be worked out on that board.
    Deduced,
    /// It is right, but several others would have had to come first.
    Guess,
    /// It is wrong.
    Mistake,
    /// A hint entered it, or came just before it.
    Hint,
}

impl Verdict {
    /// The verdict's name in the API, such as `guess`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Deduced => "deduced",
            Self::Guess => "guess",
            Self::Mistake => "mistake",
            Self::Hint => "hint",
        }
    }
}

/// One digit that was entered.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// Where it was entered.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
    /// The game's clock at the entry, in milliseconds.
    pub elapsed_ms: u64,
    /// The time played since the entry before, in milliseconds.
    pub took_ms: u64,
    /// How it came to be entered.
    pub verdict: Verdict,
    /// What the cell needed on that board or, if it was out of reach, what the board's next digit needed.
    pub technique: Option<Technique>,
}

/// The review of an attempt.
#[derive(Clone, Debug)]
pub struct Review {
    /// The entries in the order of play. A cell that has had its right digit gets no further entry for that digit.
    pub entries: Vec<Entry>,
    /// False if the entries stop early, because the log was cut short or the budget ran out.
    pub is_complete: bool,
}

impl Game {
    /// Reviews the attempt within the budget. `None` if it has no log.
    pub fn review(&self, budget: &mut Budget) -> Option<Review> {
        let (log, solution) = (self.attempt.log.as_ref()?, self.puzzle.solution());
        let (mut game, mut observer) = (self.at_start(), Observer::new(self.puzzle.layout(), self.puzzle.givens()));
        // A player still knows a right digit that they have erased or undone.
        let (mut solved, mut entries) = (CellSet::EMPTY, Vec::<Entry>::new());
        for logged in log.moves() {
            let (was_advised, before) = (game.attempt.advised, game.attempt.board.values().clone());
            game.play_logged(&logged)?;
            let (Move::Place(cell, _) | Move::Reveal(cell)) = logged.next else { continue };
            let (digit, truth) = (game.attempt.board.values()[cell]?, Candidate { cell, digit: solution[cell]? });
            let is_right = digit == truth.digit;
            if before[cell] == Some(digit) || is_right && solved.contains(cell) {
                continue;
            }
            let reach = if solved.contains(cell) { Ok(Reach::Beyond(None)) } else { observer.judge(truth, budget) };
            let (unaided, technique) = match reach {
                Ok(Reach::Within(technique)) => (Verdict::Deduced, Some(technique)),
                Ok(Reach::Beyond(technique)) => (Verdict::Guess, technique),
                Err(_) => return Some(Review { entries, is_complete: false }),
            };
            let is_hint = was_advised || logged.next == Move::Reveal(cell);
            let verdict = match (is_right, is_hint) {
                (false, _) => Verdict::Mistake,
                (true, true) => Verdict::Hint,
                (true, false) => unaided,
            };
            let (elapsed_ms, since) = (logged.elapsed_ms, entries.last().map_or(0, |last| last.elapsed_ms));
            entries.push(Entry { cell, digit, elapsed_ms, took_ms: elapsed_ms - since, verdict, technique });
            if is_right {
                solved.insert(cell);
                observer.enter(truth);
            }
        }
        Some(Review { entries, is_complete: log.is_whole() })
    }
}

impl Review {
    /// How many entries are guesses.
    pub fn guesses(&self) -> usize {
        self.entries.iter().filter(|entry| entry.verdict == Verdict::Guess).count()
    }

    /// The techniques that the player most often did without, and then those that took them longest on average.
    pub fn to_practise(&self) -> Vec<Technique> {
        let entries_of = |technique| self.entries.iter().filter(move |entry| entry.technique == Some(technique));
        let count = |technique| entries_of(technique).count() as u64;
        let missed = |technique| entries_of(technique).filter(|entry| entry.verdict != Verdict::Deduced).count();
        let average_ms = |technique| entries_of(technique).map(|entry| entry.took_ms).sum::<u64>() / count(technique);
        // There is nothing to learn about the last cell of a group.
        let mut techniques = Technique::ALL.to_vec();
        techniques.retain(|&it| it != Technique::FullHouse && count(it) > 0);
        techniques.sort_by_number(|&it| average_ms(it).try_into().unwrap_or(usize::MAX));
        techniques.sort_by_number(|&it| missed(it));
        techniques.into_iter().rev().take(MOST_TO_PRACTISE).collect()
    }
}
