use cp_jury::{Generator, Random, line, lines};
use rand::Rng;
use std::collections::HashSet;

const Q: u32 = 500_000;

/// `count` queries of the kinds that `kind` gives for their index, on values from `value`.
/// Half the removals name a value that was inserted, and an empty set gets an insertion in
/// place of a question.
fn queries(
    rng: &mut Random,
    count: u32,
    kind: impl Fn(&mut Random, u32) -> u32,
    value: impl Fn(&mut Random) -> u32,
) -> String {
    let (mut set, mut inserted) = (HashSet::new(), Vec::new());
    let rows = (0..count).map(|index| {
        let kind = if set.is_empty() { kind(rng, index) % 2 } else { kind(rng, index) };
        let mut x = value(rng);
        if kind == 0 {
            set.insert(x);
            inserted.push(x);
        } else if kind == 1 {
            if !inserted.is_empty() && rng.random_range(0..2) == 1 {
                x = inserted[rng.random_range(0..inserted.len())];
            }
            set.remove(&x);
        }
        [kind, x]
    });
    line([count]) + &lines(rows)
}

fn main() {
    let any_kind = |rng: &mut Random, _| rng.random_range(0..3);
    let any_value = |rng: &mut Random| rng.random_range(0..1 << 30);
    // Values with few ones make even a compressed trie deep.
    let sparse = |rng: &mut Random| (0..5).fold(0, |x, _| x | (1 << rng.random_range(0..30)));
    Generator::new(|rng| {
        // The longer inputs hold enough members to split the trie's leaves.
        let longest = [10, 400][rng.random_range(0..2)];
        let (count, bits) = (rng.random_range(1..=longest), rng.random_range(1..=30));
        queries(rng, count, any_kind, |rng| rng.random_range(0..1 << bits))
    })
    .large("random", |rng| queries(rng, Q, any_kind, any_value))
    .large("fill-then-ask", |rng| queries(rng, Q, |_, i| 2 * u32::from(i >= Q / 2), any_value))
    .large("fill", |rng| queries(rng, Q, |_, i| 2 * u32::from(i == Q - 1), any_value))
    .large("deep", |rng| queries(rng, Q, any_kind, sparse))
    .run();
}
