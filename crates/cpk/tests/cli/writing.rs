//! What every write to a workspace keeps, also when commands race.

use crate::init::{assert_cargo_reads, personal, snapshot};
use crate::new::{manifest, metadata};
use crate::support::Scratch;
use std::process::Stdio;

/// Starts all the commands at once, and counts those that succeed.
fn race(scratch: &Scratch, commands: &[Vec<&str>]) -> usize {
    let start = |arguments: &Vec<&str>| {
        scratch.command("", arguments).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    let children: Vec<_> = commands.iter().map(start).collect();
    children.into_iter().map(|mut child| usize::from(child.wait().unwrap().success())).sum()
}

#[test]
fn commands_at_the_same_moment_all_take_effect() {
    let scratch = personal();
    scratch.write("text", "1\n").cpk(&["new", "p"]).exits(0);
    let mut commands = vec![vec!["add-case", "p", "--input", "text", "--expected", "text"]; 20];
    let roles = ["brute", "generator", "wrong-a", "wrong-b"];
    commands.extend(roles.map(|role| vec!["add-program", "p", role]));
    commands.extend([vec!["set", "p", "--ignore-case"], vec!["set", "p", "--time-limit-ms=7"]]);
    assert_eq!(race(&scratch, &commands), commands.len());

    assert_eq!(snapshot(&scratch.path("testcases/p")).len(), 40);
    assert_eq!(manifest(&scratch, "p")["bin"].as_array().unwrap().len(), roles.len());
    let metadata = metadata(&scratch, "p");
    assert_eq!((&metadata["ignore-case"], &metadata["time-limit-ms"]), (&true.into(), &7.into()));
}

#[test]
fn of_several_that_make_the_same_thing_one_wins_and_it_stays_whole() {
    let scratch = Scratch::empty();
    assert_eq!(race(&scratch, &vec![vec!["init", "."]; 8]), 1);
    let alone = Scratch::empty();
    alone.cpk(&["init", "."]).exits(0);
    assert!(snapshot(&scratch.path("")) == snapshot(&alone.path("")));
    assert_eq!(race(&scratch, &vec![vec!["new", "https://cses.fi/problemset/task/1"]; 8]), 1);
    assert_cargo_reads(&scratch.path(""));
}

#[cfg(unix)]
#[test]
fn an_edited_file_keeps_its_links_its_mode_and_its_line_ends() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (scratch, path) = (Scratch::workspace(), "problems/p/Cargo.toml");
    let text = scratch.problem("p", "time-limit-ms = 5 # mine", "fn main() {}").read(path);
    scratch.write("real.toml", format!("\u{feff}{}", text.replace('\n', "\r\n")));
    fs::remove_file(scratch.path(path)).unwrap();
    symlink("../../real.toml", scratch.path(path)).unwrap();
    fs::set_permissions(scratch.path("real.toml"), PermissionsExt::from_mode(0o640)).unwrap();

    scratch.cpk(&["set", "p", "--time-limit-ms=6"]).exits(0);
    fs::hard_link(scratch.path("real.toml"), scratch.path("twin.toml")).unwrap();
    scratch.cpk(&["set", "p", "--time-limit-ms=7"]).exits(0);
    assert!(scratch.path(path).is_symlink());
    assert_eq!(fs::metadata(scratch.path(path)).unwrap().permissions().mode() & 0o777, 0o640);
    let expected = format!("\u{feff}{}", text.replace("= 5", "= 7").replace('\n', "\r\n"));
    assert_eq!(scratch.read("twin.toml"), expected);
}
