//! Growth jobs of the `tree` topic: `bench-tree JOB SHAPE N` prints a digest.

use cp_jury::{Random, TreeShape};
use cp_kit::tree::{HeavyPaths, IsomorphismClasses, Lca, RootedTree, diameter};
use rand::Rng;

const USAGE: &str = "the arguments are diameter|lca|jump|isomorphism SHAPE N";

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [job, shape, n] = &arguments[..] else { panic!("{USAGE}") };
    let named = |candidate: &TreeShape| format!("{candidate:?}").eq_ignore_ascii_case(shape);
    let shape = TreeShape::ALL.into_iter().find(named).expect(USAGE);
    let (n, rng) = (n.parse().expect(USAGE), &mut Random::new(0));
    let parents = shape.parents(n, rng);
    let digest = match job.as_str() {
        "diameter" => {
            let edges: Vec<_> = parents.into_iter().zip(1..).collect();
            diameter(&RootedTree::from_edges(&edges, n / 2)).path.len()
        }
        "lca" => {
            let ancestors = Lca::new(&RootedTree::from_parents(&parents));
            (0..n).map(|v| ancestors.lca(v, rng.random_range(0..n))).sum()
        }
        "jump" => {
            let paths = HeavyPaths::new(&RootedTree::from_parents(&parents));
            (0..n).filter_map(|v| paths.jump(v, rng.random_range(0..n), v % 32)).sum()
        }
        "isomorphism" => IsomorphismClasses::new().classify(&RootedTree::from_parents(&parents))[0],
        _ => panic!("{USAGE}"),
    };
    println!("{digest}");
}
