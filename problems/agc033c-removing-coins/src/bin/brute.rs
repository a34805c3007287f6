//! Plays out every game, on the set of vertices that hold coins.

use proconio::{input, marker::Usize1};

/// `towards[v][u]` is the neighbour of u on the way to v.
fn wins(coins: u32, towards: &[Vec<usize>]) -> bool {
    let held = (0..towards.len()).filter(|v| (coins >> v) & 1 == 1);
    held.clone().any(|v| {
        let slid = held.clone().filter(|&u| u != v).fold(0, |set, u| set | (1 << towards[v][u]));
        !wins(slid, towards)
    })
}

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1); n - 1] }
    let mut towards = vec![vec![n; n]; n];
    for (v, next) in towards.iter_mut().enumerate() {
        next[v] = v;
        while next.contains(&n) {
            for (near, far) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
                if next[near] != n && next[far] == n {
                    next[far] = near;
                }
            }
        }
    }
    println!("{}", if wins((1 << n) - 1, &towards) { "First" } else { "Second" });
}
