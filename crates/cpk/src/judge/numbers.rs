//! Whether two numbers in decimal notation are close.

use bigdecimal::BigDecimal;

/// Far more than the relative error of reading two numbers as `f64` and subtracting them.
const ROUNDING: f64 = 1e-14;
/// A finite number of a few thousand digits whose exponent lies beyond this is 0, or as good as.
const MOST_EXPONENT: u64 = 10_000;

/// Whether both are finite numbers that differ by at most `tolerance` × max(1, |expected|).
pub(super) fn are_close(expected: &str, actual: &str, tolerance: f64) -> bool {
    let read = |token: &str| token.parse().ok().filter(|number: &f64| number.is_finite());
    let (Some(wanted), Some(got)) = (read(expected), read(actual)) else { return false };
    let error = (wanted - got).abs() / wanted.abs().max(1.0);
    if error.is_finite() && (error - tolerance).abs() > ROUNDING * tolerance.max(1.0) {
        return error < tolerance;
    }
    let [wanted, got, tolerance] = [expected, actual, &format!("{tolerance:e}")].map(exactly);
    (&wanted - got).abs() <= tolerance * wanted.abs().max(1.into())
}

/// Whether they are close, and not both integers: nobody rounds those.
pub(super) fn are_rounded(expected: &str, actual: &str, tolerance: f64) -> bool {
    let has_fraction = |token: &str| token.contains(['.', 'e', 'E']);
    (has_fraction(expected) || has_fraction(actual)) && are_close(expected, actual, tolerance)
}

fn exactly(token: &str) -> BigDecimal {
    let is_usual = |it: &BigDecimal| it.fractional_digit_count().unsigned_abs() <= MOST_EXPONENT;
    token.parse().ok().filter(is_usual).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::rngs::StdRng;
    use rand::{Rng, SeedableRng};

    /// The oracle counts in units of 1e-12, with integers.
    #[test]
    fn agrees_with_integer_arithmetic_at_the_edge_of_the_tolerance() {
        const ONE: i128 = 1_000_000_000_000;
        let show = |units: i128| {
            let sign = if units < 0 { "-" } else { "" };
            format!("{sign}{}.{:012}", units.abs() / ONE, units.abs() % ONE)
        };
        let (mut rng, mut accepted) = (StdRng::seed_from_u64(1), 0);
        for _ in 0..20_000 {
            let most = 10_i128.pow(rng.random_range(0..34));
            let (expected, digits) = (rng.random_range(-most..=most), rng.random_range(0..22));
            let allowed = expected.abs().max(ONE) / 10_i128.pow(digits);
            let error = (allowed + rng.random_range(-1..=1)) * [-1, 1][rng.random_range(0..2)];
            let tolerance = format!("1e-{digits}").parse().unwrap();
            let (expected, actual) = (show(expected), show(expected + error));
            let is_close = are_close(&expected, &actual, tolerance);
            assert_eq!(is_close, error.abs() <= allowed, "{expected} {actual} {tolerance}");
            accepted += usize::from(is_close);
        }
        assert!((5000..15_000).contains(&accepted), "{accepted}");
    }

    #[test]
    fn extremes() {
        let long = |last| format!("{}{last}", "7".repeat(300));
        for (expected, actual, tolerance, is_close) in [
            ("9007199254740993", "9007199254740992", 0.0, false),
            (&long(1), &long(2), 0.0, false),
            (&long(1), &format!("+{}.0", long(1)), 0.0, true),
            ("0.1", "0.10000000000000000001", 0.0, false),
            (".5", "5.E-1", 0.0, true),
            ("-.5", "-0.50", 0.0, true),
            ("5.", "+5", 0.0, true),
            (".5", "0.500000000000000001", 0.0, false),
            ("0", "-0e999999999999", 0.0, true),
            ("1", "1e-999999999999", 1.0, true),
            ("1e308", "-1e308", 1e-6, false),
            ("1e308", "-1e308", 2.0, true),
            ("1", "1_0", 100.0, false),
        ] {
            assert_eq!(are_close(expected, actual, tolerance), is_close, "{expected} {actual}");
        }
    }
}
