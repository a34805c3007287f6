use cp_jury::{Generator, Random, line, lines};
use itertools::Itertools;
use rand::Rng;

const MAX: usize = 200_000;
const MAX_WEIGHT: usize = 1_000_000_000;

/// Starts at vertex `start`, and leaves out loops and repeated pairs.
fn input(n: usize, start: usize, edges: impl Iterator<Item = [usize; 3]>) -> String {
    let edges = edges.filter(|[a, b, _]| a != b).unique_by(|&[a, b, _]| (a, b)).collect_vec();
    line([n, edges.len(), start]) + &lines(edges)
}

fn random(n: usize, m: usize, max_weight: usize, rng: &mut Random) -> String {
    let start = rng.random_range(1..=n);
    let edge = |_| [1..=n, 1..=n, 0..=max_weight].map(|range| rng.random_range(range));
    input(n, start, (0..m).map(edge))
}

fn main() {
    Generator::new(|rng| random(rng.random_range(1..=6), rng.random_range(0..=14), 9, rng))
        .large("random", |rng| random(MAX / 2, MAX, MAX_WEIGHT, rng))
        .large("path", |_| input(MAX, 1, (1..MAX).map(|v| [v, v + 1, MAX_WEIGHT])))
        .large("cycle", |_| input(MAX, 1, (1..=MAX).map(|v| [v, v % MAX + 1, MAX_WEIGHT])))
        // Each vertex of the path that is settled gives vertex 1 a better move than the last.
        .large("ever-better-offers", |_| {
            let edges = (2..=MAX / 2).flat_map(|v| [[v, v + 1, 1], [1, v, MAX_WEIGHT / 2 + 2 * v]]);
            input(MAX, 1, edges)
        })
        .run();
}
