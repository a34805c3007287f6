use crate::support::assert_panics;
use crate::{DEEP, Sample, deep_path, samples};
use cp_kit::tree::Preorder;
use itertools::Itertools;

fn search(sample: &Sample, v: usize, parent: usize) -> Vec<usize> {
    let ends = sample.edges.iter().filter(|&&(a, b)| a == v || b == v).map(|&(a, b)| a ^ b ^ v);
    let below =
        ends.filter(|&child| child != parent).sorted().flat_map(|child| search(sample, child, v));
    [v].into_iter().chain(below).collect()
}

#[test]
fn agrees_with_a_recursive_search() {
    for sample in samples() {
        let (preorder, n) = (Preorder::new(&sample.tree), sample.tree.len());
        assert_eq!(preorder.order(), search(&sample, sample.root, n));
        for v in 0..n {
            let below = search(&sample, v, sample.tree.parent(v).unwrap_or(n));
            assert_eq!(preorder.order()[preorder.subtree(v)], below);
            assert_eq!(preorder.order()[preorder.position(v)], v);
            assert!((0..n).all(|u| preorder.is_ancestor(v, u) == below.contains(&u)));
        }
    }
}

#[test]
fn a_million_deep() {
    let preorder = Preorder::new(&deep_path());
    assert_eq!(preorder.subtree(7), 7..DEEP + 1);
    assert_panics("vertex 1000001 is not below n", || preorder.position(DEEP + 1));
}
