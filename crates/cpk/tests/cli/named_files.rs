//! Tasks that name an input or an output file.

use crate::fixtures::{printing, verdicts};
use crate::init::personal;
use crate::support::{SUM, Scratch};

const COPIES: &str = r#"fn main() { std::fs::copy("a.in", "a.out").unwrap(); }"#;

#[test]
fn each_case_has_its_own_files_and_the_standard_streams_do_not_count() {
    let scratch = Scratch::workspace();
    scratch.problem("p", "judge = 'plain'\ninput-file = 'a.in'\noutput-file = 'a.out'", COPIES);
    for number in (0..20).map(|number| number.to_string()) {
        scratch.case("p", &number, &format!("\u{feff}{number}\r\n"), &number);
    }
    scratch.write("a.in", "mine").write("a.out", "mine");
    scratch.cpk(&["test"]).exits(0).says("20 passed");
    scratch.cpk(&["bundle", "p"]).exits(0).says("20 cases passed");
    assert_eq!(scratch.cpk(&["run", "p", "7"]).exits(0).stdout, "7\n");
    assert_eq!(scratch.cpk_with_stdin(&["run", "p", "-"], "8\n").exits(0).stdout, "8\n");
    assert_eq!([scratch.read("a.in"), scratch.read("a.out")], ["mine"; 2]);

    scratch.program("p", "brute", SUM).program("p", "generator", &printing("5"));
    scratch.cpk(&["stress", "p", "--rounds=4"]).exits(0);
    scratch.write("problems/p/src/main.rs", printing("0"));
    scratch.cpk(&["test", "p", "--case=0"]).exits(1).says("did not write a.out");
    scratch.write("problems/p/src/main.rs", SUM);
    let ran = scratch.cpk(&["test", "p", "--case=1", "--output-file=-", "--json"]);
    assert_eq!(verdicts(&ran), ["1 WA"]);
}

#[test]
fn the_template_uses_the_files_whatever_their_names() {
    let scratch = personal();
    for (id, options) in [
        ("files-both", &["--input-file=x \"{y}*.in", "--output-file={{id}}"][..]),
        ("files-in", &["--input-file=input.txt"]),
        ("files-out", &["--output-file=output.txt"]),
    ] {
        scratch.cpk(&[&["new", id, "--judge=plain"], options].concat()).exits(0);
        scratch.case(id, "a", "2\n3 4\n", "7\n");
    }
    scratch.cpk(&["test"]).exits(0).says("3 passed");
}
