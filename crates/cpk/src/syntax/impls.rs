//! The headers of `impl` blocks, read from tokens, so that those inside macros count too.

use super::{RustPath, Source, TokenKind};
use std::ops::Range;

/// What an `impl` block is about. Its own generic parameters are left out.
#[derive(Clone, Default)]
pub(crate) struct ImplHeader {
    /// Whether it implements no trait.
    pub(crate) is_inherent: bool,
    /// None for an inherent block, and if a generic parameter or a macro stands for the trait.
    pub(crate) trait_path: Option<RustPath>,
    /// The outermost type that it is for, behind any references.
    pub(crate) self_type: Option<RustPath>,
    /// Every path in the trait and the type, their generic arguments included.
    pub(crate) mentioned: Vec<RustPath>,
}

/// Whether the token starts an `impl` block, and not an `impl Trait` type.
fn starts_block(source: &Source, at: usize) -> bool {
    source.word(at) == "impl"
        && match source.word_before(at) {
            "" | "{" | "}" | ";" | "]" | "unsafe" | "*" | "?" => true,
            "(" => matches!(source.word_back(at, 2), "$" | "!" | "=>"),
            _ => false,
        }
}

impl ImplHeader {
    /// The headers of all the `impl` blocks among `tokens`, at any depth.
    pub(crate) fn all_in(source: &Source, tokens: Range<usize>) -> impl Iterator<Item = Self> {
        source
            .visible(tokens)
            .filter(|&at| starts_block(source, at))
            .map(|at| Self::read(source, at))
    }

    /// Reads the header whose `impl` is at `at`.
    pub(crate) fn read(source: &Source, at: usize) -> Self {
        // From `start` to `end` stands `Trait for Type`, with its `for` at `split`, or only `Type`.
        let (mut start, mut split, mut end) = (at + 1, None, at + 1);
        let mut depth = 0;
        let mut parameters = Vec::new();
        let mut in_generics = source.word(start) == "<";
        for at in source.top_level(start..usize::MAX) {
            match source.word(at) {
                "<" => depth += 1,
                ">" => depth -= 1,
                "for" if depth == 0 && split.is_none() => split = Some(at),
                "where" | "{" | ";" if depth == 0 => break,
                _ => {}
            }
            end = source.after(at);
            if in_generics && depth == 1 && matches!(source.word_before(at), "<" | "," | "const") {
                parameters.extend(source.name(at));
            }
            if in_generics && depth == 0 {
                (in_generics, start) = (false, end);
            }
        }
        let is_outer = |path: &RustPath| !parameters.contains(&path.first());
        let head = |tokens| head_of_type(source, tokens).filter(is_outer);
        let heads = (start..end).filter(|&at| source.word_before(at) != "::");
        let mentioned = heads.filter_map(|at| Some(RustPath::read(source, at)?.0));
        Self {
            is_inherent: split.is_none(),
            trait_path: split.and_then(|split| head(start..split)),
            self_type: head(split.map_or(start, |split| split + 1)..end),
            mentioned: mentioned.filter(is_outer).collect(),
        }
    }
}

/// The path that a type starts with, behind any references.
pub(crate) fn head_of_type(source: &Source, mut tokens: Range<usize>) -> Option<RustPath> {
    let head = tokens.find(|&at| {
        !matches!(source.word(at), "&" | "mut" | "dyn" | "::" | "$")
            && !source.is(at, TokenKind::Lifetime)
    })?;
    let (path, end) = RustPath::read(source, head)?;
    (source.word(end) != "!").then_some(path)
}
