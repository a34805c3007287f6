use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

const MAX: usize = 200_000;

fn input(a: Vec<usize>, queries: Vec<[usize; 2]>) -> String {
    line([a.len(), queries.len()]) + &line(a) + &lines(queries)
}

fn random(n: usize, q: usize, largest: usize, rng: &mut Random) -> String {
    let a = (0..n).map(|_| rng.random_range(0..=largest)).collect();
    input(a, (0..q).map(|_| [rng.random_range(1..=n), rng.random_range(0..=largest)]).collect())
}

fn small(rng: &mut Random) -> String {
    let n = rng.random_range(1..=8);
    let largest = rng.random_range(0..=n + 1);
    random(n, rng.random_range(1..=10), largest, rng)
}

fn main() {
    Generator::new(small)
        .large("small-values", |rng| random(MAX, MAX, MAX / 10, rng))
        .large("large-values", |rng| random(MAX, MAX, 1_000_000_000, rng))
        // The mex jumps between 0 and N.
        .large("jumping", |_| input((0..MAX).collect(), [[1, MAX], [1, 0]].repeat(MAX / 2)))
        .run();
}
