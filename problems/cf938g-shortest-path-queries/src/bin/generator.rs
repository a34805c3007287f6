use cp_jury::{Generator, Random, TreeShape, line, lines};
use rand::Rng;
use std::collections::HashSet;

const N: usize = 200_000;

/// A connected graph: a tree whose parents are less than their children, and some other edges.
struct Graph {
    parents: Vec<usize>,
    others: Vec<[usize; 2]>,
    present: HashSet<[usize; 2]>,
}

impl Graph {
    /// Adds an edge if it is new. Half the time it enters the tree, and frees the edge that it replaces.
    fn insert(&mut self, rng: &mut Random, [x, y]: [usize; 2]) -> bool {
        let new = x < y && self.present.insert([x, y]);
        if new {
            let freed =
                if rng.random() { std::mem::replace(&mut self.parents[y - 1], x) } else { x };
            self.others.push([freed, y]);
        }
        new
    }
}

fn ends(rng: &mut Random, n: usize) -> [usize; 2] {
    let (a, b) = (rng.random_range(0..n), rng.random_range(0..n));
    [a.min(b), a.max(b)]
}

/// It starts with up to `extra` edges besides the tree.
fn input(rng: &mut Random, shape: TreeShape, [n, extra, q]: [usize; 3], bits: u32) -> String {
    let parents = shape.parents(n, rng);
    let mut edges: Vec<[usize; 2]> = (1..n).map(|v| [parents[v - 1], v]).collect();
    let mut graph = Graph { parents, others: Vec::new(), present: edges.iter().copied().collect() };
    for _ in 0..extra {
        let edge = ends(rng, n);
        edges.extend(graph.insert(rng, edge).then_some(edge));
    }
    let weighted = edges.iter().map(|[x, y]| [x + 1, y + 1, rng.random_range(0..1 << bits)]);
    let mut text = line([n, edges.len()]) + &lines(weighted) + &line([q]);
    for left in (0..q).rev() {
        let [x, y] = ends(rng, n);
        text += &match rng.random_range(0..3) {
            0 if left > 0 && graph.insert(rng, [x, y]) => {
                line([1, x + 1, y + 1, rng.random_range(0..1 << bits)])
            }
            1 if left > 0 && !graph.others.is_empty() => {
                let [x, y] = graph.others.swap_remove(rng.random_range(0..graph.others.len()));
                graph.present.remove(&[x, y]);
                line([2, x + 1, y + 1])
            }
            _ => line([3, x + 1, y + 1]),
        };
    }
    text
}

fn main() {
    Generator::new(|rng| {
        let sizes = [2..=7, 0..=3, 1..=25].map(|range| rng.random_range(range));
        let (shape, bits) = (TreeShape::any(rng), [3, 30][rng.random_range(0..2)]);
        input(rng, shape, sizes, bits)
    })
    .large("few-cycles", |rng| input(rng, TreeShape::Path, [N, 1, N], 30))
    .large("many-cycles", |rng| input(rng, TreeShape::Random, [N * 3 / 4, N / 4, N], 30))
    .large("dense", |rng| input(rng, TreeShape::Random, [1000, N / 4, N], 30))
    .run();
}
