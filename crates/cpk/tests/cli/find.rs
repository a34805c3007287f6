//! `cpk find`

use crate::init::personal;
use crate::support::{Ran, Scratch, repository};
use std::process::Command;

fn find(scratch: &Scratch, words: &str) -> Ran {
    scratch.cpk(&[vec!["find"], words.split(' ').collect()].concat())
}

#[test]
fn a_task_or_a_name_leads_to_its_item() {
    let scratch = personal();
    for (words, path) in [
        ("when connected", "cp_kit::union_find::HistoryUnionFind"),
        ("lca", "cp_kit::tree::Lca"),
        ("UnionFnd", "cp_kit::union_find::UnionFind"),
        ("XorBasis::merge", "cp_kit::xor::XorBasis::merge"),
        ("are two substrings equal?", "cp_kit::zobrist::RollingHash"),
        ("segment tree", "ac_library::Segtree"),
        ("modint", "ac_library::ModInt"),
        ("flow", "ac_library::MfGraph"),
        ("shortest paths", "std::collections::BinaryHeap"),
        ("primes", "primal::Sieve"),
        ("binary search", "slice::partition_point"),
    ] {
        assert_eq!(find(&scratch, words).exits(0).stdout.lines().next(), Some(path), "{words}");
    }
    let ran = find(&scratch, "connected_at").says("pub fn connected_at(&self, ").says("O(log n)");
    ran.says("sets.merge(0, 1);").never_says("```");
    find(&scratch, "xyzzy").exits(1).says("found nothing");
    find(&Scratch::empty(), "fenwick").exits(0).says("outside a workspace").says("FenwickTree");
}

#[test]
fn the_users_own_libraries_are_searched_by_their_public_paths() {
    let scratch = Scratch::workspace();
    scratch.write("crates/my-lib/Cargo.toml", "[package]\nname = 'my-lib'\n");
    let root = "\u{feff}mod inner;\r\npub mod broken;\r\npub use inner::{Hull as Envelope};\r\n\
        #[path = \"lib.rs\"] pub mod again;\r\n#[doc(hidden)] pub fn secret() {}\r\n\
        pub mod open { mod deep { pub fn quokka() {} } pub use deep::*; }\r\n\
        #[macro_export] macro_rules! chmax { () => {} }";
    let inner = "/// The convex hull trick, in O(log n).\n///\n/// ```\n/// # hidden();\n/// shown();\n/// ```\n\
        pub struct Hull<T>(T);\npub fn unexported() {}\n\
        impl<T> Hull<T> { pub fn add(\n&mut self,\nline: [T; 2],\n) -> bool { true } fn private(&self) {} }";
    scratch.write("crates/my-lib/src/lib.rs", root).write("crates/my-lib/src/inner.rs", inner);
    scratch.write("crates/my-lib/src/broken.rs", "pub fn half(");

    let ran =
        find(&scratch, "convex hull").exits(0).says("my_lib::Envelope\n  pub struct Hull<T>(T)\n");
    let ran =
        ran.says("fn add(&mut self, line: [T; 2]) -> bool\n").says("shown();").says("broken.rs");
    ran.never_says("hidden").never_says("private");
    find(&scratch, "quokka").exits(0).says("my_lib::open::quokka");
    find(&scratch, "chmax").exits(0).says("macro_rules! chmax");
    for name in ["secret", "unexported"] {
        find(&scratch, name).exits(1);
    }
}

#[test]
fn snippet_suggests_a_name() {
    let scratch = personal();
    for (name, path) in [
        ("lca", "tree::Lca"),
        ("xor::XorBase", "xor::XorBasis"),
        ("segtree", "ac_library::Segtree"),
    ] {
        scratch
            .cpk(&["snippet", "io", name])
            .exits(2)
            .says(&format!("try `{path}`"))
            .never_says("for `io`");
    }
}

#[test]
#[ignore = "it downloads crates"]
fn the_items_of_other_libraries_exist_in_atcoders_versions() {
    let page = std::fs::read_to_string(repository().join("docs/other-libraries.md")).unwrap();
    let judges =
        std::fs::read_to_string(repository().join("crates/cpk/src/cargo/judges.toml")).unwrap();
    let judges: serde_json::Value = toml_edit::de::from_str(&judges).unwrap();
    let is_path = |it: &&str| {
        it.contains("::") && it.starts_with(char::is_lowercase) && !it.starts_with("slice")
    };
    let paths: Vec<_> = page.split('`').skip(1).step_by(2).filter(is_path).collect();
    assert!(paths.len() > 30);

    let scratch = Scratch::empty();
    let mut manifest = String::from("[package]\nname = 'user'\nedition = '2021'\n[dependencies]\n");
    for (package, entry) in judges["atcoder"]["crates"].as_object().unwrap() {
        let start = format!("{}::", entry["lib"].as_str().unwrap_or(package));
        if paths.iter().any(|path| path.starts_with(&start)) {
            manifest += &format!("{package} = '={}'\n", entry["version"].as_str().unwrap());
        }
    }
    let imports: String = paths.iter().map(|path| format!("pub use {path} as _;\n")).collect();
    scratch.write("Cargo.toml", manifest).write("src/lib.rs", imports);
    Ran::of(Command::new(env!("CARGO")).arg("check").current_dir(scratch.path(""))).exits(0);
}
