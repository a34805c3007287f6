//! The basis of greatest weight.

use super::basis::XorBasis;

/// Of the inserted values, the heaviest that span them all, kept up to date as more come in.
///
/// For the lightest, negate the weights. With an index or a depth as the weight, it answers for the
/// values from that weight on. Values are numbered from 0 in the order of insertion, and of equal
/// weights the earlier is preferred. A call takes O(rank), and memory is O(rank). No method panics.
///
/// ```
/// let mut basis = cp_kit::xor::WeightedBasis::new();
/// for (value, weight) in [(0b01, 10), (0b10, 20), (0b11, 30)] {
///     basis.insert(value, weight);
/// }
/// assert_eq!((basis.chosen(), basis.weight()), (vec![1, 2], 50));
/// assert_eq!(basis.bottleneck(0b01), Some(20)); // 0b10 ^ 0b11
/// assert_eq!(basis.min_xor(0b10, 25), 0b01);
/// ```
#[derive(Clone, Debug, Default)]
pub struct WeightedBasis {
    /// By descending highest bit.
    rows: Vec<Row>,
    inserted: usize,
}

/// The XOR of some inserted values, with the weight and the number of the least preferred one.
#[derive(Clone, Copy, Debug)]
struct Row {
    vector: u64,
    weight: i64,
    index: usize,
}

impl WeightedBasis {
    /// The basis of no values.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `value` under the next number, and returns whether the span grew. If it did not, the
    /// value may still take the place of a lighter one.
    #[inline]
    pub fn insert(&mut self, value: u64, weight: i64) -> bool {
        let mut new = Row { vector: value, weight, index: self.inserted };
        self.inserted += 1;
        for row in &mut self.rows {
            if new.vector >> row.vector.ilog2() == 1 {
                // Of two rows with the same highest bit the preferred stays, and their XOR goes on.
                if (new.weight, row.index) > (row.weight, new.index) {
                    std::mem::swap(row, &mut new);
                }
                new.vector ^= row.vector;
            }
        }
        if new.vector != 0 {
            self.rows.insert(self.rows.partition_point(|row| row.vector > new.vector), new);
        }
        new.vector != 0
    }

    /// The dimension of the span, at most 64.
    #[inline]
    pub fn rank(&self) -> usize {
        self.rows.len()
    }

    /// The ascending numbers of the `rank` values that make the heaviest basis.
    #[inline]
    pub fn chosen(&self) -> Vec<usize> {
        let mut numbers: Vec<usize> = self.rows.iter().map(|row| row.index).collect();
        numbers.sort_unstable();
        numbers
    }

    /// The total weight of the [`chosen`](Self::chosen) values.
    #[inline]
    pub fn weight(&self) -> i128 {
        self.rows.iter().map(|row| i128::from(row.weight)).sum()
    }

    /// The greatest w such that some values of weight w or more XOR to `target`. It is `i64::MAX`
    /// for 0, which needs no value, and `None` if no subset does.
    #[inline]
    pub fn bottleneck(&self, mut target: u64) -> Option<i64> {
        let mut lightest = i64::MAX;
        for row in &self.rows {
            if target ^ row.vector < target {
                (target, lightest) = (target ^ row.vector, lightest.min(row.weight));
            }
        }
        (target == 0).then_some(lightest)
    }

    /// The smallest XOR of `value` and some values of weight `floor` or more.
    #[inline]
    pub fn min_xor(&self, value: u64, floor: i64) -> u64 {
        self.spanning(floor).fold(value, |least, vector| least.min(least ^ vector))
    }

    /// The greatest XOR of `value` and some values of weight `floor` or more.
    #[inline]
    pub fn max_xor(&self, value: u64, floor: i64) -> u64 {
        !self.min_xor(!value, floor)
    }

    /// The span of the values of weight `floor` or more, for every other question. O(rank²).
    #[inline]
    pub fn basis(&self, floor: i64) -> XorBasis {
        self.spanning(floor).collect()
    }

    #[inline]
    fn spanning(&self, floor: i64) -> impl Iterator<Item = u64> + '_ {
        self.rows.iter().filter(move |row| row.weight >= floor).map(|row| row.vector)
    }
}
