//! [`Montgomery`] arithmetic on eight lanes, in AVX2 instructions.
#![cfg(target_arch = "x86_64")]

use super::lanes::{LANES, Lanes, Ring};
use super::montgomery::{Montgomery, SHIFT};
use std::arch::x86_64::*;
use std::mem::transmute;

/// Picks the 32-bit lanes 1, 1, 3, 3 and so on, which are the high halves of the 64-bit lanes.
const HIGH_HALVES: i32 = 0b11_11_01_01;
/// Picks the odd 32-bit lanes of the second argument.
const ODD: i32 = 0b1010_1010;

/// A ring whose sums of products are divided by 2^32. One exists only if the processor has AVX2.
#[derive(Clone, Copy)]
pub(super) struct Avx2Ring {
    modulus: __m256i,
    inverse: __m256i,
    /// 2^32, reduced.
    carry: __m256i,
    /// This many products can be added to a [folded](Self::fold) sum.
    room: u64,
}

impl Avx2Ring {
    #[inline]
    pub(super) fn new(ring: Montgomery) -> Option<Self> {
        let (all, modulus) = (|x| vector(Lanes([x; LANES])), u64::from(ring.modulus));
        std::arch::is_x86_feature_detected!("avx2").then(|| Self {
            modulus: all(ring.modulus),
            inverse: all(ring.inverse),
            carry: all(ring.power_of_two(SHIFT, 1)),
            room: (u64::MAX - (modulus << SHIFT)) / (modulus * modulus),
        })
    }

    /// Brings four 64-bit sums below 2^32 times the modulus.
    #[inline(always)]
    fn fold(self, sums: __m256i) -> __m256i {
        // SAFETY: here and below, `self` proves that the processor has AVX2.
        unsafe {
            let high = _mm256_mul_epu32(_mm256_shuffle_epi32(sums, HIGH_HALVES), self.carry);
            _mm256_add_epi64(high, _mm256_blend_epi32(sums, _mm256_setzero_si256(), ODD))
        }
    }

    /// Divides four 64-bit sums by 2^32. The results are in the high halves, and may be negative.
    #[inline(always)]
    fn divide(self, sums: __m256i) -> __m256i {
        unsafe {
            let sums = self.fold(sums);
            let factor = _mm256_mul_epu32(sums, self.inverse);
            _mm256_sub_epi64(sums, _mm256_mul_epu32(factor, self.modulus))
        }
    }

    /// Adds the modulus to the lanes that are negative.
    #[inline(always)]
    fn natural(self, x: __m256i) -> Lanes<u32> {
        // Any 32 bytes are eight `u32`s.
        unsafe { transmute(_mm256_min_epu32(x, _mm256_add_epi32(x, self.modulus))) }
    }
}

impl Ring<u32> for Avx2Ring {
    #[inline(always)]
    fn add(self, x: Lanes<u32>, y: Lanes<u32>) -> Lanes<u32> {
        self.natural(unsafe {
            _mm256_sub_epi32(_mm256_add_epi32(vector(x), vector(y)), self.modulus)
        })
    }

    #[inline(always)]
    fn subtract(self, x: Lanes<u32>, y: Lanes<u32>) -> Lanes<u32> {
        self.natural(unsafe { _mm256_sub_epi32(vector(x), vector(y)) })
    }

    /// The products are added in 64 bits, those of the even and of the odd lanes apart, so there is
    /// only one division.
    #[inline(always)]
    fn reversed_dot(self, xs: &[Lanes<u32>], ys: &[Lanes<u32>]) -> Lanes<u32> {
        unsafe {
            let (mut even, mut odd) = (_mm256_setzero_si256(), _mm256_setzero_si256());
            let mut room = self.room;
            for (&x, &y) in xs.iter().zip(ys.iter().rev()) {
                if room == 0 {
                    (even, odd, room) = (self.fold(even), self.fold(odd), self.room);
                }
                room -= 1;
                let (x, y) = (vector(x), vector(y));
                even = _mm256_add_epi64(even, _mm256_mul_epu32(x, y));
                let x = _mm256_shuffle_epi32(x, HIGH_HALVES);
                let y = _mm256_shuffle_epi32(y, HIGH_HALVES);
                odd = _mm256_add_epi64(odd, _mm256_mul_epu32(x, y));
            }
            let even = _mm256_shuffle_epi32(self.divide(even), HIGH_HALVES);
            self.natural(_mm256_blend_epi32(even, self.divide(odd), ODD))
        }
    }
}

#[inline(always)]
fn vector(x: Lanes<u32>) -> __m256i {
    // SAFETY: both are 32 bytes of plain data.
    unsafe { transmute(x) }
}
