//! The sum of a player's ranked results in a collection, and its order on the leaderboard.

use jiff::Timestamp;
use play::Score;

/// A position's 96 bits are the puzzles solved, counted down, then the time, and then the last finish. A thousand of the
/// longest times fit, and so does any finish up to the year 2500.
const MOST_SOLVED: u128 = (1 << 10) - 1;
const TIME_BITS: u32 = 42;
const FINISH_BITS: u32 = 44;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub solved: u16,
    pub elapsed_ms: u64,
    pub finished_at: Timestamp,
}

impl Total {
    /// `None` without a score.
    pub fn of(scores: impl Iterator<Item = Score>) -> Option<Self> {
        let one = |it: Score| Self { solved: 1, elapsed_ms: it.elapsed_ms.into(), finished_at: it.finished_at };
        scores.map(one).reduce(|sum, next| Self {
            solved: sum.solved + next.solved,
            elapsed_ms: sum.elapsed_ms + next.elapsed_ms,
            finished_at: sum.finished_at.max(next.finished_at),
        })
    }

    /// The key that sorts a leaderboard as bytes: more puzzles come first, then the shorter time, then the earlier finish.
    pub fn position(self) -> [u8; 12] {
        let finish = self.finished_at.as_millisecond().clamp(0, (1 << FINISH_BITS) - 1) as u128;
        let bits = ((MOST_SOLVED - u128::from(self.solved)) << TIME_BITS | u128::from(self.elapsed_ms)) << FINISH_BITS;
        let [_, _, _, _, position @ ..] = (bits | finish).to_be_bytes();
        position
    }

    pub fn at(position: [u8; 12]) -> Self {
        let bits = position.into_iter().fold(0, |bits, byte| bits << 8 | u128::from(byte));
        let lowest = |bits: u128, count: u32| (bits & ((1 << count) - 1)) as u64;
        Self {
            solved: (MOST_SOLVED - (bits >> (TIME_BITS + FINISH_BITS))) as u16,
            elapsed_ms: lowest(bits >> FINISH_BITS, TIME_BITS),
            finished_at: Timestamp::from_millisecond(lowest(bits, FINISH_BITS) as i64).unwrap_or_default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_are_in_the_order_of_the_ranking_and_lose_nothing() {
        let longest = 1000 * u64::from(u32::MAX);
        let totals = [(1000, 0, 9), (1000, longest, 0), (999, 5, 16_000_000_000), (2, 7, 1), (2, 7, 2), (1, 0, 0)].map(
            |(solved, elapsed_ms, second)| Total {
                solved,
                elapsed_ms,
                finished_at: Timestamp::from_second(second).unwrap(),
            },
        );
        assert!(totals.map(Total::position).is_sorted_by(|one, next| one < next));
        assert_eq!(totals.map(Total::position).map(Total::at), totals);
    }
}
