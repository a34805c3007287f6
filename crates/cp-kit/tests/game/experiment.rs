use cp_kit::game::*;
use cp_kit::grundy::{Octal, Period};
use itertools::{Itertools, iproduct};

#[test]
fn eventual_period_matches_its_definition_on_all_short_words() {
    for terms in (0..=12).flat_map(|n| (0..n).map(|_| 0..2).multi_cartesian_product()) {
        let n = terms.len();
        let expected = iproduct!(1..=n, 0..n).find(|&(length, start)| {
            start + length <= n / 2 && (start + length..n).all(|i| terms[i] == terms[i - length])
        });
        assert_eq!(
            eventual_period(&terms),
            expected.map(|(length, start)| Period { start, length })
        );
    }
}

#[test]
fn eventual_period_finds_that_of_kayles() {
    let values = Octal::new("0.77").values(1_000_000);
    assert_eq!(eventual_period(&values), Some(Period { start: 71, length: 12 }));
}

#[test]
fn the_first_counterexample_ends_the_search() {
    let is_prime = |n: u32| (2..n).all(|divisor| n % divisor > 0);
    let wrong = first_counterexample(0.., |n| is_prime(n * n + n + 41), |_| true);
    assert_eq!(wrong, Some(Counterexample { position: 40, solved: false, guessed: true }));
    assert_eq!(first_counterexample(0..40, |n| is_prime(n * n + n + 41), |_| true), None);
}

#[test]
fn pictures_align_their_cells() {
    assert_eq!(format_row(8..13, 3, |i| i * i), " 8 |  64  81 100\n11 | 121 144\n");
    assert_eq!(format_row(0..2, usize::MAX, |i| ['é', 'x'][i]), "0 | é x\n");
    assert_eq!(format_row(5..5, 3, |i| i), "");
    let outcomes = [true.into(), false.into(), Outcome::Draw];
    let grid = format_grid(9..11, 9..12, |x, y| outcomes[(x + y) % 3].symbol());
    assert_eq!(grid, "   |  9 10 11\n 9 |  .  L  D\n10 |  L  D  .\n");
    assert_eq!(format_grid(0..0, 0..2, |x, y| x + y), " | 0 1\n");
}

#[test]
#[should_panic(expected = "per_line must be positive")]
fn lines_of_no_cells_panic() {
    format_row(0..3, 0, |i| i);
}
