//! The field of nimbers below 2^64.
//!
//! All fields of one size are the same but for their names of the elements. So a nimber is turned
//! into a polynomial over F2 modulo x^64 + x^4 + x^3 + x + 1, which the processor can multiply,
//! and the product is turned back. Both changes are linear.

use std::convert::TryInto;
use std::sync::OnceLock;

/// The nim product: the mex of (a' ⊗ b) ^ (a ⊗ b') ^ (a' ⊗ b') over a' < a and b' < b.
///
/// It is the Grundy value of a coin in a product of coin-turning games, and with XOR as the sum it
/// makes `u64` a field. O(1); the first call fills 32 KiB of tables.
///
/// ```
/// use cp_kit::grundy::nim_product;
///
/// assert_eq!(nim_product(2, 2), 3);
/// assert_eq!(nim_product(8, 8), 13);
/// ```
///
/// Used by `problems/lc-nim-product-64`.
#[inline]
pub fn nim_product(a: u64, b: u64) -> u64 {
    let (to_polynomial, to_nimber) = changes();
    // The values of a game are mostly small.
    let (a, b) = if (a | b) >> 16 == 0 {
        (to_polynomial.apply(a, 2), to_polynomial.apply(b, 2))
    } else {
        (to_polynomial.apply(a, 8), to_polynomial.apply(b, 8))
    };
    to_nimber.apply(product(a, b), 8)
}

/// The nim product of `exponent` copies of `base`; 1 for none. O(log exponent).
///
/// ```
/// assert_eq!(cp_kit::grundy::nim_pow(2, 3), 1);
/// ```
#[inline]
pub fn nim_pow(base: u64, mut exponent: u64) -> u64 {
    let (to_polynomial, to_nimber) = changes();
    let (mut base, mut power) = (to_polynomial.apply(base, 8), 1);
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = product(power, base);
        }
        base = product(base, base);
        exponent /= 2;
    }
    to_nimber.apply(power, 8)
}

/// The nimber whose nim product with `a` is 1; `None` for 0. O(1): 127 products.
///
/// ```
/// assert_eq!(cp_kit::grundy::nim_inverse(2), Some(3));
/// ```
#[inline]
pub fn nim_inverse(a: u64) -> Option<u64> {
    // The 2^64 - 1 non-zero nimbers form a group, so that power of `a` is 1.
    (a != 0).then(|| nim_pow(a, u64::MAX - 1))
}

/// The polynomials of the nimbers 2, 4, 16, 256, 2^16 and 2^32. Such a nimber F has
/// F ⊗ F = F ^ F/2, and F/2 is the product of those before it. So each of these is the smaller
/// root of t² + t = the product of those before it.
const FERMAT_POWERS: [u64; 6] = [
    0x19c9_369f_278a_dc02,
    0xa181_e7d6_6f5f_f794,
    0x013b_052f_bd1c_fb5c,
    0xf56a_0fcd_d619_1e26,
    0x4f6f_64c7_147f_c9a2,
    0xf2f9_2872_b79c_2ec2,
];

/// The changes from nimbers to polynomials, and back.
#[inline]
fn changes() -> &'static (LinearMap, LinearMap) {
    static CHANGES: OnceLock<(LinearMap, LinearMap)> = OnceLock::new();
    CHANGES.get_or_init(|| {
        // The nim product of different Fermat powers is their usual product, which gives every bit.
        let mut images = vec![1];
        for power in FERMAT_POWERS {
            images.extend(images.clone().into_iter().map(|image| product(image, power)));
        }
        (LinearMap::new(&images), LinearMap::new(&inverted(images)))
    })
}

/// The images of the bits under the inverse of a linear map, by Gauss–Jordan elimination.
#[inline]
fn inverted(images: Vec<u64>) -> Vec<u64> {
    let mut rows: Vec<(u64, u64)> = (0..64).map(|bit| (images[bit], 1 << bit)).collect();
    for bit in 0..64 {
        let has_bit = |row: &(u64, u64)| row.0 >> bit & 1 == 1;
        let found = (bit..64).find(|&row| has_bit(&rows[row])).expect("the map has an inverse");
        let pivot = rows.remove(found);
        for row in rows.iter_mut().filter(|row| has_bit(row)) {
            *row = (row.0 ^ pivot.0, row.1 ^ pivot.1);
        }
        rows.insert(bit, pivot);
    }
    rows.into_iter().map(|(_, source)| source).collect()
}

/// A linear map of 64 bits, as the image of each value of each byte.
struct LinearMap(Box<[u64; 8 * 256]>);

impl LinearMap {
    /// The map that takes bit i to `images[i]`.
    #[inline]
    fn new(images: &[u64]) -> Self {
        let mut table = vec![0; 8 * 256];
        for (row, images) in table.chunks_exact_mut(256).zip(images.chunks_exact(8)) {
            for byte in 1..256 {
                row[byte] = row[byte & (byte - 1)] ^ images[byte.trailing_zeros() as usize];
            }
        }
        Self(table.try_into().unwrap())
    }

    /// The image of the lowest `bytes` of `x`.
    #[inline(always)]
    fn apply(&self, x: u64, bytes: usize) -> u64 {
        (0..bytes).fold(0, |image, i| image ^ self.0[256 * i + usize::from((x >> (8 * i)) as u8)])
    }
}

/// The product of two polynomials in the field.
#[inline(always)]
fn product(a: u64, b: u64) -> u64 {
    let whole = carryless_product(a, b);
    let (high, low) = ((whole >> 64) as u64, whole as u64);
    // x^64 is x^4 + x^3 + x + 1. The terms that this pushes past x^63 come round once more.
    let high = high ^ (high >> 60) ^ (high >> 61);
    low ^ high ^ (high << 1) ^ (high << 3) ^ (high << 4)
}

/// Long multiplication with XOR in place of addition.
#[inline(always)]
fn carryless_product(a: u64, b: u64) -> u128 {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("pclmulqdq") {
        use std::arch::x86_64::{_mm_clmulepi64_si128, _mm_cvtsi64_si128};
        #[inline]
        #[target_feature(enable = "pclmulqdq")]
        unsafe fn in_one_instruction(a: u64, b: u64) -> u128 {
            unsafe {
                let (a, b) = (_mm_cvtsi64_si128(a as i64), _mm_cvtsi64_si128(b as i64));
                std::mem::transmute(_mm_clmulepi64_si128(a, b, 0))
            }
        }
        // SAFETY: the instruction was just detected, and any 16 bytes are a `u128`.
        return unsafe { in_one_instruction(a, b) };
    }
    by_usual_products(a, b)
}

/// [`carryless_product`] from the usual products of every fifth bit. A column adds at most 13 ones,
/// so its carries stay in the gap before the next column.
#[inline(never)]
fn by_usual_products(a: u64, b: u64) -> u128 {
    const EVERY_FIFTH: u128 = 0x2108_4210_8421_0842_1084_2108_4210_8421;
    let part = |x: u64, first: usize| u128::from(x) & (EVERY_FIFTH << (first % 5));
    let columns =
        |first: usize| (0..5).fold(0, |sum, i| sum ^ (part(a, i) * part(b, 5 + first - i)));
    (0..5).fold(0, |product, first| product | (columns(first) & (EVERY_FIFTH << first)))
}
