use cp_jury::{Generator, Random, line, lines};
use itertools::Itertools;
use rand::Rng;

const N: usize = 40;

fn graph(n: usize, mut joined: impl FnMut(usize, usize) -> bool) -> String {
    let edges = (0..n).array_combinations().filter(|&[u, v]| joined(u, v)).collect_vec();
    line([n, edges.len()]) + &lines(edges)
}

fn random(rng: &mut Random, n: usize, density: f64) -> String {
    graph(n, |_, _| rng.random_bool(density))
}

fn main() {
    Generator::new(|rng| {
        let (n, density) = (rng.random_range(1..=12), rng.random_range(0.0..0.8));
        random(rng, n, density)
    })
    .large("sparse", |rng| random(rng, N, 0.15))
    .large("dense", |rng| random(rng, N, 0.5))
    // Every degree is the same and low, and few vertices never split the graph.
    .large("four-regular", |_| graph(N, |u, v| [1, 9, N - 9, N - 1].contains(&(v - u))))
    .large("no-edges", |_| graph(N, |_, _| false))
    .run();
}
