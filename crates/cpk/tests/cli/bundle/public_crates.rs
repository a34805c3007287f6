//! Well-known crates, inlined for a judge without them: the bundle prints what the crate prints.

use crate::support::Scratch;

fn behaves_as_the_crate(package: &str, version: &str, source: &str) {
    let (scratch, id) = (Scratch::workspace().sharing_target(), format!("uses-{package}"));
    let keys = format!("judge = \"library-checker\"\n[dependencies]\n{package} = \"={version}\"");
    scratch.problem(&id, &keys, source).write(&format!("testcases/{id}/sample-1.in"), "");
    let expected = scratch.cpk(&["run", &id]).exits(0).stdout;
    assert!(!expected.is_empty());
    scratch.write(&format!("testcases/{id}/sample-1.out"), expected);
    let ran = scratch.cpk(&["bundle", &id]).exits(0).says("1 case passed");
    ran.says(&format!("Part of {package} {version}")).never_says("pruned bundle");
}

#[test]
#[ignore = "it downloads and builds the crate; .ci/run runs it"]
fn num() {
    let source = r#"use num::{BigInt, Complex, Integer, One, Zero, rational::Ratio};
fn main() {
    let factorial = (1..=30).fold(BigInt::one(), |product, n| product * n);
    println!("{factorial} {:?}", factorial.div_rem(&BigInt::from(1_000_000_007)));
    println!("{} {}", Ratio::new(1, 3) + Ratio::new(1, 6), Complex::new(1, 2) * Complex::i());
    println!("{} {} {}", 12u64.lcm(&18), num::integer::sqrt(99), i32::zero().is_even());
}"#;
    behaves_as_the_crate("num", "0.4.3", source);
}

#[test]
#[ignore = "it downloads and builds the crate; .ci/run runs it"]
fn petgraph() {
    let source = r#"use petgraph::algo::{dijkstra, kosaraju_scc, toposort};
use petgraph::{graph::DiGraph, unionfind::UnionFind};
fn main() {
    let graph = DiGraph::<(), u32>::from_edges([(0, 1, 4), (1, 2, 5), (0, 2, 10)]);
    let distances = dijkstra(&graph, 0.into(), None, |edge| *edge.weight());
    println!("{:?}", graph.node_indices().map(|v| distances[&v]).collect::<Vec<_>>());
    println!("{:?} {:?}", toposort(&graph, None).ok(), kosaraju_scc(&graph));
    let mut sets = UnionFind::<usize>::new(3);
    println!("{} {}", sets.union(0, 2), sets.equiv(0, 1));
}"#;
    behaves_as_the_crate("petgraph", "0.8.2", source);
}

#[test]
#[ignore = "it downloads and builds the crate; .ci/run runs it"]
fn ndarray() {
    let source = r#"use ndarray::{Array2, Axis, array, s};
fn main() {
    let step = array![[1i64, 1], [1, 0]];
    let power = (0..10).fold(Array2::<i64>::eye(2), |product, _| product.dot(&step));
    println!("{power} {} {}", power.slice(s![.., 1]).sum(), (&power + &step.t()).sum_axis(Axis(0)));
}"#;
    behaves_as_the_crate("ndarray", "0.16.1", source);
}

#[test]
#[ignore = "it downloads and builds the crate; .ci/run runs it"]
fn rustc_hash() {
    let source = r#"use rustc_hash::{FxHashMap, FxHashSet};
fn main() {
    let mut counts = FxHashMap::default();
    "a bb a ccc".split(' ').for_each(|word| *counts.entry(word).or_insert(0) += 1);
    println!("{counts:?} {:?}", (0..9u64).collect::<FxHashSet<_>>());
}"#;
    behaves_as_the_crate("rustc-hash", "2.1.1", source);
}

#[test]
#[ignore = "it downloads and builds the crate; .ci/run runs it"]
fn superslice() {
    let source = r#"use superslice::Ext;
fn main() {
    let mut values = [1, 3, 3, 5];
    println!("{} {:?}", values.upper_bound(&3), values.equal_range(&3));
    while values.next_permutation() { println!("{values:?}"); }
}"#;
    behaves_as_the_crate("superslice", "1.0.0", source);
}

#[test]
#[ignore = "it downloads and builds the crate; .ci/run runs it"]
fn ordered_float() {
    let source = r#"use ordered_float::{NotNan, OrderedFloat};
fn main() {
    let heap = std::collections::BinaryHeap::from([2.5, f64::NAN, -1.0].map(OrderedFloat));
    println!("{:?} {}", heap.into_sorted_vec(), NotNan::new(1.5).unwrap() + NotNan::new(2.0).unwrap());
}"#;
    behaves_as_the_crate("ordered-float", "5.0.0", source);
}
