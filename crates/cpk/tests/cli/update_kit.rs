//! `cpk update-kit`

use crate::init::{personal, snapshot};
use crate::support::{Ran, Scratch};
use serde_json::Value;
use std::process::Command;

fn edit_record(scratch: &Scratch, edit: impl FnOnce(&mut Value)) {
    let mut record: Value = serde_json::from_str(&scratch.read(".cpk/kit.json")).unwrap();
    edit(&mut record);
    scratch.write(".cpk/kit.json", record.to_string());
}

/// Makes it look as if an older cpk had installed `base` at `path`, and the user now has `ours`.
fn age(scratch: &Scratch, path: &str, base: Option<&str>, ours: Option<&str>) {
    edit_record(scratch, |record| match base {
        Some(base) => record["files"][path] = base.into(),
        None => _ = record["files"].as_object_mut().unwrap().remove(path),
    });
    match ours {
        Some(ours) => _ = scratch.write(path, ours),
        None => std::fs::remove_file(scratch.path(path)).unwrap(),
    }
}

#[test]
fn an_update_takes_the_kits_changes_and_keeps_every_edit() {
    let scratch = personal();
    scratch.cpk(&["update-kit"]).exits(0).says("up to date");
    let paths = ["lib", "random", "serve", "text", "checker", "generator", "gone", "loved"]
        .map(|name| format!("crates/cp-jury/src/{name}.rs"));
    let [untouched, merged, clashing, added, deleted, edited, gone, loved] = &paths;
    let new = [untouched, merged, clashing, added].map(|path| scratch.read(path));
    let old = new.each_ref().map(|text| format!("// old\n{text}"));
    age(&scratch, untouched, Some(&old[0]), Some(&old[0].replace('\n', "\r\n")));
    age(&scratch, merged, Some(&old[1]), Some(&format!("{}// mine\n", old[1])));
    let mine = format!("// mine\n{}", new[2]);
    age(&scratch, clashing, Some(&old[2]), Some(&mine));
    scratch.write(&format!("{clashing}.new"), "from last time");
    age(&scratch, added, None, None);
    age(&scratch, deleted, Some("// old"), None);
    scratch.write(edited, "// mine");
    age(&scratch, gone, Some("// old"), Some("// old"));
    age(&scratch, loved, Some("// old"), Some("// mine"));

    let before = snapshot(&scratch.path(""));
    scratch.cpk(&["update-kit", "--dry-run"]).exits(1).says("conflict").says("nothing was written");
    assert!(snapshot(&scratch.path("")) == before);

    scratch.cpk_in("problems", &["update-kit"]).exits(1).says("serve.rs.new-2");
    assert_eq!(scratch.read(untouched), new[0]);
    assert_eq!(scratch.read(merged), format!("{}// mine\n", new[1]));
    let versions = ["", ".new", ".new-2"].map(|end| scratch.read(&format!("{clashing}{end}")));
    assert_eq!(versions, [&mine, "from last time", &new[2]]);
    assert_eq!(scratch.read(added), new[3]);
    assert_eq!([scratch.read(edited), scratch.read(loved)], ["// mine", "// mine"]);
    assert!(!scratch.path(deleted).exists() && !scratch.path(gone).exists());
    for end in [".new-2", ".new"] {
        let left = format!("{clashing}{end}");
        scratch
            .cpk(&["update-kit"])
            .exits(1)
            .says(&format!("merge {left} "))
            .never_says("up to date");
        std::fs::remove_file(scratch.path(&left)).unwrap();
    }
    scratch.cpk(&["update-kit"]).exits(0).says("up to date");
}

fn cargo_fmt(scratch: &Scratch) {
    Ran::of(Command::new(env!("CARGO")).args(["fmt", "--all"]).current_dir(scratch.path("")))
        .exits(0);
}

#[test]
fn formatting_is_no_edit() {
    let scratch = personal();
    let before = snapshot(&scratch.path("crates"));
    cargo_fmt(&scratch);
    assert!(snapshot(&scratch.path("crates")) == before);

    // A workspace without the kit's own style, whose kit has another name for a variable.
    std::fs::remove_file(scratch.path("crates/cp-kit/rustfmt.toml")).unwrap();
    scratch.write("rustfmt.toml", "hard_tabs = true\nmax_width = 80");
    let paths =
        ["zobrist/cuts", "zobrist/board", "gone"].map(|it| format!("crates/cp-kit/src/{it}.rs"));
    let [formatted, edited, gone] = &paths;
    let new = [formatted, edited].map(|path| scratch.read(path));
    let old = [new[0].replace("sides", "parts"), new[1].replace("keys:", "table:")];
    assert!(old[0] != new[0] && old[1] != new[1]);
    age(&scratch, formatted, Some(&old[0]), Some(&old[0]));
    age(&scratch, edited, Some(&old[1]), Some(&format!("{}\n// mine\n", old[1])));
    age(&scratch, gone, Some("fn f() {\n    g()\n}\n"), Some("fn f() {\n\tg()\n}\n"));
    cargo_fmt(&scratch);
    assert_ne!(scratch.read(formatted), old[0]);

    scratch.cpk(&["update-kit"]).exits(0).says(&format!("updated  {formatted}"));
    assert_eq!(scratch.read(formatted), new[0]);
    let merged = scratch.read(edited);
    assert!(merged.ends_with("// mine\n") && !merged.contains("table:"), "{merged}");
    assert!(!scratch.path(gone).exists());
}

#[test]
fn a_file_of_the_users_own_is_not_replaced_by_a_new_one_of_its_name() {
    let scratch = personal();
    age(&scratch, "crates/cp-kit/src/seed.rs", None, Some("// mine"));
    scratch.cpk(&["update-kit"]).exits(1).says("seed.rs.new");
    assert_eq!(scratch.read("crates/cp-kit/src/seed.rs"), "// mine");
}

#[test]
fn a_missing_damaged_or_newer_record_is_refused() {
    Scratch::workspace().cpk(&["update-kit"]).exits(2).says("kit.json is missing");
    let scratch = personal();
    edit_record(&scratch, |record| record["version"] = "999.0.0".into());
    scratch.cpk(&["update-kit"]).exits(2).says("999.0.0, which is newer");
    edit_record(&scratch, |record| record["files"]["crates/../.gitignore"] = "/target\n".into());
    scratch.cpk(&["update-kit"]).exits(2).says("not in crates/");
    scratch.write(".cpk/kit.json", "{");
    scratch.cpk(&["update-kit"]).exits(2).says("kit.json");
}
