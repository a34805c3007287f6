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
    for id in ["p2", "p10"] {
        scratch.backdate(&format!("problems/{id}/src/main.rs"), 3);
    }
    let table = "\
ID   TITLE     JUDGE    CASES  RESULT  EDITED  KIT
p2   足し算\\n  atcoder      2  -       3h ago  xor
p10  -         -            0  -       3h ago
";
    assert_eq!(scratch.cpk(&["list"]).exits(0).stdout, table);
    let mut listed = scratch.cpk(&["list", "--json"]).exits(0).json()[0].take();
    assert!(listed["edited"].take().is_u64());
    let row = json!({
        "id": "p2", "title": "足し算\n", "url": null, "judge": "atcoder",
        "time_limit_ms": 2000, "memory_limit_mib": 1024, "cases": 2, "modules": ["xor"],
        "untouched": false, "edited": null, "result": null,
    });
    assert_eq!(listed, row);
    for filter in ["P2", "足し", "atcoder", "XOR"] {
        scratch.cpk(&["list", filter]).exits(0).says("p2").never_says("p10");
    }
    scratch.cpk(&["list", "zzz"]).exits(0).says("no problem matches");
}

#[test]
fn the_last_whole_test_is_shown_until_the_solution_changes() {
    let scratch = Scratch::workspace();
    scratch.write(".cpk/template/main.rs", "//! {{title}}\nfn main() {}\n");
    scratch.write(".cpk/template/manifest.toml", "[package]\nname = ''\n");
    scratch.cpk(&["new", "p"]).exits(0);
    scratch.cpk(&["set", "p", "--title", "Later"]).exits(0);
    scratch.cpk(&["list"]).says("untouched");

    let result = || scratch.cpk(&["list", "--json"]).json()[0]["result"].take();
    scratch.write("problems/p/src/main.rs", SUM).case("p", "a", "1", "1").case("p", "b", "1", "2");
    scratch.cpk(&["test", "p"]).exits(1);
    scratch.cpk(&["test", "p", "--case", "a"]).exits(0);
    scratch.cpk(&["test", "p", "--command", "echo 7"]).exits(1);
    assert_eq!(result(), json!({"verdict": "WA", "passed": 1, "cases": 2, "old": false}));
    scratch.write("problems/p/src/main.rs", "fn main( {}");
    scratch.cpk(&["list"]).says("WA 1/2 old").never_says("untouched");
    scratch.cpk(&["test"]).exits(1);
    scratch.cpk(&["list"]).says("CE 0/2").never_says("old");
    assert_eq!(scratch.read(".cpk/local/.gitignore"), "*\n");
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
