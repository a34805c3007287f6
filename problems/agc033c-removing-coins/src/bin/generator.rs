use cp_jury::{Generator, Random, TreeShape, line, lines};
use rand::Rng;

fn input(shape: TreeShape, n: usize, rng: &mut Random) -> String {
    line([n]) + &lines(shape.edges(n, rng).into_iter().map(|ends| ends.map(|v| v + 1)))
}

fn main() {
    Generator::new(|rng| input(TreeShape::Random, rng.random_range(1..=11), rng))
        .large("path", |rng| input(TreeShape::Path, 200_000, rng))
        .large("star", |rng| input(TreeShape::Star, 200_000, rng))
        .large("random", |rng| input(TreeShape::Random, 200_000, rng))
        .run();
}
