//! The field of nimbers below 2^64.
//!
//! With F = 2^w for w a power of two, F ⊗ F = F ^ F/2, and F times a smaller nimber is the usual
//! product. So a product comes from three of half the width, down to 16 bits, where it is a sum of
//! logarithms.

use std::sync::OnceLock;

/// The nim product: the mex of (a' ⊗ b) ^ (a ⊗ b') ^ (a' ⊗ b') over a' < a and b' < b.
///
/// It is the Grundy value of a coin in a product of coin-turning games, and with XOR as the sum it
/// makes `u64` a field. O(1); the first call fills 256 KiB of tables.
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
    let product_16 = |a, b| tables.product(a, b);
    let product_32 = |a, b| from_halves(a, b, 16, product_16, |x| product_16(x, 1 << 15));
    // 2^31 is 2^15 ⊗ 2^16, which saves most of a general product.
    let times_2_to_31 = |x: u64| {
        let (high, low) = (x >> 16, x & 0xffff);
        (product_16(high ^ low, 1 << 15) << 16) ^ product_16(high, tables.top_bit_squared)
    };
    from_halves(a, b, 32, product_32, times_2_to_31)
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
    (a != 0).then(|| nim_pow(a, u64::MAX - 1))
}

/// Karatsuba's product of nimbers of `2 * half` bits, given the product of nimbers of `half` bits
/// and their product with 2^(half - 1).
#[inline(always)]
fn from_halves(
    a: u64,
    b: u64,
    half: u32,
    product: impl Fn(u64, u64) -> u64,
    times_top_bit: impl Fn(u64) -> u64,
) -> u64 {
    let mask = (1 << half) - 1;
    let (a_high, a_low, b_high, b_low) = (a >> half, a & mask, b >> half, b & mask);
    let low = product(a_low, b_low);
    let high = product(a_low ^ a_high, b_low ^ b_high) ^ low;
    (high << half) ^ low ^ times_top_bit(product(a_high, b_high))
}

/// The product of nimbers of `bits` bits, without tables.
#[inline]
fn slow_product(a: u64, b: u64, bits: u32) -> u64 {
    if a <= 1 || b <= 1 {
        return a * b;
    }
    let half = bits / 2;
    let product = |a, b| slow_product(a, b, half);
    from_halves(a, b, half, product, |x| product(x, 1 << (half - 1)))
}

/// Powers and logarithms of the 16-bit nimbers.
struct Logarithms {
    power: Box<[u16; 1 << 16]>,
    logarithm: Box<[u16; 1 << 16]>,
    top_bit_squared: u64,
}

impl Logarithms {
    /// Its powers are all 65535 non-zero nimbers of 16 bits.
    const GENERATOR: u64 = 258;

    #[inline]
    fn new() -> Self {
        // A product is linear in each factor, so one with the generator goes a byte at a time.
        let by_byte = |shift: u32| -> Vec<u16> {
            (0..256).map(|byte| slow_product(byte << shift, Self::GENERATOR, 16) as u16).collect()
        };
        let (by_low, by_high) = (by_byte(0), by_byte(8));
        let (mut power, mut logarithm) = (Box::new([0; 1 << 16]), Box::new([0; 1 << 16]));
        let mut value = 1;
        for exponent in 0..=u16::MAX {
            power[usize::from(exponent)] = value;
            logarithm[usize::from(value)] = exponent;
            value = by_low[usize::from(value % 256)] ^ by_high[usize::from(value / 256)];
        }
        Self { power, logarithm, top_bit_squared: slow_product(1 << 15, 1 << 15, 16) }
    }

    #[inline(always)]
    fn product(&self, a: u64, b: u64) -> u64 {
        if a == 0 || b == 0 {
            return 0;
        }
        let logarithm = |x: u64| self.logarithm[usize::from(x as u16)];
        // Adding the carry back in reduces the sum modulo 65535.
        let (sum, carry) = logarithm(a).overflowing_add(logarithm(b));
        self.power[usize::from(sum + u16::from(carry))].into()
    }
}
