//! Repositories that `cpk init` did not make.

use super::{prints, unpack};
use crate::support::{Ran, Scratch};

fn bundle(scratch: &Scratch, folder: &str, file: &str) -> Ran {
    scratch.cpk_in(folder, &["bundle", file, "--judge", "codeforces"])
}

const ROUND: &str = r#"==== round/Cargo.toml
[package]
name = "abc-round"
edition = "2021"

[package.metadata.cargo-compete.bin]
abc-a = { alias = "a", problem = "https://open.kattis.com/problems/a" }

[[bin]]
name = "abc-a"
path = "src/bin/a.rs"

[target.'cfg(all())'.dependencies]
dice = { path = "../dice" }

[dev-dependencies]
input = { package = "reader", path = "../reader" }
==== round/src/lib.rs
pub fn answer() -> u32 { 7 }
==== round/src/bin/a.rs
fn main() { print!("{}", abc_round::answer() + dice::Die.gen()); }
==== round/examples/b.rs
fn main() { print!("{}", abc_round::answer() + input::number()); }
==== dice/Cargo.toml
[package]
name = "dice"
edition = "2021"
==== dice/src/lib.rs
pub struct Die; impl Die { pub fn gen(&self) -> u32 { 4 } }
==== reader/Cargo.toml
[package]
name = "reader"
edition = "2021"
==== reader/src/lib.rs
pub fn number() -> u32 { 20 }
"#;

#[test]
fn a_single_package_gives_its_library_its_dependencies_and_its_edition() {
    let scratch = unpack(ROUND);
    let manifest = scratch.read("round/Cargo.toml");
    prints(bundle(&scratch, "round", "src/bin/a.rs"), "11");
    prints(bundle(&scratch, "round/src/bin", "a.rs"), "11");
    prints(bundle(&scratch, "", "round/examples/b.rs"), "27");
    prints(bundle(&scratch, "dice", "../round/examples/b.rs"), "27");

    let elsewhere = ["bundle", "../round/src/bin/a.rs", "--no-verify"];
    scratch.cpk_in("dice", &elsewhere).exits(0).says("for kattis");
    let over_a_source = [&elsewhere[..], &["-o", "../round/examples/b.rs"]].concat();
    scratch.cpk_in("dice", &over_a_source).exits(2).says("one of the sources");

    scratch.write("round/src/bin/a.rs", "fn main() { input::number(); }");
    bundle(&scratch, "round", "src/bin/a.rs").exits(1).says("no crate `input`");
    assert_eq!(scratch.read("round/Cargo.toml"), manifest);
    assert!(!scratch.path("round/Cargo.lock").exists());
}

#[test]
fn a_lone_file_has_its_workspaces_edition_and_crates() {
    let scratch = unpack(ROUND);
    let root =
        "[workspace]\nmembers = [\"dice\"]\nexclude = [\"reader\"]\npackage.edition = \"2021\"
dependencies.reader.path = \"reader\"";
    scratch.write("Cargo.toml", root).append("reader/Cargo.toml", "[lib]\nname = \"scan\"");
    scratch.write("a.rs", "fn main() { print!(\"{}\", dice::Die.gen() + scan::number()); }");
    prints(bundle(&scratch, "", "a.rs"), "24");

    // Cargo refuses `round`, which is neither a member nor excluded.
    scratch.write("round/src/bin/a.rs", scratch.read("a.rs"));
    prints(bundle(&scratch, "", "round/src/bin/a.rs"), "24");
}

#[test]
fn a_change_to_any_manifest_counts_at_once() {
    let scratch = unpack(ROUND);
    let source = "pub struct Die;
    impl Die { pub fn gen(&self) -> u32 { if cfg!(feature = \"loaded\") { 6 } else { 4 } } }";
    scratch.write("dice/src/lib.rs", source).append("dice/Cargo.toml", "[features]\nloaded = []\n");
    let plain = scratch.read("dice/Cargo.toml");
    // First `dice` is a package of its own, and then a member.
    for _ in 0..2 {
        scratch.write("dice/Cargo.toml", &plain);
        prints(bundle(&scratch, "round", "src/bin/a.rs"), "11");
        scratch.append("dice/Cargo.toml", "default = [\"loaded\"]\n");
        prints(bundle(&scratch, "round", "src/bin/a.rs"), "13");
        scratch.write("Cargo.toml", "[workspace]\nmembers = [\"round\"]\n");
    }
}

#[test]
fn a_file_needs_no_workspace() {
    let scratch = Scratch::empty();
    scratch.write("a.rs", "fn main() { print!(\"{}\", ac_library::pow_mod(2, 5, 7)); }");
    let mut cpk = scratch.command("", &["bundle", "a.rs", "--judge", "codeforces"]);
    prints(Ran::of(cpk.env("XDG_CACHE_HOME", scratch.path("cache"))), "4");
}

#[test]
fn a_problems_file_has_that_problems_judge() {
    let scratch = Scratch::workspace();
    let source = "fn main() { print!(\"1\") }";
    scratch.problem("p", "judge = \"kattis\"", source).program("p", "brute", source);
    scratch.case("p", "a", "", "1");
    let main = scratch.cpk_in("problems/p", &["bundle", "src/main.rs"]).exits(0);
    main.says("for kattis").says("1 case passed");
    let brute = scratch.cpk(&["bundle", "problems/p/src/bin/brute.rs"]).exits(0);
    brute.says("for kattis").never_says("passed");
}
