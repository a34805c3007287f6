//! Tries each side of the disc's route for each nail. The disc must then fit between all that is
//! above the route and all that is below it.

use itertools::{Itertools, iproduct};
use proconio::input;

fn main() {
    input! { nails: [(f64, f64)] }
    let diameter = |above: Vec<&(f64, f64)>| {
        let below = nails.iter().filter(|nail| !above.contains(nail)).collect_vec();
        let across = iproduct!(&above, &below).map(|(a, b)| (a.0 - b.0).hypot(a.1 - b.1));
        let walls = above.iter().map(|a| a.1 + 100.0).chain(below.iter().map(|b| 100.0 - b.1));
        across.chain(walls).fold(200.0, f64::min)
    };
    println!("{:.6}", nails.iter().powerset().map(diameter).fold(0.0, f64::max) / 2.0);
}
