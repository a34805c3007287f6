//! A problem gets the crates that its code names.

use crate::new::manifest;
use crate::support::{Ran, SUM, Scratch};
use serde_json::json;

const CLUB: &str = "
[workspace.metadata.cpk.judges.club]
rustc = \"1.89\"
edition = 2021
crates.either = { version = \"1.15.0\", features = [\"std\"] }
crates.superslice.version = \"1.0.0\"
crates.absent-from-every-registry.version = \"1.0.0\"
";

fn workspace(judge: &str, source: &str) -> Scratch {
    let scratch = Scratch::workspace();
    scratch.append("Cargo.toml", CLUB).problem("p", &format!("judge = \"{judge}\" # mine"), source);
    scratch.case("p", "sample-1", "", "1");
    scratch
}

#[test]
fn each_command_adds_the_judges_version_once_and_says_so() {
    let source = "use superslice::Ext;\nfn main() { print!(\"{}\", [1, 3].lower_bound(&3)) }";
    for command in [
        &["test", "p"][..],
        &["run", "p"],
        &["stress", "p", "--rounds=1"],
        &["bundle", "p", "--no-verify"],
    ] {
        let scratch = workspace("club", source);
        scratch.program("p", "brute", "fn main() { print!(\"1\") }").program(
            "p",
            "generator",
            "fn main() {}",
        );
        let ran = scratch.cpk(command);
        assert!(ran.stderr.contains("added superslice 1.0.0 to the dependencies of p"), "{ran}");
        assert_eq!(manifest(&scratch, "p")["dependencies"], json!({ "superslice": "=1.0.0" }));
        assert!(scratch.read("problems/p/Cargo.toml").contains("# mine"));
        scratch.cpk(&["test", "p"]).exits(0).never_says("added");
    }
}

#[test]
fn a_judge_without_crates_gets_those_that_can_be_inlined() {
    let scratch =
        workspace("codeforces", "fn main() { print!(\"{}\", ac_library::pow_mod(2, 3, 7)) }");
    scratch.cpk(&["test", "p"]).exits(0).says("added ac-library-rs 0.2.0");
    scratch.cpk(&["bundle", "p"]).exits(0).says("mod ac_library").says("1 case passed");
}

#[cfg(unix)]
#[test]
fn the_manifest_keeps_its_link_its_mode_and_its_line_ends() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let scratch = workspace("club", "use superslice as _;\nfn main() {}");
    let (link, real) = (scratch.path("problems/p/Cargo.toml"), scratch.path("kept.toml"));
    let before = scratch.read("problems/p/Cargo.toml").replace('\n', "\r\n");
    scratch.write("kept.toml", &before);
    std::fs::set_permissions(&real, PermissionsExt::from_mode(0o600)).unwrap();
    std::fs::remove_file(&link).and_then(|()| symlink(&real, &link)).unwrap();
    scratch.cpk(&["run", "p"]).exits(0).says("added superslice");
    let after = scratch.read("kept.toml");
    assert!(after.starts_with(before.trim_end()) && after.contains("\"=1.0.0\"\r\n"), "{after:?}");
    assert!(link.is_symlink());
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_name_that_is_no_crate_adds_nothing() {
    let own = "mod either { pub fn f() {} }\nuse std::iter as itertools;\n// superslice::Ext
fn unused(proconio: u8) { either::f(); itertools::once(proconio); \"ac_library::Dsu\"; }\n";
    let scratch = workspace("club", &(own.to_owned() + SUM));
    let before = scratch.read("problems/p/Cargo.toml");
    scratch.cpk(&["run", "p"]).exits(0);
    assert_eq!(scratch.read("problems/p/Cargo.toml"), before);
}

#[test]
fn a_name_that_comes_from_elsewhere_adds_nothing() {
    let main = "mod part; use part::*; include!(\"more.txt\");
macro_rules! module { ($name:ident) => { mod $name { pub fn f() {} } } } module!(proconio);
fn main() { either::f(); itertools::f(); proconio::f(); part::g(); print!(\"1\") }
#[cfg(any())] use ac_library::Dsu;";
    let scratch = workspace("club", main);
    let part = "use super::*; pub mod either { pub fn f() {} } pub fn g() { itertools::f() }";
    scratch.write("problems/p/src/part.rs", part);
    scratch.write("problems/p/src/more.txt", "mod itertools { pub fn f() {} }");
    scratch.write("problems/p/src/unused.rs", "use superslice::Ext;");
    let before = scratch.read("problems/p/Cargo.toml");
    scratch.cpk(&["test", "p"]).exits(0);
    let bundle = scratch.cpk(&["bundle", "p", "--judge=plain"]).exits(0);
    bundle.never_says("Library code follows");
    assert_eq!(scratch.read("problems/p/Cargo.toml"), before);

    // Nor does an error elsewhere make the name a crate's.
    scratch.append("problems/p/src/main.rs", "use absent::Thing;").cpk(&["test", "p"]).exits(1);
    assert_eq!(scratch.read("problems/p/Cargo.toml"), before);
}

#[test]
fn another_members_version_does_not_break_the_workspace() {
    let scratch =
        workspace("club", "fn main() { let _ = either::Left::<u8, u8>(1); print!(\"1\") }");
    scratch.problem("other", "[dependencies]\neither = \"1.16\"", SUM);
    scratch.cpk(&["test", "p"]).exits(0).says("added either 1.15.0 or later");
    let entry = json!({ "version": "1.15.0", "features": ["std"] });
    assert_eq!(manifest(&scratch, "p")["dependencies"]["either"], entry);
}

#[test]
fn a_crate_that_cargo_cannot_get_leaves_the_manifest_as_it_was() {
    let scratch = workspace("club", "use absent_from_every_registry::Thing;\nfn main() {}");
    let before = format!("\u{feff}{}", scratch.read("problems/p/Cargo.toml").replace('\n', "\r\n"));
    let mut cpk = scratch.write("problems/p/Cargo.toml", &before).command("", &["test", "p"]);
    let ran = Ran::of(cpk.env("CARGO_NET_OFFLINE", "true")).exits(1);
    ran.says("cannot add absent-from-every-registry");
    assert_eq!(scratch.read("problems/p/Cargo.toml"), before);
}
