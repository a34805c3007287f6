use cp_jury::{Generator, Random, line};
use rand::Rng;

const N: usize = 4096;

fn input(rng: &mut Random, [n, m, k]: [usize; 3], ones: f64) -> String {
    let mut row = |width| {
        let digits = (0..width).map(|_| if rng.random_bool(ones) { '1' } else { '0' });
        digits.chain(['\n']).collect::<String>()
    };
    line([n, m, k]) + &(0..n + m).map(|i| row(if i < n { m } else { k })).collect::<String>()
}

fn main() {
    Generator::new(|rng| {
        let sizes = [6, 80, 80].map(|most| rng.random_range(1..=most));
        input(rng, sizes, 0.5)
    })
    .large("random", |rng| input(rng, [N; 3], 0.5))
    .large("all-ones", |rng| input(rng, [N - 1; 3], 1.0))
    .large("one-row", |rng| input(rng, [1, N, N], 0.5))
    .run();
}
