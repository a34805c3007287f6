//! Octal games.

use super::nim::part_to_lower;
use super::octal_table::{LEAVE_NONE, LEAVE_ONE, LEAVE_TWO, OctalTable};
use super::period::Period;

/// A take-and-break game on heaps, such as Kayles (`0.77`) or Dawson's chess (`0.137`).
///
/// Digit k after the point says what may remain of a heap that k tokens are taken from: it is the
/// sum of 1 for nothing, 2 for one heap and 4 for two non-empty heaps.
///
/// For a code of t digits, n heaps take O(t n²) time at worst and O(n) memory. Where all but r
/// heaps have values of odd parity under some bit mask, as in many games, the time is near
/// O(n (r + t)). Heaps past a proven period take O(1) each.
///
/// # Panics
/// If a value exceeds 65535.
///
/// ```
/// use cp_kit::grundy::{Octal, Period};
///
/// let kayles = Octal::new("0.77");
/// assert_eq!(kayles.values(8), [0, 1, 2, 3, 1, 4, 3, 2]);
/// assert_eq!(kayles.period(1000), Some(Period { start: 71, length: 12 }));
/// assert_eq!(kayles.period(100), None);
/// assert_eq!(kayles.winning_move(&[5]), Some((0, [2, 2])));
/// ```
#[derive(Clone, Debug)]
pub struct Octal {
    /// The digits after the point, without trailing zeros.
    digits: Vec<u8>,
}

impl Octal {
    /// The game with this code.
    ///
    /// # Panics
    /// Unless `code` is `0.` and then one or more of the digits 0 to 7.
    pub fn new(code: &str) -> Self {
        let digits = code.strip_prefix("0.").unwrap_or("");
        assert!(
            !digits.is_empty() && digits.bytes().all(|digit| matches!(digit, b'0'..=b'7')),
            "malformed octal code {code:?}: it must be \"0.\" and digits from 0 to 7, like \"0.77\""
        );
        Self { digits: digits.trim_end_matches('0').bytes().map(|digit| digit - b'0').collect() }
    }

    /// The Grundy values of the heaps `0..n`.
    pub fn values(&self, n: usize) -> Vec<usize> {
        let mut values = Vec::with_capacity(n);
        let (computed, period) = OctalTable::compute(&self.digits, n);
        values.extend(computed.into_iter().map(usize::from));
        if let Some(Period { length, .. }) = period {
            for heap in values.len()..n {
                values.push(values[heap - length]);
            }
        }
        values
    }

    /// The least start and length of the values' period, if the heaps `0..limit` prove it.
    ///
    /// By the Guy–Smith theorem they do when `limit >= 2 * (max(start, 1) + length) + t`, where t
    /// is the place of the last non-zero digit. The search ends soon after the proof, whatever the
    /// limit.
    pub fn period(&self, limit: usize) -> Option<Period> {
        OctalTable::compute(&self.digits, limit).1
    }

    /// The two heaps that each move on `heap` leaves, the smaller first and 0 for none.
    pub fn moves(&self, heap: usize) -> impl Iterator<Item = [usize; 2]> + '_ {
        (0..heap).rev().zip(&self.digits).flat_map(|(rest, &digit)| {
            let whole = digit & if rest == 0 { LEAVE_NONE } else { LEAVE_ONE } != 0;
            let last = if digit & LEAVE_TWO != 0 { rest / 2 } else { 0 };
            (usize::from(!whole)..=last).map(move |left| [left, rest - left])
        })
    }

    /// A winning move on `heaps`: the index of a heap and what is left of it, as in
    /// [`moves`](Self::moves). `None` if the position is lost. It computes the values up to the
    /// largest heap.
    pub fn winning_move(&self, heaps: &[usize]) -> Option<(usize, [usize; 2])> {
        let values = self.values(heaps.iter().max()?.saturating_add(1));
        let (index, target) = part_to_lower(heaps.iter().map(|&heap| values[heap]))?;
        let left = self.moves(heaps[index]).find(|&[a, b]| values[a] ^ values[b] == target)?;
        Some((index, left))
    }
}
