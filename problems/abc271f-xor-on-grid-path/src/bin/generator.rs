use cp_jury::{Generator, Random, line};
use rand::Rng;

/// Cells have `bits` random bits, from bit `shift` up.
fn grid(rng: &mut Random, n: usize, bits: u32, shift: u32) -> String {
    let mut row = || line((0..n).map(|_| rng.random_range(0..1u32 << bits) << shift));
    line([n]) + &(0..n).map(|_| row()).collect::<String>()
}

fn small(rng: &mut Random) -> String {
    let (n, bits, shift) =
        (rng.random_range(2..=8), rng.random_range(0..=4), rng.random_range(0..=26));
    grid(rng, n, bits, shift)
}

fn main() {
    Generator::new(small)
        .large("random", |rng| grid(rng, 20, 30, 0))
        .large("high-bits", |rng| grid(rng, 20, 15, 15))
        .large("zeros", |rng| grid(rng, 20, 0, 0))
        .run();
}
