use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

const MAX_CASES: usize = 1_000_000;

fn input(cases: usize, mut number: impl FnMut() -> u64) -> String {
    line([cases]) + &lines((0..cases).map(|_| [number(), number()]))
}

fn any_width(rng: &mut Random) -> u64 {
    let width = 1 << rng.random_range(0..=6);
    rng.random::<u64>() >> (64 - width)
}

fn main() {
    Generator::new(|rng| input(rng.random_range(1..=4), || any_width(rng)))
        .large("random", |rng| input(MAX_CASES, || rng.random()))
        .large("mixed-widths", |rng| input(MAX_CASES, || any_width(rng)))
        .large("all-ones", |_| input(MAX_CASES, || u64::MAX))
        .run();
}
