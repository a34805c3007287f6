//! Sources on which a careless bundler never ends, or overflows its stack. None is timed: at these
//! sizes a factorial or exponential method does not finish at all.

use super::{output_of, with_library};

fn bundle(library: &str, call: &str) -> String {
    let solution = format!("#[allow(unused)] use kit::*; fn main() {{ print!(\"{{}}\", {call}) }}");
    with_library(library, &solution).cpk(&["bundle", "a.rs", "--no-verify"]).exits(0).stdout
}

#[test]
fn a_macro_with_imports_may_be_called_many_times() {
    let mut library = String::from(
        "pub trait Halve { fn halve(&self) -> u8; }
        macro_rules! halve { ($t:ident, $m:ident) => {
            pub struct $t;
            mod $m { use crate::Halve; use super::*; impl Halve for $t { fn halve(&self) -> u8 { 4 } } }
        } }\n",
    );
    library.extend((0..300).map(|n| format!("halve!(T{n}, m{n});\n")));
    let text = bundle(&library, "T150.halve()");
    assert!(!text.contains("T149") && output_of(&text, "2024", "") == "4", "{text}");
}

#[test]
fn imports_may_form_long_chains_and_diamonds() {
    let mut chain: String =
        (0..10_000).map(|n| format!("pub use self::f{} as f{n};\n", n + 1)).collect();
    chain += "pub fn f10000() -> u8 { 1 }";
    assert_eq!(bundle(&chain, "f0()").matches(" as f").count(), 10_000);

    // 2^60 routes lead from the first module to the last.
    let level = |n: usize| {
        let body = format!("pub use crate::a{0}::*; pub use crate::b{0}::*;", n + 1);
        format!("pub mod a{n} {{ {body} }} pub mod b{n} {{ {body} }}\n")
    };
    let end = "pub mod a60 { pub fn f() -> u8 { 2 } } pub mod b60 { pub use crate::a0::*; }";
    let diamonds = (0..60).map(level).collect::<String>() + end;
    assert_eq!(output_of(&bundle(&diamonds, "a0::f()"), "2024", ""), "2");
}

#[test]
fn macros_that_never_end_are_kept_as_they_are() {
    for rules in ["($($t:tt)*) => { m!($($t)*); }", "($($t:tt)*) => { m!(($($t)* $($t)*)); }"] {
        let library = format!("macro_rules! m {{ {rules} }} m!(x); pub fn f() -> u8 {{ 1 }}");
        assert!(bundle(&library, "f()").contains("m!(x);"));
    }
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let nested = |open: &str, close: &str, n| {
        format!("fn main() {{\nlet _ = {}1{}; }}", open.repeat(n), close.repeat(n))
    };
    let forms =
        [("(", ")"), ("-", ""), ("|a, b| ", ""), ("", " + 1"), ("", ".f()"), ("return ", "")];
    let scratch = with_library("", "");
    let run =
        |source: String| scratch.write("a.rs", source).cpk(&["bundle", "a.rs", "--no-verify"]);
    for (open, close) in forms {
        run(nested(open, close, 100_000)).exits(1).says("a.rs:2:").says("more than 4096 deep");
        run(nested(open, close, 1300)).exits(0);
    }
    run(nested("(", ")", 4080)).exits(0);
    let generics = format!("type A = {}u8{};", "B<u8, ".repeat(100_000), ">".repeat(100_000));
    run(generics).exits(1).says("more than 4096 deep");
    // Long is not deep.
    let table =
        format!("{}fn main() {{ let _ = [{}]; }}", "/// Text.\n".repeat(9000), "-1, ".repeat(9000));
    run(table).exits(0);

    let globs: String = (0..100).map(|n| format!("use g{n}::*;")).collect();
    let homes = (0..100).map(|n| format!("pub mod h{n} {{ pub use crate::h{0} as g{0}; }}", n + 1));
    run(format!("{globs} use h0 as g0; {} mod h100 {{}} fn main() {{}}", String::from_iter(homes)))
        .exits(1)
        .says("globs lead through globs");
}
