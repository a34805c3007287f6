//! A source file as a flat list of tokens, and the changes to make when it is printed.
//!
//! The bundler never regenerates code from a syntax tree. It copies text, so macro bodies and
//! syntax that it does not understand come out as their author laid them out.

use super::nesting::{MAX_DEPTH, too_deep};
use super::words::is_keyword;
use proc_macro2::{Span, TokenStream, TokenTree};
use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// A line of a file, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SourcePlace {
    pub(crate) file: PathBuf,
    pub(crate) line: usize,
}

impl SourcePlace {
    /// Reads a place as a program reports it: `FILE:LINE:COLUMN`, or `FILE:LINE`.
    pub(crate) fn parse(place: &str) -> Option<Self> {
        let split = |text: &str| {
            let (file, line) = text.rsplit_once(':')?;
            Some(Self { file: file.into(), line: line.parse().ok()? })
        };
        split(place.rsplit_once(':')?.0).or_else(|| split(place))
    }
}

impl fmt::Display for SourcePlace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file.display(), self.line)
    }
}

/// Text that is not Rust, with its file, line and column.
pub(crate) struct SyntaxError(pub(crate) String);

impl SyntaxError {
    pub(crate) fn new(path: &Path, span: Span, message: impl fmt::Display) -> Self {
        let start = span.start();
        Self(format!("{}:{}:{}: {message}", path.display(), start.line, start.column + 1))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TokenKind {
    Ident,
    Lifetime,
    Literal,
    Punct,
    Open,
    Close,
}

pub(crate) struct Token {
    kind: TokenKind,
    pub(crate) bytes: Range<usize>,
    /// The closing delimiter of an opening one; for any other token, itself.
    last: usize,
    /// Whether it is left out of the bundle.
    pub(crate) hidden: bool,
}

pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) text: String,
    /// No comment is a token, not even a doc comment. `::`, `..`, `->` and `=>` are one token each.
    pub(crate) tokens: Vec<Token>,
    /// The bytes that are left out, with the doc comments on them.
    pub(crate) cuts: Vec<Range<usize>>,
    /// Replacement texts, by token.
    pub(crate) edits: BTreeMap<usize, String>,
    /// The tokens that follow a `///` comment.
    pub(crate) documented: Vec<usize>,
    line_starts: Vec<usize>,
}

/// The text as rustc sees it: no byte order mark, no shebang, and `\n` line ends.
pub(crate) fn clean(text: &str) -> String {
    let mut text = crate::files::without_bom(text);
    if text.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('[')) {
        text = &text[text.find('\n').unwrap_or(text.len())..];
    }
    text.replace("\r\n", "\n")
}

impl Source {
    /// Splits `text` into tokens. Also returns them in the form that `syn` parses.
    pub(crate) fn lex(path: &Path, text: String) -> Result<(Self, TokenStream), SyntaxError> {
        let stream: TokenStream = text.parse().map_err(|error: proc_macro2::LexError| {
            SyntaxError::new(path, error.span(), "unbalanced delimiter or malformed token")
        })?;
        if let Some(span) = too_deep(stream.clone()) {
            let message = format!("brackets and operators nest more than {MAX_DEPTH} deep");
            return Err(SyntaxError::new(path, span, message));
        }
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = [0].into_iter().chain(breaks).collect();
        let (tokens, cuts, edits, documented) = Default::default();
        let mut source =
            Self { path: path.into(), text, tokens, cuts, edits, documented, line_starts };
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
                    let is_inner = matches!(trees.next(), Some(TokenTree::Punct(_)));
                    if is_inner {
                        trees.next();
                    } else {
                        self.documented.push(self.tokens.len());
                    }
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

    pub(crate) fn all_tokens(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// The token's text, which is empty past either end of the file.
    pub(crate) fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &self.text[token.bytes.clone()])
    }

    pub(crate) fn word_before(&self, at: usize) -> &str {
        self.word_back(at, 1)
    }

    /// The text of the token that stands `steps` before `at`.
    pub(crate) fn word_back(&self, at: usize, steps: usize) -> &str {
        self.word(at.wrapping_sub(steps))
    }

    /// Whether the tokens from `start` on are these `words`.
    pub(crate) fn has_words(&self, start: usize, words: &[&str]) -> bool {
        (start..).zip(words).all(|(at, word)| self.word(at) == *word)
    }

    pub(crate) fn is(&self, at: usize, kind: TokenKind) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == kind)
    }

    /// The identifier or keyword at `at`, without `r#`.
    pub(crate) fn ident(&self, at: usize) -> Option<&str> {
        self.is(at, TokenKind::Ident).then(|| self.word(at).trim_start_matches("r#"))
    }

    /// The identifier at `at`, unless it is a keyword or a macro's variable.
    pub(crate) fn name(&self, at: usize) -> Option<&str> {
        self.ident(at).filter(|_| !is_keyword(self.word(at)) && self.word_before(at) != "$")
    }

    /// The value of the string literal at `at`.
    pub(crate) fn string(&self, at: usize) -> Option<String> {
        syn::parse_str::<syn::LitStr>(self.word(at)).ok().map(|literal| literal.value())
    }

    /// The position after the token, or after the whole group that it opens.
    pub(crate) fn after(&self, at: usize) -> usize {
        self.tokens.get(at).map_or(at, |token| token.last) + 1
    }

    /// The tokens between the delimiter at `open` and its partner.
    pub(crate) fn inside(&self, open: usize) -> Range<usize> {
        open + 1..self.after(open) - 1
    }

    /// The tokens of `range` that are in none of its groups, up to the end of the group around it.
    pub(crate) fn top_level(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let end = range.end.min(self.tokens.len());
        std::iter::successors(Some(range.start), |&at| Some(self.after(at)))
            .take_while(move |&at| at < end && !self.is(at, TokenKind::Close))
    }

    /// The first of `words` from `start` on, in the same group.
    pub(crate) fn find(&self, start: usize, words: &[&str]) -> Option<usize> {
        self.top_level(start..usize::MAX).find(|&at| words.contains(&self.word(at)))
    }

    /// The non-empty parts of `range` between top-level commas.
    pub(crate) fn split_at_commas(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let commas = self.top_level(range.clone()).filter(|&at| self.word(at) == ",");
        let mut start = range.start;
        let parts =
            commas.chain([range.end]).map(|end| std::mem::replace(&mut start, end + 1)..end);
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// The tokens of `range` that are not hidden.
    pub(crate) fn visible(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        range.filter(|&at| !self.tokens[at].hidden)
    }

    /// The attribute that starts at `at`, as the tokens between its brackets.
    pub(crate) fn attribute(&self, at: usize) -> Option<Range<usize>> {
        let open = at + 1 + usize::from(self.word(at + 1) == "!");
        (self.word(at) == "#" && self.word(open) == "[").then(|| self.inside(open))
    }

    /// Whether the attribute with these tokens between its brackets is written `#![..]`.
    pub(crate) fn is_inner(&self, attribute: &Range<usize>) -> bool {
        self.word(attribute.start - 2) == "!"
    }

    /// The arguments of the macro call whose name is at `at`, or the rules of the `macro_rules!`.
    pub(crate) fn macro_tokens(&self, at: usize) -> Option<Range<usize>> {
        if self.word(at + 1) != "!" || self.ident(at).is_none() || is_keyword(self.word(at)) {
            return None;
        }
        let open = match (self.word(at), self.word(at + 2)) {
            ("macro_rules", "$") => at + 4,
            ("macro_rules", _) => at + 3,
            _ => at + 2,
        };
        self.is(open, TokenKind::Open).then(|| self.inside(open))
    }

    /// For each token, whether it is among the arguments of a macro call.
    pub(crate) fn in_macro_arguments(&self) -> Vec<bool> {
        let mut until = 0;
        let is_inside = |at: usize| {
            let is_inside = at < until;
            let arguments = self.macro_tokens(at).filter(|_| self.word(at) != "macro_rules");
            until = until.max(arguments.map_or(0, |it| it.end));
            is_inside
        };
        self.all_tokens().map(is_inside).collect()
    }

    /// The run of attributes that starts at `at`.
    pub(crate) fn attributes(&self, at: usize) -> impl Iterator<Item = Range<usize>> {
        std::iter::successors(self.attribute(at), |last| self.attribute(last.end + 1))
    }

    /// The position after the run of attributes that starts at `at`.
    pub(crate) fn after_attributes(&self, at: usize) -> usize {
        self.attributes(at).last().map_or(at, |last| last.end + 1)
    }

    /// All the tokens of an attribute, given those between its brackets.
    pub(crate) fn whole_attribute(&self, inside: Range<usize>) -> Range<usize> {
        let opening = if self.is_inner(&inside) { "#![" } else { "#[" };
        inside.start - opening.len()..inside.end + 1
    }

    /// The tokens that start within `bytes`.
    pub(crate) fn tokens_in(&self, bytes: Range<usize>) -> Range<usize> {
        let at = |byte| self.tokens.partition_point(|token| token.bytes.start < byte);
        at(bytes.start)..at(bytes.end)
    }

    pub(crate) fn bytes_of(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].bytes.start..self.tokens[tokens.end - 1].bytes.end
    }

    pub(crate) fn hide_bytes(&mut self, bytes: Range<usize>) {
        let tokens = self.tokens_in(bytes.clone());
        self.tokens[tokens].iter_mut().for_each(|token| token.hidden = true);
        self.cuts.push(bytes);
    }

    pub(crate) fn hide(&mut self, tokens: Range<usize>) {
        if !tokens.is_empty() {
            self.hide_bytes(self.bytes_of(tokens));
        }
    }

    /// Hides an attribute, given the tokens between its brackets.
    pub(crate) fn hide_attribute(&mut self, inside: Range<usize>) {
        self.hide(self.whole_attribute(inside));
    }

    /// Has `text` printed in the place of `tokens`. All but the first of them become hidden.
    pub(crate) fn replace(&mut self, tokens: Range<usize>, text: impl Into<String>) {
        if tokens.len() > 1 {
            let rest = self.tokens[tokens.start].bytes.end..self.bytes_of(tokens.clone()).end;
            self.hide_bytes(rest);
        }
        self.edits.insert(tokens.start, text.into());
    }

    /// The number, from 1, of the line that holds `byte`.
    pub(crate) fn line_of(&self, byte: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= byte)
    }

    /// The text from the start of the line up to `byte`.
    pub(crate) fn line_up_to(&self, byte: usize) -> &str {
        &self.text[self.line_starts[self.line_of(byte) - 1]..byte]
    }

    pub(crate) fn place(&self, at: usize) -> SourcePlace {
        SourcePlace { file: self.path.clone(), line: self.line_of(self.tokens[at].bytes.start) }
    }
}
