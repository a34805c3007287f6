//! Accepts any independent set of the expected size.

use cp_jury::{check, ensure};

fn main() {
    check(|input, output, expected| {
        let (n, m): (usize, usize) = (input.read()?, input.read()?);
        let (size, wanted): (usize, usize) = (output.read()?, expected.read()?);
        ensure(size == wanted, format!("the set has {size} vertices, not {wanted}"))?;
        let mut chosen = vec![false; n];
        for v in output.vec::<usize>(size)? {
            ensure(v < n, format!("vertex {v} is outside the graph"))?;
            ensure(
                !std::mem::replace(&mut chosen[v], true),
                format!("vertex {v} is listed twice"),
            )?;
        }
        for _ in 0..m {
            let (u, v): (usize, usize) = (input.read()?, input.read()?);
            ensure(!chosen[u] || !chosen[v], format!("{u} and {v} have an edge"))?;
        }
        Ok(())
    });
}
