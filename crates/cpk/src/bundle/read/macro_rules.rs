//! What a macro call in item position may define, judged from its arguments and the macro's rules
//! without expanding it. Every guess errs towards more.

use super::impls::{self, Header};
use super::paths::{self, Import, Path};
use super::program::{Kind, NodeId, Program};
use super::source::TokenKind;
use std::ops::Range;

#[derive(Default)]
pub struct Outline {
    /// Items and macros that it may define.
    pub names: Vec<String>,
    pub imports: Vec<Import>,
    pub impls: Vec<Header>,
    /// The paths among its arguments.
    pub arguments: Vec<Path>,
    /// Whether it may do something that the rest does not describe.
    pub is_unclear: bool,
    pub defines_traits: bool,
    pub defines_macros: bool,
    takes_names: bool,
    macros: Vec<NodeId>,
}

impl Outline {
    pub fn of(program: &Program, call: NodeId) -> Self {
        let node = &program.nodes[call];
        let source = &program.files[node.file];
        let mut outline = Self::default();
        outline.read(program, node.file, node.tokens.clone());
        let bang = source.find(node.tokens.start, &["!"]).unwrap_or(node.tokens.end);
        for at in source.visible(bang..node.tokens.end) {
            if source.word_before(at) != "::" {
                outline.arguments.extend(Path::read(source, node.file, at).map(|(path, _)| path));
            }
        }
        if outline.takes_names {
            let names = outline.arguments.iter().filter_map(Path::as_name);
            outline.names.extend(names.filter(|name| !is_built_in(name)).map(str::to_owned));
        }
        outline.is_unclear |=
            outline.names.is_empty() && outline.impls.is_empty() && outline.imports.is_empty();
        outline
    }

    /// Reads items, skipping their bodies, and follows the macros that they call.
    fn read(&mut self, program: &Program, file: usize, tokens: Range<usize>) {
        let source = &program.files[file];
        let mut at = tokens.start;
        while at < tokens.end {
            let item_end = || source.find(at, &["{", ";"]).map_or(at + 1, |end| source.after(end));
            at = match source.word(at) {
                _ if source.tokens[at].hidden || source.word_before(at) == "$" => at + 1,
                "impl" if impls::starts_block(source, at) => {
                    self.impls.push(Header::read(source, file, at));
                    item_end()
                }
                "use" => {
                    let end = source.find(at, &[";"]).unwrap_or(at);
                    let has_variables = (at..end)
                        .any(|at| source.word(at) == "$" && source.word(at + 1) != "crate");
                    self.is_unclear |= has_variables;
                    self.takes_names |= has_variables;
                    self.imports.extend(paths::imports(source, file, at));
                    end + 1
                }
                "const" if matches!(source.word(at + 1), "fn" | "unsafe" | "_") => at + 1,
                "struct" | "enum" | "union" | "trait" | "type" | "fn" | "const" | "static"
                | "mod" | "macro_rules" => {
                    let name =
                        at + 1 + usize::from(matches!(source.word(at + 1), "mut" | "ref" | "!"));
                    self.defines_traits |= source.word(at) == "trait";
                    self.defines_macros |= source.word(at) == "macro_rules";
                    self.takes_names |= source.word(name) == "$";
                    self.names.extend(source.name(name).map(str::to_owned));
                    // A module's `impl` blocks count wherever it stands.
                    if source.word(at) == "mod" { at + 1 } else { item_end() }
                }
                _ => {
                    if source.word(at + 1) == "!" && source.is(at + 2, TokenKind::Open) {
                        self.follow(program, source.ident(at).unwrap_or_default());
                    }
                    at + 1
                }
            };
        }
    }

    fn follow(&mut self, program: &Program, name: &str) {
        let definitions = program.macros.get(name).map_or(&[][..], Vec::as_slice);
        let rules = definitions.iter().filter(|&&id| matches!(program.nodes[id].kind, Kind::Macro));
        let rules: Vec<_> = rules.copied().collect();
        if rules.is_empty() && name != "thread_local" {
            (self.is_unclear, self.takes_names) = (true, true);
        }
        for id in rules {
            if self.macros.contains(&id) {
                continue;
            }
            self.macros.push(id);
            let node = &program.nodes[id];
            let source = &program.files[node.file];
            let Some(bang) = source.find(node.tokens.start, &["!"]) else { continue };
            for at in source.top_level(source.inside(bang + 2)) {
                if source.word_before(at) == "=>" {
                    self.read(program, node.file, source.inside(at));
                }
            }
        }
    }
}

/// Types that need no import.
#[rustfmt::skip]
pub fn is_built_in(name: &str) -> bool {
    matches!(name, "bool" | "char" | "str" | "f32" | "f64" | "i8" | "i16" | "i32" | "i64" | "i128"
        | "isize" | "u8" | "u16" | "u32" | "u64" | "u128" | "usize" | "Box" | "Default" | "Option"
        | "Result" | "String" | "Vec")
}
