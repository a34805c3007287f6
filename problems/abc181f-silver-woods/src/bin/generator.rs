use cp_jury::{Generator, Random, line, lines};
use itertools::Itertools;
use rand::Rng;

fn input(nails: impl Iterator<Item = [i32; 2]>) -> String {
    let nails = nails.unique().collect_vec();
    line([nails.len()]) + &lines(nails)
}

fn random(rng: &mut Random, n: usize, reach: i32) -> String {
    input((0..n).map(|_| [reach, 99].map(|most| rng.random_range(-most..=most))))
}

fn main() {
    Generator::new(|rng| {
        let (n, reach) = (rng.random_range(1..=9), [5, 40, 99][rng.random_range(0..3)]);
        random(rng, n, reach)
    })
    .large("random", |rng| random(rng, 100, 99))
    .large("fence", |_| input((0..100).map(|i| [i % 2, 2 * i - 99])))
    .large("equal-gaps", |_| input((0..100).map(|i| [i / 10 * 20 - 90, i % 10 * 20 - 90])))
    .run();
}
