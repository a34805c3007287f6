use crate::{assert_faithful, changes, keys, tic_tac_toe, wide_keys};
use cp_kit::zobrist::{Board, Keys, Zobrist};
use rand::prelude::*;

fn compare_with_scratch<const W: usize>(keys: Keys<W>, height: usize, width: usize) {
    let mut rng = StdRng::seed_from_u64(3);
    let (mut board, mut cells) = (Board::new(keys, height, width), vec![0; height * width]);
    let mut pairs = vec![(cells.clone(), board.hash())];
    for _ in 0..500 {
        let changes = changes(&mut rng, height, width);
        let foretold = board.hash_after(&changes);
        for (row, column, piece) in changes {
            let old = std::mem::replace(&mut cells[row * width + column], piece);
            assert_eq!(board.set(row, column, piece), old);
            assert_eq!(board.get(row, column), piece);
        }
        let all = cells.iter().enumerate().map(|(cell, &piece)| keys.piece(cell, piece));
        let scratch = all.fold(Zobrist::EMPTY, |hash, key| hash ^ key);
        assert_eq!((board.hash(), foretold), (scratch, scratch));
        pairs.push((cells.clone(), scratch));
    }
    assert_faithful(&pairs);
}

#[test]
fn incremental_equals_from_scratch() {
    compare_with_scratch(keys(), 2, 3);
    compare_with_scratch(keys(), 5, 4);
    compare_with_scratch(wide_keys(), 1, 4);
}

#[test]
fn tic_tac_toe_has_5478_positions() {
    let board = Board::new(keys(), 3, 3);
    let counts = tic_tac_toe(|marks| board.hash_after(marks));
    assert_eq!(counts, [1, 9, 72, 252, 756, 1260, 1520, 1140, 390, 78]);
    assert_eq!(counts.iter().sum::<usize>(), 5478);
}

#[test]
fn the_smallest_and_a_large_board() {
    assert_eq!(Board::new(keys(), 0, 0).hash(), Zobrist::EMPTY);
    let mut board = Board::new(keys(), 1000, 1000);
    board.set(999, 999, 255);
    assert_eq!(board.hash(), keys().piece(999_999, 255));
}

#[test]
#[should_panic(expected = "(0, 3) is off the board")]
fn a_column_does_not_wrap_into_the_next_row() {
    Board::new(keys(), 2, 3).set(0, 3, 1);
}

#[test]
#[should_panic(expected = "(2, 0) is off the board")]
fn a_row_is_checked() {
    Board::new(keys(), 2, 3).hash_after(&[(2, 0, 1)]);
}

#[test]
fn set_all_gives_the_hash_of_each_board_made_from_scratch() {
    let (mut rng, keys) = (StdRng::seed_from_u64(5), wide_keys());
    let (mut board, mut cells) = (Board::new(keys, 3, 5), [0; 15]);
    for count in [0, 1, 127, 128, 129, 256, 1000] {
        let mut change =
            || (rng.random_range(0..3), rng.random_range(0..5), rng.random_range(0..4));
        let changes: Vec<_> = (0..count).map(|_| change()).collect();
        let from_scratch = |&(row, column, piece): &(usize, usize, u8)| {
            cells[row * 5 + column] = piece;
            (0..15).fold(Zobrist::EMPTY, |hash, cell| hash ^ keys.piece(cell, cells[cell]))
        };
        let expected: Vec<_> = changes.iter().map(from_scratch).collect();
        assert_eq!(board.set_all(changes), expected);
        assert!((0..15).all(|cell| board.get(cell / 5, cell % 5) == cells[cell]));
        assert!(expected.last().is_none_or(|&last| last == board.hash()));
    }
}

#[test]
#[should_panic(expected = "(0, 3) is off the board")]
fn set_all_checks_each_cell() {
    Board::new(keys(), 2, 3).set_all([(1, 2, 1), (0, 3, 1)]);
}
