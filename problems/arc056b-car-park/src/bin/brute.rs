//! Lets each driver in turn search the empty spaces.

use proconio::input;

fn main() {
    input! { n: usize, m: usize, entrance: usize, lanes: [(usize, usize); m] }
    let mut taken = vec![false; n + 1];
    for driver in 1..=n {
        let (mut seen, mut stack) = (vec![false; n + 1], vec![entrance]);
        while let Some(at) = stack.pop() {
            if !taken[at] && !seen[at] {
                seen[at] = true;
                stack.extend(lanes.iter().filter(|lane| lane.0 == at).map(|lane| lane.1));
                stack.extend(lanes.iter().filter(|lane| lane.1 == at).map(|lane| lane.0));
            }
        }
        if seen[driver] {
            taken[driver] = true;
            println!("{driver}");
        }
    }
}
