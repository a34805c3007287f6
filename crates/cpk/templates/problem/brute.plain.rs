//! Follows the statement literally, however slowly.

use cp_kit::io::Reader;

fn main() {
    let mut input = Reader::stdin();
    let n: usize = input.read();
    let a: Vec<i64> = input.vec(n);
    todo!("answer by brute force for {a:?}");
}
