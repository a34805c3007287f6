use cp_kit::grundy::{Grundy, SplitGrundy};
use rand::{Rng, SeedableRng, rngs::StdRng};

#[test]
fn grundys_game_has_the_published_zeros() {
    let splits = |&heap: &usize| (1..heap.div_ceil(2)).map(move |left| [left, heap - left]);
    let mut game = SplitGrundy::new(splits);
    let values: Vec<usize> = (0..21).map(|heap| game.value(&heap)).collect();
    assert_eq!(values, [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0]); // A002188
    let zeros: Vec<usize> = (0..300).filter(|heap| !game.wins(heap)).collect();
    assert_eq!(zeros, [0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270, 273, 276, 282, 285, 288]);
}

#[test]
fn random_games_match_a_search_of_whole_positions() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..200 {
        // Each move leaves up to three parts, of less in all than there was.
        let mut moves = vec![Vec::new(); 7];
        for v in (1..7).flat_map(|v| [v; 3]) {
            let parts: Vec<usize> =
                (0..rng.random_range(0..4)).map(|_| rng.random_range(0..v)).collect();
            if parts.iter().sum::<usize>() < v {
                moves[v].push(parts);
            }
        }
        let play = |parts: &[usize], index: usize, new: &[usize]| {
            let mut after = [&parts[..index], new, &parts[index + 1..]].concat();
            after.retain(|&part| part > 0);
            after.sort_unstable();
            after
        };
        let mut whole = Grundy::new(|parts: &Vec<usize>| {
            let turns = (0..parts.len()).flat_map(|i| moves[parts[i]].iter().map(move |m| (i, m)));
            turns.map(|(index, new)| play(parts, index, new)).collect::<Vec<_>>()
        });
        let mut game = SplitGrundy::new(|&v: &usize| moves[v].clone());
        let parts = vec![6, rng.random_range(0..7)];
        assert_eq!(game.sum_value(&parts), whole.value(&parts));
        let first_win = moves[6].iter().find(|&parts| !whole.wins(parts));
        assert_eq!(game.winning_move(&6).as_ref(), first_win);
        match game.sum_winning_move(&parts) {
            Some((index, new)) => {
                assert!(moves[parts[index]].contains(&new));
                assert!(!whole.wins(&play(&parts, index, &new)));
            }
            None => assert!(!whole.wins(&parts)),
        }
    }
}

#[test]
fn a_million_moves_deep() {
    let mut game = SplitGrundy::new(|&heap: &u32| heap.checked_sub(1).map(|left| [left]));
    assert_eq!(game.value(&1_000_001), 1);
}

#[test]
#[should_panic(expected = "the game has a cycle")]
fn a_cycle_panics() {
    SplitGrundy::new(|&v: &u32| [[v / 2, v]]).value(&4);
}
