use crate::support::{assert_panics, range_in, seeded};
use cp_kit::zobrist::{RollingHash, SequenceHash, XorRollingHash, longest_match};
use itertools::Itertools;
use rand::Rng;

#[test]
fn agrees_with_comparing_items_before_and_after_changes() {
    seeded(60, |rng| {
        let rare = rng.random_range(0.0..0.5);
        let [mut items, fixed] = [rng.random_range(0..40), 30]
            .map(|n| (0..n).map(|_| rng.random_bool(rare)).collect_vec());
        let (mut text, other) = (RollingHash::new(items.clone()), RollingHash::new(fixed.clone()));
        for step in 0..150 {
            let item = rng.random_bool(rare);
            match rng.random_range(0..6) {
                0 | 1 => assert_eq!(text.pop(), items.pop()),
                2 if step > 50 && !items.is_empty() => {
                    let at = rng.random_range(0..items.len());
                    assert_eq!(text.set(at, item), std::mem::replace(&mut items[at], item));
                }
                _ => {
                    text.push(item);
                    items.push(item);
                }
            }
            assert_eq!(
                (text.items(), text.len(), text.is_empty()),
                (&items[..], items.len(), items.is_empty())
            );
            let (ours, theirs) = (range_in(rng, items.len()), range_in(rng, fixed.len()));
            let (a, b) = (&items[ours.clone()], &fixed[theirs.clone()]);
            assert_eq!(text.range(ours.clone()), SequenceHash::of(a));
            assert_eq!(text.reversed(ours.clone()), SequenceHash::of(a.iter().rev()));
            assert_eq!(text.is_palindrome(ours.clone()), a.iter().eq(a.iter().rev()));
            let prefix = a.iter().zip(b).take_while(|(x, y)| x == y).count();
            let suffix = a.iter().rev().zip(b.iter().rev()).take_while(|(x, y)| x == y).count();
            assert_eq!(text.common_prefix(ours.clone(), &other, theirs.clone()), prefix);
            assert_eq!(text.common_suffix(ours.clone(), &other, theirs.clone()), suffix);
            assert_eq!(text.compare(ours, &other, theirs), a.cmp(b));
        }
    });
}

#[test]
fn a_million_items() {
    const N: usize = 1_000_000;
    let mut text = RollingHash::new(vec![0u8; N]);
    assert_eq!(text.common_prefix(0..N, &text, 1..N), N - 1);
    text.set(N / 2, 1);
    assert!(text.is_palindrome(1..N) && !text.is_palindrome(0..N));
    assert_eq!(text.common_suffix(0..N, &text, 0..N - 1), N / 2 - 2);
}

#[test]
fn refuses_what_is_out_of_range() {
    let mut text = RollingHash::new([1, 2]);
    assert_panics("0..3 is not within 0..2", || text.reversed(0..3));
    assert_panics("1..3 is not within 0..2", || text.common_prefix(0..0, &text, 1..3));
    assert_panics("the index 2 must be below 2", || text.set(2, 0));
}

#[test]
fn the_xor_of_two_ranges_has_the_xor_of_their_hashes() {
    seeded(30, |rng| {
        let words = [0, 1, 1 << 63, 1 << 63 | 1];
        let values = (0..20).map(|_| words[rng.random_range(0..4)]).collect_vec();
        let hashes = XorRollingHash::new(&values);
        for (a, b, c) in itertools::iproduct!(0..9, 0..9, 0..9) {
            let common =
                (0..12).take_while(|i| values[a + i] ^ values[b + i] == values[c + i]).count();
            let hash = |start: usize, len: usize| hashes.range(start..start + len);
            assert!(
                (0..=12)
                    .all(|len| (hash(a, len) ^ hash(b, len) == hash(c, len)) == (len <= common))
            );
        }
    });
    assert_panics("0..1 is not within 0..0", || XorRollingHash::new(&[]).range(0..1));
}

#[test]
fn the_longest_match_is_found_under_any_limit() {
    let lengths = || (0..20).chain([1 << 63, usize::MAX - 1, usize::MAX]);
    for (limit, longest) in itertools::iproduct!(lengths(), lengths()) {
        let matches = |len| {
            assert!((1..=limit).contains(&len), "asked about {len} under {limit}");
            len <= longest
        };
        assert_eq!(longest_match(limit, matches), longest.min(limit));
    }
}
