//! From what a user types, or from a URL, to a problem.

use crate::init::personal;
use crate::new::metadata;
use crate::support::{SUM, Scratch};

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
    assert_eq!([resolved(&scratch, "D"), resolved(&scratch, "b")], ["cf1850d", "boj1008"]);
    assert!(resolved(&scratch, "f").contains("has no problem f here; it has b, d"));

    scratch.cpk(&["new", "--url", "https://atcoder.jp/contests/abc300/tasks/abc300_d"]).exits(0);
    assert_eq!(resolved(&scratch, "d"), "abc300d");
}
