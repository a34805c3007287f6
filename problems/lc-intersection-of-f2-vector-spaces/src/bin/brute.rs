//! Lists both spans, and picks common members until they span all the others.

use cp_kit::io::Reader;
use std::collections::BTreeSet;

fn span(words: &[u32]) -> BTreeSet<u32> {
    let chosen = |subset: u32| (0..words.len()).filter(move |i| (subset >> i) & 1 == 1);
    (0..1 << words.len()).map(|subset| chosen(subset).fold(0, |sum, i| sum ^ words[i])).collect()
}

fn main() {
    let mut input = Reader::stdin();
    for _ in 0..input.read::<usize>() {
        let [u, v] = [(); 2].map(|()| {
            let n = input.read();
            span(&input.vec(n))
        });
        let common = &u & &v;
        let mut basis = Vec::new();
        while let Some(&missing) = common.difference(&span(&basis)).last() {
            basis.push(missing);
        }
        print!("{}", cp_jury::line([basis.len() as u32].iter().chain(&basis)));
    }
}
