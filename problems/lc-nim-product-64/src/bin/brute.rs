//! The definition for numbers below 16. No table of it reaches 2^64, so larger numbers are
//! multiplied out bit by bit, by Conway's rules for the Fermat powers 2^(2^k).

use cp_kit::io::Reader;

fn by_definition() -> [[u64; 16]; 16] {
    let mut table = [[0; 16]; 16];
    for (a, b) in (0..256).map(|cell| (cell / 16, cell % 16)) {
        let smaller = (0..a).flat_map(|x| (0..b).map(move |y| (x, y)));
        let options: Vec<u64> =
            smaller.map(|(x, y)| table[x][b] ^ table[a][y] ^ table[x][y]).collect();
        table[a][b] = (0..).find(|value| !options.contains(value)).unwrap();
    }
    table
}

fn bits(x: u64) -> impl Iterator<Item = u32> {
    (0..64).filter(move |i| (x >> i) & 1 == 1)
}

/// 2^i times 2^j. The bits of an exponent name its Fermat factors: distinct ones multiply as usual,
/// and one that is shared, F, gives F + F/2.
fn of_powers(i: u32, j: u32) -> u64 {
    if i & j == 0 {
        return 1 << (i + j);
    }
    let shared = 1 << (i & j).ilog2();
    let rest = bits(of_powers(i - shared, j - shared));
    rest.fold(0, |sum, k| sum ^ of_powers(k, shared) ^ of_powers(k, shared - 1))
}

fn main() {
    let (mut input, table) = (Reader::stdin(), by_definition());
    for _ in 0..input.read::<usize>() {
        let (a, b): (u64, u64) = input.read();
        let terms = bits(a).flat_map(|i| bits(b).map(move |j| of_powers(i, j)));
        let small = a < 16 && b < 16;
        println!(
            "{}",
            if small { table[a as usize][b as usize] } else { terms.fold(0, |x, y| x ^ y) }
        );
    }
}
