use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

/// The sorted grid after `turns` moves, none undoing the last, and then `swaps` swaps of two cells.
fn scrambled(rng: &mut Random, (h, w): (usize, usize), turns: usize, swaps: usize) -> String {
    let mut grid: Vec<usize> = (1..=h * w).collect();
    let mut corner = rng.random_range(0..4);
    for _ in 0..turns {
        corner = (corner + rng.random_range(1..4)) % 4;
        let inside =
            |cell: &usize| cell / w != [h - 1, 0][corner / 2] && cell % w != [w - 1, 0][corner % 2];
        let cells: Vec<usize> = (0..h * w).filter(inside).collect();
        for i in 0..cells.len() / 2 {
            grid.swap(cells[i], cells[cells.len() - 1 - i]);
        }
    }
    for _ in 0..swaps {
        grid.swap(rng.random_range(0..h * w), rng.random_range(0..h * w));
    }
    line([h, w]) + &lines(grid.chunks(w))
}

/// Only a 3 x 3 grid reaches few enough others for the brute force to find that it cannot be sorted.
fn small(rng: &mut Random) -> String {
    if rng.random_range(0..2) == 0 {
        let (turns, swaps) = (rng.random_range(0..=25), rng.random_range(0..=2));
        return scrambled(rng, (3, 3), turns, swaps);
    }
    let (shape, turns) =
        ((rng.random_range(3..=8), rng.random_range(3..=8)), rng.random_range(0..=6));
    scrambled(rng, shape, turns, 0)
}

fn main() {
    Generator::new(small)
        .large("shuffled", |rng| scrambled(rng, (8, 8), 0, 200))
        .large("twenty-turns", |rng| scrambled(rng, (8, 8), 20, 0))
        .large("oblong", |rng| scrambled(rng, (7, 8), 40, 0))
        .run();
}
