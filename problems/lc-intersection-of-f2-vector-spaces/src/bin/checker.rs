//! Accepts as many independent words as expected, each in both spans.

use cp_jury::{Tokens, check, ensure};

fn list(tokens: &mut Tokens) -> Result<Vec<u32>, String> {
    let n = tokens.read()?;
    tokens.vec(n)
}

fn rank(mut words: Vec<u32>) -> usize {
    let mut rank = 0;
    while let Some(pivot) = words.pop() {
        words.iter_mut().for_each(|word| *word = (*word ^ pivot).min(*word));
        rank += usize::from(pivot != 0);
    }
    rank
}

fn main() {
    check(|input, output, expected| {
        (1..=input.read::<usize>()?).try_for_each(|case| {
            let (basis, dimension) = (list(output)?, list(expected)?.len());
            ensure(basis.len() == dimension, format!("case {case}: the dimension is {dimension}"))?;
            ensure(rank(basis.clone()) == dimension, format!("case {case}: dependent words"))?;
            ["first", "second"].into_iter().try_for_each(|name| {
                let space = list(input)?;
                let inside = rank([&space[..], &basis].concat()) == space.len();
                ensure(inside, format!("case {case}: a word is outside the {name} space"))
            })
        })
    });
}
