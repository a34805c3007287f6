use crate::assert_faithful;
use crate::support::{assert_panics, range_in, seeded};
use cp_kit::zobrist::GridHash;
use itertools::Itertools;
use rand::Rng;

#[test]
fn rectangles_of_any_grids_have_equal_hashes_just_when_equal() {
    let mut pairs = Vec::new();
    seeded(40, |rng| {
        let (height, width) = (rng.random_range(1..8), rng.random_range(0..8));
        let mut row = |_| (0..width).map(|_| rng.random_bool(0.2)).collect_vec();
        let cells = (0..height).map(&mut row).collect_vec();
        let grid = GridHash::new(&cells);
        for _ in 0..200 {
            let (rows, columns) = (range_in(rng, height), range_in(rng, width));
            let part = cells[rows.clone()].iter().map(|row| row[columns.clone()].to_vec());
            pairs.push(((part.collect_vec(), columns.len()), grid.range(rows, columns)));
        }
    });
    assert_faithful(&pairs);
}

#[test]
fn extremes() {
    let large = GridHash::new((0..1000).map(|r| (0..1000).map(move |c| (r + c) % 3)));
    assert_eq!(large.range(0..999, 1..1000), large.range(1..1000, 0..999));
    assert_ne!(large.range(0..999, 0..999), large.range(1..1000, 0..999));
    assert_eq!(GridHash::new([[0; 0]; 0]).range(0..0, 0..0), large.range(5..5, 7..7));
    assert_panics("row 1 must be as long as row 0", || GridHash::new([vec![1], vec![]]));
    assert_panics("0..1001 is not within 0..1000", || large.range(0..1001, 0..1));
    assert_panics("1..1001 is not within 0..1000", || large.range(0..1, 1..1001));
}
