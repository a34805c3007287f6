use cp_jury::{Generator, Random, line};
use itertools::Itertools;
use rand::Rng;

const N: u64 = 200_000;

fn input(l: u64, r: u64, a: Vec<u64>) -> String {
    line([a.len() as u64, l, r]) + &line(a)
}

fn small(rng: &mut Random) -> String {
    let (n, bits) = (rng.random_range(1..=8), [2, 4, 6, 60][rng.random_range(0..4)]);
    let a = (0..n).map(|_| rng.random_range(0..1u64 << bits)).collect_vec();
    let xors = a.iter().powerset().map(|subset| subset.into_iter().fold(0, |sum, x| sum ^ x));
    let count = xors.unique().count() as u64;
    let l = rng.random_range(1..=count);
    input(l, rng.random_range(l..=count), a)
}

fn main() {
    let random = |rng: &mut Random| (0..N).map(|_| rng.random_range(0..1 << 60)).collect();
    let long_runs = || (0..N).map(|i| (1 << (60 - i % 60)) - 1).collect();
    Generator::new(small)
        .large("last", |rng| input((1 << 60) - N, 1 << 60, random(rng)))
        .large("middle", |_| input((1 << 59) - N / 2, (1 << 59) + N / 2, long_runs()))
        .run();
}
