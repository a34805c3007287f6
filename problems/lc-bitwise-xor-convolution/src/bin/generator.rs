use cp_jury::{Generator, Random, line};
use rand::Rng;
use std::ops::Range;

const MODULUS: u32 = 998_244_353;

fn random(rng: &mut Random, n: u32, values: Range<u32>) -> String {
    let mut sequence = || line((0..1 << n).map(|_| rng.random_range(values.clone())));
    line([n]) + &sequence() + &sequence()
}

fn main() {
    Generator::new(|rng| {
        let n = rng.random_range(0..=7);
        let values = [0..4, MODULUS - 2..MODULUS, 0..MODULUS][rng.random_range(0..3)].clone();
        random(rng, n, values)
    })
    .large("random", |rng| random(rng, 20, 0..MODULUS))
    .large("largest", |rng| random(rng, 20, MODULUS - 1..MODULUS))
    .run();
}
