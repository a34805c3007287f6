//! `cpk list`

use crate::support::{SUM, Scratch};
use serde_json::json;

#[test]
fn problems_are_listed_in_columns_or_as_json() {
    let scratch = Scratch::workspace();
    scratch.cpk(&["list"]).exits(0).says("no problems yet");
    scratch.problem("p10", "", SUM);
    scratch.problem("p2", "title = \"足し算\\n\"\njudge = 'atcoder'", "use cp_kit::xor;");
    scratch.case("p2", "a", "", "").case("p2", "b", "", "");
    let table = "\
ID   TITLE     JUDGE    CASES  KIT
p2   足し算\\n  atcoder      2  xor
p10  -         -            0
";
    assert_eq!(scratch.cpk(&["list"]).exits(0).stdout, table);
    let row = json!({
        "id": "p2", "title": "足し算\n", "url": null, "judge": "atcoder",
        "time_limit_ms": 2000, "memory_limit_mib": 1024, "cases": 2, "modules": ["xor"],
    });
    assert_eq!(scratch.cpk(&["list", "--json"]).exits(0).json()[0], row);
}

#[test]
fn kit_modules_come_from_the_solutions_code() {
    let scratch = Scratch::workspace();
    scratch.write("crates/cp-kit/src/tree/mod.rs", "").write("crates/cp-kit/src/io.rs", "");
    scratch.write("problems/p/src/bin/brute.rs", "use cp_kit::game;");
    for (source, modules) in [
        ("use cp_kit::{xor::{A, B}, io::Reader as R};", &["io", "xor"][..]),
        ("fn main() { println!(\"{}\", ::cp_kit::mitm::f()) }", &["mitm"]),
        ("fn f() { k::grundy::mex() } use cp_kit as k;", &["grundy"]),
        ("use cp_kit::{self as k}; use k::zobrist;", &["zobrist"]),
        ("use cp_kit::*; fn f() { tree::f(); std::io::stdin(); }", &["tree"]),
        ("// cp_kit::xor\nconst S: &str = \"cp_kit::io\";", &[]),
        ("#[cfg(test)] mod tests { use cp_kit::xor; }", &[]),
        ("use cp_kit::xor; fn main() { let = }", &["xor"]),
    ] {
        scratch.problem("p", "", source);
        assert_eq!(
            scratch.cpk(&["list", "--json"]).json()[0]["modules"],
            json!(modules),
            "{source}"
        );
    }
}
