//! Wrong: taking the longest problem that still fits can leave a gap that others would fill.

use proconio::input;

fn main() {
    input! { n: usize, limit: u64, mut times: [u64; n] }
    times.sort_unstable();
    let take = |spent, time| if spent + time <= limit { spent + time } else { spent };
    println!("{}", times.into_iter().rfold(0, take));
}
