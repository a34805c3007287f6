//! Reading what a task counts from 1.

use super::reader::{Readable, Reader};
use std::io::Read;
use std::ops::Range;

/// An index that the input counts from 1. It holds the index counted from 0, and a 0 in the input
/// is [`refuse`](super::refuse)d. Use it inside a tuple; [`Reader::index`] reads one alone.
///
/// ```
/// use cp_kit::io::{OneBased, Reader};
///
/// let mut input = Reader::new("3 x   1 2 2 3   2 5".as_bytes());
/// let (OneBased(place), letter): (_, char) = input.read();
/// assert_eq!((place, letter), (2, 'x'));
/// assert_eq!(input.edges(2), [(0, 1), (1, 2)]);
/// assert_eq!(input.range(), 1..5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OneBased(pub usize);

impl Readable for OneBased {
    #[inline]
    fn read_from<R: Read>(input: &mut Reader<R>) -> Self {
        Self(input.within("an index counted from 1", 1..=usize::MAX) - 1)
    }
}

impl<R: Read> Reader<R> {
    /// Reads an index that counts from 1, and returns it counted from 0.
    #[inline]
    pub fn index(&mut self) -> usize {
        self.read::<OneBased>().0
    }

    /// Reads `n` indices, as [`index`](Self::index) does.
    pub fn indices(&mut self, n: usize) -> Vec<usize> {
        self.vec(n).into_iter().map(|OneBased(index)| index).collect()
    }

    /// Reads `m` pairs of indices, as [`index`](Self::index) does.
    pub fn edges(&mut self, m: usize) -> Vec<(usize, usize)> {
        self.vec(m).into_iter().map(|(OneBased(a), OneBased(b))| (a, b)).collect()
    }

    /// Reads `m` edges. Each is two indices, read as [`index`](Self::index) does, and a weight.
    pub fn weighted_edges<W: Readable>(&mut self, m: usize) -> Vec<(usize, usize, W)> {
        self.vec(m).into_iter().map(|(OneBased(a), OneBased(b), weight)| (a, b, weight)).collect()
    }

    /// Reads `L R`, which count from 1 and are both included, and returns `L - 1..R`.
    #[inline]
    pub fn range(&mut self) -> Range<usize> {
        self.index()..self.read()
    }
}
