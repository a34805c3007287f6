//! Paths and `use` trees, read from tokens, so that those inside macros count too.

use super::source::Source;
use std::ops::Range;

#[derive(Clone, PartialEq)]
pub struct Path {
    pub file: usize,
    /// The token of the first segment.
    pub head: usize,
    /// Whether it starts with `::`.
    pub global: bool,
    /// Never empty. `$crate` is one segment.
    pub segments: Vec<String>,
}

pub const DOLLAR_CRATE: &str = "$crate";

impl Path {
    /// The path whose first segment is at `head`, up to any generic arguments, and its end.
    pub fn read(source: &Source, file: usize, head: usize) -> Option<(Self, usize)> {
        let is_dollar_crate = source.word(head) == "crate" && source.word_before(head) == "$";
        let first = if is_dollar_crate { DOLLAR_CRATE } else { source.name(head)? };
        let mut segments = vec![first.to_owned()];
        let mut end = head + 1;
        while source.word(end) == "::"
            && let Some(segment) = source.name(end + 1)
        {
            segments.push(segment.to_owned());
            end += 2;
        }
        Some((Self { file, head, global: source.word_before(head) == "::", segments }, end))
    }

    /// The only segment of a path such as `name`.
    pub fn as_name(&self) -> Option<&str> {
        (!self.global && self.segments.len() == 1).then(|| self.segments[0].as_str())
    }
}

/// One leaf of a `use` tree, or an `extern crate`.
#[derive(Clone, PartialEq)]
pub struct Import {
    pub path: Path,
    /// The name that it binds, which may be `_`; none for a glob.
    pub name: Option<String>,
}

/// The leaves of the `use` or `extern crate` whose first keyword is at `at`, but for those that a
/// macro's variables complete.
pub fn imports(source: &Source, file: usize, at: usize) -> Vec<Import> {
    let mut found = Vec::new();
    let is_extern = source.word(at) == "extern";
    if let Some(end) = source.find(at, &[";"]) {
        let path = Path { file, head: at, global: is_extern, segments: Vec::new() };
        read_tree(source, at + 1 + usize::from(is_extern)..end, path, &mut found);
    }
    found
}

fn read_tree(source: &Source, tokens: Range<usize>, mut path: Path, found: &mut Vec<Import>) {
    let mut name = path.segments.last().cloned();
    for at in source.top_level(tokens) {
        match source.word(at) {
            "::" => path.global |= path.segments.is_empty(),
            "{" => {
                for branch in source.split_at_commas(source.inside(at)) {
                    read_tree(source, branch, path.clone(), found);
                }
                return;
            }
            "*" => {
                name = None;
                break;
            }
            "as" => {
                name = Some(source.ident(at + 1).unwrap_or("_").to_owned());
                break;
            }
            "$" if source.word(at + 1) == "crate" => {}
            "self" if !path.segments.is_empty() => {}
            _ => {
                let Some((segment, _)) = Path::read(source, path.file, at) else { return };
                if path.segments.is_empty() {
                    path.head = at;
                }
                name = segment.segments.into_iter().next();
                path.segments.extend(name.clone());
            }
        }
    }
    if !path.segments.is_empty() {
        found.push(Import { path, name });
    }
}
