use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

fn input(b: Vec<u32>) -> String {
    line([b.len()]) + &lines(b.into_iter().map(|x| [x]))
}

fn random(rng: &mut Random, len: usize, limit: u32, solvable: bool) -> String {
    let a: Vec<u32> = (0..len).map(|_| rng.random_range(0..limit)).collect();
    input(if solvable { (0..len).map(|i| a[i] ^ a[(i + 1) % len]).collect() } else { a })
}

fn main() {
    Generator::new(|rng| {
        let (len, solvable) = (rng.random_range(2..=7), rng.random_range(0..2) == 1);
        random(rng, len, 16, solvable)
    })
    .large("solvable", |rng| random(rng, 100_000, 1 << 31, true))
    .large("random", |rng| random(rng, 100_000, 1 << 31, false))
    .large("largest", |_| input(vec![(1 << 31) - 1; 100_000]))
    .run();
}
