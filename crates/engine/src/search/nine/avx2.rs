//! The lanes as one AVX2 register.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr};

use super::lanes::{Array, Lanes};
use super::{Outcome, Task};

/// Runs the search with AVX2. `None` if this processor lacks it.
pub fn explore(task: &mut Task<'_>) -> Option<Outcome> {
    #[target_feature(enable = "avx2")]
    fn with_avx2(task: &mut Task<'_>) -> Outcome {
        task.explore::<Avx2>()
    }
    // SAFETY: the processor has just said that it has AVX2.
    is_x86_feature_detected!("avx2").then(|| unsafe { with_avx2(task) })
}

/// Only `with_avx2` names this type, so its methods run only where AVX2 is there. They touch no
/// memory but their arguments, and any 32 bytes are both a register and an array.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl BitAnd for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        // SAFETY: see `Avx2`.
        unsafe { Self(_mm256_and_si256(self.0, other.0)) }
    }
}

impl BitOr for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        // SAFETY: see `Avx2`.
        unsafe { Self(_mm256_or_si256(self.0, other.0)) }
    }
}

impl Add for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: see `Avx2`.
        unsafe { Self(_mm256_add_epi16(self.0, other.0)) }
    }
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn load(array: &Array) -> Self {
        // SAFETY: see `Avx2`.
        unsafe { Self(transmute::<Array, __m256i>(*array)) }
    }

    #[inline(always)]
    fn store(self) -> Array {
        // SAFETY: see `Avx2`.
        unsafe { transmute::<__m256i, Array>(self.0) }
    }

    #[inline(always)]
    fn without(self, bits: Self) -> Self {
        // SAFETY: see `Avx2`.
        unsafe { Self(_mm256_andnot_si256(bits.0, self.0)) }
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SAFETY: see `Avx2`.
        unsafe { Self(_mm256_min_epu16(self.0, other.0)) }
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        // SAFETY: see `Avx2`.
        unsafe { Self(_mm256_mullo_epi16(self.0, Self::splat(factor).0)) }
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        // SAFETY: see `Avx2`.
        unsafe { Self(_mm256_cmpeq_epi16(self.0, other.0)) }
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: see `Avx2`.
        unsafe {
            let table = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let low = _mm256_shuffle_epi8(table, (self & Self::splat(15)).0);
            let middle = _mm256_shuffle_epi8(table, (Self(_mm256_srli_epi16::<4>(self.0)) & Self::splat(15)).0);
            Self(low) + Self(middle) + Self(_mm256_srli_epi16::<8>(self.0))
        }
    }

    #[inline(always)]
    fn along_band(self) -> [Self; 2] {
        // SAFETY: see `Avx2`.
        unsafe {
            [
                Self(_mm256_shufflehi_epi16::<NEXT>(_mm256_shufflelo_epi16::<NEXT>(self.0))),
                Self(_mm256_shufflehi_epi16::<AFTER>(_mm256_shufflelo_epi16::<AFTER>(self.0))),
            ]
        }
    }

    #[inline(always)]
    fn along_stack(self) -> [Self; 2] {
        // SAFETY: see `Avx2`.
        unsafe { [Self(_mm256_permute4x64_epi64::<NEXT>(self.0)), Self(_mm256_permute4x64_epi64::<AFTER>(self.0))] }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: see `Avx2`.
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn lowest(self) -> (u16, usize) {
        // SAFETY: see `Avx2`.
        unsafe {
            let halves = _mm_min_epu16(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            let lowest = _mm_cvtsi128_si32(_mm_minpos_epu16(halves)) as u16;
            (lowest, _mm256_movemask_epi8(self.equals(Self::splat(lowest)).0).trailing_zeros() as usize / 2)
        }
    }
}

/// Shuffle masks that rotate the first three of four items: this one by one place, and `AFTER` by two.
const NEXT: i32 = 0b11_00_10_01;
const AFTER: i32 = 0b11_01_00_10;
