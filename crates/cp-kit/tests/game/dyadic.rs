use crate::support::assert_panics;
use cp_kit::game::Dyadic;
use itertools::iproduct;

#[test]
fn the_simplest_number_is_the_first_one_born_between_the_bounds() {
    // Each day, a number is born in every gap between the older ones, and one beyond each end.
    let mut born = vec![0.0f64];
    for _ in 0..6 {
        let mut old = born.clone();
        old.sort_by(f64::total_cmp);
        born.extend(old.windows(2).map(|pair| (pair[0] + pair[1]) / 2.0));
        born.extend([old[0] - 1.0, old[old.len() - 1] + 1.0]);
    }
    let exact = |x: f64| Dyadic::new((x * 64.0) as i64, 6);
    let bounds = || born[..63].iter().copied().map(Some).chain([None]);
    for (low, high) in iproduct!(bounds(), bounds()) {
        let first = born
            .iter()
            .find(|&&x| low.map_or(true, |low| low < x) && high.map_or(true, |high| x < high));
        assert_eq!(
            Dyadic::simplest_between(low.map(exact), high.map(exact)),
            first.copied().map(exact)
        );
    }
    for (&x, &y) in iproduct!(&born[..63], &born[..63]) {
        let (a, b) = (exact(x), exact(y));
        assert_eq!(
            [a + b, a - b, -a, a * -3, a.half()],
            [x + y, x - y, -x, x * -3.0, x / 2.0].map(exact)
        );
        assert_eq!(([a, b].into_iter().sum::<Dyadic>(), a < b), (a + b, x < y));
    }
}

#[test]
fn prints_in_lowest_terms() {
    let numbers = [Dyadic::ZERO, Dyadic::new(-8, 2), Dyadic::new(6, 3), Dyadic::new(1, 64)];
    assert_eq!(format!("{numbers:?}"), "[0, -2, 3/4, 1/18446744073709551616]");
}

#[test]
fn refuses_what_it_cannot_hold() {
    let (finest, most, least) =
        (Dyadic::new(1, 64), Dyadic::from(i64::MAX), Dyadic::from(i64::MIN));
    assert_eq!(Dyadic::simplest_between(Some(Dyadic::ZERO), Some(finest * 2)), Some(finest));
    assert_eq!(
        Dyadic::simplest_between(Some(least), Some(Dyadic::from(-5))),
        Some(Dyadic::from(-6))
    );
    assert_panics("at most 2^64", || Dyadic::simplest_between(Some(Dyadic::ZERO), Some(finest)));
    assert_panics("at most 2^64", || finest.half());
    assert_panics("at most 2^64", || Dyadic::new(1, 65));
    assert_panics("-2^63..2^63", || Dyadic::simplest_between(Some(most), None));
    assert_panics("-2^63..2^63", || most * 2);
    assert_panics("-2^63..2^63", || -least);
}
