//! Row i of the inverse is the set of rows that XOR to row i of the identity. Tries every set.

use cp_kit::io::Reader;

fn main() {
    let mut input = Reader::stdin();
    let n: usize = input.read();
    let rows: Vec<u32> =
        input.vec::<String>(n).iter().map(|row| u32::from_str_radix(row, 2).unwrap()).collect();
    let xor = |set: u32| (0..n).fold(0, |sum, i| sum ^ (rows[i] * (set >> (n - 1 - i) & 1)));
    let inverse = (0..n).rev().map(|bit| (0..1 << n).find(|&set| xor(set) == 1 << bit));
    match inverse.collect::<Option<Vec<u32>>>() {
        Some(inverse) => inverse.iter().for_each(|row| println!("{row:0n$b}")),
        None => println!("-1"),
    }
}
