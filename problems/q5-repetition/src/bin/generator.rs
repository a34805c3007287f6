use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

const N: usize = 1000;
const Q: usize = 200_000;

fn random(rng: &mut Random, n: usize, k: usize, q: usize) -> String {
    let operation = |_| [1..=n, 1..=n, 0..=k].map(|range| rng.random_range(range));
    line([n, k, q]) + &lines((0..q).map(operation))
}

fn small(rng: &mut Random) -> String {
    let [n, k, q] = [3, 3, 30].map(|most| rng.random_range(1..=most));
    random(rng, n, k, q)
}

/// Fills distinct cells, then empties them backwards: every later board has been seen.
fn there_and_back(rng: &mut Random) -> String {
    let cells = rand::seq::index::sample(rng, N * N, Q / 2).into_vec();
    let there = cells.iter().map(|cell| [cell / N + 1, cell % N + 1, cell % 8 + 1]);
    let back = there.clone().rev().map(|[x, y, _]| [x, y, 0]);
    line([N, 8, Q]) + &lines(there.chain(back))
}

fn main() {
    Generator::new(small)
        .large("random", |rng| random(rng, N, 8, Q))
        .large("there-and-back", there_and_back)
        .large("crowded", |rng| random(rng, 4, 1, Q))
        .run();
}
