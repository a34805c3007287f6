//! From what a user types, or from a URL, to a problem.

use crate::init::personal;
use crate::new::metadata;
use crate::support::{Ran, SUM, Scratch};

/// The id that `name` stands for, or else the error.
pub fn resolved(scratch: &Scratch, name: &str) -> String {
    let ran = scratch.cpk(&["set", name]);
    ran.stdout.split_once(':').map_or(ran.stderr, |(id, _)| id.into())
}

#[test]
fn an_id_or_a_prefix_outranks_any_other_part() {
    let scratch = Scratch::workspace();
    for id in ["sum", "sum-two", "two-Sets", "abc300d-circle"] {
        scratch.problem(id, "judge = 'plain'", SUM);
    }
    for (name, id) in [
        ("sum", "sum"),
        ("SUM", "sum"),
        ("two", "two-Sets"),
        ("sets", "two-Sets"),
        ("300D", "abc300d-circle"),
        ("m-t", "sum-two"),
        ("./problems/sum/", "sum"),
        (".\\problems\\sum\\", "sum"),
    ] {
        assert_eq!(resolved(&scratch, name), id);
    }
    assert!(resolved(&scratch, "wo").contains("could be any of sum-two, two-Sets"));
    assert!(resolved(&scratch, "zz").contains("no problem"));
    scratch.cpk(&["bundle", "circ", "--no-verify"]).exits(0).says("bundling abc300d-circle");
}

#[test]
fn a_url_gives_the_id_and_a_letter_follows_the_last_contest() {
    let scratch = personal();
    for (url, id) in [
        ("https://www.acmicpc.net/problem/1008", "boj1008"),
        ("https://judge.example.edu.cn:8088/show.php?lang=en&pid=1006", "example-1006"),
        ("https://example.com/", "example"),
        ("https://codeforces.com/contest/1850/problem/B", "cf1850b"),
        ("codeforces.com/contest/1850/problem/D", "cf1850d"),
    ] {
        scratch.cpk(&["new", url]).exits(0).says(&format!("made {id} "));
        assert_eq!(metadata(&scratch, id)["url"], url);
        scratch.cpk(&["new", url]).exits(2).says(&format!("here already, as {id}"));
    }
    scratch.cpk(&["new", "https://codeforces.net/problemset/problem/1850/b"]).exits(2);
    assert_eq!([resolved(&scratch, "D"), resolved(&scratch, "b")], ["cf1850d", "cf1850b"]);
    assert!(resolved(&scratch, "f").contains("has no problem f here; it has b, d"));

    // Problem C has not been imported, and some id starts with nearly every early letter.
    scratch.problem("cards", "", SUM).problem("quiz", "", SUM).problem("d", "", SUM);
    assert!(resolved(&scratch, "e").contains("has no problem e"));
    assert_eq!([resolved(&scratch, "q"), resolved(&scratch, "d")], ["quiz", "d"]);
}

fn import(scratch: &Scratch, task: &str) -> Ran {
    let url = format!("https://atcoder.jp/contests/{}/tasks/{task}", &task[..6]);
    scratch.cpk(&["new", &url]).exits(0)
}

#[test]
fn a_practice_problem_leaves_the_letters_of_a_running_contest() {
    let scratch = personal();
    let letters =
        || ["a", "b", "c"].map(|it| resolved(&scratch, it).split(' ').next().unwrap().to_owned());
    import(&scratch, "abc400_a");
    import(&scratch, "abc100_c");
    assert_eq!(letters(), ["abc400a", "error:", "abc100c"]);
    import(&scratch, "abc400_b");
    assert_eq!(letters(), ["abc400a", "abc400b", "error:"]);
    import(&scratch, "abc200_a").says("its letter still means abc400a");
    assert_eq!(letters(), ["abc400a", "abc400b", "error:"]);
    // A second problem shows that it is a contest.
    import(&scratch, "abc200_c").never_says("still means");
    assert_eq!(letters(), ["abc200a", "error:", "abc200c"]);

    for id in ["abc200a", "abc200c"] {
        scratch.backdate(&format!("problems/{id}/src/main.rs"), 24);
    }
    import(&scratch, "abc401_a");
    assert_eq!(letters(), ["abc401a", "error:", "error:"]);
}

#[test]
fn the_letters_that_an_earlier_release_stored_still_count() {
    let scratch = Scratch::workspace();
    scratch.problem("cf9a", "", SUM).problem("apples", "", SUM);
    scratch.write(
        ".cpk/contest.json",
        r#"{"contest": "codeforces.com 9", "problems": {"a": "cf9a"}}"#,
    );
    assert_eq!(resolved(&scratch, "a"), "cf9a");
    scratch.write(".cpk/contest.json", "{");
    assert!(resolved(&scratch, "a").contains("contest.json"));
    assert_eq!(resolved(&scratch, "app"), "apples");
}

#[test]
fn a_contest_is_tested_and_listed_by_its_name() {
    let scratch = Scratch::workspace();
    let shared = "url = 'https://atcoder.jp/contests/abc39/tasks/arc7_a'";
    for (id, metadata) in [("abc39a-x", ""), ("abc39b", ""), ("abc392a", ""), ("arc7a", shared)] {
        scratch.problem(id, metadata, SUM).case(id, "a", "1", "1");
    }
    let ran = scratch.cpk(&["test", "ABC39", "abc39b"]).exits(0).says("3 passed").says("arc7a");
    ran.never_says("abc392a");
    scratch.cpk(&["test", "abc3"]).exits(2).says("could be any of");
    scratch.cpk(&["list", "abc39"]).exits(0).says("arc7a");
}

#[test]
fn every_command_takes_the_path_of_a_problems_file() {
    let (scratch, outside) = (Scratch::workspace(), Scratch::empty());
    scratch
        .problem("p", "judge = 'plain'", SUM)
        .program("p", "brute", SUM)
        .case("p", "a", "1 2", "3");
    scratch.problem("q", "", "fn main() {}").case("q", "a", "", "");
    let absolute = scratch.path("problems/p/src/main.rs").to_str().unwrap().to_owned();
    for (folder, path) in [
        ("", "problems/p/src/main.rs"),
        ("", "problems/p/src/bin/brute.rs"),
        ("", "testcases/p/a.in"),
        ("problems/p", "src/main.rs"),
        ("problems/p/src", "main.rs"),
        ("problems/q", "../p/src/main.rs"),
        ("problems/q", &absolute),
    ] {
        scratch.cpk_in(folder, &["set", path]).exits(0).says("p: plain");
        assert_eq!(scratch.cpk_in(folder, &["run", path]).exits(0).stdout, "3\n", "{path}");
    }
    outside.cpk(&["set", &absolute]).exits(0).says("p: plain");
    scratch.cpk(&["test", &absolute, "--solution", "brute"]).exits(0).says("1 passed");
    scratch.cpk(&["test", &absolute, "problems/q/src"]).exits(0).says("2 passed");
    scratch.cpk(&["stress", &absolute]).exits(2).says("generator");
    scratch.cpk_with_stdin(&["add-case", &absolute], "4").exits(0).says("case-1.in");
    scratch.cpk(&["add-program", &absolute, "wrong-copy"]).exits(0).says("added to p");
    scratch.cpk(&["set", "problems/p/src/lost.rs"]).exits(2).says("no file or folder of a problem");
}
