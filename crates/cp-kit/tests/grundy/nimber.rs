use cp_kit::grundy::{mex, nim_inverse, nim_pow, nim_product};
use itertools::iproduct;
use rand::{Rng, SeedableRng, rngs::StdRng};

#[test]
fn small_products_follow_the_definition() {
    let mut table = [[0; 32]; 32];
    for (a, b) in iproduct!(0..32, 0..32) {
        table[a][b] =
            mex(iproduct!(0..a, 0..b).map(|(x, y)| table[x][b] ^ table[a][y] ^ table[x][y]));
        assert_eq!(nim_product(a as u64, b as u64), table[a][b] as u64);
    }
}

/// These laws leave only one possible product.
#[test]
fn products_follow_conways_rules_in_a_field() {
    let mut rng = StdRng::seed_from_u64(1);
    for fermat in [1, 2, 4, 8, 16, 32].map(|bits| 1u64 << bits) {
        assert_eq!(nim_product(fermat, fermat), fermat / 2 * 3);
        for smaller in (0..100).map(|_| rng.random_range(0..fermat)) {
            assert_eq!(nim_product(fermat, smaller), fermat * smaller);
        }
    }
    for _ in 0..50_000 {
        let [a, b, c] = [(); 3].map(|()| rng.random::<u64>() >> (8 * rng.random_range(0..8)));
        assert_eq!(nim_product(a, b), nim_product(b, a));
        assert_eq!(nim_product(a, b ^ c), nim_product(a, b) ^ nim_product(a, c));
        assert_eq!(nim_product(a, nim_product(b, c)), nim_product(nim_product(a, b), c));
    }
    assert!((0..1 << 16).all(|a| nim_product(a, 1) == a));
}

#[test]
fn powers_and_inverses() {
    let mut rng = StdRng::seed_from_u64(2);
    for a in (0..50).map(|_| rng.random()).chain([1, u64::MAX]) {
        let mut power = 1;
        for exponent in 0..20 {
            assert_eq!(nim_pow(a, exponent), power);
            power = nim_product(power, a);
        }
        assert_eq!(nim_inverse(a).map(|inverse| nim_product(a, inverse)), Some(1));
    }
    assert_eq!((nim_inverse(0), nim_pow(0, 0), nim_pow(0, 5)), (None, 1, 0));
}
