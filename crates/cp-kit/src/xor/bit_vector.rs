//! Packed bits. To use them with a `Reader` or a `Writer`, paste `io/bits.rs` too.

use crate::sequence::{Direct, Sequence};
use std::convert::TryInto;
use std::fmt;
use std::ops::{BitAndAssign, BitOrAssign, BitXorAssign, Shl, Shr};

/// A vector over F2 of fixed length, 64 bits per word.
///
/// One bit takes O(1), a whole vector O(n / 64), and its text, bit 0 first, O(n / 8).
///
/// # Panics
/// If an index is past the end, or two vectors differ in length.
///
/// ```
/// use cp_kit::xor::BitVector;
///
/// let mut bits = BitVector::from_digits(b"1100");
/// bits.set(3, true);
/// bits ^= &BitVector::from_iter([true, false, true, false]);
/// assert_eq!((bits.to_string().as_str(), bits.count_ones()), ("0111", 3));
/// ```
///
/// Used by `problems/lc-system-of-linear-equations-mod-2`.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct BitVector {
    /// Bit i is bit i % 64 of word i / 64. Bits past `len` are 0.
    pub(super) words: Vec<u64>,
    pub(super) len: usize,
}

/// The lowest bit of each byte.
const LOW_BITS: u64 = u64::from_le_bytes([1; 8]);
/// Byte i has only bit i.
const DIAGONAL: u64 = u64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]);
/// Byte 7 - i has only bit i. A product with this moves the lowest bit of byte i to bit 56 + i.
const GATHER: u64 = DIAGONAL.swap_bytes();
const ZERO_DIGITS: u64 = u64::from_le_bytes([b'0'; 8]);

impl BitVector {
    /// `n` zeros.
    #[inline]
    pub fn new(n: usize) -> Self {
        Self { words: vec![0; n.div_ceil(64)], len: n }
    }

    /// The vector of `values`. Unlike `collect`, it also takes a reference to a collection.
    #[allow(clippy::should_implement_trait)]
    pub fn from_iter<M>(values: impl Sequence<bool, Direct<M>>) -> Self {
        values.into_values().collect()
    }

    /// Reads a string of `0` and `1`, bit 0 first.
    ///
    /// # Panics
    /// If it holds any other byte.
    #[inline]
    pub fn from_digits(digits: &[u8]) -> Self {
        Self::parse(digits).expect("every digit must be 0 or 1")
    }

    /// `None` if a byte is neither `0` nor `1`.
    #[inline]
    pub(crate) fn parse(digits: &[u8]) -> Option<Self> {
        let mut seen = 0;
        let mut pack = |chunk: &[u8]| {
            let mut bytes = [0; 8];
            for (byte, eight) in bytes.iter_mut().zip(chunk.chunks_exact(8)) {
                let bits = u64::from_le_bytes(eight.try_into().unwrap()) ^ ZERO_DIGITS;
                seen |= bits;
                // The product gathers the lowest bit of each byte in the top byte.
                *byte = (bits.wrapping_mul(GATHER) >> 56) as u8;
            }
            u64::from_le_bytes(bytes)
        };
        let chunks = digits.chunks_exact(64);
        let rest = chunks.remainder();
        let mut last = [b'0'; 64];
        last[..rest.len()].copy_from_slice(rest);
        let mut words = Vec::with_capacity(digits.len().div_ceil(64));
        for chunk in chunks {
            words.push(pack(chunk));
        }
        words.extend((!rest.is_empty()).then(|| pack(&last)));
        (seen & !LOW_BITS == 0).then_some(Self { words, len: digits.len() })
    }

    /// The number of bits.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no bits at all.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The bit at `index`.
    #[inline]
    pub fn get(&self, index: usize) -> bool {
        assert!(index < self.len, "the index {index} must be below {}", self.len);
        (self.words[index / 64] >> (index % 64)) & 1 == 1
    }

    /// Makes the bit at `index` equal to `bit`.
    #[inline]
    pub fn set(&mut self, index: usize, bit: bool) {
        let change = self.get(index) != bit;
        self.words[index / 64] ^= u64::from(change) << (index % 64);
    }

    /// Changes the bit at `index`.
    #[inline]
    pub fn flip(&mut self, index: usize) {
        self.set(index, !self.get(index));
    }

    /// Every bit, from bit 0 on.
    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = bool> + '_ {
        (0..self.len).map(move |index| self.get(index))
    }

    /// The indices of the ones, ascending. O(n / 64), and O(1) for each.
    #[inline]
    pub fn ones(&self) -> impl Iterator<Item = usize> + '_ {
        self.words.iter().enumerate().flat_map(|(index, &word)| {
            let mut rest = word;
            (0..word.count_ones()).map(move |_| {
                let bit = rest.trailing_zeros() as usize;
                rest &= rest - 1;
                64 * index + bit
            })
        })
    }

    /// The index of the first one at or after `index`, which may be past the end. O(1) for each
    /// 64 zeros that it passes.
    ///
    /// ```
    /// let bits = cp_kit::xor::BitVector::from_digits(b"01001");
    /// assert_eq!([1, 2, 5].map(|i| bits.next_one(i)), [Some(1), Some(4), None]);
    /// assert_eq!([0, 3, 9].map(|i| bits.previous_one(i)), [None, Some(1), Some(4)]);
    /// ```
    #[inline]
    pub fn next_one(&self, index: usize) -> Option<usize> {
        let mut at = index / 64;
        let mut word = self.words.get(at)? & (u64::MAX << (index % 64));
        if word == 0 {
            at += 1 + self.words[at + 1..].iter().position(|&word| word != 0)?;
            word = self.words[at];
        }
        Some(64 * at + word.trailing_zeros() as usize)
    }

    /// The index of the last one at or before `index`, like [`next_one`](Self::next_one).
    #[inline]
    pub fn previous_one(&self, index: usize) -> Option<usize> {
        let index = index.min(self.len.checked_sub(1)?);
        let mut at = index / 64;
        let mut word = self.words[at] & (u64::MAX >> (63 - index % 64));
        if word == 0 {
            at = self.words[..at].iter().rposition(|&word| word != 0)?;
            word = self.words[at];
        }
        Some(64 * at + word.ilog2() as usize)
    }

    /// The number of ones.
    #[inline]
    pub fn count_ones(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The inner product: whether an odd number of places hold a one in both.
    #[inline]
    pub fn dot(&self, other: &Self) -> bool {
        self.check_len(other.len);
        let common = self.words.iter().zip(&other.words).fold(0, |sum, (x, y)| sum ^ (x & y));
        common.count_ones() % 2 == 1
    }

    /// Appends a `0` or a `1` for each bit.
    #[inline]
    pub(crate) fn append_digits(&self, text: &mut Vec<u8>) {
        let start = text.len();
        text.resize(start + 64 * self.words.len(), 0);
        for (chunk, word) in text[start..].chunks_exact_mut(64).zip(&self.words) {
            for (eight, byte) in chunk.chunks_exact_mut(8).zip(word.to_le_bytes()) {
                // The product copies `byte` eight times, and copy i keeps bit i. Adding 0x7f then
                // sets the top bit of each copy that is not 0.
                let kept = (u64::from(byte) * LOW_BITS) & DIAGONAL;
                let bits = ((kept + 0x7f * LOW_BITS) >> 7) & LOW_BITS;
                eight.copy_from_slice(&(bits + ZERO_DIGITS).to_le_bytes());
            }
        }
        text.truncate(start + self.len);
    }

    #[inline]
    pub(super) fn check_len(&self, len: usize) {
        assert!(self.len == len, "the lengths {} and {len} must be equal", self.len);
    }
}

impl BitXorAssign<&BitVector> for BitVector {
    #[inline]
    fn bitxor_assign(&mut self, other: &Self) {
        self.check_len(other.len);
        self.words.iter_mut().zip(&other.words).for_each(|(x, y)| *x ^= y);
    }
}

impl BitAndAssign<&BitVector> for BitVector {
    #[inline]
    fn bitand_assign(&mut self, other: &Self) {
        self.check_len(other.len());
        self.words.iter_mut().zip(&other.words).for_each(|(x, y)| *x &= y);
    }
}

impl BitOrAssign<&BitVector> for BitVector {
    #[inline]
    fn bitor_assign(&mut self, other: &Self) {
        self.check_len(other.len());
        self.words.iter_mut().zip(&other.words).for_each(|(x, y)| *x |= y);
    }
}

/// Moves bit i to i + `shift`, and drops the bits that pass the end. O(n / 64).
///
/// ```
/// let mut sums = cp_kit::xor::BitVector::from_digits(b"100000");
/// for weight in [2, 3] {
///     sums |= &(&sums << weight);
/// }
/// assert!(sums.ones().eq([0, 2, 3, 5]));
/// ```
impl Shl<usize> for &BitVector {
    type Output = BitVector;

    #[inline]
    fn shl(self, shift: usize) -> BitVector {
        let (mut moved, bits) = (BitVector::new(self.len()), shift % 64);
        let mut lower = 0;
        for (word, &source) in moved.words.iter_mut().skip(shift / 64).zip(&self.words) {
            *word = (two_words(lower, source) << bits >> 64) as u64;
            lower = source;
        }
        if let Some(last) = moved.words.last_mut() {
            *last &= u64::MAX >> (self.len().wrapping_neg() % 64);
        }
        moved
    }
}

/// Moves bit i to i - `shift`, and drops the bits that pass the start. O(n / 64).
impl Shr<usize> for &BitVector {
    type Output = BitVector;

    #[inline]
    fn shr(self, shift: usize) -> BitVector {
        let (mut moved, bits) = (BitVector::new(self.len()), shift % 64);
        let sources = self.words.get(shift / 64..).unwrap_or_default();
        let mut higher = 0;
        for (word, &source) in moved.words.iter_mut().zip(sources).rev() {
            *word = (two_words(source, higher) >> bits) as u64;
            higher = source;
        }
        moved
    }
}

impl std::iter::FromIterator<bool> for BitVector {
    fn from_iter<I: IntoIterator<Item = bool>>(bits: I) -> Self {
        let (mut words, mut last, mut len) = (Vec::new(), 0, 0);
        for bit in bits {
            last |= u64::from(bit) << (len % 64);
            len += 1;
            if len % 64 == 0 {
                words.push(std::mem::take(&mut last));
            }
        }
        words.extend((len % 64 != 0).then_some(last));
        Self { words, len }
    }
}

impl fmt::Display for BitVector {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = Vec::new();
        self.append_digits(&mut digits);
        formatter.pad(std::str::from_utf8(&digits).expect("digits are ASCII"))
    }
}

impl fmt::Debug for BitVector {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

#[inline]
fn two_words(low: u64, high: u64) -> u128 {
    (u128::from(high) << 64) | u128::from(low)
}
