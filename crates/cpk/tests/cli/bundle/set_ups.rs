//! Repositories that are old, broken or untidy, and packages with features.

use super::{output_of, prints, set_judge, unpack, with_library};
use crate::support::{Ran, Scratch};

fn bundle(scratch: &Scratch, file: &str, more: &[&str]) -> Ran {
    let mut cpk = scratch.command("", &[&["bundle", file, "--judge=codeforces"], more].concat());
    Ran::of(cpk.env("XDG_CACHE_HOME", scratch.path("cache")))
}

const BROKEN: &str = r#"==== Cargo.toml
[workspace]
members = ["absent", "kit", "round"]
package.edition = "2021"
dependencies.kit = { path = "kit", features = ["one"] }
==== kit/Cargo.toml
[package]
name = "kit"
edition.workspace = true
[features]
one = []
two = []
==== kit/src/lib.rs
pub fn gen() -> u8 { cfg!(feature = "one") as u8 + 2 * cfg!(feature = "two") as u8 }
==== round/Cargo.toml
[package]
name = "round"
edition.workspace = true
[dependencies]
kit = { workspace = true, features = ["two"] }
==== round/src/lib.rs
==== round/src/main.rs
fn main() { print!("{}", kit::gen()) }
==== lone.rs
fn main() { print!("{}", kit::gen()) }
"#;

#[test]
fn a_workspace_that_cargo_cannot_read_stops_only_what_needs_its_members() {
    let scratch = unpack(BROKEN);
    prints(bundle(&scratch, "round/src/main.rs", &[]), "3");
    prints(bundle(&scratch, "lone.rs", &[]), "1");
    bundle(&scratch, "lone.rs", &["-o", "round/src/main.rs"]).exits(2).says("one of the sources");

    scratch.write("lone.rs", "use round as _;\nfn main() {}");
    bundle(&scratch, "lone.rs", &[]).exits(1).says("libraries are unknown").says("absent");

    scratch.write("Cargo.toml", "[workspace").write("lone.rs", "fn main() { print!(\"1\") }");
    prints(bundle(&scratch, "lone.rs", &[]), "1").says("warning: cannot read");
}

#[test]
fn a_package_that_its_workspace_does_not_list_keeps_its_edition() {
    let scratch = with_library("", "");
    scratch.write("old/Cargo.toml", "[package]\nname = 'old'\nedition = '2018'");
    scratch.write(
        "old/src/main.rs",
        "fn main() { let gen = [1].into_iter().next(); print!(\"{}\", *gen.unwrap()) }",
    );
    prints(bundle(&scratch, "old/src/main.rs", &[]), "1");
}

#[cfg(unix)]
#[test]
fn a_linked_members_paths_start_at_the_link() {
    let scratch = with_library("pub fn one() -> u8 { 1 }", "");
    scratch.write("Cargo.toml", "[workspace]\nmembers = ['task']");
    let manifest =
        "[package]\nname = 'task'\n[dependencies]\nlib = { package = 'kit', path = '../kit' }";
    scratch.write("far/away/Cargo.toml", manifest);
    scratch.write("far/away/src/main.rs", "fn main() { print!(\"{}\", lib::one()) }");
    std::os::unix::fs::symlink(scratch.path("far/away"), scratch.path("task")).unwrap();
    prints(bundle(&scratch, "task/src/main.rs", &[]), "1");
}

#[test]
fn cargos_errors_name_the_solution() {
    let scratch = unpack(BROKEN);
    for entry in [
        "absent-from-every-registry = '1'",
        "other = { package = 'kit', path = '../kit', features = ['three'] }",
    ] {
        scratch.write(
            "round/Cargo.toml",
            format!("[package]\nname = 'round'\n[dependencies]\n{entry}"),
        );
        let mut cpk = scratch.command("", &["bundle", "round/src/main.rs"]);
        cpk.env("XDG_CACHE_HOME", scratch.path("cache")).env("CARGO_NET_OFFLINE", "true");
        Ran::of(&mut cpk).exits(2).says("`round/src/main.rs`").never_says("cpk-scratch");
    }
}

const LOCAL: &str = r#"==== Cargo.toml
[package]
name = "task"
edition = "2021"
[features]
default = ["local", "idle"]
local = []
idle = []
fast = []
==== src/lib.rs
pub const WHERE: &str = if cfg!(feature = "local") { "here" } else { "there" };
==== src/main.rs
fn main() {
    #[cfg(any(feature = "local", feature = "fast"))]
    print!("debug ");
    print!("{}", task::WHERE);
}
==== cases/a.in
==== cases/a.out
there
"#;

#[test]
fn a_default_feature_that_decides_code_gets_a_warning_and_can_be_turned_off() {
    let scratch = unpack(LOCAL);
    let ran = prints(bundle(&scratch, "src/main.rs", &[]), "debug here");
    ran.says("main.rs:2: the default feature `local`").never_says("`idle`");
    for (options, expected) in [
        (&["--no-default-features"][..], "there"),
        (&["--no-default-features", "--features=fast,idle"], "debug there"),
        (&["--features", "local"], "debug here"),
    ] {
        prints(bundle(&scratch, "src/main.rs", options), expected).never_says("default feature");
    }
    bundle(&scratch, "src/main.rs", &["--features=slow"])
        .exits(2)
        .says("task has no feature \"slow\"");
    scratch.cpk(&["test", "src/main.rs", "--cases=cases"]).exits(1);
    scratch.cpk(&["test", "src/main.rs", "--cases=cases", "--no-default-features"]).exits(0);

    scratch.write("src/main.rs", "fn main() { print!(\"{}\", task::WHERE); let _: u8 = \"\"; }");
    bundle(&scratch, "src/main.rs", &[]).exits(1).says("lib.rs:1: the default feature `local`");
}

#[test]
fn a_new_build_script_and_a_patch_in_cargos_settings_count_at_once() {
    let scratch = with_library("pub use either::NAME;", "fn main() { print!(\"{}\", kit::NAME) }");
    scratch.append("kit/Cargo.toml", "[dependencies]\neither = '1'");
    for name in ["first", "second"] {
        scratch.write(
            &format!("{name}/Cargo.toml"),
            "[package]\nname = 'either'\nversion = '1.999.0'",
        );
        scratch.write(&format!("{name}/src/lib.rs"), format!("pub const NAME: &str = {name:?};"));
        scratch.write(".cargo/config.toml", format!("patch.crates-io.either.path = '{name}'"));
        prints(bundle(&scratch, "a.rs", &[]), name).never_says("build script");
    }
    bundle(scratch.write("kit/build.rs", "fn main() {}"), "a.rs", &[]).says("build script of kit");
}

#[test]
fn only_a_copied_crate_needs_its_licence() {
    let scratch = with_library("pub fn f() {}", "fn main() { kit::f() }");
    scratch.write("kit/LICENSE", "Keep this notice.").write(".git/HEAD", "");
    bundle(&scratch, "a.rs", &[]).exits(0).never_says("Keep this").never_says("Part of");
    scratch.write("kit/.git", "gitdir: ../.git/modules/kit");
    bundle(&scratch, "a.rs", &[]).exits(0).says("Keep this notice.");
}

#[test]
fn stringify_keeps_its_text_in_every_edition() {
    let text = "gen try ... extern {} panic!(x) [1].into_iter() assert!(a, \"{b}\")";
    let scratch = with_library("", "");
    let source = format!("fn main() {{ print!(\"{{}}\", std::stringify!({text})) }}");
    for (edition, judge, judges) in [("2015", "codeforces", "2024"), ("2021", "aoj", "2018")] {
        scratch.write("kit/Cargo.toml", format!("[package]\nname = 'kit'\nedition = '{edition}'"));
        let ran = scratch.write("kit/src/main.rs", &source).cpk(&[
            "bundle",
            "kit/src/main.rs",
            "--judge",
            judge,
        ]);
        assert_eq!(output_of(&ran.exits(0).stdout, judges, ""), output_of(&source, edition, ""));
    }
}

#[test]
fn a_compile_error_says_that_the_judge_has_another_version() {
    let scratch = with_library("", "");
    set_judge(&scratch, "club", "rustc = '1.89'\nedition = 2021\ncrates.either.version = '1.15.0'");
    scratch.write("kit/src/main.rs", "fn main() { either::absent() }");
    for (wanted, differs) in [("0.1", true), ("1.16", true), ("1", false)] {
        scratch.write(
            "kit/Cargo.toml",
            format!(
                "[package]\nname = 'kit'\nedition = '2021'\n[dependencies]\neither = '{wanted}'"
            ),
        );
        let ran = scratch.cpk(&["bundle", "kit/src/main.rs", "--judge=club"]).exits(1);
        let note = format!("the manifest asks for either {wanted}, but club has 1.15.0");
        assert_eq!(ran.stderr.contains(&note), differs, "{ran}");
    }
}

/// rustup's proxies are played by `CARGO` and `RUSTC`, which answer as Rust 1.70 and do no work.
#[cfg(unix)]
#[test]
fn a_pinned_old_toolchain_gives_way_to_a_recent_one_or_is_named() {
    let scratch =
        with_library("pub fn f() {}", "fn main() { kit::f(); either::Left::<u8, u8>(1); }");
    set_judge(&scratch, "club", "rustc = '1.86'\nedition = 2024\ncrates.either.version = '1.15.0'");
    for tool in ["cargo", "rustc"] {
        let body = format!(
            "case $1 in -V|-vV) echo '{tool} 1.70.0';; *) echo 'cannot' >&2; exit 101;; esac"
        );
        scratch.script(&format!("old/{tool}"), &body);
    }
    let bundle = || {
        let mut cpk = scratch.command("", &["bundle", "a.rs", "--judge=club"]);
        cpk.env("CARGO", scratch.path("old/cargo")).env("RUSTC", scratch.path("old/rustc"));
        cpk.env("XDG_CACHE_HOME", scratch.path("cache")).env("RUSTUP_HOME", scratch.path("rustup"));
        Ran::of(cpk.env_remove("CPK_RUSTC"))
    };
    bundle().exits(2).says("this is cargo 1.70.0, which may be too old");

    let recent = std::path::Path::new(env!("CARGO")).ancestors().nth(2).unwrap();
    scratch.write("rustup/toolchains/.keep", "");
    std::os::unix::fs::symlink(recent, scratch.path("rustup/toolchains/stable-mock")).unwrap();
    bundle().exits(0).says("compiled by rustc").never_says("1.70");
    scratch.write("Cargo.toml", scratch.read("Cargo.toml").replace("1.86", "1.999"));
    bundle().exits(0).says("compiled by rustc").never_says("1.70");
}
