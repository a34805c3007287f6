//! For each query, sets a[v] = 0 and applies the kept claims until nothing new follows.

use proconio::input;
use std::collections::BTreeMap;

fn main() {
    input! { _: usize, q: usize }
    let mut claims: Vec<(usize, usize, i64)> = Vec::new();
    for _ in 0..q {
        input! { kind: u8, u: usize, v: usize }
        let mut a = BTreeMap::from([(v, 0)]);
        while let Some(&(to, from, x)) =
            claims.iter().find(|(to, from, _)| a.contains_key(from) && !a.contains_key(to))
        {
            a.insert(to, (a[&from] + x).rem_euclid(998_244_353));
        }
        if kind == 1 {
            println!("{}", a.get(&u).unwrap_or(&-1));
            continue;
        }
        input! { x: i64 }
        let agrees = a.get(&u).is_none_or(|&known| known == x);
        if agrees {
            claims.extend([(u, v, x), (v, u, -x)]);
        }
        println!("{}", u8::from(agrees));
    }
}
