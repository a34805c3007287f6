//! Vectors of residues modulo k, packed into words.

/// At most this many bits are drawn from one random word. The other 16 keep the bias below 2^-16.
const DRAWN_BITS: u32 = 48;

/// How residues modulo k lie in a word, and how many words a hash needs.
///
/// Each residue has a lane with a spare top bit, so a whole word is added at once.
#[derive(Clone, Copy, Debug)]
pub(super) struct Residues {
    pub(super) k: u64,
    pub(super) words: usize,
    lanes: u32,
    lane_bits: u32,
    /// A 1 in every lane.
    ones: u64,
}

impl Residues {
    /// Enough residues that a non-zero multiple of a random vector is 0 with probability at most
    /// 2^-`bits`. One residue becomes 0 with probability up to 1/p, where p is the smallest prime
    /// factor of k.
    #[inline]
    pub(super) fn new(k: u32, bits: usize) -> Self {
        assert!(k >= 2, "the modulus k must be at least 2, not {k}");
        let k = u64::from(k);
        let p = (2..).take_while(|p| p * p <= k).find(|p| k % p == 0).unwrap_or(k);
        let value_bits = (k - 1).ilog2() + 1;
        let lane_bits = value_bits + 1;
        let lanes = (64 / lane_bits).min(DRAWN_BITS / value_bits);
        let words = bits.div_ceil(p.pow(lanes).ilog2() as usize);
        let ones = (0..lanes).fold(0, |ones, _| ones << lane_bits | 1);
        Self { k, words, lanes, lane_bits, ones }
    }

    /// The first digits in base k of the fraction `random` / 2^64.
    #[inline]
    pub(super) fn draw(&self, mut random: u64) -> u64 {
        (0..self.lanes).fold(0, |word, _| {
            let product = u128::from(random) * u128::from(self.k);
            random = product as u64;
            word << self.lane_bits | (product >> 64) as u64
        })
    }

    #[inline]
    pub(super) fn sum(&self, a: u64, b: u64) -> u64 {
        self.reduce(a + b)
    }

    #[inline]
    pub(super) fn difference(&self, a: u64, b: u64) -> u64 {
        self.reduce(a + self.ones * self.k - b)
    }

    /// Each residue of `word` times `factor`, by doubling.
    #[inline]
    pub(super) fn multiple(&self, mut word: u64, mut factor: u64) -> u64 {
        let mut total = 0;
        while factor > 0 {
            total = self.sum(total, word * (factor & 1));
            (word, factor) = (self.sum(word, word), factor >> 1);
        }
        total
    }

    /// Brings lanes below 2k to below k. The offset carries just those from k on into the top bit.
    #[inline]
    fn reduce(&self, word: u64) -> u64 {
        let top = self.lane_bits - 1;
        let too_large = (word + self.ones * ((1 << top) - self.k)) >> top & self.ones;
        word - too_large * self.k
    }
}
