//! Wrong: "the XOR of all hats is 0" is necessary but not enough, as four ones show.

use proconio::input;

fn main() {
    input! { n: usize, hats: [u32; n] }
    println!("{}", if hats.iter().fold(0, |sum, a| sum ^ a) == 0 { "Yes" } else { "No" });
}
