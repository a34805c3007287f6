//! Accepts any renumbering of the expected groups.

use cp_jury::{check, ensure};

fn main() {
    check(|input, output, expected| {
        let (n, k, groups): (usize, usize, usize) =
            (input.read()?, output.read()?, expected.read()?);
        ensure(k == groups, format!("K is {k}; expected {groups}"))?;
        let (ours, theirs): (Vec<usize>, Vec<usize>) = (output.vec(n)?, expected.vec(n)?);
        // If no number spans two groups, K groups need all K numbers, one each.
        let mut first_with = vec![None; k];
        for v in 0..n {
            let first = first_with.get_mut(ours[v]);
            let u = *first.ok_or_else(|| format!("{} is not below K", ours[v]))?.get_or_insert(v);
            ensure(theirs[u] == theirs[v], format!("subtrees {u} and {v} are not isomorphic"))?;
        }
        Ok(())
    });
}
