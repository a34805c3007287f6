use cp_jury::{Generator, Random, TreeShape, line, lines};
use rand::Rng;

fn input(shape: TreeShape, n: usize, rng: &mut Random) -> String {
    line([n]) + &lines(shape.edges(n, rng).into_iter().map(|ends| ends.map(|v| v + 1)))
}

fn main() {
    Generator::new(|rng| input(TreeShape::Random, rng.random_range(2..=9), rng))
        .large("path", |rng| input(TreeShape::Path, 100_000, rng))
        .large("star", |rng| input(TreeShape::Star, 100_000, rng))
        .large("binary", |rng| input(TreeShape::Binary, 100_000, rng))
        .run();
}
