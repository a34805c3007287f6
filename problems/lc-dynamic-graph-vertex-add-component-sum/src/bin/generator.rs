use cp_jury::{Generator, Random, line};
use rand::Rng;
use std::collections::HashSet;

const N: usize = 300_000;
const MAX: usize = 1_000_000_000;

/// The i-th query is of a kind from `kinds(i)`; one that would be invalid becomes a question.
fn random(rng: &mut Random, n: usize, q: usize, kinds: fn(usize) -> &'static [u8]) -> String {
    let mut text = line([n, q]) + &line((0..n).map(|_| rng.random_range(0..=MAX)));
    let (mut edges, mut present) = (Vec::new(), HashSet::new());
    for i in 0..q {
        let (u, v) = (rng.random_range(0..n), rng.random_range(0..n));
        text += &match kinds(i)[rng.random_range(0..kinds(i).len())] {
            0 if u != v && present.insert((u.min(v), u.max(v))) => {
                edges.push((u.min(v), u.max(v)));
                line([0, u, v])
            }
            1 if !edges.is_empty() => {
                let (a, b) = edges.swap_remove(rng.random_range(0..edges.len()));
                present.remove(&(a, b));
                line(if u <= v { [1, a, b] } else { [1, b, a] })
            }
            2 => line([2, v, rng.random_range(0..=MAX)]),
            _ => line([3, v]),
        };
    }
    text
}

/// Builds a path and cuts it again, with a question after each change.
fn path() -> String {
    let changes = [0, 1].into_iter().flat_map(|kind| (0..N / 4).map(move |v| [kind, v, v + 1]));
    let queries: String = changes.map(|change| line(change) + &line([3, change[2]])).collect();
    line([N, N]) + &line(vec![MAX; N]) + &queries
}

fn main() {
    let grow_then_cut = |i| if i < N / 2 { &[0, 0, 3][..] } else { &[1, 1, 3] };
    Generator::new(|rng| {
        let (n, q) = (rng.random_range(1..=7), rng.random_range(1..=30));
        random(rng, n, q, |_| &[3, 0, 0, 1, 2])
    })
    .large("random", |rng| random(rng, N, N, |_| &[0, 0, 0, 1, 2, 3]))
    .large("long-lived-edges", |rng| random(rng, N, N, grow_then_cut))
    .large("giant-component", |rng| random(rng, N / 4, N, grow_then_cut))
    .large("path", |_| path())
    .run();
}
