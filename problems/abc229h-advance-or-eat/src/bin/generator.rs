use cp_jury::{Generator, Random, line};
use rand::Rng;

fn board(n: usize, mut cell: impl FnMut(usize, usize) -> char) -> String {
    let row = |r| (0..n).map(|c| cell(r, c)).chain(['\n']).collect::<String>();
    line([n]) + &(0..n).map(row).collect::<String>()
}

/// Few pieces, half of them of each colour, so that fractions often decide.
fn small(rng: &mut Random) -> String {
    let n = rng.random_range(1..=4);
    let mut cells = vec!['.'; n * n];
    for piece in 0..rng.random_range(0..=7) {
        cells[rng.random_range(0..n * n)] = ['W', 'B'][piece % 2];
    }
    board(n, |r, c| cells[r * n + c])
}

fn main() {
    Generator::new(small)
        .large("full", |rng| board(8, |_, _| ['W', 'B'][rng.random_range(0..2)]))
        .large("random", |rng| board(8, |_, _| ['.', 'W', 'B'][rng.random_range(0..3)]))
        .large("chessboard", |_| board(8, |r, c| ['W', 'B'][(r + c) % 2]))
        .run();
}
