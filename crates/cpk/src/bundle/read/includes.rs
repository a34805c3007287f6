//! `include!`, `include_str!`, `include_bytes!` and cargo's `env!` values: the judge has neither
//! the files nor the variables.

use crate::bundle::Unfit;
use crate::cargo::CrateInfo;
use crate::syntax::{Source, TokenKind, clean};
use anyhow::{Context, Result, ensure};
use proc_macro2::Literal;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub(super) const MAX_FILE_BYTES: u64 = 16 << 20;
/// The number of tokens in `#[path = ".."]`.
const PATH_ATTRIBUTE_TOKENS: usize = 6;

pub(super) fn read_file(path: &Path) -> Result<String> {
    let cannot_read = || format!("cannot read {}", path.display());
    let size = fs::metadata(path).with_context(cannot_read)?.len();
    ensure!(
        size <= MAX_FILE_BYTES,
        "{} is larger than {} MiB",
        path.display(),
        MAX_FILE_BYTES >> 20
    );
    fs::read_to_string(path).with_context(cannot_read)
}

/// Returns the file's text with the code that it pulls in put in place, and the files of that code.
/// This covers each `include!`, and each `mod name;` that stands in a block or in a macro's
/// arguments, where the loader sees no item. `modules` is the folder of the file's own modules.
pub(super) fn splice(source: &Source, info: &CrateInfo, modules: &Path) -> (String, Vec<PathBuf>) {
    let (mut spliced, mut files, mut done) = (String::new(), Vec::new(), 0);
    // The groups around the token, each with its name if it is a module.
    let mut groups: Vec<Option<&str>> = Vec::new();
    let mut rules_until = 0;
    for at in source.all_tokens() {
        if source.is(at, TokenKind::Open) {
            groups
                .push(source.name(at.wrapping_sub(1)).filter(|_| source.word_back(at, 2) == "mod"));
        } else if source.is(at, TokenKind::Close) {
            groups.pop();
        }
        let found = match source.word(at) {
            "macro_rules" if at >= rules_until => {
                rules_until = source.macro_tokens(at).map_or(at, |rules| rules.end);
                None
            }
            "include" => included_code(source, at, info),
            "mod" if groups.contains(&None) && at >= rules_until => {
                let folder =
                    groups.iter().flatten().fold(modules.to_owned(), |it, name| it.join(name));
                let is_nested = groups.iter().any(Option::is_some);
                hidden_module(source, at, &folder, is_nested)
            }
            _ => None,
        };
        let Some(Splice { tokens, text, path }) = found else { continue };
        let bytes = source.bytes_of(tokens);
        spliced += &source.text[done..bytes.start];
        spliced += &text;
        done = bytes.end;
        files.push(path);
        if spliced.len() as u64 > MAX_FILE_BYTES {
            break;
        }
    }
    (spliced + &source.text[done..], files)
}

/// Some tokens, the text that takes their place, and the file that it is from.
struct Splice {
    tokens: Range<usize>,
    text: String,
    path: PathBuf,
}

fn included_code(source: &Source, at: usize, info: &CrateInfo) -> Option<Splice> {
    let (mut call, path) = (call_at(source, at)?, included_path(source, at, info)?);
    let text = clean(&read_file(&path).ok()?);
    let (_, stream) = Source::lex(&path, text.clone()).ok()?;
    if syn::parse2::<syn::File>(stream).is_err() {
        // It holds no items, so it is an expression.
        return Some(Splice { tokens: call, text: format!("({text}\n)"), path });
    }
    call.end += usize::from(source.word(call.end) == ";");
    Some(Splice { tokens: call, text: text + "\n", path })
}

fn hidden_module(source: &Source, at: usize, folder: &Path, is_nested: bool) -> Option<Splice> {
    let name = source.name(at + 1).filter(|_| source.word(at + 2) == ";")?;
    let start = at - usize::from(source.word_before(at) == "pub");
    let attribute = start.checked_sub(PATH_ATTRIBUTE_TOKENS).and_then(|it| source.attribute(it));
    let (start, path) = match attribute.filter(|it| source.word(it.start) == "path") {
        Some(it) => {
            let folder = if is_nested { folder } else { source.path.parent()? };
            (it.start - 2, folder.join(source.string(it.start + 2)?))
        }
        None => {
            let files = [folder.join(format!("{name}.rs")), folder.join(name).join("mod.rs")];
            (start, files.into_iter().find(|file| file.is_file())?)
        }
    };
    let visibility = if source.word_before(at) == "pub" { "pub " } else { "" };
    let text = clean(&read_file(&path).ok()?);
    let text = format!("{visibility}mod {} {{\n{text}\n}}", source.word(at + 1));
    Some(Splice { tokens: start..at + 3, text, path })
}

/// Turns included data into literals, and returns the files that were read.
pub(super) fn embed(source: &mut Source, info: &CrateInfo) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for at in source.all_tokens() {
        let name = source.word(at);
        if source.tokens[at].hidden || !matches!(name, "include_str" | "include_bytes" | "env") {
            continue;
        }
        let Some(call) = call_at(source, at) else { continue };
        let literal = if name == "env" {
            match source.string(at + 3).as_deref() {
                Some("CARGO_PKG_NAME") => Literal::string(&info.name),
                Some("CARGO_PKG_VERSION") => Literal::string(&info.version),
                _ => continue,
            }
        } else {
            let Some(path) = included_path(source, at, info) else { continue };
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
    source.macro_tokens(at).map(|arguments| start..arguments.end + 1)
}

fn included_path(source: &Source, at: usize, info: &CrateInfo) -> Option<PathBuf> {
    Some(source.path.parent()?.join(constant_text(source, at + 3, info)?))
}

/// The value of a string literal, of `env!("CARGO_MANIFEST_DIR")`, or of a `concat!` of these.
fn constant_text(source: &Source, at: usize, info: &CrateInfo) -> Option<String> {
    match source.word(at) {
        "concat" => (source.split_at_commas(source.inside(at + 2)).into_iter())
            .map(|part| constant_text(source, part.start, info))
            .collect(),
        "env" if source.string(at + 3)? == "CARGO_MANIFEST_DIR" => {
            Some(info.folder.to_str()?.to_owned())
        }
        _ => source.string(at),
    }
}
