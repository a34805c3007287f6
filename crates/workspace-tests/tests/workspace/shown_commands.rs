//! Runs the manual's `sh` and `console` blocks, as `docs/architecture.md` describes.

use crate::support::{cpk, files, lock_builds, pages, read, root};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

/// Ends each step's output.
const END: &str = "<<< end of step >>>\n";

/// `cargo cpk` would build cpk once more, in the copy. The copy's problems use the repository's
/// builds. A workspace from `cpk init` has a kit of the same name, so it builds where those of cpk's
/// own tests do, and with the same versions of crates.
const PRELUDE: &str = r#"set -eo pipefail; exec 2>&1; copy=$PWD
cpk() {
    if [ "$PWD" = "$copy" ]; then "$CPK" "$@"; return; fi
    [ -f Cargo.lock ] || cp "$copy/Cargo.lock" .
    CARGO_TARGET_DIR=$CARGO_TARGET_DIR/tmp/shared-target CARGO_PROFILE_RELEASE_OPT_LEVEL=0 "$CPK" "$@"
}
"#;

struct Step {
    script: String,
    /// What a `console` block shows, and then its exit code.
    shown: Option<String>,
}

fn steps(page: &str) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut events = Parser::new(page).into_offset_iter();
    while let Some((event, place)) = events.next() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) = event else { continue };
        let Some((Event::Text(text), _)) = events.next() else { continue };
        let comment = page[..place.start].lines().last().unwrap_or_default();
        if let Some(path) = comment.strip_prefix("<!-- file: ") {
            let script = format!("cat > {} <<'END'\n{text}END", path.trim_end_matches(" -->"));
            steps.push(Step { script, shown: None });
        } else if comment.starts_with("<!-- not run: ") {
            continue;
        } else if &*language == "sh" {
            steps.push(Step { script: text.into_string(), shown: None });
        } else if &*language == "console" {
            let code =
                comment.strip_prefix("<!-- exit code: ").map(|it| it.trim_end_matches(" -->"));
            for exchange in format!("\n{text}").split("\n$ ").skip(1) {
                let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
                let script =
                    format!("code=0; {{ {command}\n}} || code=$?; echo; echo exit code $code");
                let shown = format!("{shown}\nexit code {}", code.unwrap_or("0"));
                steps.push(Step { script, shown: Some(shown) });
            }
        }
    }
    steps
}

/// The words of each line that is not blank, without what differs from machine to machine: a run's
/// time and memory, and the compiler's version.
fn outline(text: &str) -> Vec<String> {
    let outline = |line: &str| {
        let mut words: Vec<&str> = line.split_whitespace().collect();
        for at in 0..words.len() {
            match &mut words[at..] {
                [time, "ms", memory, "MiB", ..] => (*time, *memory) = ("_", "_"),
                ["rustc", version, ..] => *version = "_",
                _ => {}
            }
        }
        words.join(" ")
    };
    text.lines().map(outline).filter(|line| !line.is_empty()).collect()
}

fn matches(shown: &[String], printed: &[String]) -> bool {
    match shown {
        [] => printed.is_empty(),
        [cut, rest @ ..] if cut == "…" => {
            (0..=printed.len()).any(|n| matches(rest, &printed[n..]))
        }
        [line, rest @ ..] => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

#[test]
fn only_measurements_may_differ_from_what_is_shown() {
    let agree = |shown, printed| matches(&outline(shown), &outline(printed));
    assert!(agree("AC  1 ms  1.9 MiB  a\n…\n2 passed", "AC 12 ms 10.0 MiB a\nb\n\n2 passed"));
    for (shown, printed) in [
        ("0 failed", "3 failed"),
        ("AC 1 ms 1.9 MiB sample-1", "AC 1 ms 1.9 MiB sample-2"),
        ("plain, 2000 ms, 1024 MiB", "plain, 1000 ms, 1024 MiB"),
        ("…\nexit code 0", "error\nexit code 2"),
        ("1 1", "11"),
    ] {
        assert!(!agree(shown, printed), "{shown:?} matches {printed:?}");
    }
}

/// Makes `copy` hold the repository's sources and nothing else. They keep their dates, so that
/// cargo rebuilds no more than it must.
fn copy_repository(copy: &Path) {
    if copy.exists() {
        fs::remove_dir_all(copy).unwrap();
    }
    let folders = ["crates", "problems", "testcases"].map(|folder| files(&root().join(folder)));
    let manifests = ["Cargo.toml", "Cargo.lock"].map(|name| root().join(name));
    for file in folders.iter().flatten().chain(&manifests) {
        let to = copy.join(file.strip_prefix(root()).unwrap());
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(file, &to).unwrap();
        let date = file.metadata().unwrap().modified().unwrap();
        fs::File::open(to).unwrap().set_modified(date).unwrap();
    }
}

#[test]
fn the_commands_work_and_print_what_is_shown() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (copy, cpk) = (scratch.join("manual"), cpk());
    let (_lock, mut compared) = (lock_builds(), 0);
    for page in pages() {
        let steps = steps(&read(&page));
        if steps.is_empty() {
            continue;
        }
        copy_repository(&copy);
        let mut script = String::from(PRELUDE);
        for step in &steps {
            script += &format!("{}\nprintf '{END}'\n", step.script.replace("cargo cpk", "cpk"));
        }
        let output = Command::new("bash")
            .args(["-c", &script])
            .current_dir(&copy)
            .env("CPK", &cpk)
            .env("CARGO_TARGET_DIR", scratch.parent().unwrap())
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success(), "{}:\n{printed}", page.display());
        for (step, printed) in steps.iter().zip(printed.split(END)) {
            let Some(shown) = &step.shown else { continue };
            let same = matches(&outline(shown), &outline(printed));
            assert!(
                same,
                "{}: {}\nshown:\n{shown}\nprinted:\n{printed}",
                page.display(),
                step.script
            );
            compared += 1;
        }
    }
    assert!(compared > 0);
}
