//! The check is the judge's build, and what it would refuse is not delivered.

use super::{bundle_file, in_repository, output_of, set_judge, with_library};
use crate::support::{Ran, Scratch};

#[test]
fn the_check_has_the_judges_cfg_flags() {
    let scratch = Scratch::workspace();
    let source = "fn main() { print!(\"{} {}\", cfg!(ONLINE_JUDGE), cfg!(atcoder)) }";
    scratch.problem("p", "", source);
    set_judge(&scratch, "kattis", "cfg = [\"atcoder\", \"ONLINE_JUDGE\"]");
    for (judge, expected) in [
        ("codeforces", "true false"),
        ("atcoder", "false true"),
        ("plain", "false false"),
        ("kattis", "true true"),
    ] {
        scratch.case("p", "a", "", expected).cpk(&["bundle", "p", "--judge", judge]).exits(0);
    }
    scratch.write("a.rs", "fn main() { #[cfg(ONLINE_JUDGE)] let _: u8 = \"\"; }");
    scratch.cpk(&["bundle", "a.rs", "--judge", "codeforces"]).exits(1).says("from a.rs:1");
}

#[test]
fn the_check_has_the_judges_variables() {
    let scratch = Scratch::workspace();
    let source = r#"fn main() {
        let read = |name| std::env::var(name).unwrap_or("-".into());
        print!("{} {} {:?}", read("ATCODER"), read("ONLINE_JUDGE"), option_env!("ATCODER"))
    }"#;
    scratch.problem("p", "", source);
    set_judge(&scratch, "kattis", "env.ONLINE_JUDGE = 'mine'");
    for (judge, expected) in
        [("atcoder", "1 - Some(\"1\")"), ("luogu", "- luogu None"), ("kattis", "- mine None")]
    {
        scratch.case("p", "a", "", expected).cpk(&["bundle", "p", "--judge", judge]).exits(0);
    }
}

#[cfg(unix)]
#[test]
fn the_program_gets_the_judges_stack() {
    let scratch = Scratch::workspace();
    let source = "fn down(n: u32) -> u8 {
        let frame = std::hint::black_box([0u8; 1 << 20]);
        if n == 0 { 0 } else { down(n - 1) + std::hint::black_box(&frame)[7] }
    }
    fn main() { print!(\"{}\", down(20)) }";
    scratch.problem("p", "time-limit-ms = 60000", source).case("p", "a", "", "0");
    set_judge(&scratch, "kattis", "stack-mib = 4");
    scratch.cpk(&["bundle", "p", "--judge", "codeforces"]).exits(0);
    scratch.cpk(&["bundle", "p", "--judge", "kattis"]).exits(1).says("RE");
}

#[test]
fn a_bundle_reads_no_file_but_itself() {
    let scratch = with_library("", "");
    scratch.write("lib/x.rs", "pub fn one() -> u8 { 1 }");
    let path = format!("{:?}", scratch.path("lib/x.rs"));
    let run = |code: &str, more: &[&str]| {
        scratch.write("a.rs", format!("\n{code}\nfn main() {{ print!(\"{{}}\", one()) }}"));
        let mut cpk = scratch.command("", &[&["bundle", "a.rs"], more].concat());
        Ran::of(cpk.env("LIBRARY", scratch.path("lib")))
    };
    for inlined in [
        format!("include! {{ {path} }}"),
        format!("fn one() -> u8 {{ #[path = {path}] mod x; x::one() }}"),
        "fn one() -> usize { option_env!(\"LIBRARY\").map_or(1, str::len) }".into(),
    ] {
        let text = run(&inlined, &[]).exits(0).stdout;
        assert!(!text.contains("x.rs") && output_of(&text, "2024", "") == "1", "{text}");
    }
    for refused in [
        "include!(concat!(env!(\"LIBRARY\"), \"/x.rs\"));".into(),
        format!("macro_rules! lib {{ ($p:literal) => {{ include!($p); }} }} lib!({path});"),
        format!(
            "macro_rules! m {{ ($p:literal) => {{ include_str!($p) }} }} fn one() -> usize {{ m!({path}).len() }}"
        ),
        "fn one() -> usize { env!(\"LIBRARY\").len() }".into(),
    ] {
        for more in [&[][..], &["--no-verify"]] {
            assert_eq!(run(&refused, more).exits(1).says("a.rs:2: this reads a file").stdout, "");
        }
    }
}

#[test]
fn what_can_be_foreseen_is_refused_without_the_check_too() {
    let scratch = with_library("", "");
    let run = |code: &str| {
        scratch.write("a.rs", code).cpk(&["bundle", "a.rs", "--judge", "plain", "--no-verify"])
    };
    for (code, cause) in [
        (
            "use std::collections::*;\nuse petgraph::Graph;\nfn main() {}",
            "a.rs:2: there is no crate `petgraph`",
        ),
        (
            "fn main() {\nprintln!(\"{}\", num::integer::gcd(1, 2)) }",
            "a.rs:2: there is no crate `num`",
        ),
        ("fn solve() {}", "a.rs has no `fn main`"),
        ("extern crate absent;\nfn main() {}", "a.rs:1: there is no crate `absent`"),
        ("#![feature(never_type)]\nfn main() {}", "a.rs:1: a judge's compiler has no unstable"),
    ] {
        assert_eq!(run(code).exits(1).says(cause).stdout, "");
    }
    run("use std::collections::*;\nuse hash_map::Entry;\nfn main() {}").exits(0);
    run("#[cfg(windows_xp)] use absent::Thing;\nfn main() {}").exits(0).says("not verified");
}

#[test]
fn what_may_fail_only_on_the_judge_gets_a_warning() {
    let scratch = with_library("pub fn f() { dbg!(); }", "");
    let run = |code: &str, judge: &str| {
        scratch
            .write("a.rs", code)
            .cpk(&["bundle", "a.rs", "--judge", judge, "--no-verify"])
            .exits(0)
    };
    run("fn main() {\n    let _ = vec![dbg!(1)];\n}", "plain").says("a.rs:2: `dbg!`");
    run("// dbg!(1)\nfn main() { kit::f() } #[test] fn t() { dbg!(); }", "plain")
        .never_says("warning");
    run("macro_rules! dbg { () => {} } fn main() { dbg!() }", "plain").never_says("warning");
    let unix = "use std::os::unix::io::FromRawFd;\nfn main() {}";
    run(unix, "codeforces").says("a.rs:1: codeforces compiles on Windows");
    run(unix, "kattis").never_says("warning");
}

#[test]
fn the_kit_works_in_edition_2018() {
    let ran = in_repository(&["bundle", "q5-repetition", "--judge", "aoj"]).exits(0);
    ran.says("cases passed").never_says("pruned bundle");
}

#[test]
fn the_users_cargo_settings_do_not_reach_the_judges_crates() {
    let scratch = with_library("", "");
    let settings = "[build]\nrustflags = [\"--no-such-option\"]\ntarget = \"no-such-target\"
rustc-wrapper = \"no-such-wrapper\"\nbuild-dir = \"/proc/none\"
[profile.release]\npanic = \"abort\"\nlto = true\ndebug-assertions = true";
    scratch.write(".cargo/config.toml", settings);
    // A crate with a dependency of its own, which rustc must find in either layout.
    set_judge(
        &scratch,
        "club",
        "rustc = \"1.89\"\nedition = 2021\ncrates.rand_pcg.version = \"0.9.0\"",
    );
    scratch.write("a.rs", "fn main() { rand_pcg::Pcg32::new(1, 1).advance(2) }");
    for new_layout in ["false", "true"] {
        let mut cpk = scratch.command("", &["bundle", "a.rs", "--judge=club", "--rustc=rustc"]);
        cpk.env("CARGO_TARGET_DIR", scratch.path(new_layout)).env("RUSTC_BOOTSTRAP", "1");
        Ran::of(cpk.env("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", new_layout)).exits(0);
    }
}

#[test]
#[ignore = "it builds a dozen crates; .ci/run runs it"]
fn atcoders_crates_stay_plain_uses_and_share_their_dependencies() {
    let source = "use rand::{Rng, SeedableRng};
use superslice::Ext;
#[derive(num_derive::FromPrimitive)]
enum Side { Left }
#[memoise::memoise(n <= 9)]
fn double(n: usize) -> usize { 2 * n }
fn main() {
    let die = rand_pcg::Pcg64::seed_from_u64(1).random_range(3..4);
    let _ = (Side::Left, [1, 3].lower_bound(&die), num::integer::gcd(double(2), 6));
}
";
    assert_eq!(bundle_file(source, &[]).exits(0).says("compiled by").stdout, source);
}
