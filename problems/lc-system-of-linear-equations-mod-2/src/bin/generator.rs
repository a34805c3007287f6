use cp_jury::{Generator, Random, line};
use rand::Rng;

const MAX: usize = 4096;

fn random_bits(rng: &mut Random, len: usize) -> Vec<u8> {
    (0..len).map(|_| rng.random_range(0..2)).collect()
}

/// `n` equations in `m` unknowns; those after the first `fresh` are XORs of two earlier ones.
fn system(rng: &mut Random, n: usize, m: usize, fresh: usize, solvable: bool) -> String {
    let mut rows: Vec<Vec<u8>> = (0..fresh).map(|_| random_bits(rng, m)).collect();
    for i in fresh..n {
        let (first, second) = (&rows[rng.random_range(0..i)], &rows[rng.random_range(0..i)]);
        rows.push(first.iter().zip(second).map(|(x, y)| x ^ y).collect());
    }
    let b = if solvable {
        let x = random_bits(rng, m);
        rows.iter().map(|row| row.iter().zip(&x).fold(0, |sum, (a, x)| sum ^ (a & x))).collect()
    } else {
        random_bits(rng, n)
    };
    let text =
        rows.iter().chain([&b]).flat_map(|row| row.iter().map(|bit| b'0' + bit).chain(*b"\n"));
    line([n, m]) + &text.map(char::from).collect::<String>()
}

fn main() {
    Generator::new(|rng| {
        let (n, m) = (rng.random_range(1..=11), rng.random_range(1..=11));
        let (fresh, solvable) = (rng.random_range(1..=n), rng.random_range(0..3) > 0);
        system(rng, n, m, fresh, solvable)
    })
    .large("random", |rng| system(rng, MAX, MAX, MAX, true))
    .large("half-rank", |rng| system(rng, MAX, MAX, MAX / 2, true))
    .large("rank-one", |rng| system(rng, MAX, MAX, 1, true))
    .large("contradictory", |rng| system(rng, MAX, MAX, MAX - 64, false))
    .run();
}
