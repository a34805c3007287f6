use crate::assert_panics;
use crate::support::seeded;
use cp_kit::xor::{BitMatrix, BitVector};
use itertools::{Itertools, iproduct};
use rand::seq::IndexedRandom;
use rand::{Rng, rngs::StdRng};

const SIDES: [usize; 10] = [0, 1, 2, 7, 9, 63, 64, 65, 128, 130];

fn bits(rng: &mut StdRng, len: usize) -> BitVector {
    (0..len).map(|_| rng.random::<bool>()).collect()
}

fn random(rng: &mut StdRng, height: usize, width: usize) -> BitMatrix {
    BitMatrix::from_rows((0..height).map(|_| bits(rng, width)), width)
}

#[test]
fn products_and_transposes_agree_with_their_entries() {
    seeded(40, |rng| {
        let [h, m, mut w] = [(); 3].map(|()| *SIDES.choose(rng).unwrap());
        w *= if h < 10 { 9 } else { 1 };
        let (a, b) = (random(rng, h, m), random(rng, m, w));
        let (product, turned) = (&a * &b, b.transpose());
        let entry = |i, j| (0..m).filter(|&k| a.get(i, k) && b.get(k, j)).count() % 2 == 1;
        assert_eq!(
            product,
            BitMatrix::from_rows((0..h).map(|i| (0..w).map(|j| entry(i, j)).collect()), w)
        );
        assert_eq!(
            turned,
            BitMatrix::from_rows((0..w).map(|j| (0..m).map(|k| b.get(k, j)).collect()), m)
        );
    });
}

#[test]
fn the_determinant_is_the_parity_of_the_permutations_of_ones() {
    seeded(200, |rng| {
        let n = rng.random_range(0..6);
        let matrix = random(rng, n, n);
        let all_ones = |columns: &Vec<usize>| (0..n).all(|i| matrix.get(i, columns[i]));
        assert_eq!(matrix.determinant(), (0..n).permutations(n).filter(all_ones).count() % 2 == 1);
    });
}

#[test]
fn inverses_and_powers_agree_with_products() {
    let mut inverted = 0;
    seeded(100, |rng| {
        let n = *SIDES.choose(rng).unwrap();
        let (matrix, exponent) = (random(rng, n, n), rng.random_range(0..7));
        let identity = BitMatrix::identity(n);
        assert!(iproduct!(0..n, 0..n).all(|(i, j)| identity.get(i, j) == (i == j)));
        assert_eq!(
            matrix.inverse().map(|inverse| &matrix * &inverse),
            (matrix.rank() == n).then(|| identity.clone())
        );
        assert_eq!(matrix.pow(exponent), (0..exponent).fold(identity, |power, _| &power * &matrix));
        inverted += usize::from(n > 60 && matrix.determinant());
    });
    assert!(inverted > 5);
}

#[test]
fn rows_can_be_read_and_changed() {
    let [a, b, both] = [b"110", b"011", b"101"].map(|digits| BitVector::from_digits(digits));
    let mut matrix = BitMatrix::new(1, 3);
    matrix.set_row(0, a.clone());
    matrix.push_row(b);
    matrix.xor_row(1, 0);
    matrix.swap_rows(0, 1);
    assert_eq!((matrix.row(1), matrix.rows()), (&a.clone(), &[both, a][..]));
    assert_panics("the lengths 2 and 3 must be equal", || matrix.push_row(BitVector::new(2)));
    assert_panics("the lengths 2 and 3 must be equal", || matrix.set_row(0, BitVector::new(2)));
    assert_panics("must be square, not 2 by 3", || matrix.inverse());
    assert_panics("must be square, not 2 by 3", || matrix.pow(0));
    assert_panics("the 3 columns must be as many as the 2 rows", || &matrix * &matrix);
}

#[test]
fn the_greatest_exponent() {
    // A rotation of seven places, and 2^64 - 1 leaves the remainder 1.
    let turn = BitMatrix::from_rows((0..7).map(|i| (0..7).map(|j| j == (i + 1) % 7).collect()), 7);
    assert_eq!(turn.pow(u64::MAX), turn);
}

#[test]
fn set_operations_and_shifts_agree_with_single_bits() {
    seeded(300, |rng| {
        let n = *SIDES.choose(rng).unwrap();
        let (a, b, shift) = (bits(rng, n), bits(rng, n), rng.random_range(0..n + 70));
        let each = |bit: &dyn Fn(usize) -> bool| (0..n).map(bit).collect::<BitVector>();
        assert_eq!(&a << shift, each(&|i| i >= shift && a.get(i - shift)));
        assert_eq!(&a >> shift, each(&|i| i + shift < n && a.get(i + shift)));
        assert_eq!([&a << usize::MAX, &a >> usize::MAX], [BitVector::new(n), BitVector::new(n)]);
        let (mut and, mut or, mut flipped) = (a.clone(), a.clone(), a.clone());
        and &= &b;
        or |= &b;
        b.ones().for_each(|i| flipped.flip(i));
        assert_eq!([and, or], [each(&|i| a.get(i) && b.get(i)), each(&|i| a.get(i) || b.get(i))]);
        assert!(flipped.iter().eq((0..n).map(|i| a.get(i) != b.get(i))));
        assert!(a.ones().eq((0..n).filter(|&i| a.get(i))));
    });
    let mut short = BitVector::new(1);
    assert_panics("the lengths 1 and 2 must be equal", || short &= &BitVector::new(2));
    assert_panics("the lengths 1 and 2 must be equal", || short |= &BitVector::new(2));
}
