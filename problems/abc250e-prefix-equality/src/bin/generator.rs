use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

const N: usize = 200_000;

fn random(rng: &mut Random, n: usize, most: usize, q: usize) -> String {
    let mut table = |rows: usize, columns: usize, most: usize| {
        lines((0..rows).map(|_| Vec::from_iter((0..columns).map(|_| rng.random_range(1..=most)))))
    };
    line([n]) + &table(2, n, most) + &line([q]) + &table(q, 2, n)
}

fn small(rng: &mut Random) -> String {
    let [n, most, q] = [8, 5, 12].map(|most| rng.random_range(1..=most));
    random(rng, n, most, q)
}

/// Distinct multiples of 4096, swapped in pairs, so that every second answer is Yes.
fn swapped_pairs(_: &mut Random) -> String {
    let sequence = |swap: usize| line((0..N).map(|i| ((i ^ swap) + 1) << 12));
    line([N]) + &sequence(0) + &sequence(1) + &line([N]) + &lines((1..=N).map(|x| [x, x]))
}

fn main() {
    Generator::new(small)
        .large("random", |rng| random(rng, N, 1_000_000_000, N))
        .large("all-equal", |rng| random(rng, N, 1, N))
        .large("swapped-pairs", swapped_pairs)
        .run();
}
