//! Divides each number by all that is allowed.

use proconio::input;

fn main() {
    input! { n: u64, p: u64 }
    let rest = |mut x: u64| {
        while let Some(divisor) = (2..=p).find(|&divisor| x.is_multiple_of(divisor)) {
            x /= divisor;
        }
        x
    };
    println!("{}", (1..=n).filter(|&x| rest(x) == 1).count());
}
