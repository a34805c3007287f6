use cp_jury::{Generator, Random, line, lines};
use rand::Rng;

const MAX_N: usize = 200_000;
const MAX_ENTRY: u32 = 1_000_000_000;

fn input(pairs: Vec<[u32; 2]>) -> String {
    line([pairs.len()]) + &lines(pairs)
}

/// Deals out units in twos, one to each array, so that the sums agree.
fn small(rng: &mut Random) -> String {
    let n = rng.random_range(1..=4);
    let mut pairs = vec![[0; 2]; n];
    for _ in 0..rng.random_range(0..=9) {
        pairs[rng.random_range(0..n)][0] += 1;
        pairs[rng.random_range(0..n)][1] += 1;
    }
    input(pairs)
}

fn main() {
    Generator::new(small)
        .large("random", |rng| {
            let a: Vec<u32> = (0..MAX_N).map(|_| rng.random_range(0..=MAX_ENTRY)).collect();
            input(a.iter().zip(a.iter().rev()).map(|(&a, &b)| [a, b]).collect())
        })
        .large("all-equal", |_| input(vec![[MAX_ENTRY; 2]; MAX_N]))
        .run();
}
