//! A source file as a flat list of tokens, and the changes to make when it is printed.
//!
//! The bundler never regenerates code from a syntax tree. It copies text, so macro bodies and
//! syntax that it does not understand come out as their author laid them out.

use crate::bundle::Unfit;
use anyhow::Result;
use proc_macro2::{Span, TokenStream, TokenTree};
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Replacement texts, by token.
pub type Edits = BTreeMap<usize, String>;

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Ident,
    Lifetime,
    Literal,
    Punct,
    Open,
    Close,
}

pub struct Token {
    pub kind: TokenKind,
    pub bytes: Range<usize>,
    /// The closing delimiter of an opening one; for any other token, itself.
    last: usize,
    pub hidden: bool,
}

pub struct Source {
    pub path: PathBuf,
    /// The crate that the file belongs to.
    pub krate: usize,
    pub text: String,
    /// Without comments, doc comments included. `::`, `..`, `->` and `=>` are one token each.
    pub tokens: Vec<Token>,
    /// The bytes that are left out, with the doc comments on them.
    pub cuts: Vec<Range<usize>>,
    pub edits: Edits,
    line_starts: Vec<usize>,
}

/// The text as rustc sees it: no byte order mark, no shebang, and `\n` line ends.
pub fn clean(text: &str) -> String {
    let mut text = text.trim_start_matches('\u{feff}');
    if text.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('[')) {
        text = &text[text.find('\n').unwrap_or(text.len())..];
    }
    text.replace("\r\n", "\n")
}

pub fn syntax_error(path: &Path, span: Span, message: impl std::fmt::Display) -> anyhow::Error {
    let start = span.start();
    Unfit(format!("{}:{}:{}: {message}", path.display(), start.line, start.column + 1)).into()
}

impl Source {
    /// Also gives the tokens in the form that `syn` parses.
    pub fn lex(path: &Path, krate: usize, text: String) -> Result<(Self, TokenStream)> {
        let stream: TokenStream = text.parse().map_err(|error: proc_macro2::LexError| {
            syntax_error(path, error.span(), "unbalanced delimiter or malformed token")
        })?;
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = [0].into_iter().chain(breaks).collect();
        let (tokens, cuts, edits) = Default::default();
        let mut source = Self { path: path.into(), krate, text, tokens, cuts, edits, line_starts };
        source.flatten(stream.clone());
        Ok((source, stream))
    }

    fn flatten(&mut self, stream: TokenStream) {
        let mut trees = stream.into_iter();
        while let Some(tree) = trees.next() {
            let bytes = tree.span().byte_range();
            match tree {
                TokenTree::Group(group) => {
                    let open = self.tokens.len();
                    self.push(TokenKind::Open, bytes.start..bytes.start + 1);
                    self.flatten(group.stream());
                    self.tokens[open].last = self.tokens.len();
                    self.push(TokenKind::Close, bytes.end - 1..bytes.end);
                }
                // A doc comment arrives as `#[doc = ".."]`.
                TokenTree::Punct(punct)
                    if punct.as_char() == '#' && self.text[bytes.start..].starts_with('/') =>
                {
                    trees.find(|tree| matches!(tree, TokenTree::Group(_)));
                }
                TokenTree::Punct(_) => self.push(TokenKind::Punct, bytes),
                TokenTree::Ident(_) => self.push(TokenKind::Ident, bytes),
                TokenTree::Literal(_) => self.push(TokenKind::Literal, bytes),
            }
        }
    }

    fn push(&mut self, kind: TokenKind, bytes: Range<usize>) {
        if let Some(previous) = self.tokens.last_mut().filter(|t| t.kind == TokenKind::Punct) {
            let joined = &self.text[previous.bytes.start..bytes.end];
            if joined.starts_with('\'') {
                previous.kind = TokenKind::Lifetime;
            }
            if joined.starts_with('\'') || matches!(joined, "::" | ".." | "..." | "->" | "=>") {
                previous.bytes.end = bytes.end;
                return;
            }
        }
        self.tokens.push(Token { kind, bytes, last: self.tokens.len(), hidden: false });
    }

    /// The token's text, or nothing past either end of the file.
    pub fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &self.text[token.bytes.clone()])
    }

    pub fn word_before(&self, at: usize) -> &str {
        self.word(at.wrapping_sub(1))
    }

    pub fn is(&self, at: usize, kind: TokenKind) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == kind)
    }

    /// The identifier or keyword at `at`, without `r#`.
    pub fn ident(&self, at: usize) -> Option<&str> {
        self.is(at, TokenKind::Ident).then(|| self.word(at).trim_start_matches("r#"))
    }

    /// The identifier at `at`, unless it is a keyword or a macro's variable.
    pub fn name(&self, at: usize) -> Option<&str> {
        self.ident(at).filter(|_| !is_keyword(self.word(at)) && self.word_before(at) != "$")
    }

    /// The value of the string literal at `at`.
    pub fn string(&self, at: usize) -> Option<String> {
        syn::parse_str::<syn::LitStr>(self.word(at)).ok().map(|literal| literal.value())
    }

    /// The position after the token, or after the whole group that it opens.
    pub fn after(&self, at: usize) -> usize {
        self.tokens.get(at).map_or(at, |token| token.last) + 1
    }

    /// The tokens between the delimiter at `open` and its partner.
    pub fn inside(&self, open: usize) -> Range<usize> {
        open + 1..self.after(open) - 1
    }

    /// The tokens of `range` that are in none of its groups, up to the end of the group around it.
    pub fn top_level(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let end = range.end.min(self.tokens.len());
        std::iter::successors(Some(range.start), |&at| Some(self.after(at)))
            .take_while(move |&at| at < end && !self.is(at, TokenKind::Close))
    }

    /// The first of `words` from `start` on, in the same group.
    pub fn find(&self, start: usize, words: &[&str]) -> Option<usize> {
        self.top_level(start..usize::MAX).find(|&at| words.contains(&self.word(at)))
    }

    /// The non-empty parts of `range` between top-level commas.
    pub fn split_at_commas(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let commas = self.top_level(range.clone()).filter(|&at| self.word(at) == ",");
        let mut start = range.start;
        let parts =
            commas.chain([range.end]).map(|end| std::mem::replace(&mut start, end + 1)..end);
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// The tokens of `range` that are not hidden.
    pub fn visible(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        range.filter(|&at| !self.tokens[at].hidden)
    }

    /// The attribute that starts at `at`, as the tokens between its brackets.
    pub fn attribute(&self, at: usize) -> Option<Range<usize>> {
        let open = at + 1 + usize::from(self.word(at + 1) == "!");
        (self.word(at) == "#" && self.word(open) == "[").then(|| self.inside(open))
    }

    /// The run of attributes that starts at `at`.
    pub fn attributes(&self, at: usize) -> impl Iterator<Item = Range<usize>> {
        std::iter::successors(self.attribute(at), |last| self.attribute(last.end + 1))
    }

    pub fn tokens_in(&self, bytes: Range<usize>) -> Range<usize> {
        let at = |byte| self.tokens.partition_point(|token| token.bytes.start < byte);
        at(bytes.start)..at(bytes.end)
    }

    pub fn bytes_of(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].bytes.start..self.tokens[tokens.end - 1].bytes.end
    }

    pub fn hide_bytes(&mut self, bytes: Range<usize>) {
        let tokens = self.tokens_in(bytes.clone());
        self.tokens[tokens].iter_mut().for_each(|token| token.hidden = true);
        self.cuts.push(bytes);
    }

    pub fn hide(&mut self, tokens: Range<usize>) {
        if !tokens.is_empty() {
            self.hide_bytes(self.bytes_of(tokens));
        }
    }

    /// Hides an attribute, given the tokens between its brackets.
    pub fn hide_attribute(&mut self, inside: Range<usize>) {
        let inner = usize::from(self.word(inside.start - 2) == "!");
        self.hide(inside.start - 2 - inner..inside.end + 1);
    }

    pub fn replace(&mut self, tokens: Range<usize>, text: impl Into<String>) {
        if tokens.len() > 1 {
            let rest = self.tokens[tokens.start].bytes.end..self.bytes_of(tokens.clone()).end;
            self.hide_bytes(rest);
        }
        self.edits.insert(tokens.start, text.into());
    }

    /// The number, from 1, of the line that holds `byte`.
    pub fn line_of(&self, byte: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= byte)
    }

    /// The text from the start of the line up to `byte`.
    pub fn line_up_to(&self, byte: usize) -> &str {
        &self.text[self.line_starts[self.line_of(byte) - 1]..byte]
    }

    /// `path:line` of a token.
    pub fn place(&self, at: usize) -> String {
        format!("{}:{}", self.path.display(), self.line_of(self.tokens[at].bytes.start))
    }
}

/// Keywords that cannot start a path.
#[rustfmt::skip]
fn is_keyword(word: &str) -> bool {
    matches!(word, "_" | "as" | "break" | "const" | "continue" | "dyn" | "else" | "enum" | "extern"
        | "false" | "fn" | "for" | "if" | "impl" | "in" | "let" | "loop" | "match" | "mod" | "move"
        | "mut" | "pub" | "ref" | "return" | "static" | "struct" | "trait" | "true" | "type"
        | "unsafe" | "use" | "where" | "while")
}
