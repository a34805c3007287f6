use cp_jury::{Generator, Random, line};
use rand::Rng;

/// The second half is the first one backwards, and then `swaps` pairs of letters swap.
fn mirrored(rng: &mut Random, n: usize, last_letter: char, swaps: usize) -> String {
    let half: Vec<char> = (0..n).map(|_| rng.random_range('a'..=last_letter)).collect();
    let mut letters: Vec<char> = half.iter().chain(half.iter().rev()).copied().collect();
    for _ in 0..swaps {
        letters.swap(rng.random_range(0..2 * n), rng.random_range(0..2 * n));
    }
    line([n]) + &line([String::from_iter(letters)])
}

fn small(rng: &mut Random) -> String {
    let (n, swaps) = (rng.random_range(1..=7), rng.random_range(0..4));
    let last_letter = ['a', 'b', 'c', 'z'][rng.random_range(0..4)];
    mirrored(rng, n, last_letter, swaps)
}

fn main() {
    Generator::new(small)
        .large("palindrome", |rng| mirrored(rng, 18, 'z', 0))
        .large("two-letters", |rng| mirrored(rng, 18, 'b', 2))
        .large("one-letter", |rng| mirrored(rng, 18, 'a', 0))
        .run();
}
