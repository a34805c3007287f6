use cp_jury::{Generator, Random, TreeShape, line, lines};
use rand::Rng;

const N: usize = 500_000;

/// Jumps are shorter than `longest`.
fn input(rng: &mut Random, shape: TreeShape, n: usize, q: usize, longest: usize) -> String {
    let edges = lines(shape.edges(n, rng));
    line([n, q])
        + &edges
        + &lines((0..q).map(|_| [n, n, longest].map(|end| rng.random_range(0..end))))
}

fn main() {
    Generator::new(|rng| {
        let (shape, n, q) =
            (TreeShape::any(rng), rng.random_range(2..=30), rng.random_range(1..=30));
        input(rng, shape, n, q, n.min(9))
    })
    .large("random", |rng| input(rng, TreeShape::Random, N, N, 25))
    .large("binary", |rng| input(rng, TreeShape::Binary, N, N, 35))
    .large("path", |rng| input(rng, TreeShape::Path, N, N, N / 3))
    .large("caterpillar", |rng| input(rng, TreeShape::Caterpillar, N, N, N / 6))
    .run();
}
