//! Sixteen numbers that are worked on at once. The box in `band` and `stack` has the lane
//! `4 * band + stack`; the other seven lanes are idle.

use std::ops::{Add, BitAnd, BitOr};

pub type Array = [u16; 16];

pub trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Add<Output = Self> {
    fn load(array: &Array) -> Self;
    fn store(self) -> Array;
    fn without(self, bits: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn times(self, factor: u16) -> Self;
    /// All ones where the lanes are equal.
    fn equals(self, other: Self) -> Self;
    /// Counts the bits of each lane, which must be below 512.
    fn count_ones(self) -> Self;
    /// Each box gets the values of the other two boxes of its band: the next, and the one after.
    fn along_band(self) -> [Self; 2];
    /// Each box gets the values of the other two boxes of its stack: the next, and the one after.
    fn along_stack(self) -> [Self; 2];
    fn is_zero(self) -> bool;
    /// The lowest value, and the first lane that has it.
    fn lowest(self) -> (u16, usize);

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::load(&[value; 16])
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        self.equals(Self::splat(0))
    }

    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        self & (self + Self::splat(u16::MAX))
    }
}

/// The lanes as a plain array, which works on any processor.
#[derive(Clone, Copy)]
pub struct Portable(Array);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, operation: impl Fn(u16, u16) -> u16) -> Self {
        Self(std::array::from_fn(|lane| operation(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    fn turned(self, bands: usize, stacks: usize) -> Self {
        let turn = |place: usize, by: usize| if place == 3 { 3 } else { (place + by) % 3 };
        Self(std::array::from_fn(|lane| self.0[4 * turn(lane / 4, bands) + turn(lane % 4, stacks)]))
    }
}

impl BitAnd for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u16::bitand)
    }
}

impl BitOr for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, u16::bitor)
    }
}

impl Add for Portable {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_add)
    }
}

impl Lanes for Portable {
    #[inline(always)]
    fn load(array: &Array) -> Self {
        Self(*array)
    }

    #[inline(always)]
    fn store(self) -> Array {
        self.0
    }

    #[inline(always)]
    fn without(self, bits: Self) -> Self {
        self.zip(bits, |value, bits| value & !bits)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, Ord::min)
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        self.zip(Self::splat(factor), u16::wrapping_mul)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.zip(other, |one, other| u16::from(one == other).wrapping_neg())
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        self.zip(self, |value, _| value.count_ones() as u16)
    }

    #[inline(always)]
    fn along_band(self) -> [Self; 2] {
        [self.turned(0, 1), self.turned(0, 2)]
    }

    #[inline(always)]
    fn along_stack(self) -> [Self; 2] {
        [self.turned(1, 0), self.turned(2, 0)]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == [0; 16]
    }

    #[inline(always)]
    fn lowest(self) -> (u16, usize) {
        self.0.into_iter().zip(0..).fold((u16::MAX, 0), Ord::min)
    }
}
