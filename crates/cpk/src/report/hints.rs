//! What to try after a failure.

use super::{Progress, paint, warning};
use crate::judge::{Comparison, Hint, Panic};
use anyhow::Result;

pub(crate) fn hint(text: &str) -> String {
    format!("{} {text}\n", paint("hint:").cyan().bold())
}

/// Where a setting can be made: stored for the problem `id`, or else as an option.
fn way(id: Option<&str>, options: &str) -> String {
    id.map_or_else(|| format!("add `{options}`"), |id| format!("run `cpk set {id} {options}`"))
}

pub(crate) fn of<'a>(id: Option<&str>, hints: impl IntoIterator<Item = &'a Hint>) -> String {
    let texts = Hint::of_all(hints).into_iter().map(|it| match it {
        Hint::NearMiss(own, other) => near_miss(id, own, other),
        Hint::InputFile(name) => {
            format!("this task's input is in the file {name}, and stdin is empty")
        }
        Hint::NoChecker => format!(
            "the interactor wrote to its OUTPUT file, and may leave the verdict to a checker; {}, \
             or `--checker true` if the interactor's verdict is final",
            way(id, "--checker CMD")
        ),
    });
    texts.map(|text| hint(&text)).collect()
}

fn near_miss(id: Option<&str>, own: Comparison, other: Comparison) -> String {
    let what = match (own.ignores_case != other.ignores_case, own.tolerance != other.tolerance) {
        (true, false) => "letter case",
        (false, _) => "numbers that are close",
        (true, true) => "letter case and in numbers that are close",
    };
    let float = other.tolerance.map(|it| format!("--float {it:e}"));
    let options = float.into_iter().chain(other.ignores_case.then(|| "--ignore-case".into()));
    let way = way(id, &Vec::from_iter(options).join(" "));
    format!("the output differs only in {what}; if the statement allows that, {way}")
}

/// What failed cases do in a build with overflow checks. The verdicts stand whether or not the
/// `search` works.
pub(crate) fn overflows(search: impl FnOnce() -> Result<Vec<(String, Panic)>>) -> String {
    let spinner = Progress::spinner("looking for an overflow");
    let found = search();
    drop(spinner);
    let found = found.inspect_err(|it| warning(&format!("cannot look for an overflow: {it:#}")));
    let texts = found.into_iter().flatten().map(|(case, Panic { place, message })| {
        hint(&format!("with overflow checks, {case} panics at {}: {message}", paint(place).bold()))
    });
    texts.collect()
}

/// How to get at the large input `name` of the problem `id`.
pub(crate) fn large(id: &str, name: &str) -> String {
    let name = shlex::try_quote(name).unwrap_or_default();
    hint(&format!("`cpk test {id} --large --case {name}` runs this input alone"))
}
