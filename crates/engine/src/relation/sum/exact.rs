//! With few open cells, every way to make the sum can be tried.

use super::Open;
use crate::DigitSet;
use crate::relation::Candidates;

pub const MAX_CELLS: usize = 3;

pub(super) fn narrow(open: &[Open<'_>], rest: i32, candidates: &mut Candidates) -> Option<()> {
    let mut kept = [DigitSet::EMPTY; MAX_CELLS];
    match *open {
        [only] => kept[0] = quotient(rest, only.term.factor),
        [first, second] => [kept[0], kept[1]] = of_two(first, second, rest),
        [first, second, third] => {
            candidates.spend(first.digits.len());
            for digit in first.digits {
                let [second, third] = [second, third].map(|other| match first.term.peers.contains(other.term.cell) {
                    true => Open { digits: other.digits.without(digit), ..other },
                    false => other,
                });
                let [seconds, thirds] = of_two(second, third, rest - first.term.factor * i32::from(digit.value()));
                if !seconds.is_empty() {
                    kept = [kept[0].with(digit), kept[1] | seconds, kept[2] | thirds];
                }
            }
        }
        _ => return (rest == 0).then_some(()),
    }
    open.iter().zip(kept).try_for_each(|(it, digits)| candidates.keep(it.term.cell, digits))
}

/// The digit that gives `product` with this factor, if there is one.
fn quotient(product: i32, factor: i32) -> DigitSet {
    if product % factor == 0 { DigitSet::from_to(product / factor, product / factor) } else { DigitSet::EMPTY }
}

#[inline]
fn of_two(first: Open<'_>, second: Open<'_>, rest: i32) -> [DigitSet; 2] {
    let (factors, mut firsts) = ([first.term.factor, second.term.factor], first.digits);
    if first.term.peers.contains(second.term.cell) {
        firsts = firsts
            - match factors[0] + factors[1] {
                0 if rest == 0 => firsts,
                0 => DigitSet::EMPTY,
                2 => quotient(rest, 2),
                both => quotient(rest, both),
            };
    }
    let seconds = second.digits & partners(firsts, factors, rest);
    [firsts & partners(seconds, [factors[1], factors[0]], rest), seconds]
}

/// Each y with `own × x + other × y = rest` for an x of the `digits`.
#[inline]
fn partners(digits: DigitSet, [own, other]: [i32; 2], rest: i32) -> DigitSet {
    let shifted = |bits: u16, by: i32| {
        let moved = if by < 0 { bits.checked_shr(by.unsigned_abs()) } else { bits.checked_shl(by.unsigned_abs()) };
        DigitSet::from_bits(moved.unwrap_or(0))
    };
    match [own, other] {
        // Reversing the bits turns x into 17 − x.
        [1, 1] | [-1, -1] => shifted(digits.bits().reverse_bits(), rest * own - 17),
        [1, -1] | [-1, 1] => shifted(digits.bits(), rest * other),
        _ => digits.iter().fold(DigitSet::EMPTY, |all, it| all | quotient(rest - own * i32::from(it.value()), other)),
    }
}
