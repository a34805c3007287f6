//! `cpk set`, and the same options on other commands.

use crate::fixtures::{printing, verdicts};
use crate::init::{personal, snapshot};
use crate::new::{manifest, metadata};
use crate::support::{SUM, Scratch};
use serde_json::json;

#[test]
fn each_setting_is_stored_and_drops_what_it_contradicts() {
    let scratch = Scratch::workspace();
    scratch.problem("p", "", SUM);
    let odd = "sh -c 'echo \"]\n[x\"'";
    for (options, expected) in [
        (&["--float", "1e-6"][..], json!({"compare": "float", "tolerance": 1e-6})),
        (&["--ignore-case"], json!({"compare": "float", "tolerance": 1e-6, "ignore-case": true})),
        (&["--tokens"], json!({"compare": "tokens"})),
        (&["--many-answers"], json!({"compare": "many-answers"})),
        (&["--checker", odd], json!({"compare": "checker", "checker": odd})),
        (
            &["--interactor", "i"],
            json!({"compare": "interactive", "checker": odd, "interactor": "i"}),
        ),
        (&["--tokens", "--input-file", "a.in"], json!({"compare": "tokens", "input-file": "a.in"})),
        (&["--input-file", "-", "--exact"], json!({"compare": "exact"})),
        (
            &["--time-limit-ms=5", "--memory-limit-mib=6", "--judge=aoj"],
            json!({"compare": "exact", "time-limit-ms": 5, "memory-limit-mib": 6, "judge": "aoj"}),
        ),
    ] {
        scratch.cpk(&[&["set", "p"], options].concat()).exits(0);
        assert_eq!(metadata(&scratch, "p"), expected, "{options:?}");
    }
    assert_eq!(manifest(&scratch, "p")["package"]["edition"], "2018");
    scratch.cpk_in("problems/p", &["set"]).exits(0).says("p: aoj, 5 ms, 6 MiB, exact lines");
}

#[test]
fn a_bad_setting_changes_nothing_and_a_doubtful_one_is_warned_of() {
    let scratch = Scratch::workspace();
    scratch.problem("p", "", SUM).problem("q", "compare = 'interactive'", SUM);
    let before = snapshot(&scratch.path(""));
    for (arguments, cause) in [
        (&["p", "--float=-1"][..], "at least 0"),
        (&["p", "--float=nan"], "at least 0"),
        (&["p", "--float=1e-6", "--many-answers"], "cannot be used with"),
        (&["p", "--judge=nowhere"], "nowhere"),
        (&["p", "--output-file=../up"], "plain name"),
        (&["p", "--checker= "], "empty"),
        (&["q", "--float=1e-6"], "interactive"),
    ] {
        scratch.cpk(&[&["set"], arguments].concat()).exits(2).says(cause);
    }
    assert!(snapshot(&scratch.path("")) == before);
    scratch.cpk(&["set", "p", "--float=1e6"]).exits(0).says("warning").says("1e-6");
    scratch.cpk(&["set", "p", "--memory-limit-mib=1"]).exits(0).says("about 2 MiB");

    scratch.problem("p", "compare = 'float'", SUM).cpk(&["test", "p"]).exits(2);
    scratch.cpk(&["set", "p", "--float=1e-9"]).exits(0);
}

#[test]
fn new_stores_the_options_and_kattis_ignores_case() {
    let scratch = personal();
    scratch.cpk(&["new", "a", "--float", "1e-4", "--ignore-case"]).exits(0);
    assert_eq!(metadata(&scratch, "a")["tolerance"], 1e-4);
    scratch.cpk(&["new", "--checker", "b"]).exits(0).says("checker.rs");
    scratch.cpk(&["new", "c", "--checker", "./check"]).exits(0).never_says("checker.rs");
    assert_eq!(metadata(&scratch, "c")["checker"], "./check");

    let scratch = Scratch::workspace();
    scratch.problem("p", "judge = 'kattis'", &printing("Yes")).case("p", "a", "", "YES");
    scratch.cpk(&["test"]).exits(0);
    scratch.cpk(&["test", "--match-case"]).exits(1);
}

#[test]
fn a_templates_rule_holds_unless_new_is_given_another() {
    let (scratch, template) = (personal(), ".cpk/template/manifest.toml");
    let rule = "cpk]\ncompare = 'float'\ntolerance = 0.5";
    scratch.write(template, scratch.read(template).replace("cpk]", rule));
    scratch.cpk(&["new", "a"]).exits(0).says("tolerance 5e-1");
    scratch.cpk(&["new", "b", "--checker"]).exits(0).says("MiB, checker)");
    scratch.cpk(&["new", "c", "--float=1e-9"]).exits(0).says("tolerance 1e-9");
}

#[test]
fn many_answers_are_run_for_crashes_and_never_pass() {
    let scratch = Scratch::workspace();
    scratch.problem("p", "judge = 'plain'", SUM).case("p", "a", "1 2", "4");
    let refused = scratch.cpk(&["bundle", "p"]).exits(1);
    refused.says("cpk set p --many-answers").says("cpk bundle p --compile-only");
    scratch.cpk(&["bundle", "p", "--compile-only"]).exits(0).says("compiled by").says("fn main");
    scratch.cpk(&["bundle", "p", "--float", "0.5"]).exits(0).says("1 case passed");

    scratch.cpk(&["set", "p", "--many-answers"]).exits(0);
    assert_eq!(verdicts(&scratch.cpk(&["test", "p", "--json"]).exits(0)), ["a UNJUDGED"]);
    scratch.cpk(&["bundle", "p"]).exits(0).says("warning").says("1 unjudged").never_says("passed");
    scratch.case("p", "b", "x", "0");
    assert_eq!(verdicts(&scratch.cpk(&["test", "--json"]).exits(1)), ["a UNJUDGED", "b RE"]);
    assert_eq!(scratch.cpk(&["bundle", "p"]).exits(1).stdout, "");

    scratch.write("problems/p/src/main.rs", "fn main() { absent() }");
    assert_eq!(scratch.cpk(&["bundle", "p", "--compile-only"]).exits(1).stdout, "");
}

#[test]
fn stress_takes_the_options_and_repeats_them_in_its_replay() {
    let scratch = Scratch::workspace();
    scratch.problem("p", "", &printing("Yes 0.5")).program("p", "brute", &printing("YES 0.5001"));
    scratch.program("p", "generator", &printing("1"));
    let stress = |options: &[&str]| {
        scratch.cpk(&[&["stress", "p", "--rounds=2", "--no-save"], options].concat())
    };
    stress(&["--ignore-case"]).exits(1).says("cpk stress p --ignore-case").says("--float 1e-4");
    stress(&["--ignore-case", "--float=1e-3"]).exits(0);
    stress(&["--many-answers"]).exits(0);
}
