use cp_jury::{Generator, Random, line};
use rand::Rng;

const MAX_TIME: u32 = 1_000_000_000;

fn input(rng: &mut Random, n: u32, limit: u32, longest: u32) -> String {
    line([n, limit]) + &line((0..n).map(|_| rng.random_range(1..=longest)))
}

fn small(rng: &mut Random) -> String {
    let n = rng.random_range(1..=14);
    let longest = [5, 100, MAX_TIME / 4, MAX_TIME][rng.random_range(0..4)];
    let limit = rng.random_range(1..=longest.saturating_mul(n).min(MAX_TIME));
    input(rng, n, limit, longest)
}

fn main() {
    Generator::new(small)
        .large("half-fit", |rng| input(rng, 40, MAX_TIME, MAX_TIME / 10))
        .large("few-fit", |rng| input(rng, 40, MAX_TIME, MAX_TIME))
        .large("all-equal", |rng| input(rng, 40, 20, 1))
        .run();
}
