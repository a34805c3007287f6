//! `include!`, `include_str!`, `include_bytes!` and cargo's `env!` values: the judge has neither
//! the files nor the variables.

use super::graph::Unit;
use super::source::{Source, clean};
use crate::bundle::Unfit;
use anyhow::Result;
use proc_macro2::Literal;
use std::fs;
use std::ops::Range;
use std::path::PathBuf;

/// The text with its first `include!` replaced by the file that it names, and that file.
pub fn splice_first(source: &Source, unit: &Unit) -> Option<(String, PathBuf)> {
    (0..source.tokens.len()).filter(|&at| source.word(at) == "include").find_map(|at| {
        let mut call = call_at(source, at)?;
        let path = included_path(source, at, unit)?;
        let mut text = clean(&fs::read_to_string(&path).ok()?);
        if syn::parse_file(&text).is_err() {
            text = format!("({text}\n)");
        } else if source.word(call.end) == ";" {
            call.end += 1;
        }
        let mut spliced = source.text.clone();
        spliced.replace_range(source.bytes_of(call), &text);
        Some((spliced, path))
    })
}

/// Turns included data into literals, and returns the files that were read.
pub fn embed(source: &mut Source, unit: &Unit) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for at in 0..source.tokens.len() {
        let name = source.word(at);
        if source.tokens[at].hidden || !matches!(name, "include_str" | "include_bytes" | "env") {
            continue;
        }
        let Some(call) = call_at(source, at) else { continue };
        let literal = if name == "env" {
            match source.string(at + 3).as_deref() {
                Some("CARGO_PKG_NAME") => Literal::string(&unit.name),
                Some("CARGO_PKG_VERSION") => Literal::string(&unit.version),
                _ => continue,
            }
        } else {
            let Some(path) = included_path(source, at, unit) else { continue };
            let literal = match name {
                "include_str" => fs::read_to_string(&path).map(|text| Literal::string(&text)),
                _ => fs::read(&path).map(|bytes| Literal::byte_string(&bytes)),
            };
            let place = source.place(at);
            let problem =
                |error| Unfit(format!("{place}: cannot read {}: {error}", path.display()));
            let literal = literal.map_err(problem)?;
            files.push(path);
            literal
        };
        source.replace(call, literal.to_string());
    }
    Ok(files)
}

/// The whole of `std::name!(..)`, given where `name` stands.
fn call_at(source: &Source, at: usize) -> Option<Range<usize>> {
    let mut start = at;
    if source.word_before(at) == "::" {
        start = at.checked_sub(2).filter(|&head| matches!(source.word(head), "std" | "core"))?;
        start -= usize::from(source.word_before(start) == "::");
    }
    (source.word(at + 1) == "!" && source.word(at + 2) == "(").then(|| start..source.after(at + 2))
}

fn included_path(source: &Source, at: usize, unit: &Unit) -> Option<PathBuf> {
    Some(source.path.parent()?.join(constant_text(source, at + 3, unit)?))
}

/// The value of a string literal, of `env!("CARGO_MANIFEST_DIR")`, or of a `concat!` of these.
fn constant_text(source: &Source, at: usize, unit: &Unit) -> Option<String> {
    match source.word(at) {
        "concat" => (source.split_at_commas(source.inside(at + 2)).into_iter())
            .map(|part| constant_text(source, part.start, unit))
            .collect(),
        "env" if source.string(at + 3)? == "CARGO_MANIFEST_DIR" => {
            Some(unit.folder.to_str()?.to_owned())
        }
        _ => source.string(at),
    }
}
