//! Keeps the edges, and searches them for each question.

use proconio::input;

fn main() {
    input! { _: usize, queries: [(u8, usize, usize)] }
    let mut arcs = Vec::new();
    for (kind, u, v) in queries {
        if kind == 0 {
            arcs.extend([(u, v), (v, u)]);
            continue;
        }
        let mut found = vec![u];
        while let Some(arc) = arcs.iter().find(|(a, b)| found.contains(a) && !found.contains(b)) {
            found.push(arc.1);
        }
        println!("{}", u8::from(found.contains(&v)));
    }
}
