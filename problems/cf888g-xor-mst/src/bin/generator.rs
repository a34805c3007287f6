use cp_jury::{Generator, Random, line};
use rand::Rng;

const N: usize = 200_000;

fn input(n: usize, value: impl FnMut(usize) -> usize) -> String {
    line([n]) + &line((0..n).map(value))
}

/// Few ones make the trie deep and lopsided.
fn sparse(rng: &mut Random, ones: usize) -> usize {
    (0..ones).fold(0, |value, _| value | 1 << rng.random_range(0..30))
}

fn main() {
    Generator::new(|rng| {
        let (n, bits) = (rng.random_range(1..=14), [2, 5, 30][rng.random_range(0..3)]);
        input(n, |_| rng.random_range(0..1 << bits))
    })
    .large("random", |rng| input(N, |_| rng.random_range(0..1 << 30)))
    .large("consecutive", |_| input(N, |i| i))
    .large("few-ones", |rng| input(N, |_| sparse(rng, 5)))
    .large("all-equal", |_| input(N, |_| (1 << 30) - 1))
    .run();
}
