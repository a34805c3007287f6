//! Takes or leaves each problem.

use proconio::input;

fn best(times: &[u64], spent: u64, limit: u64) -> u64 {
    match times {
        _ if spent > limit => 0,
        [] => spent,
        [time, rest @ ..] => best(rest, spent, limit).max(best(rest, spent + time, limit)),
    }
}

fn main() {
    input! { n: usize, limit: u64, times: [u64; n] }
    println!("{}", best(&times, 0, limit));
}
