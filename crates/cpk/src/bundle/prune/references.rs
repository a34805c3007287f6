//! What a stretch of tokens refers to. Tokens, unlike a syntax tree, also cover macro arguments
//! and macro rules; the price is that a local variable counts as a mention of its name.

use crate::syntax::{self, Import, RustPath, Source, TokenKind, captured_names};
use std::ops::Range;

/// A path outside a `use` statement.
pub(super) struct Mention {
    pub(super) path: RustPath,
    /// For a macro call, its arguments.
    pub(super) arguments: Option<Range<usize>>,
    /// Whether a macro's variable continues the path.
    pub(super) is_unfinished: bool,
}

#[derive(Default)]
pub(super) struct References<'a> {
    pub(super) tokens: Range<usize>,
    pub(super) mentions: Vec<Mention>,
    pub(super) imports: Vec<Import>,
    /// Method calls whose arguments can be counted, with that number.
    pub(super) calls: Vec<(&'a str, usize)>,
    /// Other methods and associated items of a type that the tokens do not show.
    pub(super) members: Vec<&'a str>,
    /// Functions and constants that are defined inside, perhaps for a trait.
    pub(super) declared: Vec<&'a str>,
    /// Type aliases that are defined inside.
    pub(super) aliases: Vec<&'a str>,
    /// Macros that are defined inside.
    pub(super) macros: Vec<&'a str>,
    /// The bodies of modules that are defined inside.
    pub(super) modules: Vec<Range<usize>>,
    /// Each `crate` of a `pub(crate)`.
    pub(super) crate_visibilities: Vec<usize>,
    /// Each `feature` of a `cfg` that is left to a macro's caller.
    pub(super) features: Vec<usize>,
    /// Where a file or an environment variable is read at compile time.
    pub(super) outside_reads: Vec<usize>,
    /// Whether a macro's variables may stand for methods, macros or parts of paths.
    pub(super) splices_names: bool,
}

impl<'a> References<'a> {
    pub(super) fn of(source: &'a Source, tokens: Range<usize>) -> Self {
        let mut found = Self { tokens: tokens.clone(), ..Self::default() };
        let mut resume = tokens.start;
        for at in source.visible(tokens.clone()) {
            if at >= resume {
                resume = found.read(source, at);
            }
        }
        // A `tt` can be any token, so any name in the rules may end up after a `.` or a `::`.
        let is_tt = |at| source.word(at) == "tt" && source.word_before(at) == ":";
        if source.visible(tokens.clone()).any(is_tt) {
            found.splices_names = true;
            let follows_variable = |&at: &usize| {
                matches!(source.word_before(at), "." | "*" | "+" | "?")
                    || source.word_back(at, 2) == "$"
            };
            found.members.extend(
                source.visible(tokens).filter(follows_variable).filter_map(|at| source.name(at)),
            );
        }
        found
    }

    /// Reads what starts at `at`, and returns where to go on.
    fn read(&mut self, source: &'a Source, at: usize) -> usize {
        let (before, word, next) = (source.word_before(at), source.word(at), source.word(at + 1));
        match word {
            "$" if next != "crate" => {
                self.splices_names |= matches!(before, "." | "::" | "fn" | "const" | "use")
                    || matches!(source.word(source.after(at + 1)), "::" | "!");
            }
            "use" if next != "<" => {
                let end = source.find(at, &[";"]).unwrap_or(at);
                self.imports.extend(syntax::imports(source, at));
                if (at..end).all(|at| source.word(at) != "$" || source.word(at + 1) == "crate") {
                    return end + 1;
                }
                self.splices_names = true;
                self.members.extend((at..end).filter_map(|at| source.name(at)));
            }
            "crate" if before == "(" && next == ")" => self.crate_visibilities.push(at),
            "crate" if before == "extern" => {}
            "self" if next != "::" => {}
            "feature" if next == "=" && matches!(before, "(" | ",") && is_undecided(source, at) => {
                self.features.push(at)
            }
            "stringify" if next == "!" => return source.after(at + 2),
            "macro_rules" => {
                let is_inside = source.after_attributes(self.tokens.start) < at;
                self.macros.extend(source.name(at + 2).filter(|_| is_inside));
                return at + 3;
            }
            "include" | "include_str" | "include_bytes" | "env"
                if next == "!" && !source.tokens[at + 1].hidden =>
            {
                self.outside_reads.push(at)
            }
            "mod" => {
                let open = source.find(at, &["{", ";"]).filter(|&open| source.word(open) == "{");
                self.modules.extend(open.map(|open| source.inside(open)));
                self.outside_reads.extend(open.is_none().then_some(at));
            }
            _ if source.is(at, TokenKind::Literal) => {
                let names = captured_names(word).map(|name| vec![name.to_owned()]);
                let paths = names.map(|segments| RustPath { head: at, global: false, segments });
                let mention = |path| Mention { path, arguments: None, is_unfinished: false };
                self.mentions.extend(paths.map(mention));
            }
            _ => return self.read_name(source, at).unwrap_or(at + 1),
        }
        at + 1
    }

    /// Reads the name or path at `at`. Returns its end if it is a mention.
    fn read_name(&mut self, source: &'a Source, at: usize) -> Option<usize> {
        let (path, end) = RustPath::read(source, at)?;
        let name = source.ident(at)?;
        match source.word_before(at) {
            "." => {
                match (source.word(at + 1), count_arguments(source, at + 1)) {
                    (_, Some(arguments)) => self.calls.push((name, arguments)),
                    ("(" | "::" | "$", None) => self.members.push(name),
                    _ => {}
                }
                return None;
            }
            "fn" => {
                self.declared.push(name);
                return None;
            }
            "const" => self.declared.push(name),
            "type" => self.aliases.push(name),
            "::" if continues_a_type(source, at) => {
                self.members.extend((at..end).filter_map(|at| source.ident(at)))
            }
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

/// Whether the `::` before `at` follows `<T>` or a macro's variable, rather than starting a path as
/// in `-> ::a::b`.
pub(super) fn continues_a_type(source: &Source, at: usize) -> bool {
    let repeats = |close| {
        (1..close)
            .rfind(|&open| source.after(open) == close + 1)
            .is_some_and(|open| source.word_before(open) == "$")
    };
    let before = |steps| source.word_back(at, steps);
    // The end of `$(..)*`, with or without a separator.
    let ends_repetition = matches!(before(2), "*" | "+")
        && [3, 4].into_iter().any(|steps| before(steps) == ")" && repeats(at - steps));
    before(2) == ">" || before(3) == "$" || ends_repetition
}

/// The number of arguments in the `(..)` at `open`, unless a comma may be there for another reason.
fn count_arguments(source: &Source, open: usize) -> Option<usize> {
    let is_unclear = |at| matches!(source.word(at), "<" | "|" | "$" | "#");
    (source.word(open) == "(" && !source.top_level(source.inside(open)).any(is_unclear))
        .then(|| source.split_at_commas(source.inside(open)).len())
}

/// Whether the `feature = ".."` at `at` is still there, in a `cfg`.
fn is_undecided(source: &Source, at: usize) -> bool {
    let mut before =
        (0..at).rev().map(|at| source.word(at)).take_while(|it| !matches!(*it, "[" | "{" | ";"));
    !source.tokens[at + 1].hidden && before.any(|word| matches!(word, "cfg" | "cfg_attr"))
}
