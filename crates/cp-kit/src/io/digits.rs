//! Finding and reading decimal digits many at a time. Every x86-64 processor has SSE2, so the
//! compiler chooses between it and plain code.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;
use std::convert::TryInto;

/// The most digits that [`natural`] takes.
pub(super) const LONGEST: usize = 24;

/// The number that the last `count` of the first [`LONGEST`] bytes of `text` spell, if it is a
/// `u64`. Those bytes are digits.
#[inline(always)]
pub(super) fn natural(text: &[u8], count: usize) -> Option<u64> {
    let low = &text[8..];
    // Eight digits go with nine, since numbers up to 10^9 are a random mix of those two lengths.
    match count {
        0 => None,
        1..=7 => Some(eight(&low[8..], count)),
        8..=16 => Some(sixteen(low, count)),
        _ => eight(text, count - 16).checked_mul(10u64.pow(16))?.checked_add(sixteen(low, 16)),
    }
}

/// A bit for each of the first 32 bytes of `text`, which is set if the byte is not a digit.
#[inline]
pub(super) fn non_digits(text: &[u8]) -> [u8; 4] {
    // The addition turns the digits into the ten smallest values of `i8`.
    // SAFETY: x86-64 has SSE2.
    #[cfg(target_arch = "x86_64")]
    let half = |text| unsafe {
        let moved = _mm_add_epi8(load(text), _mm_set1_epi8(80));
        _mm_movemask_epi8(_mm_cmpgt_epi8(moved, _mm_set1_epi8(-119)))
    };
    #[cfg(not(target_arch = "x86_64"))]
    let half = |text: &[u8]| (0..16).fold(0, |x, i| x | i32::from(!text[i].is_ascii_digit()) << i);
    (half(text) | half(&text[16..]) << 16).to_le_bytes()
}

/// From `count` on, these are masks for 16 bytes. They keep the digit of each of the last `count`.
const KEEP: &[u8] = b"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f";

/// The number that the last `count` of the first 8 bytes of `text` spell.
///
/// Each line joins neighbours, into numbers of 2, 4 and then 8 digits. The product adds 10, 100 or
/// 10,000 times each part to the part after it, and the shift and the mask keep every second sum.
#[inline(always)]
fn eight(text: &[u8], count: usize) -> u64 {
    let word = |bytes: &[u8]| u64::from_le_bytes(bytes[..8].try_into().unwrap());
    let x = word(text) & word(&KEEP[count + 8..]);
    let x = (x.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let x = (x.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    x.wrapping_mul(1 + (10_000 << 32)) >> 32
}

/// [`eight`] for 16 bytes, with a `count` of at least 8.
#[inline(always)]
fn sixteen(text: &[u8], count: usize) -> u64 {
    // SAFETY: x86-64 has SSE2.
    #[cfg(target_arch = "x86_64")]
    let (high, low) = unsafe {
        let x = _mm_and_si128(load(text), load(&KEEP[count..]));
        let x = _mm_srli_epi16(_mm_mullo_epi16(x, _mm_set1_epi16(1 + (10 << 8))), 8);
        let x = _mm_madd_epi16(x, _mm_set1_epi32(100 + (1 << 16)));
        let x = _mm_madd_epi16(_mm_packs_epi32(x, x), _mm_set1_epi32(10_000 + (1 << 16)));
        let both = _mm_cvtsi128_si64(x) as u64;
        (both as u32 as u64, both >> 32)
    };
    #[cfg(not(target_arch = "x86_64"))]
    let (high, low) = (eight(text, count - 8), eight(&text[8..], 8));
    high * 100_000_000 + low
}

#[cfg(target_arch = "x86_64")]
#[inline]
fn load(bytes: &[u8]) -> __m128i {
    // SAFETY: the slice has the 16 bytes that are read, and they need no alignment.
    unsafe { _mm_loadu_si128(bytes[..16].as_ptr().cast()) }
}
