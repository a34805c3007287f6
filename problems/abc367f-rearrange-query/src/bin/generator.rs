use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

const N: usize = 200_000;

/// Three queries in four have ranges of the same length.
fn input(rng: &mut Random, a: Vec<usize>, b: Vec<usize>, q: usize) -> String {
    let n = a.len();
    let query = |_| {
        let mut lengths = [rng.random_range(1..=n); 2];
        if rng.random_range(0..4) == 3 {
            lengths[1] = rng.random_range(1..=n);
        }
        let ends = lengths.map(|length| rng.random_range(length..=n));
        [ends[0] + 1 - lengths[0], ends[0], ends[1] + 1 - lengths[1], ends[1]]
    };
    line([n, q]) + &line(a) + &line(b) + &lines((0..q).map(query))
}

fn random(rng: &mut Random, n: usize, most: usize, q: usize) -> String {
    let [a, b] = [(); 2].map(|()| (0..n).map(|_| rng.random_range(1..=most)).collect());
    input(rng, a, b, q)
}

fn small(rng: &mut Random) -> String {
    let [n, most, q] = [9, 4, 12].map(|most| rng.random_range(1..=most));
    random(rng, n, most.min(n), q)
}

fn main() {
    Generator::new(small)
        .large("random", |rng| random(rng, N, N, N))
        .large("all-equal", |rng| input(rng, vec![N; N], vec![N; N], N))
        .large("alternating", |rng| input(rng, [1, N].repeat(N / 2), [N, 1].repeat(N / 2), N))
        .run();
}
