//! Problems with a checker or an interactor.

use crate::fixtures::{as_people_save_it, verdicts};
use crate::support::Scratch;

const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

/// Accepts the expected lines in any order, and is strict about every byte of them.
const CHECKER: &str = r#"fn main() {
    let texts: Vec<String> = std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap()).collect();
    assert!(!texts[0].contains("trap"), "the checker tripped");
    let sorted = |text: &str| { let mut lines: Vec<String> = text.split('\n').map(String::from).collect(); lines.sort(); lines };
    if sorted(&texts[1]) != sorted(&texts[2]) {
        eprintln!("not a permutation");
        std::process::exit(if texts[1].contains("two") { 2 } else { 1 });
    }
}"#;

#[test]
fn a_checker_decides_and_is_itself_tested() {
    let scratch = Scratch::workspace();
    scratch.problem("p", "compare = 'checker'", ECHO).case("p", "a", "b\na\n", "a\nb\n");
    scratch.cpk(&["test"]).exits(2).says("has no src/bin/checker.rs");
    scratch.program("p", "checker", CHECKER);

    let mut forms = as_people_save_it("a\nb\n");
    forms.push(("blanks", "a \nb\t\n\n".into()));
    for (name, bytes) in &forms {
        scratch
            .write(&format!("saved/{name}.in"), "b\na\n")
            .write(&format!("saved/{name}.out"), bytes);
    }
    let ran = scratch.cpk(&["test", "p", "--cases", "saved", "--json"]).exits(0);
    assert_eq!(ran.json()["passed"], forms.len());

    scratch.write("testcases/p/a.wrong-short", "a\n");
    scratch.cpk(&["test"]).exits(0).says("a.wrong-short is rejected");
    scratch.write("testcases/p/a.wrong-order", "b\r\na\r\n");
    let ran = scratch.cpk(&["test", "--json"]).exits(1);
    let entry = serde_json::json!({"problem": "p", "name": "a.wrong-order", "rejected": false});
    assert_eq!(ran.json()["wrong"][0], entry);

    scratch.case("p", "one", "one\n", "a\n").case("p", "two", "two\n", "a\n");
    scratch.write("testcases/p/unjudged.in", "a\n");
    scratch.cpk(&["test"]).exits(1).says("rejected:\n      not a permutation");
    let ran = scratch.cpk(&["test", "--json"]);
    assert_eq!(verdicts(&ran), ["a AC", "one WA", "two WA", "unjudged UNJUDGED"]);

    scratch.case("p", "trap", "trap\n", "trap\n");
    let ran = scratch.cpk(&["test"]).exits(2);
    ran.says("case trap: the checker is at fault").says("the checker tripped");

    scratch.write("problems/p/src/bin/checker.rs", "fn main( {}");
    scratch.cpk(&["test"]).exits(1).says("checker.rs does not compile").says("0 passed");
}

/// Says the first word of its input, and wants that word back twice.
const INTERACTOR: &str = r#"fn main() {
    let input = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
    let word = input.trim();
    assert!(word != "trap", "the interactor tripped");
    for _ in 0..2 {
        println!("{word}");
        let reply = std::io::stdin().lines().next().and_then(Result::ok);
        if reply.as_deref() != Some(word) {
            eprintln!("got {reply:?}");
            std::process::exit(1);
        }
    }
}"#;

const PLAYER: &str = r#"fn main() {
    for _ in 0..2 {
        let word = std::io::stdin().lines().next().expect("no more input").unwrap();
        match &*word {
            "crash" => panic!("the player fell"),
            "lie" => println!("truth"),
            "quit" => return,
            "silent" => {}
            _ => println!("{word}"),
        }
    }
}"#;

#[test]
fn an_interactive_problem_runs_against_its_interactor() {
    let scratch = Scratch::workspace();
    scratch.problem("p", "compare = 'interactive'", PLAYER).program("p", "interactor", INTERACTOR);
    scratch.write("testcases/p/fair.in", "\u{feff}hello\r\n");
    scratch.cpk(&["test"]).exits(0).says("1 passed");
    assert_eq!(scratch.cpk(&["run", "p"]).exits(0).says("AC").stdout, "hello\nhello\n");
    assert_eq!(scratch.cpk_with_stdin(&["run", "p", "-"], "a\nb\n").exits(0).stdout, "a\nb\n");

    for word in ["crash", "lie", "quit"] {
        scratch.write(&format!("testcases/p/{word}.in"), word);
    }
    // After its lie the player panics for want of input, but the lie came first.
    let ran = scratch.cpk(&["test", "--json"]).exits(1);
    assert_eq!(verdicts(&ran), ["crash RE", "fair AC", "lie WA", "quit WA"]);
    scratch.cpk(&["test"]).says("the player fell").says("got Some(\"truth\")");

    scratch.write("stuck/silent.in", "silent");
    let ran = scratch.cpk(&["test", "p", "--cases", "stuck", "--time-limit-ms", "200", "--json"]);
    assert_eq!(verdicts(&ran), ["silent TLE"]);

    scratch.write("faulty/trap.in", "trap");
    let ran = scratch.cpk(&["test", "p", "--cases", "faulty"]).exits(2);
    ran.says("the interactor is at fault").says("the interactor tripped");
}
