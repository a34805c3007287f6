//! `--help`, `--version` and `cpk completions`

use crate::support::Scratch;

#[test]
fn every_command_has_help_with_examples() {
    let scratch = Scratch::empty();
    let help = scratch.cpk(&["--help"]).exits(0).says("Examples:").stdout;
    let lines = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = lines.map_while(|line| line.split_whitespace().next());
    let commands: Vec<_> = names.filter(|&name| name != "help").collect();
    assert!(commands.contains(&"test"), "{help}");
    for command in commands {
        scratch
            .cpk(&[command, "--help"])
            .exits(0)
            .says("Examples:")
            .says(&format!(" cpk {command} "));
    }
}

#[test]
fn version_completions_and_bad_arguments() {
    let scratch = Scratch::empty();
    scratch.cpk(&["--version"]).exits(0).says(concat!("cpk ", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        scratch.cpk(&["completions", shell]).exits(0).says("time-limit-ms");
    }
    scratch.cpk(&["test", "--jobs", "0"]).exits(2).says("--jobs");
    scratch.cpk(&["test", "--time-limit-ms", "0"]).exits(2).says("--time-limit-ms");
    scratch.cpk(&["test", "--command", "cat"]).exits(2).says("needs --cases");
}
