//! With many open cells, only the lowest and the highest sums count.

use smallvec::SmallVec;

use super::Open;
use crate::DigitSet;
use crate::relation::Candidates;

/// The lowest and highest sums of a clique: cells with one factor whose digits all differ.
struct Range {
    /// The set of digits with the lowest sum, and the set with the highest.
    extremes: [DigitSet; 2],
    /// The sums of those two sets.
    sums: [i32; 2],
    /// The sums if digits could repeat.
    loose_sums: [i32; 2],
}

impl Range {
    /// For the lowest sum, each cell takes the first unused digit from its lowest candidate up. For the highest, it
    /// takes the first from its highest candidate down. `None` if the digits run out.
    fn of(clique: &[Open<'_>]) -> Option<Self> {
        let mut range = Self { extremes: [DigitSet::EMPTY; 2], sums: [0; 2], loose_sums: [0; 2] };
        for Open { digits, .. } in clique {
            let own = [digits.lowest(), digits.highest()];
            let upward = DigitSet::from_to(own[0], i32::MAX) - range.extremes[0];
            let downward = DigitSet::from_to(1, own[1]) - range.extremes[1];
            for (side, digit) in [upward.first()?, downward.last()?].into_iter().enumerate() {
                range.extremes[side] = range.extremes[side].with(digit);
                range.sums[side] += i32::from(digit.value());
                range.loose_sums[side] += own[side];
            }
        }
        Some(range)
    }

    /// The least and the most that it adds to the total.
    fn times(&self, factor: i32) -> [i32; 2] {
        let [low, high] = self.sums.map(|sum| sum * factor);
        if factor > 0 { [low, high] } else { [high, low] }
    }
}

fn cliques<'a, 'b>(open: &'b [Open<'a>]) -> impl Iterator<Item = &'b [Open<'a>]> {
    open.chunk_by(|one, other| one.term.clique == other.term.clique)
}

/// The numbers that make the least and the most of the terms, without their sign. `None` if a clique has too few digits.
pub(super) fn extremes(open: &[Open<'_>]) -> Option<[Vec<i32>; 2]> {
    cliques(open).try_fold([Vec::new(), Vec::new()], |mut numbers, clique| {
        for (numbers, digits) in numbers.iter_mut().zip(Range::of(clique)?.extremes) {
            numbers.extend(digits.iter().map(|digit| i32::from(digit.value()) * clique[0].term.factor.abs()));
        }
        Some(numbers)
    })
}

pub(super) fn narrow(open: &[Open<'_>], rest: i32, candidates: &mut Candidates) -> Option<()> {
    candidates.spend(open.len());
    let (mut ranges, mut above_least, mut below_most) = (SmallVec::<[Range; 12]>::new(), rest, -rest);
    for clique in cliques(open) {
        let range = Range::of(clique)?;
        let [low, high] = range.times(clique[0].term.factor);
        (above_least, below_most) = (above_least - low, below_most + high);
        ranges.push(range);
    }
    if above_least < 0 || below_most < 0 {
        return None;
    }
    for (clique, Range { extremes, sums, loose_sums }) in cliques(open).zip(ranges) {
        // How far its sum may be above its lowest, and below its highest.
        let (up, down) = match clique[0].term.factor {
            1 => (above_least, below_most),
            factor @ 2.. => (above_least / factor, below_most / factor),
            factor => (below_most / -factor, above_least / -factor),
        };
        let (top, bottom) = (extremes[0].highest() + up, extremes[1].lowest() - down);
        for Open { term, digits } in clique {
            let most = top.min(digits.lowest() + up + sums[0] - loose_sums[0]);
            let least = bottom.max(digits.highest() - down + sums[1] - loose_sums[1]);
            candidates.keep(term.cell, DigitSet::from_to(least, most))?;
        }
    }
    Some(())
}
