//! Accepts -1 where it is expected, and otherwise any sequence that meets the statement.

use cp_jury::{check, ensure};

fn main() {
    check(|input, output, expected| {
        let (m, k): (u32, i64) = (input.read()?, input.read()?);
        let first: i64 = output.read()?;
        if first == -1 {
            return ensure(expected.read::<i64>()? == -1, "a sequence exists");
        }
        let sequence = [vec![first], output.vec((2 << m) - 1)?].concat();
        // For each value, the XOR of all that precedes each of its occurrences.
        let mut before = vec![Vec::new(); 1 << m];
        let mut sum = 0;
        for value in sequence {
            ensure((0..1 << m).contains(&value), format!("{value} is out of range"))?;
            before[value as usize].push(sum);
            sum ^= value;
        }
        before.iter().zip(0..).try_for_each(|(sums, value)| {
            ensure(sums.len() == 2, format!("{value} occurs {} times", sums.len()))?;
            let stretch = sums[0] ^ sums[1] ^ value;
            ensure(stretch == k, format!("the stretch of {value} has XOR {stretch}"))
        })
    });
}
