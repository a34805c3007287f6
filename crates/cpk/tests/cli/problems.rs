//! `cpk test` in a workspace.

use crate::support::{SUM, Scratch};

#[test]
fn a_wrong_answer_fails_the_run() {
    let scratch = Scratch::workspace();
    scratch.problem("sum", "", SUM).case("sum", "small", "1 2\n", "3\n");
    scratch.cpk(&["test", "su"]).exits(0).says("AC");
    scratch.case("sum", "typo", "2 2\n", "5\n");
    scratch.cpk(&["test", "sum"]).exits(1).says("- 1 | 5").says("+ 1 | 4");
}
