//! Library Checker, Maximum Independent Set.
//!
//! Take a vertex of the greatest degree or leave it out, and solve the components that remain apart.

use cp_kit::io::{Reader, Writer};
use cp_kit::mitm::maximum_independent_set;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (n, m) = input.read();
    let chosen = maximum_independent_set(n, &input.vec(m));
    out.line(chosen.len());
    out.line(chosen);
}
