//! Why a digit cannot help to make a sum.

use super::{Open, OpenTerms, Sum, Term, bounds, exact};
use crate::relation::{Candidates, Detail, Reason};
use crate::{Cell, Digit, DigitSet};

/// Up to this many ways are listed. Beyond that it is shorter to say why a digit is in none.
const MAX_WAYS: usize = 6;
/// A formula with more terms than this is shortened to its first and its last.
const MAX_TERMS: usize = 7;

pub(super) fn why(sum: &Sum, candidates: &Candidates, cell: Cell, lost: DigitSet) -> Vec<Reason> {
    if sum.terms.len() == 1 {
        return Vec::new();
    }
    let mut open = OpenTerms::new();
    sum.remainder(candidates, &mut open);
    let [left, right] = [1, -1].map(|sign| added(side(sum, sign).map(Term::name).collect()));
    if open.len() <= exact::MAX_CELLS && sum.terms.len() <= MAX_TERMS {
        let mut ways = Vec::new();
        list_ways(sum, candidates, &mut Vec::new(), &mut ways);
        if (1..=MAX_WAYS).contains(&ways.len()) {
            let equation = Detail::AnyFormula(vec![if right.is_empty() { left } else { format!("{left}={right}") }]);
            return vec![Reason::new("sum.ways").with("formula", equation).with("any-way", Detail::AnyFormula(ways))];
        }
    }
    let misses: Vec<(Digit, Option<Miss>)> =
        lost.iter().map(|digit| (digit, Miss::of(sum, candidates, cell, digit))).collect();
    let reason = |alike: &[(Digit, Option<Miss>)]| {
        let digits = alike.iter().map(|&(digit, _)| digit).collect();
        let Some(nearest) = alike.iter().flat_map(|(_, miss)| miss).min_by_key(|miss| miss.by) else {
            let others = Detail::left_in(sum.terms.iter().map(|term| term.cell).filter(|&it| it != cell), candidates);
            return Reason::about("sum.gap", cell, digits).with("others", others);
        };
        let [reached, needed] = nearest.sides.clone().map(|side| Detail::Formulas(vec![side]));
        let reason = Reason::about(nearest.message, cell, digits).number("apart", nearest.apart as i32);
        reason.with("formula", Detail::AnyFormula(vec![left.clone()])).with("reached", reached).with("needed", needed)
    };
    let kind = |miss: &Option<Miss>| miss.as_ref().map(|miss| (miss.message, miss.apart));
    misses.chunk_by(|one, other| kind(&one.1) == kind(&other.1)).map(reason).collect()
}

/// Which cells an estimate of the sum keeps from repeating a digit. The messages know them by these numbers.
#[derive(Clone, Copy, PartialEq)]
enum Apart {
    Nothing = 0,
    /// Those that see the digit that is tried.
    FromTheDigit = 1,
    /// Those too that see each other.
    All = 2,
}

/// How the sum is too high or too low with one digit.
struct Miss {
    message: &'static str,
    apart: Apart,
    /// What the sum comes to and what it should, as in `2+7=9` and `8 (r1c1)`.
    sides: [String; 2],
    by: i32,
}

impl Miss {
    /// By the simplest estimate that shows it.
    fn of(sum: &Sum, candidates: &Candidates, cell: Cell, digit: Digit) -> Option<Self> {
        let estimate = |apart| Self::estimated(sum, candidates, cell, digit, apart);
        [Apart::Nothing, Apart::FromTheDigit, Apart::All].into_iter().find_map(estimate)
    }

    fn estimated(sum: &Sum, candidates: &Candidates, cell: Cell, digit: Digit, apart: Apart) -> Option<Self> {
        let extremes = |sign| {
            let digits = |term: &Term| match term.cell {
                own if own == cell => digit.into(),
                other if apart != Apart::Nothing && term.peers.contains(cell) => candidates.of(other).without(digit),
                other => candidates.of(other),
            };
            let terms: Vec<Open<'_>> = side(sum, sign).map(|term| Open { term, digits: digits(term) }).collect();
            terms.iter().all(|it| !it.digits.is_empty()).then_some(())?;
            let each =
                |end: fn(DigitSet) -> i32| terms.iter().map(|it| end(it.digits) * it.term.factor.abs()).collect();
            if apart == Apart::All {
                bounds::extremes(&terms)
            } else {
                Some([DigitSet::lowest, DigitSet::highest].map(each))
            }
        };
        let ([least, most], mut goals) = (extremes(1)?, extremes(-1)?);
        goals.iter_mut().for_each(|goal| goal.extend((sum.total != 0).then_some(sum.total)));
        let total = |numbers: &[i32]| numbers.iter().sum::<i32>();
        let worked_out = |numbers: &[i32]| match numbers {
            [] | [_] => total(numbers).to_string(),
            _ => format!("{}={}", added(numbers.iter().map(i32::to_string).collect()), total(numbers)),
        };
        let other_side = added(side(sum, -1).map(Term::name).collect());
        let source = if other_side.is_empty() { other_side } else { format!(" ({other_side})") };
        let miss = |message, by, reached: &[i32], goal: &[i32]| {
            (by > 0).then(|| Self { message, apart, sides: [worked_out(reached), worked_out(goal) + &source], by })
        };
        miss("sum.too-high", total(&least) - total(&goals[1]), &least, &goals[1])
            .or_else(|| miss("sum.too-low", total(&goals[0]) - total(&most), &most, &goals[0]))
    }
}

impl Term {
    fn name(&self) -> String {
        match self.factor.abs() {
            1 => self.cell.to_string(),
            factor => format!("{factor}×{}", self.cell),
        }
    }
}

fn side(sum: &Sum, sign: i32) -> impl Iterator<Item = &Term> {
    sum.terms.iter().filter(move |term| term.factor.signum() == sign)
}

fn added(mut terms: Vec<String>) -> String {
    if terms.len() > MAX_TERMS {
        terms.splice(1..terms.len() - 1, ["…".to_owned()]);
    }
    terms.join("+")
}

/// Adds to `ways` each way to complete the `chosen` digits to the sum, written as in `3+4=7`.
fn list_ways(sum: &Sum, candidates: &Candidates, chosen: &mut Vec<Digit>, ways: &mut Vec<String>) {
    let pairs = || sum.terms.iter().zip(chosen.iter().map(|digit| i32::from(digit.value())));
    let Some(term) = sum.terms.get(chosen.len()) else {
        if pairs().map(|(term, value)| term.factor * value).sum::<i32>() == sum.total {
            let of_side = |sign| pairs().filter(move |(term, _)| term.factor.signum() == sign);
            let [left, right] = [1, -1].map(|sign| {
                let values = of_side(sign).map(|(term, value)| (term.factor.abs() * value).to_string());
                added(values.collect())
            });
            ways.push(format!("{left}={}", if right.is_empty() { sum.total.to_string() } else { right }));
        }
        return;
    };
    let seen = sum.terms.iter().zip(&*chosen).filter(|(other, _)| term.peers.contains(other.cell));
    for digit in candidates.of(term.cell) - seen.map(|(_, &digit)| digit).collect() {
        chosen.push(digit);
        list_ways(sum, candidates, chosen, ways);
        chosen.pop();
    }
}
