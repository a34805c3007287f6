//! Union-find with a value for each set.

use super::plain::UnionFind;

/// A [`UnionFind`] that keeps a value for each set, such as a sum, a minimum or a list.
///
/// Each call costs what it does in [`UnionFind`]. A merge folds the smaller set's value into the
/// larger's, so lists of the members cost O(n log n) moves in all.
///
/// # Panics
/// If an element is not below `n`, or `n` is above [`UnionFind::MAX_LEN`].
///
/// ```
/// let mut sums = cp_kit::union_find::DataUnionFind::new([5, 20, 300]);
/// sums.merge(0, 2, |sum, other| *sum += other);
/// *sums.data_mut(2) += 1;
/// assert_eq!(*sums.data(0), 306);
/// assert_eq!(*sums.data(1), 20);
/// ```
#[derive(Clone, Debug)]
pub struct DataUnionFind<T> {
    sets: UnionFind,
    /// `Some` exactly at the leaders.
    values: Vec<Option<T>>,
}

impl<T> DataUnionFind<T> {
    /// Makes a set of one element for each of the `n` values, in O(n).
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let values: Vec<_> = values.into_iter().map(Some).collect();
        Self { sets: UnionFind::new(values.len()), values }
    }

    /// Adds an element in a set of its own and returns it, in amortised O(1).
    pub fn push(&mut self, value: T) -> usize {
        self.values.push(Some(value));
        self.sets.push()
    }

    /// Joins the sets of `a` and `b`. If they were one already, it only returns false.
    ///
    /// `absorb` gets the value of the larger set (`a`'s on a tie), then that of the other.
    pub fn merge(&mut self, a: usize, b: usize, absorb: impl FnOnce(&mut T, T)) -> bool {
        let Some((kept, absorbed)) = self.sets.join(a, b) else { return false };
        let other = self.values[absorbed].take().expect("a leader has a value");
        absorb(self.data_mut(kept), other);
        true
    }

    /// The value of `a`'s set.
    pub fn data(&mut self, a: usize) -> &T {
        self.data_mut(a)
    }

    /// The value of `a`'s set, to change.
    pub fn data_mut(&mut self, a: usize) -> &mut T {
        self.values[self.sets.leader(a)].as_mut().expect("a leader has a value")
    }

    /// Each set's leader and value, by ascending leader. O(n).
    pub fn iter(&self) -> impl Iterator<Item = (usize, &T)> {
        self.values.iter().enumerate().filter_map(|(a, value)| Some((a, value.as_ref()?)))
    }

    /// Whether `a` and `b` are in one set.
    #[inline]
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.sets.same(a, b)
    }

    /// The element that stands for `a`'s set until that set is next merged.
    #[inline]
    pub fn leader(&mut self, a: usize) -> usize {
        self.sets.leader(a)
    }

    /// The number of elements in `a`'s set.
    #[inline]
    pub fn size(&mut self, a: usize) -> usize {
        self.sets.size(a)
    }

    /// The number of sets, in O(1).
    #[inline]
    pub fn count(&self) -> usize {
        self.sets.count()
    }

    /// The number of elements.
    #[inline]
    pub fn len(&self) -> usize {
        self.sets.len()
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.sets.is_empty()
    }

    /// The sets, in the order of [`UnionFind::groups`]. O(n).
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        self.sets.groups()
    }
}
