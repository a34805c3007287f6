use cp_jury::{Generator, Random, line};
use rand::Rng;

fn random(rng: &mut Random, n: usize, bits: u32) -> String {
    line([n]) + &line((0..n).map(|_| rng.random_range(0..1u64 << bits)))
}

fn main() {
    Generator::new(|rng| {
        let (n, bits) = (rng.random_range(2..=20), [2, 8, 32, 60][rng.random_range(0..4)]);
        random(rng, n, bits)
    })
    .large("random", |rng| random(rng, 300_000, 60))
    .large("largest-sum", |_| line([300_000]) + &line([1u64 << 59, (1 << 59) - 1].repeat(150_000)))
    .run();
}
