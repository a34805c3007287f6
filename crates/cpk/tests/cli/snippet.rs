//! `cpk snippet`

use crate::bundle::{in_repository, output_of};
use crate::init::personal;
use crate::support::{Ran, Scratch, repository};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

fn snippet(names: &[&str]) -> String {
    in_repository(&[&["snippet"], names].concat()).exits(0).stdout
}

fn kit_modules() -> Vec<String> {
    let root = fs::read_to_string(repository().join("crates/cp-kit/src/lib.rs")).unwrap();
    let names = root.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';'));
    names.map(String::from).collect()
}

/// Every module's snippet, as VS Code would insert it.
static EDITOR_SNIPPETS: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let entries = in_repository(&["snippet", "--vscode"]).exits(0).json();
    let text = |entry: &serde_json::Value| {
        let lines = entry["body"].as_array().unwrap().iter().map(|line| {
            let parts = line.as_str().unwrap().split("\\\\").map(|part| {
                assert!(!part.replace("\\$", "").contains('$'), "a placeholder in {line}");
                part.replace("\\$", "$")
            });
            parts.collect::<Vec<_>>().join("\\") + "\n"
        });
        lines.collect()
    };
    entries.as_object().unwrap().iter().map(|(name, entry)| (name.clone(), text(entry))).collect()
});

fn every_modules_snippet_compiles_without_warnings(compiler: &Path, editions: &[&str]) {
    let mut modules = kit_modules();
    modules.sort();
    let snippets = &*EDITOR_SNIPPETS;
    assert!(modules.len() >= 8 && snippets.iter().map(|it| &it.0).eq(&modules), "{modules:?}");

    let scratch = Scratch::empty();
    for (module, text) in snippets {
        let source =
            format!("#[allow(unused_imports)]\nuse cp_kit::{module}::*;\nfn main() {{}}\n{text}");
        scratch.write("main.rs", source);
        for edition in editions {
            let mut rustc = Command::new(compiler);
            rustc.arg(scratch.path("main.rs")).args([
                "-Dwarnings",
                "--emit=metadata",
                "--edition",
                edition,
            ]);
            Ran::of(rustc.arg("--out-dir").arg(scratch.path(""))).exits(0);
        }
    }
}

#[test]
fn snippets_compile_with_the_usual_rustc() {
    every_modules_snippet_compiles_without_warnings("rustc".as_ref(), &["2021", "2024"]);
}

#[test]
#[ignore = "it needs rustc 1.75 in CPK_RUSTC; .ci/run runs it"]
fn snippets_compile_with_the_oldest_rustc() {
    let is_oldest =
        |path: &PathBuf| Ran::of(Command::new(path).arg("-V")).stdout.starts_with("rustc 1.75");
    let listed = env::var_os("CPK_RUSTC").expect("CPK_RUSTC is not set");
    let oldest = env::split_paths(&listed).find(is_oldest).expect("CPK_RUSTC lacks rustc 1.75");
    every_modules_snippet_compiles_without_warnings(&oldest, &["2021"]);
}

#[test]
fn the_editor_inserts_what_the_command_prints() {
    let (_, text) = EDITOR_SNIPPETS.iter().find(|it| it.0 == "io").unwrap();
    assert!(text.contains('$') && text.contains('\\'), "nothing needed escaping");
    assert_eq!(*text, snippet(&["io"]));
}

#[test]
fn pasted_below_a_solution_its_use_lines_work() {
    let solution = "use cp_kit::{io, union_find::UnionFind};
use std::io::Read;
fn main() {
    let mut sets = UnionFind::new(io::Reader::new(std::io::stdin().take(9)).read());
    sets.merge(0, 2);
    println!(\"{:?}\", sets.groups());
}
";
    let pasted = snippet(&["io", "UnionFind"]);
    assert_eq!(output_of(&(solution.to_owned() + &pasted), "2021", "3"), "[[0, 2], [1]]\n");
    assert!(!pasted.contains("Rollback") && !pasted.contains("///") && !pasted.contains("mod xor"));
    assert_eq!(pasted, snippet(&["io", "union-find::UnionFind"]));
}

#[test]
fn every_structure_of_the_atcoder_library_fits_codeforces() {
    let modules = "convolution dsu fenwicktree lazysegtree math maxflow mincostflow modint scc segtree string twosat";
    let paths: Vec<_> = modules.split(' ').map(|module| format!("ac_library::{module}")).collect();
    let args: Vec<_> =
        ["snippet", "--vscode"].into_iter().chain(paths.iter().map(|it| &**it)).collect();
    let entries = in_repository(&args).exits(0).json();
    for path in &paths {
        let size = entries[path]["body"].to_string().len();
        assert!((1000..64_000).contains(&size), "{path} has {size} bytes");
    }
}

#[test]
fn a_snippet_that_codeforces_would_refuse_comes_with_a_warning() {
    in_repository(&["snippet", "xor", "mitm"]).exits(0).says("the limit of codeforces is 64000");
    assert_eq!(in_repository(&["snippet", "XorBasis"]).exits(0).stderr, "");
}

#[test]
fn a_bare_name_is_found_in_a_module_that_nothing_imports() {
    let scratch = personal();
    scratch.append("crates/cp-kit/src/lib.rs", "pub mod mine;\n");
    scratch.write("crates/cp-kit/src/mine.rs", "pub struct Fenwick;\n");
    scratch.cpk(&["snippet", "Fenwick"]).exits(0).says("pub struct Fenwick;");
}

#[test]
fn an_unknown_name_lists_the_modules() {
    in_repository(&["snippet", "segtree"]).exits(2).says("no `segtree`").says("union_find");
    in_repository(&["snippet", "xor::Absent"]).exits(2).says("xor::Absent");
    in_repository(&["snippet", "xor; fn f() {}"]).exits(2).says("no name of a module");
}
