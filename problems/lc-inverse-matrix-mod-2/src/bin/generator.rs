use cp_jury::{Generator, Random, line};
use rand::Rng;
use rand::seq::SliceRandom;

const N: usize = 4096;

fn text(rows: Vec<Vec<u8>>) -> String {
    let digits = rows.iter().flat_map(|row| row.iter().map(|bit| b'0' + bit).chain(*b"\n"));
    line([rows.len()]) + &digits.map(char::from).collect::<String>()
}

/// The identity after `steps` random XORs of one row into another, with its rows shuffled.
fn invertible(rng: &mut Random, n: usize, steps: usize) -> Vec<Vec<u8>> {
    let mut rows: Vec<Vec<u8>> =
        (0..n).map(|i| (0..n).map(|j| u8::from(i == j)).collect()).collect();
    for _ in 0..steps {
        let (target, source) = (rng.random_range(0..n), rng.random_range(0..n));
        if target != source {
            rows[target] = rows[target].iter().zip(&rows[source]).map(|(x, y)| x ^ y).collect();
        }
    }
    rows.shuffle(rng);
    rows
}

/// Only the last step of an elimination shows that there is no inverse.
fn nearly_invertible(rng: &mut Random) -> String {
    let mut rows = invertible(rng, N, 20 * N);
    rows.iter_mut().for_each(|row| row[N - 1] = row[0]);
    text(rows)
}

fn main() {
    Generator::new(|rng| match (rng.random_range(1..=11), rng.random()) {
        (n, true) => text(invertible(rng, n, 4 * n)),
        (n, false) => {
            text((0..n).map(|_| (0..n).map(|_| rng.random_range(0..2)).collect()).collect())
        }
    })
    .large("dense", |rng| text(invertible(rng, N, 20 * N)))
    .large("permutation", |rng| text(invertible(rng, N, 0)))
    .large("nearly-invertible", nearly_invertible)
    .run();
}
