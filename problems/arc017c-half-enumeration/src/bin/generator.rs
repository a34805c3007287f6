use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

const MAX_WEIGHT: u32 = 50_000_000;

fn input(target: u32, weights: &[u32]) -> String {
    line([weights.len() as u32, target]) + &lines(weights.iter().map(|w| [w]))
}

/// The target is a subset's sum or one more, since a random one is almost never hit.
fn small(rng: &mut Random) -> String {
    let n = rng.random_range(1..=14);
    let heaviest = [3, 30, MAX_WEIGHT][rng.random_range(0..3)];
    let weights: Vec<u32> = (0..n).map(|_| rng.random_range(1..=heaviest)).collect();
    let sum: u32 = weights.iter().map(|w| w * rng.random_range(0..2)).sum();
    input((sum + rng.random_range(0..2)).max(1), &weights)
}

fn large(rng: &mut Random, heaviest: u32) -> String {
    let weights: Vec<u32> = (0..32).map(|_| rng.random_range(1..=heaviest)).collect();
    input(weights[..16].iter().sum(), &weights)
}

fn main() {
    Generator::new(small)
        .large("random", |rng| large(rng, MAX_WEIGHT))
        .large("many-matches", |rng| large(rng, 10_000))
        .large("all-equal", |_| input(16 * MAX_WEIGHT, &[MAX_WEIGHT; 32]))
        .run();
}
