use crate::{assert_faithful, changes, keys, tic_tac_toe, wide_keys};
use cp_kit::zobrist::{Keys, SymmetricBoard, Zobrist};
use itertools::Itertools;
use rand::prelude::*;

type Grid = Vec<Vec<u8>>;

/// The least of the turned and mirrored copies that have the grid's shape.
fn least_image(grid: &Grid) -> Grid {
    let turn = |g: &Grid| {
        Some((0..g[0].len()).map(|c| g.iter().rev().map(|row| row[c]).collect()).collect())
    };
    let turns = std::iter::successors(Some(grid.clone()), turn).take(4);
    let images = turns.flat_map(|g| [g.iter().rev().cloned().collect(), g]);
    images.filter(|g| g.len() == grid.len()).min().unwrap()
}

fn compare_with_copies<const W: usize>(keys: Keys<W>, height: usize, width: usize) {
    let mut rng = StdRng::seed_from_u64(4);
    let mut board = SymmetricBoard::new(keys, height, width);
    let mut grid = vec![vec![0; width]; height];
    let mut pairs = vec![(grid.clone(), Zobrist::EMPTY), (grid.clone(), board.hash())];
    for _ in 0..1500 {
        let changes = changes(&mut rng, height, width);
        let foretold = board.hash_after(&changes);
        for (row, column, piece) in changes {
            let old = std::mem::replace(&mut grid[row][column], piece);
            assert_eq!(board.set(row, column, piece), old);
            assert_eq!([board.get(row, column), board.board().get(row, column)], [piece; 2]);
        }
        assert_eq!(board.hash(), foretold);
        pairs.push((least_image(&grid), foretold));
    }
    assert_faithful(&pairs);
}

#[test]
fn agrees_with_turning_copies() {
    for (height, width) in [(1, 1), (1, 4), (2, 2), (2, 3), (4, 2), (3, 3)] {
        compare_with_copies(keys(), height, width);
    }
    compare_with_copies(wide_keys(), 3, 3);
}

#[test]
fn tic_tac_toe_has_765_positions() {
    let board = SymmetricBoard::new(keys(), 3, 3);
    let counts = tic_tac_toe(|marks| board.hash_after(marks));
    assert_eq!(counts, [1, 3, 12, 38, 108, 174, 204, 153, 57, 15]);
    assert_eq!(counts.iter().sum::<usize>(), 765);
}

/// The hashes of all n × n boards of two colours, visited in Gray code order.
fn binary_boards(n: usize) -> Vec<Zobrist> {
    let mut board = SymmetricBoard::new(keys(), n, n);
    let flips = (1..1usize << (n * n)).map(|step| {
        let cell = step.trailing_zeros() as usize;
        board.set(cell / n, cell % n, 1 - board.get(cell / n, cell % n));
        board.hash()
    });
    flips.chain([Zobrist::EMPTY]).unique().collect()
}

#[test]
fn binary_boards_follow_a054247() {
    assert_eq!([0, 1, 2, 3, 4].map(|n| binary_boards(n).len()), [1, 2, 6, 102, 8548]);
}

#[test]
fn hashes_are_uniform_though_they_come_from_a_minimum() {
    let high = binary_boards(4).iter().filter(|hash| hash.to_words()[0] >> 63 == 1).count();
    assert!((4000..4548).contains(&high), "{high} of 8548");
}

#[test]
#[should_panic(expected = "(0, 3) is off the board")]
fn cells_are_checked() {
    SymmetricBoard::new(keys(), 4, 3).hash_after(&[(0, 3, 1)]);
}
