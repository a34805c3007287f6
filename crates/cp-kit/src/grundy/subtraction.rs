//! Subtraction games.

use super::nim::part_to_lower;
use super::period::{Period, periods};

/// The game in which a move takes one of a fixed set of amounts from one heap.
///
/// Its values always become periodic, so heaps of 10^18 need only [`period`](Self::period).
/// Each heap costs O(k) time, for k amounts, and O(1) memory.
///
/// ```
/// use cp_kit::grundy::{Period, Subtraction};
///
/// let game = Subtraction::new(&[1, 3, 4]);
/// assert_eq!(game.values(8), [0, 1, 0, 1, 2, 3, 2, 0]);
/// assert_eq!(game.period(100), Some(Period { start: 0, length: 7 }));
/// assert_eq!(game.winning_move(&[1, 5]), Some((1, 4)));
/// ```
#[derive(Clone, Debug)]
pub struct Subtraction {
    /// Ascending and distinct.
    amounts: Vec<usize>,
}

impl Subtraction {
    /// The amounts may come in any order, and repeat.
    ///
    /// # Panics
    /// If an amount is 0.
    pub fn new(amounts: &[usize]) -> Self {
        assert!(!amounts.contains(&0), "a subtraction game's amounts must be positive");
        let mut amounts = amounts.to_vec();
        amounts.sort_unstable();
        amounts.dedup();
        Self { amounts }
    }

    /// The Grundy values of the heaps `0..n`.
    pub fn values(&self, n: usize) -> Vec<usize> {
        let mut values = Vec::with_capacity(n);
        self.extend_values(&mut values, n);
        values
    }

    /// The least start and length of the values' period, if the heaps `0..limit` prove it.
    ///
    /// They do when `limit >= start + length + largest amount`, since a value depends on nothing
    /// further back than that amount. The search ends soon after the proof, whatever the limit.
    pub fn period(&self, limit: usize) -> Option<Period> {
        let window = self.amounts.last().copied().unwrap_or(1);
        let mut values = Vec::new();
        while window.max(values.len()) < limit {
            let n = limit.min(window.max(values.len()).saturating_mul(2));
            self.extend_values(&mut values, n);
            let proven = periods(&values).find(|period| period.start + period.length <= n - window);
            if proven.is_some() {
                return proven;
            }
        }
        None
    }

    /// A winning move on `heaps`: the index of a heap and the amount to take. `None` if the
    /// position is lost. It computes the values up to the largest heap.
    pub fn winning_move(&self, heaps: &[usize]) -> Option<(usize, usize)> {
        let values = self.values(heaps.iter().max()?.saturating_add(1));
        let (index, target) = part_to_lower(heaps.iter().map(|&heap| values[heap]))?;
        // Every lower value is one move away, so this stops before an amount that is too large.
        let amount = self.amounts.iter().find(|&amount| values[heaps[index] - amount] == target)?;
        Some((index, *amount))
    }

    fn extend_values(&self, values: &mut Vec<usize>, n: usize) {
        let mut option_of = vec![usize::MAX; self.amounts.len() + 1];
        for heap in values.len()..n {
            for amount in self.amounts.iter().take_while(|&&amount| amount <= heap) {
                option_of[values[heap - amount]] = heap;
            }
            values.push(option_of.iter().take_while(|&&last| last == heap).count());
        }
    }
}
