//! {{title}}
//! {{url}}

use cp_kit::io::{Reader, Writer};

fn solve(input: &mut Reader, out: &mut Writer) {
    let n: usize = input.read();
    let a: Vec<i64> = input.vec(n);
    out.line(a.iter().sum::<i64>());
}

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let test_cases: usize = input.read();
    for _ in 0..test_cases {
        solve(&mut input, &mut out);
    }
    out.flush();
}
