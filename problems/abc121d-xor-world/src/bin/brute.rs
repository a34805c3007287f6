//! XORs the integers one by one.

use proconio::input;

fn main() {
    input! { a: u64, b: u64 }
    println!("{}", (a..=b).fold(0, |sum, x| sum ^ x));
}
