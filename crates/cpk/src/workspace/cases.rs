//! Finding the case files in a folder.

use super::{entries, file_name, file_stem};
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) name: String,
    pub(crate) input: PathBuf,
    pub(crate) expected: Option<PathBuf>,
    /// The files `NAME.wrong-REASON`: outputs that must be rejected.
    pub(crate) wrong_outputs: Vec<PathBuf>,
}

/// The cases in `dir`, in natural order; none if it does not exist.
pub(crate) fn find_cases(dir: &Path) -> Result<Vec<Case>> {
    let mut cases = side_by_side(dir)?;
    if dir.join("in").is_dir() {
        for mut case in in_and_out(dir)? {
            if cases.iter().any(|other| other.name == case.name) {
                case.name = format!("in/{}", file_name(&case.input));
            }
            cases.push(case);
        }
    }
    cases.sort_by(|a, b| natord::compare(&a.name, &b.name));
    Ok(cases)
}

/// The files in `dir` that would belong to a case if there were a `NAME.in` beside them.
pub(crate) fn outputs_without_input(dir: &Path) -> Result<Vec<PathBuf>> {
    let groups = files_by_stem(dir)?.into_values();
    let without_input = groups.filter(|files| files.iter().all(|path| extension(path) != "in"));
    let is_output = |kind: String| kind == "out" || kind == "ans" || kind.starts_with("wrong-");
    Ok(without_input.flatten().filter(|path| is_output(extension(path))).collect())
}

/// `NAME.in` beside `NAME.out` or `NAME.ans`.
fn side_by_side(dir: &Path) -> Result<Vec<Case>> {
    let cases = files_by_stem(dir)?.into_iter().filter_map(|(name, files)| {
        let with = |wanted| files.iter().find(|path| extension(path) == wanted).cloned();
        let wrong_outputs = files.iter().filter(|path| extension(path).starts_with("wrong-"));
        Some(Case {
            name,
            input: with("in")?,
            expected: with("out").or_else(|| with("ans")),
            wrong_outputs: wrong_outputs.cloned().collect(),
        })
    });
    Ok(cases.collect())
}

/// `in/NAME.*` beside `out/NAME.*`.
fn in_and_out(dir: &Path) -> Result<Vec<Case>> {
    let outputs = files_by_stem(&dir.join("out"))?;
    let mut cases = Vec::new();
    for (stem, inputs) in files_by_stem(&dir.join("in"))? {
        let outputs = outputs.get(&stem).map_or(&[][..], Vec::as_slice);
        for input in &inputs {
            let namesake = outputs.iter().find(|output| output.file_name() == input.file_name());
            // In `1.01` and `1.02`, what follows the dot is part of the name.
            let (name, expected) = match inputs.len() {
                1 => (stem.clone(), namesake.or(outputs.first())),
                _ => (file_name(input), namesake),
            };
            let (input, expected) = (input.clone(), expected.cloned());
            cases.push(Case { name, input, expected, wrong_outputs: Vec::new() });
        }
    }
    Ok(cases)
}

fn files_by_stem(dir: &Path) -> Result<BTreeMap<String, Vec<PathBuf>>> {
    let mut files = BTreeMap::<_, Vec<_>>::new();
    for path in entries(dir)?.into_iter().filter(|path| !path.is_dir()) {
        files.entry(file_stem(&path)).or_default().push(path);
    }
    Ok(files)
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
