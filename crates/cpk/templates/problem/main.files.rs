//! {{title}}
//! {{url}}

use cp_kit::io::{Reader, Writer};

fn main() {
    let mut input = Reader::new({{input}});
    let mut out = Writer::new({{output}});
    let n: usize = input.read();
    let a: Vec<i64> = input.vec(n);
    out.line(a.iter().sum::<i64>());
    out.flush();
}
