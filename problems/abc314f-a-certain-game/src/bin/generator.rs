use cp_jury::{Generator, TreeShape, line, lines};
use rand::Rng;

const N: usize = 200_000;

/// The edges of a tree, in any order, are valid matches.
fn input(edges: Vec<[usize; 2]>) -> String {
    line([edges.len() + 1]) + &lines(edges.iter().map(|ends| ends.map(|player| player + 1)))
}

fn main() {
    Generator::new(|rng| input(TreeShape::any(rng).edges(rng.random_range(2..=9), rng)))
        .large("random", |rng| input(TreeShape::Random.edges(N, rng)))
        .large("balanced", |rng| input(TreeShape::Path.edges(N, rng)))
        .large("one-by-one", |rng| input(TreeShape::Star.edges(N, rng)))
        .run();
}
