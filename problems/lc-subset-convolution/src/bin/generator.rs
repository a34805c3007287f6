use cp_jury::{Generator, Random, line};
use rand::Rng;

const MODULUS: u32 = 998_244_353;

fn input(rng: &mut Random, n: usize, least: u32) -> String {
    let mut values = || line((0..1 << n).map(|_| rng.random_range(least..MODULUS)));
    line([n]) + &values() + &values()
}

fn main() {
    Generator::new(|rng| {
        let (n, least) = (rng.random_range(0..=7), [0, MODULUS - 2][rng.random_range(0..2)]);
        input(rng, n, least)
    })
    .large("random", |rng| input(rng, 20, 0))
    .large("greatest", |rng| input(rng, 20, MODULUS - 1))
    .run();
}
