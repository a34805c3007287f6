//! What a stretch of tokens refers to. Tokens, unlike a syntax tree, also cover macro arguments
//! and macro rules; the price is that a local variable counts as a mention of its name.

use crate::bundle::read::paths::{self, Import, Path};
use crate::bundle::read::source::{Source, TokenKind};
use std::ops::Range;

pub struct Mention {
    pub path: Path,
    /// For a macro call, its arguments.
    pub arguments: Option<Range<usize>>,
    /// Whether a macro's variable continues the path.
    pub is_unfinished: bool,
}

#[derive(Default)]
pub struct References<'a> {
    pub mentions: Vec<Mention>,
    pub imports: Vec<Import>,
    /// Methods and associated items of a type that the tokens do not show.
    pub members: Vec<&'a str>,
    /// Functions and constants that are defined inside, perhaps for a trait.
    pub declared: Vec<&'a str>,
    /// Type aliases that are defined inside.
    pub aliases: Vec<&'a str>,
    /// The bodies of modules that are defined inside.
    pub modules: Vec<Range<usize>>,
    /// Each `crate` of a `pub(crate)`.
    pub crate_visibilities: Vec<usize>,
    /// Whether a macro's variables may stand for methods, macros or parts of paths.
    pub splices_names: bool,
}

impl<'a> References<'a> {
    pub fn of(source: &'a Source, file: usize, tokens: Range<usize>) -> Self {
        let mut found = Self::default();
        let mut resume = tokens.start;
        for at in source.visible(tokens) {
            if at >= resume {
                resume = found.read(source, file, at);
            }
        }
        found
    }

    /// Reads what starts at `at`, and returns where to go on.
    fn read(&mut self, source: &'a Source, file: usize, at: usize) -> usize {
        let (before, word, next) = (source.word_before(at), source.word(at), source.word(at + 1));
        match word {
            "$" if next != "crate" => {
                self.splices_names |= matches!(before, "." | "::" | "fn" | "const" | "use")
                    || matches!(source.word(source.after(at + 1)), "::" | "!");
            }
            "use" if next != "<" => {
                let end = source.find(at, &[";"]).unwrap_or(at);
                self.imports.extend(paths::imports(source, file, at));
                if (at..end).all(|at| source.word(at) != "$" || source.word(at + 1) == "crate") {
                    return end + 1;
                }
                self.splices_names = true;
                self.members.extend((at..end).filter_map(|at| source.name(at)));
            }
            "crate" if before == "(" && next == ")" => self.crate_visibilities.push(at),
            "crate" if before == "extern" => {}
            "self" if next != "::" => {}
            "mod" => {
                let open = source.find(at, &["{", ";"]).filter(|&open| source.word(open) == "{");
                self.modules.extend(open.map(|open| source.inside(open)));
            }
            _ if source.is(at, TokenKind::Literal) => {
                let names = captured_names(word).map(|name| vec![name.to_owned()]);
                let paths = names.map(|segments| Path { file, head: at, global: false, segments });
                let mention = |path| Mention { path, arguments: None, is_unfinished: false };
                self.mentions.extend(paths.map(mention));
            }
            _ => return self.read_name(source, file, at).unwrap_or(at + 1),
        }
        at + 1
    }

    fn read_name(&mut self, source: &'a Source, file: usize, at: usize) -> Option<usize> {
        let (path, end) = Path::read(source, file, at)?;
        let name = source.ident(at)?;
        match source.word_before(at) {
            "." => {
                if matches!(source.word(at + 1), "(" | "::" | "$") {
                    self.members.push(name);
                }
                return None;
            }
            "fn" => {
                self.declared.push(name);
                return None;
            }
            "const" => self.declared.push(name),
            "type" => self.aliases.push(name),
            // After `<T>::` or `$t::`. It may also be a path from a crate's root, as in `-> ::a::b`.
            "::" => self.members.extend((at..end).filter_map(|at| source.ident(at)).filter(|_| {
                matches!(source.word(at.wrapping_sub(2)), ">" | ")" | "*" | "+")
                    || source.word(at.wrapping_sub(3)) == "$"
            })),
            _ => {}
        }
        let is_call = source.word(end) == "!" && source.is(end + 1, TokenKind::Open);
        if is_call && matches!(source.word_before(end), "write" | "writeln") {
            self.members.push("write_fmt");
        }
        let arguments = is_call.then(|| source.inside(end + 1));
        let is_unfinished = source.word(end) == "::" && matches!(source.word(end + 1), "$" | "{");
        self.mentions.push(Mention { path, arguments, is_unfinished });
        Some(end)
    }
}

/// The names that a format string may capture, as in `"{NAME:WIDTH$}"`.
fn captured_names(literal: &str) -> impl Iterator<Item = &str> {
    let holes = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    holes
        .flat_map(|hole| hole.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .map(|word| word.trim_start_matches(|c: char| c.is_ascii_digit()))
        .filter(|name| !matches!(*name, "" | "self" | "crate" | "super"))
}
