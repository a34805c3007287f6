//! Macros, and code of other editions: the bundle behaves as the crate does, or is refused.

use super::{output_of, unpack, with_library};

#[test]
fn the_bundle_prints_what_the_crate_prints() {
    let scratch = unpack(include_str!("fixtures/macros.txt"));
    scratch.write("testcases/p/sample-1.in", "");
    let expected = scratch.cpk(&["run", "p"]).exits(0).says("1 2 2 made").says("99 98 true").stdout;
    scratch.write("testcases/p/sample-1.out", expected);
    for judge in ["plain", "codeforces"] {
        let ran = scratch.cpk(&["bundle", "p", "--judge", judge]).exits(0).says("1 case passed");
        let text = ran.never_says("pruned bundle").stdout.to_lowercase();
        assert!(!text.contains("unreached"), "{text}");
    }
}

#[test]
fn an_exported_macro_means_nothing_to_the_modules_above_it() {
    let library = "macro_rules! one { () => { vec![1] } }
        pub mod early { pub fn f() -> usize { vec![1].len() } pub fn g() -> usize { one!().len() } }
        #[macro_export] macro_rules! two { () => { vec![1] } }
        #[macro_export] macro_rules! vec { ($x:expr) => { [$x, $x] } }
        pub mod late { pub fn f() -> usize { vec![1].len() } }";
    let calls = "print!(\"{:?}\", [kit::early::f(), kit::early::g(), kit::late::f(), vec![1].len(), kit::two!().len()])";
    for (import, last) in [("", 1), ("#[macro_use] extern crate kit;", 2), ("use kit::vec;", 2)] {
        let scratch = with_library(library, &format!("{import} fn main() {{ {calls} }}"));
        let ran = scratch.cpk(&["bundle", "a.rs"]).exits(0);
        assert_eq!(
            output_of(&ran.stdout, "2021", ""),
            format!("[1, 1, 2, {last}, {last}]"),
            "{import}"
        );
    }
}

#[test]
fn what_cannot_be_moved_safely_is_refused_with_its_line() {
    for (library, solution, cause) in [
        (
            "#[macro_export] macro_rules! k { () => { 1 } }\nmacro_rules! k { () => { 2 } }
             pub fn f() -> u8 { k!() }",
            "fn main() { kit::f(); kit::k!(); }",
            "would hide the exported `k!`",
        ),
        (
            "pub const N: u8 = 1;\n#[macro_export] macro_rules! n { () => { crate::N } }
             pub fn f() -> u8 { n!() }",
            "const N: u8 = 2; fn main() { kit::f(); kit::n!(); }",
            "`crate` in this macro",
        ),
        (
            "\n#[macro_export] macro_rules! check { () => { assert!(true) } } pub fn f() { check!() }",
            "macro_rules! assert { ($e:expr) => { panic!() } } fn main() { kit::f(); kit::check!() }",
            "`assert` in this macro",
        ),
    ] {
        let scratch = with_library(library, solution);
        scratch.cpk(&["bundle", "a.rs"]).exits(1).says("lib.rs:2: ").says(cause);
    }
}

#[test]
fn a_pruned_bundle_that_does_not_compile_gives_way_to_a_larger_one() {
    // Pruning does not look for an `impl` on a built-in type in a function that nobody calls.
    let common = "#![allow(warnings)]
pub trait Show { fn show(&self) -> u8; }
macro_rules! show { ($t:ty) => { impl crate::Show for $t { fn show(&self) -> u8 { 7 } } } }
pub mod far { pub fn elsewhere() {} }\n";
    let solution = "use kit::Show;\nfn main() { print!(\"{}\", true.show()) }";
    for (hiding_place, kept, has_the_rest) in [
        ("fn never_called() { show!(bool); }", "whole modules", false),
        ("mod apart { fn never_called() { show!(bool); } }", "whole crates", true),
    ] {
        let scratch = with_library(&format!("{common}{hiding_place}"), solution);
        let ran = scratch.cpk(&["bundle", "a.rs"]).exits(0);
        let ran = ran.says("the pruned bundle did not compile (a.rs:2: no method").says(kept);
        assert_eq!(output_of(&ran.stdout, "2024", ""), "7");
        assert_eq!(ran.stdout.contains("elsewhere"), has_the_rest);

        scratch.write("a.rs", solution.replace("true", "0.5"));
        scratch
            .cpk(&["bundle", "a.rs"])
            .exits(1)
            .says("from a.rs:2")
            .says("with less pruning either");
    }
}

#[test]
fn a_fix_for_the_edition_never_fixes_a_mistake() {
    for mistake in ["let _ = vecc![1];", "println!(\"{}\", 1, 2);", "let a = 1; println!(a);"] {
        let scratch =
            with_library(&format!("pub fn f() {{ {mistake} }}"), "fn main() { kit::f() }");
        scratch.cpk(&["bundle", "a.rs"]).exits(1).says("lib.rs:1");
    }
}

#[test]
fn an_older_edition_keeps_the_prelude_and_the_messages() {
    let library = "pub fn f(n: i32) -> u8 {
        let all = Vec::from_iter([n]);
        u8::try_from(all[0]).unwrap_or_else(|_| panic!(\"{n} is too large\"))
    }";
    let solution = "fn main() {
        let error = std::panic::catch_unwind(|| kit::f(300)).unwrap_err();
        println!(\"{} {:?}\", kit::f(3), error.downcast_ref::<String>());
    }";
    let ran = with_library(library, solution).cpk(&["bundle", "a.rs", "--judge", "aoj"]).exits(0);
    assert_eq!(output_of(&ran.stdout, "2018", ""), "3 Some(\"300 is too large\")\n");
}
