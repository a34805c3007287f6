//! Accepts any simple path that has the expected weight.

use cp_jury::{check, ensure};
use itertools::Itertools;
use std::collections::HashMap;

fn main() {
    check(|input, output, expected| {
        let n: usize = input.read()?;
        let mut weights = HashMap::new();
        for _ in 1..n {
            let (a, b, c): (usize, usize, u64) = (input.read()?, input.read()?, input.read()?);
            weights.insert((a.min(b), a.max(b)), c);
        }
        let (claimed, count): (u64, usize) = (output.read()?, output.read()?);
        ensure((1..=n).contains(&count), format!("a path cannot have {count} vertices"))?;
        let path: Vec<usize> = output.vec(count)?;
        ensure(path.iter().all(|&v| v < n), "the path has a vertex outside the tree")?;
        ensure(path.iter().all_unique(), "the path repeats a vertex")?;
        let mut weight = 0;
        for (&a, &b) in path.iter().tuple_windows() {
            let edge = weights.get(&(a.min(b), a.max(b)));
            weight += edge.ok_or_else(|| format!("{a}-{b} is no edge"))?;
        }
        ensure(weight == claimed, format!("the path weighs {weight}, not {claimed}"))?;
        let diameter: u64 = expected.read()?;
        ensure(weight == diameter, format!("the path weighs {weight}; expected {diameter}"))
    });
}
