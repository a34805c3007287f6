use cp_jury::{Generator, Random};
use rand::Rng;

/// Draws from the first `letters` of the alphabet, never the same twice in a row.
fn input(length: usize, letters: u8, rng: &mut Random) -> String {
    let mut letter = letters - 1;
    let next = |_| {
        letter = (letter + rng.random_range(1..letters)) % letters;
        char::from(b'a' + letter)
    };
    (0..length).map(next).chain(['\n']).collect()
}

fn main() {
    Generator::new(|rng| input(rng.random_range(3..=11), rng.random_range(2..=4), rng))
        .large("random", |rng| input(100_000, 26, rng))
        .large("two-letters", |rng| input(100_000, 2, rng))
        .run();
}
