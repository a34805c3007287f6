use crate::{DEEP, deep_path, samples};
use cp_kit::tree::{IsomorphismClasses, RootedTree};
use itertools::Itertools;
use std::collections::HashMap;

fn brackets(children: &[Vec<usize>], v: usize) -> String {
    format!("({})", children[v].iter().map(|&child| brackets(children, child)).sorted().join(""))
}

#[test]
fn classes_match_bracket_strings_across_trees() {
    let (mut shapes, mut known) = (IsomorphismClasses::new(), HashMap::new());
    assert_eq!(shapes.count(), 0);
    for sample in samples() {
        let children = sample.tree.children();
        for (v, class) in shapes.classify(&sample.tree).into_iter().enumerate() {
            assert_eq!(*known.entry(brackets(&children, v)).or_insert(class), class);
        }
    }
    assert_eq!(known["()"], 0);
    assert!(known.into_values().sorted().eq(0..shapes.count()));
}

/// Grows a leaf on one tree of every class, in every way, and counts the classes of each size.
fn count_classes(mut class: impl FnMut(&RootedTree) -> usize) -> Vec<usize> {
    let mut level: Vec<Vec<usize>> = vec![vec![]];
    let counts = (1..=11).map(|n| {
        let grown = level.iter().flat_map(|tree| (0..n).map(move |v| [tree, &[v][..]].concat()));
        level = grown.unique_by(|parents| class(&RootedTree::from_parents(parents))).collect();
        level.len()
    });
    counts.collect()
}

#[test]
fn rooted_trees_follow_a000081() {
    let mut shapes = IsomorphismClasses::new();
    let counts = count_classes(|tree| shapes.classify(tree)[0]);
    assert_eq!(counts, [1, 2, 4, 9, 20, 48, 115, 286, 719, 1842, 4766]); // n = 2..=12
}

#[test]
fn unrooted_trees_follow_a000055() {
    let mut shapes = IsomorphismClasses::new();
    let counts = count_classes(|tree| shapes.classify_unrooted(tree));
    assert_eq!(counts, [1, 1, 2, 3, 6, 11, 23, 47, 106, 235, 551]); // n = 2..=12
}

#[test]
fn a_million_deep() {
    assert_eq!(IsomorphismClasses::new().classify(&deep_path())[0], DEEP);
}
