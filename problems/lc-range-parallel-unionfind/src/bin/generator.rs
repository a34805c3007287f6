use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

const N: usize = 500_000;

/// The i-th query has a length of at most `longest(i)`.
fn random(rng: &mut Random, n: usize, q: usize, longest: impl Fn(usize) -> usize) -> String {
    let values = line((0..n).map(|_| rng.random_range(0..998_244_353)));
    let query = |i| {
        let k = rng.random_range(0..=longest(i).min(n));
        [k, rng.random_range(0..=n - k), rng.random_range(0..=n - k)]
    };
    line([n, q]) + &values + &lines((0..q).map(query))
}

fn main() {
    Generator::new(|rng| {
        let (n, q) = (rng.random_range(1..=20), rng.random_range(1..=6));
        random(rng, n, q, |_| n)
    })
    .large("random", |rng| random(rng, N, N, |_| N))
    .large("short", |rng| random(rng, N, N, |_| 15))
    // Fills one level of blocks after another, each in a random order.
    .large("growing", |rng| random(rng, N, N, |i| 2 << (19 * i / N)))
    .large("periods", |_| {
        line([N, N]) + &line(vec![998_244_352; N]) + &lines((0..N).map(|k| [k, 0, N - k]))
    })
    .run();
}
