//! Accepts any right answer.

use cp_jury::{check, ensure};

fn main() {
    check(|_input, output, expected| {
        let (answer, best): (i64, i64) = (output.read()?, expected.read()?);
        ensure(answer == best, format!("the answer is {best}, not {answer}"))
    });
}
