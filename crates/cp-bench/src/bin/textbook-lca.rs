//! The textbook answer to `lc-lca`: binary lifting, with the kit's reader and writer.

use cp_kit::io::{Reader, Writer};

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (n, q): (usize, usize) = input.read();
    let (mut parent, mut depth) = (vec![0u32; n], vec![0u32; n]);
    for v in 1..n {
        parent[v] = input.read();
        depth[v] = depth[parent[v] as usize] + 1;
    }
    // up[k][v] is 2^k steps above v.
    let mut up = vec![parent];
    for k in 0..n.ilog2() as usize {
        up.push(up[k].iter().map(|&v| up[k][v as usize]).collect());
    }
    for _ in 0..q {
        let (mut u, mut v): (usize, usize) = input.read();
        if depth[u] < depth[v] {
            (u, v) = (v, u);
        }
        let gap = depth[u] - depth[v];
        for (k, jump) in up.iter().enumerate() {
            if gap >> k & 1 == 1 {
                u = jump[u] as usize;
            }
        }
        if u != v {
            for jump in up.iter().rev() {
                if jump[u] != jump[v] {
                    (u, v) = (jump[u] as usize, jump[v] as usize);
                }
            }
            u = up[0][u] as usize;
        }
        out.line(u);
    }
}
