//! `cpk run`

use crate::support::Scratch;

const QUOTE: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    eprintln!("debugging");
    print!("{input:?}");
    assert!(input != "bad\n", "a bad input");
}"#;

#[test]
fn only_the_solutions_output_goes_to_stdout() {
    let scratch = Scratch::workspace();
    scratch.problem("quote", "", QUOTE);
    scratch.cpk(&["run", "q"]).exits(2).says("quote has no cases");
    scratch.cpk(&["run"]).exits(2).says("name a problem");
    for name in ["bad", "sample-10", "sample-2"] {
        scratch.case("quote", name, name, "");
    }
    scratch.write("problems/my input.txt", "\u{feff}file\r\n");
    let printed =
        |folder, args| scratch.cpk_in(folder, args).exits(0).says("debugging").says(" MiB").stdout;

    assert_eq!(printed("", &["run", "q"]), r#""sample-2\n""#);
    assert_eq!(printed("", &["run", "q", "sample-10"]), r#""sample-10\n""#);
    assert_eq!(printed("problems", &["run", "q", "my input.txt"]), r#""file\n""#);
    assert_eq!(printed("problems/quote", &["run"]), r#""sample-2\n""#);
    assert_eq!(printed("problems/quote", &["run", "q"]), r#""sample-2\n""#);
    assert_eq!(printed("problems/quote", &["run", "sample-10"]), r#""sample-10\n""#);
    assert_eq!(printed("problems/quote", &["run", "../my input.txt"]), r#""file\n""#);
    assert_eq!(printed("problems/quote", &["run", "-"]), r#""""#);
    let piped = scratch.cpk_with_stdin(&["run", "q", "-"], b"\xff\xfea\0\r\0\n\0");
    assert_eq!(piped.exits(0).stdout, r#""a\n""#);

    let ran = scratch.cpk(&["run", "q", "bad"]).exits(1).says("RE").says("a bad input");
    assert_eq!(ran.stdout, r#""bad\n""#);
    scratch.cpk(&["run", "q", "nope"]).exits(2).says("bad, sample-2, sample-10");
}
