use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

const N: usize = 200_000;

fn input(n: usize, entrance: usize, lanes: Vec<[usize; 2]>) -> String {
    line([n, lanes.len(), entrance]) + &lines(lanes)
}

fn lanes(rng: &mut Random, n: usize, m: usize) -> Vec<[usize; 2]> {
    (0..m).map(|_| [rng.random_range(1..=n), rng.random_range(1..=n)]).collect()
}

fn small(rng: &mut Random) -> String {
    let (n, m) = (rng.random_range(1..=8), rng.random_range(0..=12));
    input(n, rng.random_range(1..=n), lanes(rng, n, m))
}

fn main() {
    Generator::new(small)
        .large("random", |rng| input(N, N, lanes(rng, N, N)))
        .large("path", |_| input(N, N, (1..N).map(|u| [u, u + 1]).collect()))
        .large("star", |_| input(N, N - 1, (1..N).map(|u| [N, u]).collect()))
        .run();
}
