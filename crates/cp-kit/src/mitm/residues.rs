//! A half's subset sums, made one residue class at a time.

use std::convert::TryInto;

/// A sum, and the number of subsets that have it.
pub(super) type Run = (i128, u64);

/// The most runs in a long list. The two long lists leave at most 26 items, which gives a short
/// list at most 2^13.5 runs, so an index into each fits in 32 bits.
pub(super) const MAX_LONG: usize = 1 << 17;
/// The most runs of a long list with one residue. It bounds a class, and so the memory.
const MAX_BUCKET: usize = 48;
/// Words are copied this many at a time. It divides `MAX_BUCKET`.
const BLOCK: usize = 16;

/// Every sum of one run from a long list and one from a short list.
///
/// Such a sum travels as a word: its low 32 bits, above the two indices. Adding the words of two
/// runs gives the word of their sum.
pub(super) struct Half {
    /// Sums modulo 2^64 with their counts, in buckets by residue.
    long: Vec<(u64, u64)>,
    /// The words of `long`, and a block of padding.
    words: Vec<u64>,
    /// Where each bucket starts, and where the last one ends.
    pub(super) starts: Vec<usize>,
    /// Sums modulo 2^64 with their counts and residues.
    short: Vec<(u64, u64, usize)>,
}

impl Half {
    /// `None` if sums pile up in one bucket. As the sums of a list are distinct, few primes do that.
    #[inline]
    pub(super) fn new(runs: &[Run], short: &[Run], prime: usize) -> Option<Self> {
        let residue = |sum: i128| sum.rem_euclid(prime as i128) as usize;
        let mut starts = vec![0; prime + 1];
        runs.iter().for_each(|run| starts[residue(run.0)] += 1);
        if starts.iter().any(|&size| size > MAX_BUCKET) {
            return None;
        }
        (0..prime).for_each(|r| starts[r + 1] += starts[r]);
        let mut long = vec![(0, 0); runs.len()];
        let mut words = vec![0; runs.len() + BLOCK];
        for &(sum, count) in runs {
            let at = &mut starts[residue(sum)];
            *at -= 1;
            long[*at] = (sum as u64, count);
            words[*at] = ((sum as u64) << 32) + *at as u64;
        }
        let short = short.iter().map(|&(sum, count)| (sum as u64, count, residue(sum))).collect();
        Some(Self { long, words, starts, short })
    }

    /// Room for any class.
    #[inline]
    pub(super) fn buffer(&self) -> Vec<u64> {
        vec![0; MAX_BUCKET * self.short.len()]
    }

    /// The words of the sums with residue `class`. One sum may come many times.
    #[inline]
    pub(super) fn class<'a>(&self, class: usize, buffer: &'a mut [u64]) -> &'a mut [u64] {
        let mut len = 0;
        for (i, &(sum, _, residue)) in self.short.iter().enumerate() {
            let offset = (sum << 32) + (i * MAX_LONG) as u64;
            let bucket = class + usize::from(class < residue) * (self.starts.len() - 1) - residue;
            let (mut at, end) = (self.starts[bucket], self.starts[bucket + 1]);
            // Whole blocks vectorise and make the branch predictable; the excess is overwritten.
            while at < end {
                let block: [u64; BLOCK] = self.words[at..][..BLOCK].try_into().unwrap();
                buffer[len..][..BLOCK].copy_from_slice(&block.map(|w| w.wrapping_add(offset)));
                len += BLOCK.min(end - at);
                at += BLOCK;
            }
        }
        &mut buffer[..len]
    }

    /// A word's sum modulo 2^64, and its number of subsets.
    #[inline]
    pub(super) fn run(&self, word: u64) -> (u64, u64) {
        let indices = word as u32 as usize;
        let (a, b) = (self.long[indices % MAX_LONG], self.short[indices / MAX_LONG]);
        (a.0.wrapping_add(b.0), a.1 * b.1)
    }
}
