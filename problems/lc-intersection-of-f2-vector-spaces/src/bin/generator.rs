use cp_jury::{Generator, Random, line};
use rand::Rng;
use rand::seq::SliceRandom;

/// `n` independent words of `bits` bits: distinct highest bits, then hidden by XORing each word
/// into others.
fn space(rng: &mut Random, n: usize, bits: u32) -> String {
    let mut highest: Vec<u32> = (0..bits).map(|bit| 1 << bit).collect();
    highest.shuffle(rng);
    let mut words: Vec<u32> =
        highest[..n].iter().map(|&bit| bit | rng.random_range(0..bit)).collect();
    for source in 0..n {
        let targets = rng.random_range(0..1u32 << n) & !(1 << source);
        for target in 0..n {
            words[target] ^= words[source] * ((targets >> target) & 1);
        }
    }
    line([n as u32].into_iter().chain(words))
}

fn cases(rng: &mut Random, count: usize, bits: u32, least: u32, most: u32) -> String {
    let spaces = (0..2 * count).map(|_| {
        let n = rng.random_range(least..=most);
        space(rng, n as usize, bits)
    });
    line([count]) + &spaces.collect::<String>()
}

fn main() {
    Generator::new(|rng| {
        let (count, bits) = (rng.random_range(1..=3), rng.random_range(1..=8));
        cases(rng, count, bits, 0, bits)
    })
    .large("full", |rng| cases(rng, 100_000, 30, 30, 30))
    .large("overlapping", |rng| cases(rng, 100_000, 30, 15, 29))
    .run();
}
