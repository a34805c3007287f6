//! What the manual and the kit's docs say about the problems is true.

use crate::support::{cpk, files, read, root};
use serde_json::Value;
use std::process::Command;

#[test]
fn the_index_lists_every_problem_as_it_is() {
    let mut cpk = Command::new(cpk());
    let listed = cpk.args(["list", "--json"]).current_dir(root()).output().unwrap();
    let problems: Vec<Value> = serde_json::from_slice(&listed.stdout).unwrap();
    let line = |problem: &Value| {
        let text = |key| problem[key].as_str().unwrap_or_default();
        let task = match text("url") {
            "" => text("title").to_owned(),
            url => format!("[{}]({url})", text("title")),
        };
        let modules = problem["modules"].as_array().unwrap().iter();
        let modules: Vec<_> = modules.map(|name| format!("`{}`", name.as_str().unwrap())).collect();
        let (id, judge, modules) = (text("id"), text("judge"), modules.join(", "));
        format!("| [{id}](../problems/{id}/src/main.rs) | {task} | {judge} | {modules} |")
    };
    let page = read("docs/problems.md");
    let shown: Vec<&str> = page.lines().filter(|line| line.starts_with("| [")).collect();
    let missing: Vec<_> = problems.iter().map(line).filter(|l| !shown.contains(&&**l)).collect();
    assert!(missing.is_empty(), "docs/problems.md lacks:\n{}", missing.join("\n"));
    assert_eq!(shown.len(), problems.len(), "docs/problems.md lists a problem that is gone");
}

#[test]
fn a_problem_that_the_kit_names_uses_that_topic() {
    let sources = root().join("crates/cp-kit/src");
    let mut named = 0;
    for file in files(&sources) {
        let topic = file.strip_prefix(&sources).unwrap().iter().next().unwrap().to_str().unwrap();
        for rest in read(&file).split("`problems/").skip(1) {
            let id = rest.split('`').next().unwrap();
            let solution = read(format!("problems/{id}/src/main.rs"));
            assert!(solution.contains(topic), "{} names {id}", file.display());
            named += 1;
        }
    }
    assert!(named > 0);
}
