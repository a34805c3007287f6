use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

const N: usize = 200_000;

fn input(rng: &mut Random, n: usize, q: usize, value: impl Fn(&mut Random) -> u32) -> String {
    let values = line((0..n).map(|_| value(rng)));
    let query = |_| {
        let l = rng.random_range(1..=n);
        [l, rng.random_range(l..=n)]
    };
    line([n, q]) + &values + &lines((0..q).map(query))
}

/// Values are made of two numbers' powers, so cubes are common; six of them fit a `u128`.
fn small(rng: &mut Random) -> String {
    let [n, q, x, y] = [6u32, 12, 31, 31].map(|most| rng.random_range(1..=most));
    let value = |rng: &mut Random| x.pow(rng.random_range(0..=2)) * y.pow(rng.random_range(0..=2));
    input(rng, n as usize, q as usize, value)
}

fn main() {
    Generator::new(small)
        .large("random", |rng| input(rng, N, N, |rng| rng.random_range(1..=1_000_000)))
        .large("most-factors", |rng| input(rng, N, N, |_| 1 << 19))
        .large("largest-prime", |rng| input(rng, N, N, |_| 999_983))
        .run();
}
