//! Digits, sets of them as bits, and renamings of them.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::MAX_SIZE;

/// A digit from 1 to 16.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, or `None` outside 1 to 16.
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).filter(|value| usize::from(value.get()) <= MAX_SIZE).map(Self)
    }

    /// The digit whose [`index`](Self::index) this is.
    pub fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add((index % MAX_SIZE) as u8))
    }

    /// The digit as a number from 1 to 16.
    pub fn value(self) -> u8 {
        self.0.get()
    }

    /// The value less one, as an index into arrays and bit sets.
    pub fn index(self) -> usize {
        // The remainder changes nothing; it lets the compiler drop bounds checks.
        usize::from(self.0.get() - 1) % MAX_SIZE
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A set of digits, which iterates in rising order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u16);

impl DigitSet {
    /// The set without digits.
    pub const EMPTY: Self = Self(0);

    /// The digits from 1 to `size`.
    pub fn up_to(size: u8) -> Self {
        Self(((1_u32 << size) - 1) as u16)
    }

    /// The digits from `low` to `high`, both included. The bounds may lie outside 1 to 16.
    #[inline]
    pub fn from_to(low: i32, high: i32) -> Self {
        let up_to = |value: i32| (1_u32 << value.clamp(0, MAX_SIZE as i32)) - 1;
        Self((up_to(high) & !up_to(low - 1)) as u16)
    }

    /// The set whose [`bits`](Self::bits) these are.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The set as a number in which the lowest bit stands for the digit 1.
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The number of digits.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no digit.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the digit is in the set.
    pub fn contains(self, digit: Digit) -> bool {
        self.0 & (1 << digit.index()) != 0
    }

    /// Whether every digit of this set is in `other`.
    pub fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// A copy of the set with the digit added.
    pub fn with(self, digit: Digit) -> Self {
        self | digit.into()
    }

    /// A copy of the set with the digit removed.
    pub fn without(self, digit: Digit) -> Self {
        self - digit.into()
    }

    /// The lowest digit.
    pub fn first(self) -> Option<Digit> {
        (self.0 != 0).then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    /// The highest digit.
    pub fn last(self) -> Option<Digit> {
        self.0.checked_ilog2().map(|index| Digit::from_index(index as usize))
    }

    /// The value of the first digit, or 17 if there is none.
    pub fn lowest(self) -> i32 {
        self.0.trailing_zeros() as i32 + 1
    }

    /// The value of the last digit, or 0 if there is none.
    pub fn highest(self) -> i32 {
        (u16::BITS - self.0.leading_zeros()) as i32
    }

    /// Whether there are two digits or more.
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The digit, if there is exactly one.
    pub fn only(self) -> Option<Digit> {
        self.first().filter(|_| self.0 & (self.0 - 1) == 0)
    }

    /// The digits in rising order.
    pub fn iter(self) -> Digits {
        Digits(self)
    }
}

/// An iterator over a [`DigitSet`].
#[derive(Clone)]
pub struct Digits(DigitSet);

impl Iterator for Digits {
    type Item = Digit;

    fn next(&mut self) -> Option<Digit> {
        let digit = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(digit)
    }
}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;

    fn into_iter(self) -> Digits {
        self.iter()
    }
}

impl From<Digit> for DigitSet {
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for DigitSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(*self).finish()
    }
}

/// A one-to-one renaming of digits.
#[derive(Clone, Copy, Debug)]
pub struct Relabelling([Digit; MAX_SIZE]);

impl Relabelling {
    /// Renames 1 to the first of `digits`, 2 to the second, and so on. Repeats are passed over,
    /// and the digits that are missing follow in rising order.
    pub fn onto(digits: impl IntoIterator<Item = Digit>) -> Self {
        let mut targets = std::array::from_fn(Digit::from_index);
        let mut used = DigitSet::EMPTY;
        for digit in digits.into_iter().chain(DigitSet::up_to(MAX_SIZE as u8)) {
            if !used.contains(digit) {
                targets[used.len()] = digit;
                used = used.with(digit);
            }
        }
        Self(targets)
    }

    /// The renaming that undoes this one.
    pub fn inverse(self) -> Self {
        let mut sources = self.0;
        for (index, target) in self.0.into_iter().enumerate() {
            sources[target.index()] = Digit::from_index(index);
        }
        Self(sources)
    }

    /// The digit's new name.
    pub fn apply(&self, digit: Digit) -> Digit {
        self.0[digit.index()]
    }

    /// The new names of the digits.
    pub fn apply_all(&self, digits: DigitSet) -> DigitSet {
        digits.iter().map(|digit| self.apply(digit)).collect()
    }
}
