use cp_jury::{Generator, Random, TreeShape, line};
use rand::Rng;

const N: usize = 500_000;

fn input(shape: TreeShape, n: usize, rng: &mut Random) -> String {
    line([n]) + &line(shape.parents(n, rng))
}

fn main() {
    Generator::new(|rng| input(TreeShape::any(rng), rng.random_range(1..=30), rng))
        .large("random", |rng| input(TreeShape::Random, N, rng))
        .large("path", |rng| input(TreeShape::Path, N, rng))
        .large("star", |rng| input(TreeShape::Star, N, rng))
        .large("caterpillar", |rng| input(TreeShape::Caterpillar, N, rng))
        .run();
}
