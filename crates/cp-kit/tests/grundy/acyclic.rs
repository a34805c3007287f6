use crate::naive_mex;
use cp_kit::grundy::Grundy;
use itertools::iproduct;
use rand::{Rng, SeedableRng, rngs::StdRng};

#[test]
fn random_games_and_their_sums_match_a_table() {
    let mut rng = StdRng::seed_from_u64(1);
    for n in (1..12).cycle().take(200) {
        let moves: Vec<Vec<usize>> =
            (0..n).map(|v| (0..v).filter(|_| rng.random_bool(0.5)).collect()).collect();
        // The sum of two copies, solved as one game. Position 0 has no move.
        let mut table = vec![vec![0; n]; n];
        for (a, b) in iproduct!(0..n, 0..n) {
            let mut options: Vec<_> = moves[a].iter().map(|&a| table[a][b]).collect();
            options.extend(moves[b].iter().map(|&b| table[a][b]));
            table[a][b] = naive_mex(&options);
        }
        let mut game = Grundy::new(|&v: &usize| moves[v].iter().copied());
        for (a, b) in iproduct!((0..n).rev(), 0..n) {
            assert_eq!((game.value(&a), game.wins(&a)), (table[a][0], table[a][0] != 0));
            assert_eq!(game.winning_move(&a), moves[a].iter().copied().find(|&v| table[v][0] == 0));
            assert_eq!(game.sum_value(&[a, b]), table[a][b]);
            let mut parts = [a, b];
            if let Some((index, next)) = game.sum_winning_move(&parts) {
                assert!(moves[parts[index]].contains(&next));
                parts[index] = next;
            }
            assert_eq!(table[parts[0]][parts[1]], 0);
        }
        assert_eq!((game.sum_value(&[]), game.sum_winning_move(&[])), (0, None));
    }
}

#[test]
fn a_million_moves_deep() {
    let mut game = Grundy::new(|&heap: &u32| heap.checked_sub(1));
    assert_eq!(game.value(&1_000_001), 1);
    assert!(!game.wins(&1_000_000));
}

#[test]
fn each_position_is_expanded_once() {
    let mut calls = 0;
    let mut game = Grundy::new(|text: &String| {
        calls += 1;
        (0..text.len()).map(|len| text[..len].to_string()).collect::<Vec<_>>()
    });
    assert_eq!(game.value(&"a".repeat(30)), 30);
    assert_eq!(game.value(&"a".repeat(20)), 20);
    assert_eq!(calls, 31);
}

#[test]
fn wins_stops_at_the_first_winning_move() {
    assert!(Grundy::new(|&heap: &u64| 0..heap).wins(&u64::MAX));
}

#[test]
#[should_panic(expected = "the game has a cycle")]
fn a_cycle_panics() {
    Grundy::new(|&v: &u32| [v % 5 + 1]).value(&0);
}

#[test]
#[should_panic(expected = "the game has a cycle")]
fn a_loop_panics_in_wins() {
    Grundy::new(|&v: &u32| [v]).wins(&0);
}

#[test]
fn positions_that_differ_only_in_high_bits_do_not_crowd_the_memo() {
    use std::hash::{Hash, Hasher};
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    static COMPARISONS: AtomicUsize = AtomicUsize::new(0);

    #[derive(Clone, Eq)]
    struct Heap(u64);
    impl PartialEq for Heap {
        fn eq(&self, other: &Self) -> bool {
            COMPARISONS.fetch_add(1, Relaxed);
            self.0 == other.0
        }
    }
    impl Hash for Heap {
        fn hash<H: Hasher>(&self, hasher: &mut H) {
            self.0.hash(hasher);
        }
    }

    let mut game = Grundy::new(|heap: &Heap| heap.0.checked_sub(1 << 40).map(Heap));
    assert_eq!(game.value(&Heap(2001 << 40)), 1);
    assert!(COMPARISONS.load(Relaxed) < 10 * 2001);
}
