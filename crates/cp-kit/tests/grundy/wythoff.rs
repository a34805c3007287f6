use cp_kit::grundy::{Grundy, wythoff_move, wythoff_pair, wythoff_wins};
use itertools::iproduct;
use rand::{Rng, SeedableRng, rngs::StdRng};

fn assert_move_wins(a: u64, b: u64) {
    let after = wythoff_move(a, b);
    assert_eq!(after.is_some(), wythoff_wins(a, b));
    if let Some((x, y)) = after {
        assert!(x <= a && y <= b && (x == a || y == b || a - x == b - y));
        assert!(!wythoff_wins(x, y));
    }
}

#[test]
fn small_heaps_match_a_search() {
    let mut game = Grundy::new(|&(a, b): &(u64, u64)| {
        let both = (1..=a.min(b)).map(move |take| (a - take, b - take));
        (0..a).map(move |a| (a, b)).chain((0..b).map(move |b| (a, b))).chain(both)
    });
    for (a, b) in iproduct!(0..50, 0..50) {
        assert_eq!(wythoff_wins(a, b), game.wins(&(a, b)));
        assert_move_wins(a, b);
    }
    assert_eq!(wythoff_pair(30), Some((48, 78)));
}

#[test]
fn huge_heaps_are_exact() {
    // kφ comes closest to an integer where k is a Fibonacci number.
    let fibonacci =
        std::iter::successors(Some((1u64, 2u64)), |&(a, b)| Some((b, a.checked_add(b)?)));
    let mut rng = StdRng::seed_from_u64(1);
    let random = (0..5000).map(|_| rng.random());
    for k in fibonacci.flat_map(|(_, f)| [f - 1, f, f + 1]).chain(random).chain([u64::MAX]) {
        let wide = u128::from(k);
        let low = wide.checked_mul(wide).and_then(|square| square.checked_mul(5));
        let low = low.map(|five_squares| (wide + five_squares.isqrt()) / 2);
        let pair = low.and_then(|low| Some((low as u64, u64::try_from(low + wide).ok()?)));
        assert_eq!(wythoff_pair(k), pair);
        let (a, b) = pair.unwrap_or((k, u64::MAX));
        assert!(pair.is_none() || !wythoff_wins(b, a) && wythoff_wins(a + 1, b + 1));
        for (a, b) in [(a, u64::MAX), (u64::MAX, b), (a, b - 1), (k, a), (0, k)] {
            assert_move_wins(a, b);
        }
    }
}
