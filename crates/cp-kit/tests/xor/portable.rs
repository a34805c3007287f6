//! The vectorized files compiled again without AVX2, as other processors run them.

mod simd {
    pub(super) fn vectorized<R>(job: impl FnOnce() -> R) -> R {
        job()
    }
}

#[path = "../../src/xor/butterflies.rs"]
mod butterflies;
#[path = "../../src/xor/convolution.rs"]
#[allow(unreachable_pub)]
mod convolution;
#[path = "../../src/xor/convolution_mod.rs"]
#[allow(unreachable_pub)]
mod convolution_mod;
#[path = "../../src/xor/echelon.rs"]
mod echelon;
#[path = "../../src/xor/masks.rs"]
#[allow(dead_code, unreachable_pub)]
mod masks;
#[path = "../../src/xor/montgomery.rs"]
mod montgomery;
#[path = "../../src/xor/ranked.rs"]
mod ranked;
#[path = "../../src/xor/subset_convolution.rs"]
#[allow(dead_code, unreachable_pub)]
mod subset_convolution;

use cp_kit::xor;
use itertools::Itertools;
use rand::{Rng, SeedableRng, rngs::StdRng};

#[test]
fn transforms_agree() {
    let mut rng = StdRng::seed_from_u64(17);
    for n in [1, 2, 16, 64, 1 << 14] {
        let [a, b] = [(); 2].map(|()| (0..n).map(|_| rng.random_range(-99..99)).collect_vec());
        assert_eq!(
            convolution::xor_convolution(a.to_vec(), b.to_vec()),
            xor::xor_convolution(a.to_vec(), b.to_vec())
        );

        let modulus = (1 << 31) - 1;
        let [mut a, b] = [(); 2].map(|()| (0..n).map(|_| rng.random::<u32>()).collect_vec());
        let c = convolution_mod::xor_convolution_mod(a.to_vec(), b.to_vec(), modulus);
        assert_eq!(c, xor::xor_convolution_mod(a.to_vec(), b.to_vec(), modulus));
        let c = subset_convolution::subset_convolution_mod(a.to_vec(), b.to_vec(), modulus);
        assert_eq!(c, xor::subset_convolution_mod(a.to_vec(), b.to_vec(), modulus));
        let mut copy = a.clone();
        convolution_mod::inverse_walsh_hadamard_mod(&mut a, modulus);
        xor::inverse_walsh_hadamard_mod(&mut copy, modulus);
        assert_eq!(a, copy);
    }
}

#[test]
fn elimination_agrees() {
    let mut rng = StdRng::seed_from_u64(18);
    let (height, stride) = (100, 9);
    let words = (0..height * stride).map(|_| rng.random::<u64>()).collect_vec();
    let bits = |row: &[u64]| (0..64 * stride).map(|j| (row[j / 64] >> (j % 64)) & 1 == 1).collect();
    let matrix = xor::BitMatrix::from_rows(words.chunks(stride).map(bits), 64 * stride);
    let echelon = echelon::Echelon::new(words, stride);
    assert_eq!(echelon.pivots.len(), matrix.rank());
    // Each kernel vector holds one free column of the echelon form.
    let free = (0..64 * stride).filter(|column| !echelon.pivots.contains(column));
    for (column, x) in free.zip_eq(matrix.kernel()) {
        assert!(echelon.column(column).eq(echelon.pivots.iter().map(|&j| u64::from(x.get(j)))));
    }
}
