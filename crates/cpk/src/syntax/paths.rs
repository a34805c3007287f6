//! Paths and `use` trees, read from tokens, so that those inside macros count too.

use super::Source;
use std::ops::Range;

#[derive(Clone, PartialEq)]
pub(crate) struct RustPath {
    /// The token of the first segment.
    pub(crate) head: usize,
    /// Whether it starts with `::`.
    pub(crate) global: bool,
    /// Never empty. `$crate` is one segment.
    pub(crate) segments: Vec<String>,
}

pub(crate) const DOLLAR_CRATE: &str = "$crate";

impl RustPath {
    /// The path whose first segment is at `head`, up to any generic arguments, and its end.
    pub(crate) fn read(source: &Source, head: usize) -> Option<(Self, usize)> {
        let mut segments = vec![segment(source, head)?.to_owned()];
        let mut end = head + 1;
        while source.word(end) == "::"
            && let Some(segment) = source.name(end + 1)
        {
            segments.push(segment.to_owned());
            end += 2;
        }
        Some((Self { head, global: source.word_before(head) == "::", segments }, end))
    }

    pub(crate) fn first(&self) -> &str {
        &self.segments[0]
    }

    /// The only segment of a path such as `name`.
    pub(crate) fn as_name(&self) -> Option<&str> {
        (!self.global && self.segments.len() == 1).then(|| self.first())
    }
}

fn segment(source: &Source, at: usize) -> Option<&str> {
    let is_dollar_crate = source.word(at) == "crate" && source.word_before(at) == "$";
    if is_dollar_crate { Some(DOLLAR_CRATE) } else { source.name(at) }
}

/// One leaf of a `use` tree, or an `extern crate`.
#[derive(Clone, PartialEq)]
pub(crate) struct Import {
    pub(crate) path: RustPath,
    pub(crate) binding: Binding,
    pub(crate) is_extern_crate: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Binding {
    Name(String),
    /// `as _`
    Unnamed,
    Glob,
}

impl Import {
    pub(crate) fn name(&self) -> Option<&str> {
        match &self.binding {
            Binding::Name(name) => Some(name),
            Binding::Unnamed | Binding::Glob => None,
        }
    }

    pub(crate) fn is_glob(&self) -> bool {
        self.binding == Binding::Glob
    }

    /// Whether it is `use name;` or `extern crate name;`.
    pub(crate) fn binds_own_name(&self) -> bool {
        self.path.segments.len() == 1 && self.name() == Some(self.path.first())
    }
}

/// The leaves of the `use` or `extern crate` whose first keyword is at `at`, except those that hold
/// a macro's variable.
pub(crate) fn imports(source: &Source, at: usize) -> Vec<Import> {
    let mut found = Vec::new();
    let is_extern_crate = source.word(at) == "extern";
    let first = at + if is_extern_crate { 2 } else { 1 };
    if let Some(end) = source.find(at, &[";"]) {
        let path = RustPath { head: at, global: is_extern_crate, segments: Vec::new() };
        read_tree(source, first..end, path, &mut |path, binding| {
            found.push(Import { path, binding, is_extern_crate })
        });
    }
    found
}

/// Calls `on_leaf` for each leaf of the tree in `tokens`. `path` holds the segments before it.
fn read_tree(
    source: &Source,
    tokens: Range<usize>,
    mut path: RustPath,
    on_leaf: &mut impl FnMut(RustPath, Binding),
) {
    let mut binding = None;
    for at in source.top_level(tokens) {
        match source.word(at) {
            "::" => path.global |= path.segments.is_empty(),
            "{" => {
                for branch in source.split_at_commas(source.inside(at)) {
                    read_tree(source, branch, path.clone(), on_leaf);
                }
                return;
            }
            "*" => binding = Some(Binding::Glob),
            "as" => {
                let name = source.name(at + 1);
                binding = Some(name.map_or(Binding::Unnamed, |name| Binding::Name(name.into())));
                break;
            }
            "$" if source.word(at + 1) == "crate" => {}
            "self" if !path.segments.is_empty() => {}
            _ => {
                let Some(segment) = segment(source, at) else { return };
                if path.segments.is_empty() {
                    path.head = at;
                }
                path.segments.push(segment.to_owned());
            }
        }
    }
    if let Some(last) = path.segments.last() {
        let binding = binding.unwrap_or_else(|| Binding::Name(last.clone()));
        on_leaf(path, binding);
    }
}

/// The names that a format string may capture, as in `"{NAME:WIDTH$}"`.
pub(crate) fn captured_names(literal: &str) -> impl Iterator<Item = &str> {
    let holes = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    holes
        .flat_map(|hole| hole.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .map(|word| word.trim_start_matches(|c: char| c.is_ascii_digit()))
        .filter(|name| !matches!(*name, "" | "self" | "crate" | "super"))
}
