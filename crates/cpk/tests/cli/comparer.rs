//! A seeded property test: on random pairs of texts, cpk's streaming comparer agrees with the
//! definition of each rule.

use crate::fixtures::{AMPLE_TIME, actor, verdicts};
use crate::support::{SUM, Scratch};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

const PAIRS: usize = 300;
const TOLERANCE: f64 = 0.013;
const TOKENS: [&str; 15] = [
    "no", "No", "1E2", "0", "1", "1.0", "1.01", "1.02", "100", "101", "102", "-1", "1e2", "nan",
    "あ",
];
const BLANKS: [&str; 7] = [" ", " ", "\n", "\n", "  ", "\t", " \n"];

/// An expected text, and an output made from it by a few slips.
fn random_pair(rng: &mut StdRng) -> (String, String) {
    let piece = |rng: &mut StdRng, is_token| {
        *if is_token { TOKENS.choose(rng) } else { BLANKS.choose(rng) }.unwrap()
    };
    let expected: Vec<_> = (0..rng.random_range(0..12)).map(|at| piece(rng, at % 2 == 0)).collect();
    let mut actual = expected.clone();
    for _ in 0..rng.random_range(0..3) {
        let at = rng.random_range(0..=actual.len());
        match rng.random_range(0..5) {
            0 => actual.insert(at, piece(rng, false)),
            4 => actual.iter_mut().filter(|it| **it == "no").for_each(|it| *it = "NO"),
            _ if at == actual.len() => actual.push(piece(rng, at % 2 == 0)),
            1 => drop(actual.remove(at)),
            _ => actual[at] = piece(rng, at % 2 == 0),
        }
    }
    // Some pairs lie across the end of the comparer's first 64 KiB, and some of those differ in
    // their blanks before that, so that the two sides are read out of step.
    let (mut start, mut other_start) = (String::new(), String::new());
    if rng.random_ratio(1, 3) {
        start = "x".repeat(65_536 - rng.random_range(2..20)) + piece(rng, false);
        other_start = " ".repeat(rng.random_range(0..2)) + &start;
    }
    (start + &expected.concat(), other_start + &actual.concat())
}

fn same_tokens(expected: &str, actual: &str) -> bool {
    expected.split_whitespace().eq(actual.split_whitespace())
}

fn same_lines(expected: &str, actual: &str) -> bool {
    expected.trim_end().lines().map(str::trim_end).eq(actual.trim_end().lines().map(str::trim_end))
}

fn close_tokens(expected: &str, actual: &str) -> bool {
    let close =
        |(expected, actual): (&str, &str)| match (expected.parse::<f64>(), actual.parse::<f64>()) {
            _ if expected == actual => true,
            (Ok(e), Ok(a)) => (e - a).abs() <= TOLERANCE || ((e - a) / e).abs() <= TOLERANCE,
            _ => false,
        };
    let (expected, actual) = (expected.split_whitespace(), actual.split_whitespace());
    expected.clone().count() == actual.clone().count() && expected.zip(actual).all(close)
}

fn agrees_with(seed: u64, metadata: &str, definition: fn(&str, &str) -> bool) {
    let (scratch, mut rng) = (Scratch::workspace(), StdRng::seed_from_u64(seed));
    scratch.problem("p", metadata, SUM);
    let pairs: Vec<_> = (0..PAIRS).map(|_| random_pair(&mut rng)).collect();
    for (name, (expected, actual)) in pairs.iter().enumerate() {
        scratch.case("p", &name.to_string(), &format!("echo {}\n{actual}", actual.len()), expected);
    }
    let ran =
        scratch.cpk(&[&["test", "p", "--json", "--command", actor()], &AMPLE_TIME[..]].concat());
    let verdicts = verdicts(&ran);
    assert_eq!(verdicts.len(), PAIRS);
    let mut accepted_though_unequal = 0;
    for (verdict, (expected, actual)) in verdicts.iter().zip(&pairs) {
        let is_right = definition(expected, actual);
        let [short_expected, short_actual] = [expected, actual].map(|text| text.replace("xx", ""));
        let wanted = if is_right { "AC" } else { "WA" };
        assert!(verdict.ends_with(wanted), "{verdict}: {short_expected:?} and {short_actual:?}");
        accepted_though_unequal += usize::from(is_right && expected != actual);
    }
    assert!(accepted_though_unequal >= 20 && ran.json()["failed"].as_u64() >= Some(20));
}

#[test]
fn tokens() {
    agrees_with(1, "", same_tokens);
}

#[test]
fn exact() {
    agrees_with(2, "compare = 'exact'", same_lines);
}

#[test]
fn ignoring_case() {
    agrees_with(4, "ignore-case = true", |expected, actual| {
        same_tokens(&expected.to_lowercase(), &actual.to_lowercase())
    });
    agrees_with(5, "compare = 'exact'\nignore-case = true", |expected, actual| {
        same_lines(&expected.to_lowercase(), &actual.to_lowercase())
    });
}

#[test]
fn float() {
    agrees_with(3, &format!("compare = 'float'\ntolerance = {TOLERANCE}"), close_tokens);
}
