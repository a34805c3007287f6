//! Tries every x, and picks differences of solutions until they reach all solutions.

use cp_kit::io::Reader;
use std::collections::BTreeSet;

fn main() {
    let mut input = Reader::stdin();
    let (n, m): (usize, usize) = input.read();
    let rows: Vec<u32> =
        input.vec::<String>(n).iter().map(|row| u32::from_str_radix(row, 2).unwrap()).collect();
    let b: String = input.read();
    let product = |x: u32| rows.iter().map(move |row| b'0' + (row & x).count_ones() as u8 % 2);
    let solutions: Vec<u32> = (0..1 << m).filter(|&x| product(x).eq(b.bytes())).collect();

    let Some(&last) = solutions.last() else { return println!("-1") };
    let (mut reached, mut kernel) = (BTreeSet::from([last]), Vec::new());
    for x in solutions {
        if !reached.contains(&x) {
            kernel.push(x ^ last);
            reached = reached.iter().flat_map(|&y| [y, y ^ x ^ last]).collect();
        }
    }
    println!("{}\n{last:0m$b}", kernel.len());
    kernel.iter().for_each(|vector| println!("{vector:0m$b}"));
}
