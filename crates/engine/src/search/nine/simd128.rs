//! The lanes as two vectors of WebAssembly, for which the compiler makes slow code of a plain array.

use std::arch::wasm32::*;
use std::ops::{Add, BitAnd, BitOr};

use super::lanes::{Array, Lanes};

/// The first two bands, and then the third with the idle lanes.
#[derive(Clone, Copy)]
pub struct Simd128(v128, v128);

impl BitAnd for Simd128 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0), v128_and(self.1, other.1))
    }
}

impl BitOr for Simd128 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0), v128_or(self.1, other.1))
    }
}

impl Add for Simd128 {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(u16x8_add(self.0, other.0), u16x8_add(self.1, other.1))
    }
}

impl Lanes for Simd128 {
    #[inline(always)]
    #[allow(unsafe_code)]
    fn load(array: &Array) -> Self {
        // SAFETY: any 32 bytes are both two vectors and an array.
        let [low, high] = unsafe { std::mem::transmute::<Array, [v128; 2]>(*array) };
        Self(low, high)
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    fn store(self) -> Array {
        // SAFETY: as in `load`.
        unsafe { std::mem::transmute::<[v128; 2], Array>([self.0, self.1]) }
    }

    #[inline(always)]
    fn without(self, bits: Self) -> Self {
        Self(v128_andnot(self.0, bits.0), v128_andnot(self.1, bits.1))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(u16x8_min(self.0, other.0), u16x8_min(self.1, other.1))
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        Self(u16x8_mul(self.0, u16x8_splat(factor)), u16x8_mul(self.1, u16x8_splat(factor)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(u16x8_eq(self.0, other.0), u16x8_eq(self.1, other.1))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(u16x8_extadd_pairwise_u8x16(u8x16_popcnt(self.0)), u16x8_extadd_pairwise_u8x16(u8x16_popcnt(self.1)))
    }

    #[inline(always)]
    fn along_band(self) -> [Self; 2] {
        let Self(low, high) = self;
        [
            Self(
                u16x8_shuffle::<1, 2, 0, 3, 5, 6, 4, 7>(low, low),
                u16x8_shuffle::<1, 2, 0, 3, 5, 6, 4, 7>(high, high),
            ),
            Self(
                u16x8_shuffle::<2, 0, 1, 3, 6, 4, 5, 7>(low, low),
                u16x8_shuffle::<2, 0, 1, 3, 6, 4, 5, 7>(high, high),
            ),
        ]
    }

    #[inline(always)]
    fn along_stack(self) -> [Self; 2] {
        let Self(low, high) = self;
        [
            Self(u64x2_shuffle::<1, 2>(low, high), u64x2_shuffle::<0, 3>(low, high)),
            Self(u64x2_shuffle::<2, 0>(low, high), u64x2_shuffle::<1, 3>(low, high)),
        ]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        !v128_any_true(v128_or(self.0, self.1))
    }

    #[inline(always)]
    fn lowest(self) -> (u16, usize) {
        let eight = u16x8_min(self.0, self.1);
        let four = u16x8_min(eight, u64x2_shuffle::<1, 0>(eight, eight));
        let two = u16x8_min(four, u32x4_shuffle::<1, 0, 3, 2>(four, four));
        let lowest = u16x8_extract_lane::<0>(two).min(u16x8_extract_lane::<1>(two));
        let Self(low, high) = self.equals(Self::splat(lowest));
        (lowest, u16::from_le_bytes([u16x8_bitmask(low), u16x8_bitmask(high)]).trailing_zeros() as usize)
    }
}
