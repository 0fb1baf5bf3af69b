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
    let formula = || Detail::AnyFormula(vec![left.clone()]);
    if open.len() <= exact::MAX_CELLS && sum.terms.len() <= MAX_TERMS {
        let mut ways = Vec::new();
        list_ways(sum, candidates, &mut Vec::new(), &mut ways);
        if (1..=MAX_WAYS).contains(&ways.len()) {
            let equation = Detail::AnyFormula(vec![if right.is_empty() { left } else { format!("{left}={right}") }]);
            return vec![Reason::new("sum.ways").with("formula", equation).with("any-way", Detail::AnyFormula(ways))];
        }
    }
    let misses: Vec<(Digit, Miss)> = lost.iter().map(|digit| (digit, Miss::of(sum, candidates, cell, digit))).collect();
    let reason = |alike: &[(Digit, Miss)]| {
        let nearest = alike.iter().map(|(_, miss)| miss).min_by_key(|miss| miss.reached.abs_diff(miss.needed))?;
        let reason = Reason::about(nearest.message, cell, alike.iter().map(|&(digit, _)| digit).collect());
        let others = Detail::left_in(sum.terms.iter().map(|term| term.cell).filter(|&it| it != cell), candidates);
        let reason = if nearest.message == "sum.gap" { reason.with("others", others) } else { reason };
        Some(reason.with("formula", formula()).number("reached", nearest.reached).number("needed", nearest.needed))
    };
    misses.chunk_by(|one, other| one.1.message == other.1.message).filter_map(reason).collect()
}

/// How the sum fails with one digit.
struct Miss {
    message: &'static str,
    reached: i32,
    needed: i32,
}

impl Miss {
    fn of(sum: &Sum, candidates: &Candidates, cell: Cell, digit: Digit) -> Self {
        let range = |sign| {
            let digits = |term: &Term| match term.cell {
                own if own == cell => digit.into(),
                other if term.peers.contains(cell) => candidates.of(other).without(digit),
                other => candidates.of(other),
            };
            let terms: Vec<Open<'_>> = side(sum, sign).map(|term| Open { term, digits: digits(term) }).collect();
            terms.iter().all(|it| !it.digits.is_empty()).then(|| bounds::of(&terms))?
        };
        let (message, reached, needed) = match range(1).zip(range(-1)) {
            Some(([least, _], [fall, _])) if least > sum.total - fall => ("sum.too-high", least, sum.total - fall),
            Some(([_, most], [_, fall])) if most < sum.total - fall => ("sum.too-low", most, sum.total - fall),
            _ => ("sum.gap", 0, 0),
        };
        Self { message, reached, needed }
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
