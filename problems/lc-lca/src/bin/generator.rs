use cp_jury::{Generator, Random, TreeShape, line, lines};
use rand::Rng;

const N: usize = 500_000;

fn input(rng: &mut Random, shape: TreeShape, n: usize, q: usize) -> String {
    let parents = line(shape.parents(n, rng));
    let query = |_| {
        let (u, other) = (rng.random_range(0..n), rng.random_range(0..n - 1));
        if other < u { [other, u] } else { [u, other + 1] }
    };
    line([n, q]) + &parents + &lines((0..q).map(query))
}

fn small(rng: &mut Random) -> String {
    let (shape, n, q) = (TreeShape::any(rng), rng.random_range(2..=40), rng.random_range(1..=30));
    input(rng, shape, n, q)
}

fn main() {
    Generator::new(small)
        .large("random", |rng| input(rng, TreeShape::Random, N, N))
        .large("deep", |rng| input(rng, TreeShape::Deep, N, N))
        .large("path", |rng| input(rng, TreeShape::Path, N, N))
        .large("binary", |rng| input(rng, TreeShape::Binary, N, N))
        .run();
}
