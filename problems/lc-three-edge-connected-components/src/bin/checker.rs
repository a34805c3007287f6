//! Accepts the expected classes, in any order and with their vertices in any order.

use cp_jury::{Tokens, check, ensure};

/// For each vertex, the least vertex of its class.
fn partition(tokens: &mut Tokens, n: usize) -> Result<Vec<usize>, String> {
    let mut least = vec![None; n];
    for _ in 0..tokens.read::<usize>()? {
        let size = tokens.read()?;
        let class: Vec<usize> = tokens.vec(size)?;
        let first = *class.iter().min().ok_or("a class is empty")?;
        for v in class {
            ensure(v < n, format!("vertex {v} is outside the graph"))?;
            ensure(least[v].replace(first).is_none(), format!("vertex {v} is listed twice"))?;
        }
    }
    (0..n).map(|v| least[v].ok_or(format!("vertex {v} is missing"))).collect()
}

fn main() {
    check(|input, output, expected| {
        let n = input.read()?;
        let (ours, wanted) = (partition(output, n)?, partition(expected, n)?);
        match (0..n).find(|&v| ours[v] != wanted[v]) {
            Some(v) => Err(format!("vertex {v} is in the wrong class")),
            None => Ok(()),
        }
    });
}
