//! Matching two halves class by class: a sieve drops most sums, and a hash table pairs the rest.

use super::residues::{Half, Run};
use crate::seed::{mix, run_seed};

/// The sieve has a byte for each hash of this many bits, and stays in the cache.
const BITS: u32 = 18;
/// Fewer sums than this are not worth another pass of the sieve.
const FEW_SUMS: usize = 32;

/// The number of pairs of subsets, one from each half, with equal sums.
#[inline]
pub(super) fn join_classes(left: &Half, right: &Half) -> u64 {
    let mut buffers = (left.buffer(), right.buffer());
    let (mut marks, mut table) = (vec![0; 1 << BITS], Vec::new());
    let (mut seed, mut total) = (run_seed(), 0);
    // Each hash is the top bits of a product with a new random odd number.
    let mut odd = || {
        seed = mix(seed) | 1;
        seed
    };
    for class in 0..left.prime() {
        let mut lefts = left.class(class, &mut buffers.0);
        let mut rights = right.class(class, &mut buffers.1);
        let mut before = usize::MAX;
        // Sieve while it pays: until few sums are left, or most of them have a partner.
        while (FEW_SUMS..before / 2).contains(&(lefts.len() + rights.len())) {
            before = lefts.len() + rights.len();
            rights = sieve(rights, lefts, &mut marks, odd());
            lefts = sieve(lefts, rights, &mut marks, odd());
        }

        // A table with open addressing, at most two thirds full. A count of 0 is a free slot.
        let size = (lefts.len() * 3 / 2 + 2).next_power_of_two();
        table.clear();
        table.resize(size, Run::default());
        let key = odd();
        let find = |table: &[Run<u64>], sum: u64| {
            let mut at = (sum.wrapping_mul(key) >> (64 - size.ilog2())) as usize;
            // One branch for "neither this sum nor free", as a hit is hard to predict.
            while (table[at].sum ^ sum).min(table[at].count) != 0 {
                at = (at + 1) % size;
            }
            at
        };
        for Run { sum, count } in lefts.iter().map(|&word| left.run(word)) {
            let at = find(&table, sum);
            table[at] = Run { sum, count: table[at].count + count };
        }
        for Run { sum, count } in rights.iter().map(|&word| right.run(word)) {
            total += count * table[find(&table, sum)].count;
        }
    }
    total
}

/// Keeps every word whose sum may be among `others`, and few of the rest. Each pass has its own
/// hash and stamp, so `marks` is never cleared: a stale stamp only keeps a word too many.
#[inline(never)]
fn sieve<'a>(words: &'a mut [u64], others: &[u64], marks: &mut [u8], odd: u64) -> &'a mut [u64] {
    // Any byte of `odd` but the lowest, which is always odd, makes a random stamp.
    let (marks, stamp) = (&mut marks[..1 << BITS], (odd >> 8) as u8);
    let slot = |word: u64| ((word >> 32).wrapping_mul(odd) >> (64 - BITS)) as usize;
    others.iter().for_each(|&word| marks[slot(word)] = stamp);
    let mut kept = 0;
    for i in 0..words.len() {
        let word = words[i];
        words[kept] = word;
        kept += usize::from(marks[slot(word)] == stamp);
    }
    &mut words[..kept]
}
