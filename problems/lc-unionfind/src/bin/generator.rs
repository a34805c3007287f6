use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

const N: usize = 200_000;

fn random(rng: &mut Random, n: usize, q: usize) -> String {
    line([n, q]) + &lines((0..q).map(|_| [2, n, n].map(|end| rng.random_range(0..end))))
}

/// Makes a path of half the vertices, then asks about its ends.
fn path(edge: fn(usize) -> [usize; 3]) -> String {
    line([N, N]) + &lines((0..N / 2).map(edge)) + &line([1, 0, N / 2]).repeat(N / 2)
}

fn main() {
    Generator::new(|rng| {
        let (n, q) = (rng.random_range(1..=8), rng.random_range(1..=16));
        random(rng, n, q)
    })
    .large("random", |rng| random(rng, N, N))
    .large("path", |_| path(|u| [0, u, u + 1]))
    .large("path-reversed", |_| path(|u| [0, u + 1, u]))
    .run();
}
