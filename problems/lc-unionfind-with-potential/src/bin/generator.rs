use cp_jury::{Generator, Random, line};
use rand::Rng;

const N: usize = 200_000;
const MODULUS: usize = 998_244_353;

/// Most claims are true of hidden values, since random ones would never be implied.
fn random(rng: &mut Random, n: usize, q: usize) -> String {
    let hidden: Vec<usize> = (0..n).map(|_| rng.random_range(0..MODULUS)).collect();
    let query = |_| {
        let [kind, u, v] = [6, n, n].map(|end| rng.random_range(0..end));
        match kind {
            0..=2 => line([0, u, v, (MODULUS + hidden[u] - hidden[v]) % MODULUS]),
            3 => line([0, u, v, rng.random_range(0..MODULUS)]),
            _ => line([1, u, v]),
        }
    };
    line([n, q]) + &(0..q).map(query).collect::<String>()
}

/// Joins the vertices up to N / 2 in a tree, then asks about each.
fn tree(parent: fn(usize) -> usize) -> String {
    let claims = (1..=N / 2).map(|u| line([0, u, parent(u), MODULUS - 1]));
    line([N, N]) + &claims.chain((1..=N / 2).map(|u| line([1, u, 0]))).collect::<String>()
}

fn main() {
    Generator::new(|rng| {
        let (n, q) = (rng.random_range(1..=8), rng.random_range(1..=20));
        random(rng, n, q)
    })
    .large("random", |rng| random(rng, N, N))
    .large("dense", |rng| random(rng, N / 10, N))
    .large("path", |_| tree(|u| u - 1))
    .large("star", |_| tree(|_| 0))
    .run();
}
