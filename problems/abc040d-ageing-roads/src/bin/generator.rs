use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

const N: u32 = 100_000;
const YEARS: u32 = 200_000;

fn input(rng: &mut Random, n: u32, roads: Vec<[u32; 3]>, q: u32, years: u32) -> String {
    let queries = (0..q).map(|_| [rng.random_range(1..=n), rng.random_range(0..=years)]);
    line([n, roads.len() as u32]) + &lines(roads) + &line([q]) + &lines(queries)
}

fn random(rng: &mut Random, n: u32, m: u32, q: u32, years: u32) -> String {
    let road = |_| {
        let a = rng.random_range(0..n);
        [a + 1, (a + rng.random_range(1..n)) % n + 1, rng.random_range(1..=years)]
    };
    let roads = (0..m).map(road).collect();
    input(rng, n, roads, q, years)
}

fn small(rng: &mut Random) -> String {
    let n = rng.random_range(1..=8);
    let (m, q) = (rng.random_range(0..=2 * (n - 1)), rng.random_range(1..=6));
    random(rng, n, m, q, 5)
}

/// Each road twice, to reach the largest M.
fn tree(rng: &mut Random, road: fn(u32) -> [u32; 3]) -> String {
    input(rng, N, (1..N).chain(1..N).map(road).collect(), N, YEARS)
}

fn main() {
    Generator::new(small)
        .large("random", |rng| random(rng, N, 2 * N, N, YEARS))
        .large("path", |rng| tree(rng, |a| [a, a + 1, 2 * a]))
        // Sets of equal size meet in every year, which makes the deepest trees.
        .large("binomial", |rng| {
            tree(rng, |a| [(a & (a - 1)) + 1, a + 1, YEARS - a.trailing_zeros()])
        })
        .run();
}
