use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

const N: i32 = 200_000;

/// Each query takes one of the latest `reach` versions.
fn random(rng: &mut Random, n: i32, q: i32, reach: usize) -> String {
    let mut versions = vec![-1];
    let query = |i| {
        let k = versions[versions.len() - rng.random_range(1..=reach.min(versions.len()))];
        let [kind, u, v] = [3, n, n].map(|end| rng.random_range(0..end));
        if kind < 2 {
            versions.push(i);
        }
        [kind / 2, k, u, v]
    };
    line([n, q]) + &lines((0..q).map(query))
}

/// Builds the deepest tree, then branches off it again and again from its deepest vertices.
fn binomial(rng: &mut Random) -> String {
    let size = 1 << 16;
    let mut children: Vec<i32> = (1..size).collect();
    children.sort_by_key(|v| v.trailing_zeros());
    let build = (-1..).zip(children).map(|(k, v)| [0, k, v & (v - 1), v]);
    let branch = (size - 1..N)
        .map(|i| [i % 2, size - 2, size - 1 - (1 << (i % 16)), rng.random_range(0..2 * size)]);
    line([N, N]) + &lines(build.chain(branch))
}

fn main() {
    Generator::new(|rng| {
        let (n, q) = (rng.random_range(1..=10), rng.random_range(1..=30));
        random(rng, n, q, 3)
    })
    .large("bushy", |rng| random(rng, N, N, usize::MAX))
    .large("one-line", |rng| random(rng, N, N, 1))
    .large("binomial", binomial)
    .large("only-merges", |_| line([N, N]) + &lines((0..N).map(|i| [0, i - 1, 0, N - 1 - i])))
    .run();
}
