//! The field of nimbers below 2^64.
//!
//! With F = 2^w for w a power of two, F ⊗ F = F ^ F/2, and F times a smaller nimber is the usual
//! product. So a product comes from three of half the width, down to 16 bits, where it is a sum of
//! logarithms.

use std::convert::TryInto;
use std::sync::OnceLock;

/// The nim product: the mex of (a' ⊗ b) ^ (a ⊗ b') ^ (a' ⊗ b') over a' < a and b' < b.
///
/// It is the Grundy value of a coin in a product of coin-turning games, and with XOR as the sum it
/// makes `u64` a field. O(1); the first call fills 384 KiB of tables.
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
    static TABLES: OnceLock<Logarithms> = OnceLock::new();
    let tables = TABLES.get_or_init(Logarithms::new);
    let product_32 = |a, b| {
        from_halves(a, b, 16, |a, b| tables.product(a, b, 0), |a, b| tables.product(a, b, 1))
    };
    // 2^31 is 2^15 ⊗ 2^16, which saves most of a general product.
    let times_2_to_31 = |x: u64| {
        let (high, low) = (x >> 16, x & 0xffff);
        (tables.product(high ^ low, 1, 1) << 16) ^ tables.product(high, 1, 2)
    };
    from_halves(a, b, 32, product_32, |a, b| times_2_to_31(product_32(a, b)))
}

/// The nim product of `exponent` copies of `base`; 1 for none. O(log exponent).
///
/// ```
/// assert_eq!(cp_kit::grundy::nim_pow(2, 3), 1);
/// ```
#[inline]
pub fn nim_pow(mut base: u64, mut exponent: u64) -> u64 {
    let mut power = 1;
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = nim_product(power, base);
        }
        base = nim_product(base, base);
        exponent /= 2;
    }
    power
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

/// Karatsuba's product of nimbers of `2 * half` bits, given two products of nimbers of `half`
/// bits: a ⊗ b, and a ⊗ b ⊗ 2^(half - 1).
#[inline(always)]
fn from_halves(
    a: u64,
    b: u64,
    half: u32,
    product: impl Fn(u64, u64) -> u64,
    product_with_top_bit: impl Fn(u64, u64) -> u64,
) -> u64 {
    let mask = (1 << half) - 1;
    let (a_high, a_low, b_high, b_low) = (a >> half, a & mask, b >> half, b & mask);
    let low = product(a_low, b_low);
    let high = product(a_low ^ a_high, b_low ^ b_high) ^ low;
    (high << half) ^ low ^ product_with_top_bit(a_high, b_high)
}

/// The product of nimbers of `bits` bits, without tables.
#[inline]
fn slow_product(a: u64, b: u64, bits: u32) -> u64 {
    if a <= 1 || b <= 1 {
        return a * b;
    }
    let half = bits / 2;
    let product = |a, b| slow_product(a, b, half);
    from_halves(a, b, half, product, |a, b| product(product(a, b), 1 << (half - 1)))
}

/// The number of non-zero nimbers of 16 bits.
const ORDER: usize = (1 << 16) - 1;
/// The smallest nimber whose powers are all of those, and whose cube is 2^15.
const GENERATOR: u64 = 10279;
/// The logarithm of 2^15.
const LOG_OF_TOP_BIT: usize = 3;
/// More than any sum of logarithms that a product takes.
const POWERS: usize = 2 * (1 << 16) + 2 * LOG_OF_TOP_BIT;

/// Powers and logarithms of the 16-bit nimbers. The powers go on past the first cycle, so a sum of
/// logarithms needs no remainder.
struct Logarithms {
    power: Box<[u16; POWERS]>,
    logarithm: Box<[u16; 1 << 16]>,
}

impl Logarithms {
    #[inline]
    fn new() -> Self {
        // A product is linear in each factor, so one with the generator goes a byte at a time.
        let by_byte = |shift: u32| -> Vec<u16> {
            (0..256).map(|byte| slow_product(byte << shift, GENERATOR, 16) as u16).collect()
        };
        let (by_low, by_high) = (by_byte(0), by_byte(8));
        let (mut power, mut logarithm) = (vec![0; POWERS], vec![0; 1 << 16]);
        let mut value = 1;
        for exponent in 0..ORDER {
            power[exponent..].iter_mut().step_by(ORDER).for_each(|entry| *entry = value);
            logarithm[usize::from(value)] = exponent as u16;
            value = by_low[usize::from(value % 256)] ^ by_high[usize::from(value / 256)];
        }
        Self { power: power.try_into().unwrap(), logarithm: logarithm.try_into().unwrap() }
    }

    /// a ⊗ b ⊗ 2^15 ⊗ … ⊗ 2^15, where 2^15 is taken `top_bits` times, at most twice.
    #[inline(always)]
    fn product(&self, a: u64, b: u64, top_bits: usize) -> u64 {
        if a == 0 || b == 0 {
            return 0;
        }
        let log = |x: u64| usize::from(self.logarithm[usize::from(x as u16)]);
        self.power[log(a) + log(b) + top_bits * LOG_OF_TOP_BIT].into()
    }
}
