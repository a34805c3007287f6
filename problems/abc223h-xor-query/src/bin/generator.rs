use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

const N: usize = 400_000;
const Q: usize = 200_000;

/// Each target is the XOR of two values from its range or just beside it.
fn input(rng: &mut Random, values: Vec<u64>, q: usize, longest: usize) -> String {
    let n = values.len();
    let query = |_| {
        let start = rng.random_range(0..n);
        let end = rng.random_range(start + 1..=n.min(start + longest));
        let [a, b] =
            [(); 2].map(|()| values[rng.random_range(start.saturating_sub(1)..n.min(end + 1))]);
        [start as u64 + 1, end as u64, if a == b { a } else { a ^ b }]
    };
    line([n, q]) + &line(&values) + &lines((0..q).map(query))
}

fn random(rng: &mut Random, n: usize, bits: u32, q: usize, longest: usize) -> String {
    let values = (0..n).map(|_| rng.random_range(1..1 << bits)).collect();
    input(rng, values, q, longest)
}

fn main() {
    Generator::new(|rng| {
        let [n, q] = [10, 12].map(|most| rng.random_range(1..=most));
        let bits = [2, 4, 60][rng.random_range(0..3)];
        random(rng, n, bits, q, n)
    })
    .large("long-ranges", |rng| random(rng, N, 60, Q, N))
    .large("nearly-full-rank", |rng| random(rng, N, 60, Q, 70))
    .large("single-bits", |rng| input(rng, (0..N).map(|i| 1 << (i % 60)).collect(), Q, 70))
    .run();
}
