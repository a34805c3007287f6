use crate::{DEEP, deep_path, samples};
use cp_kit::tree::RootedTree;
use itertools::Itertools;

#[test]
fn agrees_with_the_distances() {
    for sample in samples() {
        let (tree, root, d) = (&sample.tree, sample.root, sample.distances(|_| 1));
        let n = d.len();
        assert_eq!((tree.len(), tree.root()), (n, root));
        let (depths, sizes, children) = (tree.depths(), tree.subtree_sizes(), tree.children());
        for v in 0..n {
            let subtree = (0..n).filter(|&u| d[root][v] + d[v][u] == d[root][u]);
            assert_eq!(depths[v] as u64, d[root][v]);
            assert_eq!(sizes[v], subtree.clone().count());
            assert_eq!(children[v], subtree.filter(|&u| d[v][u] == 1).collect_vec());
            let parent = (0..n).find(|&u| d[u][v] == 1 && d[root][u] < d[root][v]);
            assert_eq!(tree.parent(v), parent);
            let joins = |&(a, b): &_| [(a, Some(b)), (b, Some(a))].contains(&(v, parent));
            assert_eq!(tree.parent_edge(v), sample.edges.iter().position(joins));
            let to = (v * 7) % n;
            let between = (0..n).filter(|&u| d[v][u] + d[u][to] == d[v][to]);
            assert_eq!(tree.path(v, to), between.sorted_by_key(|&u| d[v][u]).collect_vec());
        }
    }
}

#[test]
fn children_come_before_parents() {
    for sample in samples() {
        let tree = sample.tree;
        let order = tree.bottom_up().collect_vec();
        assert!(order.iter().copied().sorted().eq(0..tree.len()));
        for (place, &v) in order.iter().enumerate() {
            assert!(tree.parent(v).map_or(true, |parent| order[place..].contains(&parent)));
        }
        assert!(tree.edges_up().eq(order.iter().filter_map(|&v| Some((v, tree.parent(v)?)))));
    }
}

fn links(tree: &RootedTree) -> Vec<(Option<usize>, Option<usize>)> {
    (0..tree.len()).map(|v| (tree.parent(v), tree.parent_edge(v))).collect()
}

#[test]
fn rerooting_keeps_the_edges() {
    for sample in samples() {
        let expected = RootedTree::from_edges(&sample.edges, 0);
        assert_eq!(links(&sample.tree.rerooted(0)), links(&expected));
    }
}

#[test]
fn parents_may_come_in_any_order() {
    for parents in [vec![], vec![0, 1, 0, 2], vec![3, 0, 4, 2]] {
        let tree = RootedTree::from_parents(&parents);
        let below_root = parents.iter().enumerate().map(|(edge, &p)| (Some(p), Some(edge)));
        assert_eq!(links(&tree), [(None, None)].into_iter().chain(below_root).collect_vec());
        assert_eq!((tree.root(), tree.subtree_sizes()[0]), (0, parents.len() + 1));
    }
}

#[test]
fn a_million_deep() {
    let tree = deep_path();
    assert_eq!((tree.depths()[DEEP], tree.subtree_sizes()[1]), (DEEP, DEEP));
}

#[test]
fn every_edge_list_that_is_no_tree_is_refused() {
    let pairs = (0..4).cartesian_product(0..4).filter(|(a, b)| a <= b);
    let trees =
        pairs.combinations_with_replacement(3).cartesian_product(0..4).filter(|(edges, root)| {
            std::panic::catch_unwind(|| RootedTree::from_edges(edges, *root)).is_ok()
        });
    assert_eq!(trees.count(), 16 * 4); // Cayley's formula, times the roots
}

#[test]
#[should_panic(expected = "must form a tree")]
fn a_vertex_is_not_its_own_parent() {
    RootedTree::from_parents(&[0, 2]);
}

#[test]
#[should_panic(expected = "the edge (1, 2) has an end that is not below n = 2")]
fn edges_count_from_zero() {
    RootedTree::from_edges(&[(1, 2)], 0);
}

#[test]
#[should_panic(expected = "the root 1 is not below n = 1")]
fn the_root_is_a_vertex() {
    RootedTree::from_edges(&[], 1);
}

#[test]
#[should_panic(expected = "vertex 1 is not below n = 1")]
fn only_a_vertex_has_a_parent() {
    RootedTree::from_parents(&[]).parent(1);
}
