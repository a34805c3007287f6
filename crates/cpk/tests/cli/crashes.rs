//! The line of the solution that a crash is traced to.

use crate::fixtures::verdicts;
use crate::support::Scratch;

const LIBRARY: &str = r#"pub fn check(n: usize) { assert!(n < 3, "too large") }
pub fn read(n: usize) { if n > 2 { std::process::exit(2) } }"#;

/// A problem `p` that is optimised as on a judge, and has the library `near`.
fn with_solution(metadata: &str, solution: &str) -> Scratch {
    let scratch = Scratch::workspace();
    scratch.write("Cargo.toml", scratch.read("Cargo.toml").replace("opt-level = 0", ""));
    scratch.write("near/Cargo.toml", "[package]\nname = 'near'\nedition = '2021'\n");
    scratch.write("near/src/lib.rs", LIBRARY);
    let metadata = format!("judge = 'plain'\n{metadata}\n[dependencies]\nnear.path = '../../near'");
    scratch.problem("p", &metadata, solution).case("p", "a", "1", "1");
    scratch
}

/// Its third call of `function` fails, in line 2 and called from line 7.
fn calling(function: &str) -> String {
    format!(
        "fn step(n: usize) {{\n    near::{function}(n);\n}}\nfn main() {{\n    step(1);\n    step(2);\n    step(3);\n}}\n"
    )
}

#[test]
fn a_panic_in_a_library_leads_to_the_solutions_lines_in_every_command() {
    let scratch = with_solution("", &calling("check"));
    scratch.program("p", "brute", "fn main() {}").program("p", "generator", "fn main() {}");
    for (folder, command) in [
        ("", &["test", "p"][..]),
        ("problems/p/src", &["test"]),
        ("", &["test", "p", "--checked"]),
        ("", &["test", "problems/p/src/main.rs"]),
        ("", &["run", "p"]),
        ("", &["stress", "p", "--no-save"]),
        ("", &["bundle", "p"]),
    ] {
        let ran = scratch.cpk_in(folder, command).exits(1).says("crashes at ").says("main.rs:2\n");
        ran.says("2 | near::check(n);\n       7 | step(3);\n");
    }
    assert_eq!(verdicts(&scratch.cpk(&["test", "p", "--json"])), ["a RE"]);
}

#[test]
fn a_panic_in_the_solution_names_its_line_without_another_build() {
    let scratch = with_solution("", "fn main() {\n    panic!();\n}");
    scratch.cpk(&["test", "p"]).exits(1).says("main.rs:2:5").never_says("hint");
    assert!(!scratch.path("target/cpk-unoptimised").exists());
    scratch.cpk(&["test", "problems/p/src/main.rs"]).exits(1).says("at problems/p/src/main.rs:2\n");
}

#[test]
fn an_overflow_inside_std_leads_to_the_solutions_line() {
    let solution = "fn main() {\n    let a = std::hint::black_box(vec![1 << 30; 4]);\n    println!(\"{}\", a.iter().sum::<i32>());\n}";
    let scratch = with_solution("", solution);
    scratch
        .cpk(&["test", "p"])
        .exits(1)
        .says("a panics at problems/p/src/main.rs:3: attempt to add");
    scratch.cpk(&["test", "p", "--checked"]).exits(1).says("crashes at problems/p/src/main.rs:3\n");
}

#[cfg(target_os = "linux")]
#[test]
fn an_exit_a_signal_and_a_limit_are_traced_too() {
    let scratch = with_solution("memory-limit-mib = 64\ntime-limit-ms = 60000", "");
    let body = |line: &str| {
        format!(
            "fn main() {{\n    let mut v = std::hint::black_box(vec![1_u64]);\n    {line}\n}}\n"
        )
    };
    let late = "let start = std::time::Instant::now(); while start.elapsed().as_millis() < 200 {}";
    for (solution, words) in [
        (calling("read"), "crashes at problems/p/src/main.rs:2\n"),
        (body("std::process::abort();"), "crashes at problems/p/src/main.rs:3\n"),
        (
            body("v[0] = unsafe { v.as_ptr().add(1 << 50).read_volatile() };"),
            "crashes at problems/p/src/main.rs:3\n",
        ),
        (
            body(&format!("{late} near::check(v.len() + 5);")),
            "crashes at problems/p/src/main.rs:3\n",
        ),
        (
            body("loop { std::hint::black_box(&mut v).extend_from_within(..) }"),
            "runs out of memory at problems/p/src/main.rs:3\n",
        ),
        (
            body("v.resize(1 << 50, 1); std::hint::black_box(v);"),
            "runs out of memory at problems/p/src/main.rs:3\n",
        ),
    ] {
        scratch.write("problems/p/src/main.rs", solution).cpk(&["test", "p"]).exits(1).says(words);
    }
    for line in ["loop { std::hint::black_box(&mut v); }", "loop { std::thread::park() }"] {
        scratch.write("problems/p/src/main.rs", body(line));
        let ran = scratch.cpk(&["test", "p", "--time-limit-ms=300"]).exits(1);
        ran.says("spends its time at problems/p/src/main.rs:3\n").never_says("recursion");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn endless_recursion_is_named_whatever_the_verdict() {
    let deep = "fn f(n: u64) -> u64 { std::hint::black_box(f(n + 1)) + 1 }\n";
    // The optimiser makes a loop of this one.
    let flat = "fn f(n: u64) -> u64 { if n == 0 { 0 } else { f(n | 1) } }\n";
    let thread =
        "std::thread::Builder::new().stack_size(1 << 20).spawn(|| f(1)).unwrap().join().unwrap()";
    let scratch = with_solution("memory-limit-mib = 32\ntime-limit-ms = 1000", "");
    for (function, call, verdict) in
        [(deep, "f(1)", "MLE"), (flat, "f(1)", "TLE"), (deep, thread, "RE")]
    {
        let solution = format!("{function}fn main() {{ println!(\"{{}}\", {call}); }}");
        scratch.write("problems/p/src/main.rs", solution);
        for command in ["test", "run"] {
            let ran = scratch.cpk(&[command, "p"]).exits(1).says(verdict);
            ran.says("recursion fills the stack at problems/p/src/main.rs:1\n");
        }
    }
}
