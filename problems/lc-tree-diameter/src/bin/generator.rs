use cp_jury::{Generator, Random, TreeShape, line, lines};
use rand::Rng;
use std::ops::RangeInclusive;

const N: usize = 500_000;
const HEAVIEST: usize = 1_000_000_000;

fn input(rng: &mut Random, shape: TreeShape, n: usize, weights: RangeInclusive<usize>) -> String {
    let edges = shape.edges(n, rng).into_iter();
    line([n]) + &lines(edges.map(|[a, b]| [a, b, rng.random_range(weights.clone())]))
}

fn small(rng: &mut Random) -> String {
    let (shape, n) = (TreeShape::any(rng), rng.random_range(1..=14));
    let heaviest = [1, 5, HEAVIEST][rng.random_range(0..3)];
    input(rng, shape, n, 1..=heaviest)
}

fn main() {
    Generator::new(small)
        .large("random", |rng| input(rng, TreeShape::Random, N, 1..=HEAVIEST))
        .large("path", |rng| input(rng, TreeShape::Path, N, HEAVIEST..=HEAVIEST))
        .large("star", |rng| input(rng, TreeShape::Star, N, 1..=HEAVIEST))
        .run();
}
