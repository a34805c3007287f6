//! Plays out every game, on the list of edges that are left.

use proconio::input;

fn wins(edges: &[(usize, usize)]) -> bool {
    (0..edges.len()).any(|cut| {
        let mut loose = [&edges[..cut], &edges[cut + 1..]].concat();
        let (mut reached, mut kept) = (vec![1], Vec::new());
        while let Some(i) =
            loose.iter().position(|(a, b)| reached.contains(a) || reached.contains(b))
        {
            reached.extend([loose[i].0, loose[i].1]);
            kept.push(loose.remove(i));
        }
        !wins(&kept)
    })
}

fn main() {
    input! { n: usize, edges: [(usize, usize); n - 1] }
    println!("{}", if wins(&edges) { "Alice" } else { "Bob" });
}
