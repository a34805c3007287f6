use crate::naive_period;
use cp_kit::grundy::{Octal, Period};
use itertools::{Itertools, iproduct};
use rand::{Rng, SeedableRng, rngs::StdRng};

/// Calls `visit` with the two heaps that each move leaves.
fn naive_moves(code: &str, heap: usize, mut visit: impl FnMut(usize, usize)) {
    for (take, digit) in (1..=heap).zip(code[2..].bytes()) {
        let rest = heap - take;
        if (digit & 1 != 0 && rest == 0) || (digit & 2 != 0 && rest > 0) {
            visit(0, rest);
        }
        if digit & 4 != 0 {
            (1..=rest / 2).for_each(|left| visit(left, rest - left));
        }
    }
}

fn naive_values(code: &str, n: usize) -> Vec<usize> {
    let (mut values, mut option_of) = (vec![0; n], vec![usize::MAX; 2 * n]);
    for heap in 0..n {
        naive_moves(code, heap, |a, b| option_of[values[a] ^ values[b]] = heap);
        values[heap] = option_of.iter().position(|&last| last != heap).unwrap();
    }
    values
}

#[test]
fn every_code_of_three_digits_matches_the_definition() {
    for code in (0..512).map(|digits| format!("0.{digits:03o}")) {
        let (game, values) = (Octal::new(&code), naive_values(&code, 400));
        assert_eq!(game.values(400), values, "{code}");
        let places = code.trim_end_matches('0').len() - 2;
        let needed = |p: Period| 2 * p.start.max(1) + 2 * p.length + places;
        let period = naive_period(&values, |p| needed(p) <= 400);
        assert_eq!(game.period(400), period, "{code}");
        if let Some(period) = period {
            let limits = [needed(period) - 1, needed(period), usize::MAX];
            assert_eq!(
                limits.map(|n| game.period(n)),
                [None, Some(period), Some(period)],
                "{code}"
            );
        }
        // A few heaps often look periodic, and must not pass for a proof.
        for limit in 0..30 {
            assert!(game.period(limit).is_none_or(|early| Some(early) == period), "{code}");
            assert_eq!(game.values(limit), values[..limit], "{code}");
        }
    }
}

#[test]
fn sparse_and_dense_games_match_the_definition_further_out() {
    for code in ["0.16", "0.56", "0.6", "0.007", "0.106", "0.127", "0.354", "0.376", "0.454"] {
        assert_eq!(Octal::new(code).values(5000), naive_values(code, 5000), "{code}");
    }
}

#[test]
fn long_codes_match_the_definition() {
    let mut rng = StdRng::seed_from_u64(1);
    for places in 4..40 {
        let digits = (0..places).map(|_| rng.random_range(-8..8).max(0)).join("");
        let code = format!("0.{digits}");
        assert_eq!(Octal::new(&code).values(500), naive_values(&code, 500), "{code}");
    }
    let nim = Octal::new(&format!("0.{}", "3".repeat(300)));
    assert_eq!(nim.values(700), (0..700).map(|heap| heap % 301).collect_vec());
}

#[test]
fn published_periods() {
    for (code, start, length) in [
        ("0.77", 71, 12),
        ("0.137", 52, 34),
        ("0.07", 53, 34),
        ("0.055", 259, 148),
        ("0.156", 3479, 349),
        ("0.644", 3256, 442),
        ("0.165", 5181, 1550),
    ] {
        assert_eq!(Octal::new(code).period(20_000), Some(Period { start, length }), "{code}");
    }
}

#[test]
fn published_values() {
    let kayles = Octal::new("0.77").values(1_000_000); // A002186
    assert_eq!(kayles[..16], [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7]);
    assert_eq!(kayles[999_984..][..12], [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7]);
    let chess = Octal::new("0.137").values(100); // A002187
    assert_eq!(chess[..16], [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5]);
    assert_eq!(Octal::new("0.07").values(101)[1..], chess);
}

#[test]
fn moves_are_the_codes_and_winning_moves_win() {
    for code in (0..64).map(|digits| format!("0.{digits:02o}")) {
        let (game, values) = (Octal::new(&code), naive_values(&code, 12));
        for (a, b) in iproduct!(0..12, 0..12) {
            let mut moves = Vec::new();
            naive_moves(&code, a, |left, right| moves.push([left, right]));
            assert_eq!(game.moves(a).collect_vec(), moves);
            match game.winning_move(&[a, b]) {
                Some((index, [left, right])) => {
                    assert!(game.moves([a, b][index]).contains(&[left, right]));
                    assert_eq!(values[left] ^ values[right], values[[b, a][index]]);
                }
                None => assert_eq!(values[a], values[b]),
            }
        }
        assert_eq!(game.winning_move(&[]), None);
    }
}

#[test]
fn malformed_codes_panic() {
    for code in ["", "0", "0.", ".77", "77", "0.8", "0.7a", "4.07", "0.7.7", " 0.77", "0.７"] {
        let panic = std::panic::catch_unwind(|| Octal::new(code)).unwrap_err();
        let message = panic.downcast_ref::<String>().unwrap();
        assert!(message.starts_with(&format!("malformed octal code {code:?}")));
    }
}
