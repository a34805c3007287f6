//! A half's subset sums, made one residue class at a time.

use std::convert::TryInto;

/// A sum, and the number of subsets that have it. A `Run<u64>` has its sum modulo 2^64.
#[derive(Clone, Copy, Default)]
pub(super) struct Run<Sum = i128> {
    pub(super) sum: Sum,
    pub(super) count: u64,
}

/// The most runs in a long list. Of 60 items, two full long lists take at least 17 each. The other
/// 26 give a short list fewer than 2^14 runs, so the two indices fit in 17 + 14 bits.
pub(super) const MAX_LONG: usize = 1 << 17;
/// The most runs of a long list with one residue. It bounds a class, and so the memory.
const MAX_BUCKET: usize = 48;
/// Words are copied this many at a time. It divides `MAX_BUCKET`.
const BLOCK: usize = 16;

/// Every sum of one run from a long list and one from a short list.
///
/// Such a sum is stored in one word. The high 32 bits are the sum modulo 2^32, and the low 32 bits
/// are `short index * MAX_LONG + long index`. Adding the words of two runs gives the word of their
/// sum.
pub(super) struct Half {
    /// The long list, in buckets by residue.
    long: Vec<Run<u64>>,
    /// The words of `long`, and a block of padding.
    words: Vec<u64>,
    /// Where each bucket starts, and where the last one ends.
    starts: Vec<usize>,
    /// The short list, and the residue of each run.
    short: Vec<(Run<u64>, usize)>,
}

impl Half {
    /// `None` if sums pile up in one bucket. The sums are distinct, so few primes do that.
    #[inline]
    pub(super) fn new(runs: &[Run], short: &[Run], prime: usize) -> Option<Self> {
        let residue = |sum: i128| sum.rem_euclid(prime as i128) as usize;
        let mut starts = vec![0; prime + 1];
        runs.iter().for_each(|run| starts[residue(run.sum)] += 1);
        if starts.iter().any(|&size| size > MAX_BUCKET) {
            return None;
        }
        (0..prime).for_each(|r| starts[r + 1] += starts[r]);
        let mut long = vec![Run::default(); runs.len()];
        let mut words = vec![0; runs.len() + BLOCK];
        for &Run { sum, count } in runs {
            let at = &mut starts[residue(sum)];
            *at -= 1;
            long[*at] = Run { sum: sum as u64, count };
            words[*at] = ((sum as u64) << 32) + *at as u64;
        }
        let with_residue = |&Run { sum, count }| (Run { sum: sum as u64, count }, residue(sum));
        Some(Self { long, words, starts, short: short.iter().map(with_residue).collect() })
    }

    /// The prime, which is also the number of classes.
    #[inline]
    pub(super) fn prime(&self) -> usize {
        self.starts.len() - 1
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
        for (i, &(run, residue)) in self.short.iter().enumerate() {
            let offset = (run.sum << 32) + (i * MAX_LONG) as u64;
            // This is `class - residue` modulo the prime.
            let bucket = class + usize::from(class < residue) * self.prime() - residue;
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

    /// The run that `word` stands for.
    #[inline]
    pub(super) fn run(&self, word: u64) -> Run<u64> {
        let indices = word as u32 as usize;
        let (a, (b, _)) = (self.long[indices % MAX_LONG], self.short[indices / MAX_LONG]);
        Run { sum: a.sum.wrapping_add(b.sum), count: a.count * b.count }
    }
}
