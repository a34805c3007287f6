//! How much of a failed case, and of the compiler's messages, is shown.

use crate::fixtures::{judge_actor, one_case};
use crate::support::{SUM, Scratch};

fn numbers(count: usize) -> String {
    (1..=count).map(|number| format!("n{number}\n")).collect()
}

#[test]
fn a_small_text_is_whole_and_a_large_one_is_cut_unless_verbose() {
    let wide = "7 ".repeat(400) + "end";
    let scratch = one_case(format!("echo\n{}{wide}", numbers(60)), format!("x\n{}", numbers(70)));
    judge_actor(&scratch, &[])
        .exits(1)
        .says(&format!("      {wide}\n"))
        .says("- 71 | n70")
        .never_says("…");

    let scratch = one_case(format!("echo\n{}", numbers(3000)), "x");
    judge_actor(&scratch, &[]).exits(1).says("in all)").never_says("n20\n");
    let ran = judge_actor(&scratch, &["-v"]).exits(1).says("expected:").says("first difference");
    assert_eq!(ran.stdout.matches("      n3000\n").count(), 2, "the input and the output");
}

#[test]
fn verbose_shows_every_text_of_a_case_that_passes_or_is_unjudged() {
    let scratch = Scratch::workspace();
    let talks = SUM.replacen('{', r#"{ (0..30).for_each(|i| eprintln!("step {i};"));"#, 1);
    scratch.problem("p", "", &talks).case("p", "a", "40 2", "42").write("testcases/p/b.in", "50 5");
    scratch.cpk(&["test", "p", "--case", "a"]).exits(0).never_says("step");
    scratch.cpk(&["test", "p", "--case", "b"]).says("step 0;").says("step 29;");
    let ran = scratch.cpk(&["test", "p", "-v"]).exits(0).says("output:\n      55\n");
    ran.says("input:\n      40 2\n    output:\n      42\n    expected:\n      42\n    stderr:\n      step 0;");
}

#[test]
fn with_many_answers_the_samples_answer_is_beside_ours() {
    let scratch = one_case("echo\n1 2\n3\n", "2 1\n");
    let ran = judge_actor(&scratch, &["--many-answers"]).exits(0);
    ran.says("    output:    one right answer:\n      1 2        2 1\n      3\n");
}

#[test]
fn the_first_compile_error_is_whole_and_the_others_are_counted() {
    let scratch = Scratch::workspace();
    let source = "fn main() {\n let _: u8 = \"first\";\n let _: u8 = \"second\";\n let _: u8 = \"third\";\n}";
    scratch.problem("p", "judge = 'plain'", source).case("p", "a", "", "");
    for command in ["test", "run", "bundle"] {
        let ran =
            scratch.cpk(&[command, "p"]).exits(1).says("\"first\"").says("expected due to this");
        ran.says("and 2 more errors, at main.rs:3, main.rs:4").never_says("\"second\"");
    }
    scratch.cpk(&["test", "p", "-v"]).exits(1).says("\"third\"");
}

#[test]
fn warnings_take_one_line() {
    let scratch = Scratch::workspace();
    scratch.problem("p", "", "fn main() {\n let x = 1;\n let y = 2;\n}").case("p", "a", "", "");
    let said = scratch.cpk(&["test", "p"]).exits(0).stderr;
    assert_eq!(said, "2 warnings (`cpk test -v`): main.rs:2: unused variable: `x`\n");
    scratch.cpk(&["test", "p", "-v"]).exits(0).says("let y = 2;");
}

#[test]
fn a_missing_compiler_is_mentioned_once() {
    let scratch = Scratch::workspace();
    scratch.append(
        "Cargo.toml",
        "[workspace.metadata.cpk.judges.club]\nrustc = '1.2'\nedition = 2021\n",
    );
    scratch.problem("p", "judge = 'club'", SUM).case("p", "a", "1", "1");
    scratch.cpk(&["bundle", "p", "--no-verify"]).exits(0).never_says("not installed");
    scratch.cpk(&["bundle", "p"]).exits(0).says("not installed");
    scratch.cpk(&["bundle", "p"]).exits(0).says("compiled by rustc").never_says("not installed");
}
