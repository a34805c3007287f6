//! Wrong: it takes for granted that every inner letter can be deleted.

use proconio::input;

fn main() {
    input! { s: String }
    println!("{}", if s.len() % 2 == 1 { "First" } else { "Second" });
}
