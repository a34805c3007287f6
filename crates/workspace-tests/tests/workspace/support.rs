use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The command, as `cargo cpk` builds it.
pub fn cpk() -> PathBuf {
    built(&["--package", "cpk", "--features", "kit-from-checkout"])
}

/// Held by a test while it uses the problems' builds. The manual's commands share them, and cpk
/// deletes a build that it has not seen made.
pub fn lock_builds() -> File {
    let lock = File::create(Path::new(env!("CARGO_TARGET_TMPDIR")).join("builds.lock")).unwrap();
    lock.lock().unwrap();
    lock
}

/// A problem's solution, as `cpk test` builds it.
pub fn solution(id: &str) -> PathBuf {
    built(&["--release", "--package", id, "--bin", id])
}

fn built(selection: &[&str]) -> PathBuf {
    let output = Command::new(env!("CARGO"))
        .args(["build", "--message-format=json"])
        .args(selection)
        .current_dir(root())
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let messages = serde_json::Deserializer::from_slice(&output.stdout);
    let mut messages = messages.into_iter::<serde_json::Value>().map(Result::unwrap);
    messages.find_map(|message| message["executable"].as_str().map(PathBuf::from)).unwrap()
}

/// The exit code, stdout and stderr of `program` on a short input.
pub fn run(program: &Path, input: &[u8]) -> (Option<i32>, String, String) {
    let mut child = Command::new(program)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

/// The files in `folder` and below it, sorted. Links are left out.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let kind = entry.file_type().unwrap();
        if kind.is_dir() {
            found.extend(files(&entry.path()));
        } else if kind.is_file() {
            found.push(entry.path());
        }
    }
    found.sort();
    found
}

pub fn pages() -> Vec<PathBuf> {
    let docs = files(&root().join("docs")).into_iter();
    let docs = docs.filter(|path| path.extension().is_some_and(|end| end == "md"));
    docs.chain([root().join("README.md")]).collect()
}

pub fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(root().join(path)).unwrap()
}
