use cp_jury::{Generator, Random, line};
use rand::Rng;

const MAX_HAT: u32 = 1_000_000_000;

fn input(hats: Vec<u32>) -> String {
    line([hats.len()]) + &line(hats)
}

/// Half the inputs draw only from x, y and x ^ y, since random hats almost never fit.
fn small(rng: &mut Random) -> String {
    let n = rng.random_range(3..=7);
    let mut values: Vec<u32> = (0..8).collect();
    if rng.random_range(0..2) == 1 {
        let (x, y) = (rng.random_range(0..8), rng.random_range(0..8));
        values = vec![x, y, x ^ y];
    }
    input((0..n).map(|_| values[rng.random_range(0..values.len())]).collect())
}

fn main() {
    Generator::new(small)
        .large("random", |rng| input((0..99_999).map(|_| rng.random_range(0..=MAX_HAT)).collect()))
        .large("three-groups", |_| input([MAX_HAT, 512, MAX_HAT ^ 512].repeat(33_333)))
        .large("zeros", |_| input(vec![0; 100_000]))
        .run();
}
