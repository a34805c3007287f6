use cp_jury::{Generator, Random, line};
use rand::Rng;

const N: usize = 1_000_000;
const Q: usize = 100_000;

/// One query in `rarity` sets a letter to one of `letters`.
fn input(rng: &mut Random, text: String, letters: &[u8], q: usize, rarity: u32) -> String {
    let n = text.len();
    let query = |_| {
        let [a, b] = [(); 2].map(|()| rng.random_range(1..=n));
        match rng.random_range(0..rarity) {
            0 => format!("1 {a} {}\n", letters[rng.random_range(0..letters.len())] as char),
            _ => line([2, a.min(b), a.max(b)]),
        }
    };
    line([n, q]) + &text + "\n" + &(0..q).map(query).collect::<String>()
}

fn random(rng: &mut Random, n: usize, letters: &[u8], q: usize) -> String {
    let text = (0..n).map(|_| letters[rng.random_range(0..letters.len())] as char).collect();
    input(rng, text, letters, q, 3)
}

/// Its prefixes of length 4^k are palindromes, and those of length 2 · 4^k break weak hashes.
fn thue_morse(_: &mut Random) -> String {
    let text: String = (0..N).map(|i| ['a', 'b'][i.count_ones() as usize % 2]).collect();
    line([N, Q]) + &text + "\n" + &(0..Q).map(|i| line([2, 1, 1 << (i % 20)])).collect::<String>()
}

fn main() {
    Generator::new(|rng| {
        let (n, q) = (rng.random_range(1..=10), rng.random_range(1..=20));
        random(rng, n, b"az", q)
    })
    .large("random", |rng| random(rng, N, b"abcdefghijklmnopqrstuvwxyz", Q))
    .large("all-equal", |rng| input(rng, "z".repeat(N), b"z", Q, 50))
    .large("thue-morse", thue_morse)
    .run();
}
