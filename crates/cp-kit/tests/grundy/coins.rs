use crate::naive_mex;
use crate::support::assert_panics;
use cp_kit::grundy::{CoinGame, Tartan, coin_turning_values};
use itertools::{Itertools, iproduct};
use std::ops::Range;

const GAMES: [CoinGame; 7] = {
    use CoinGame::*;
    [Twins, Turtles, MockTurtles, Ruler, RulerUpTo(1), RulerUpTo(3), RulerUpTo(5)]
};

/// The sets of coins, among `0..n`, that the rules allow to turn, as masks.
fn turns(game: CoinGame, n: u64) -> Vec<usize> {
    let allowed = |&set: &usize| {
        let (count, is_run) =
            (set.count_ones(), ((set >> set.trailing_zeros()) + 1).is_power_of_two());
        match game {
            CoinGame::Twins => count == 2,
            CoinGame::Turtles => count <= 2,
            CoinGame::MockTurtles => count <= 3,
            CoinGame::Ruler => is_run,
            CoinGame::RulerUpTo(most) => is_run && u64::from(count) <= most,
        }
    };
    (1..1 << n).filter(allowed).collect()
}

/// The value of every whole position. A move is legal exactly when it lowers the mask.
fn search(cells: u64, turns: &[usize]) -> Vec<usize> {
    let mut values = Vec::new();
    for heads in 0..1usize << cells {
        let options =
            turns.iter().filter(|&turn| heads ^ turn < heads).map(|turn| values[heads ^ turn]);
        values.push(naive_mex(&options.collect_vec()));
    }
    values
}

fn mask(coins: Vec<Range<u64>>) -> usize {
    assert!(coins.iter().cloned().flatten().tuple_windows().all(|(a, b)| a < b));
    coins.into_iter().flatten().map(|coin| 1 << coin).sum()
}

#[test]
fn rows_agree_with_searching_whole_positions() {
    for game in GAMES {
        let turns = turns(game, 10);
        let values = search(10, &turns);
        for (position, &value) in values.iter().enumerate() {
            let heads = (0..10).filter(|coin| position >> coin & 1 == 1).collect_vec();
            assert_eq!((game.sum_value(&heads), game.sum_wins(&heads)), (value as u64, value != 0));
            let turn = game.sum_turn(&heads).map(mask);
            assert_eq!(turn.is_some(), value != 0);
            assert!(turn.iter().all(|turn| turns.contains(turn)
                && position ^ turn < position
                && values[position ^ turn] == 0));
        }
        let own_rules = coin_turning_values(10, |coin| {
            turns
                .iter()
                .filter(move |&turn| turn >> coin == 1)
                .map(move |&turn| (0..coin).filter(move |other| turn >> other & 1 == 1))
        });
        assert!(own_rules.into_iter().eq((0..10).map(|coin| game.value(coin))));
        for (start, end) in iproduct!(0..40, 0..40).chain([((1 << 63) - 50, 1 << 63)]) {
            assert_eq!(game.range_value(start..end), game.sum_value(&(start..end).collect_vec()));
        }
    }
}

#[test]
fn grids_agree_with_searching_whole_positions() {
    for ((rows, columns), (height, width)) in
        iproduct!(GAMES, GAMES).zip([(3, 3), (2, 5), (5, 2)].into_iter().cycle())
    {
        let cells = |rows: usize, columns: usize| {
            (0..height).map(|r| ((rows >> r & 1) * columns) << (r * width)).sum()
        };
        let turns: Vec<usize> = iproduct!(turns(rows, height), turns(columns, width))
            .map(|(r, c)| cells(r, c))
            .collect();
        let (game, values) = (Tartan { rows, columns }, search(height * width, &turns));
        for (position, &value) in values.iter().enumerate() {
            let heads = iproduct!(0..height, 0..width)
                .filter(|(r, c)| position >> (r * width + c) & 1 == 1)
                .collect_vec();
            assert_eq!((game.sum_value(&heads), game.sum_wins(&heads)), (value as u64, value != 0));
            let turn = game.sum_turn(&heads).map(|turn| cells(mask(turn.rows), mask(turn.columns)));
            assert_eq!(turn.is_some(), value != 0);
            assert!(turn.iter().all(|turn| turns.contains(turn)
                && position ^ turn < position
                && values[position ^ turn] == 0));
        }
        assert_eq!(
            game.range_value(3..9, 2..7),
            game.sum_value(&iproduct!(3..9, 2..7).collect_vec())
        );
    }
}

#[test]
fn extremes() {
    let last = (1 << 63) - 1;
    assert_eq!(
        GAMES.map(|game| game.value(last)),
        [last, last + 1, u64::MAX - 1, last + 1, 1, 2, 4]
    );
    assert_eq!(CoinGame::Ruler.sum_turn(&[last, 0]).unwrap()[0], last - 1..last + 1);
    let corners = Tartan { rows: CoinGame::Twins, columns: CoinGame::Twins };
    assert!([(last, 3), (3, last)].iter().all(|&head| corners.sum_turn(&[head, (2, 2)]).is_some()));
    assert_panics("must be below 2^63", || CoinGame::Twins.value(last + 1));
    assert_panics("must be below 2^63", || CoinGame::Ruler.range_value(0..last + 2));
    assert_panics("at least one coin", || CoinGame::RulerUpTo(0).value(0));
    assert_panics("only lower coins, not 0", || coin_turning_values(1, |coin| [[coin]]));
}
