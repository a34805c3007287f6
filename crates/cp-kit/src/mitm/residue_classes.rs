//! A half's subset sums, made one residue class at a time.

/// A sum, and the number of subsets that have it.
pub(super) type Run = (i128, u64);

/// No class has more entries than this, which bounds the memory.
const MAX_CLASS: usize = 1 << 19;

/// Every sum of one run from a long list and one from a short list. Sums are kept modulo 2^64.
pub(super) struct Half {
    /// The long list's runs, by residue.
    pub(super) buckets: Vec<Vec<(u64, u64)>>,
    /// The short list's runs, each after its residue.
    short: Vec<(usize, u64, u64)>,
    /// No class has more entries than this.
    pub(super) largest: usize,
    pub(super) mean: usize,
}

impl Half {
    /// `None` if sums pile up in one class. As the sums of a list are distinct, few primes do that.
    pub(super) fn new(long: &[Run], short: &[Run], prime: usize) -> Option<Self> {
        let residue = |sum: i128| sum.rem_euclid(prime as i128) as usize;
        let mut buckets = vec![Vec::new(); prime];
        for &(sum, count) in long {
            buckets[residue(sum)].push((sum as u64, count));
        }
        let largest = buckets.iter().map(Vec::len).max()? * short.len();
        let mean = long.len() * short.len() / prime;
        let short = short.iter().map(|&(sum, count)| (residue(sum), sum as u64, count)).collect();
        (largest <= MAX_CLASS).then_some(Self { buckets, short, largest, mean })
    }

    /// Calls `visit(sum, count)` for the sums with residue `class`. A sum may come many times.
    #[inline(always)]
    pub(super) fn for_class(&self, class: usize, mut visit: impl FnMut(u64, u64)) {
        for &(residue, offset, ways) in &self.short {
            let wrap = if class < residue { self.buckets.len() } else { 0 };
            for &(sum, count) in &self.buckets[class + wrap - residue] {
                visit(sum.wrapping_add(offset), count * ways);
            }
        }
    }
}
