use cp_jury::{Generator, Random, TreeShape, line, lines};
use rand::Rng;

const N: usize = 200_000;

fn graph(n: usize, edges: Vec<[usize; 2]>) -> String {
    line([n, edges.len()]) + &lines(edges)
}

fn random(rng: &mut Random, n: usize, m: usize) -> String {
    graph(n, (0..m).map(|_| [(); 2].map(|()| rng.random_range(0..n))).collect())
}

/// Each two rails beside each other are a cut, so there are very many classes of cuts.
fn ladder(_: &mut Random) -> String {
    let n = N / 3 * 2;
    let rungs = (0..n).step_by(2).map(|v| [v, v + 1]);
    graph(n, rungs.chain((2..n).map(|v| [v - 2, v])).collect())
}

fn main() {
    Generator::new(|rng| {
        let (n, m) = (rng.random_range(1..=9), rng.random_range(1..=16));
        random(rng, n, m)
    })
    .large("sparse", |rng| random(rng, N, N))
    .large("dense", |rng| random(rng, N / 3, N))
    .large("path", |rng| graph(N, TreeShape::Path.edges(N, rng)))
    .large("ring", |_| graph(N, (0..N).map(|v| [v, (v + 1) % N]).collect()))
    .large("ladder", ladder)
    .run();
}
