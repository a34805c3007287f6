//! Which crates a file names. It reads tokens alone, so half-written code and macros count too.

use super::{Import, RustPath, Source, imports, is_built_in};
use std::collections::HashSet;

#[derive(Default)]
pub(crate) struct CrateNames {
    pub(crate) imports: Vec<Import>,
    /// The paths of several segments outside imports.
    paths: Vec<RustPath>,
    /// The first segments of the imports and the paths.
    heads: HashSet<String>,
    /// The file's modules and types, and what it imports from elsewhere. These hide a crate.
    own_names: HashSet<String>,
    /// The names among the arguments of macro calls.
    macro_arguments: HashSet<String>,
}

impl CrateNames {
    /// Leaves out what is hidden, and modules under `#[cfg(test)]`.
    pub(crate) fn of(source: &Source) -> Self {
        let mut found = Self::default();
        let (mut resume, mut arguments_end) = (0, 0);
        for at in source.visible(source.all_tokens()) {
            if let Some(arguments) = source.macro_tokens(at) {
                arguments_end = arguments_end.max(arguments.end);
            } else if at < arguments_end {
                found.macro_arguments.extend(source.name(at).map(String::from));
            }
            if at >= resume {
                resume = found.read(source, at);
            }
        }
        let elsewhere = found.imports.iter().filter(|it| it.name() != Some(it.path.first()));
        found.own_names.extend(elsewhere.filter_map(Import::name).map(String::from));
        found.heads = found.all_paths().map(|path| path.first().to_owned()).collect();
        found
    }

    /// Reads what starts at `at`, and returns where to go on.
    fn read(&mut self, source: &Source, at: usize) -> usize {
        let test_module = ["#", "[", "cfg", "(", "test", ")", "]", "mod"];
        match (source.word(at), source.word(at + 1)) {
            ("#", _) if source.has_words(at, &test_module) => {
                let name = at + test_module.len();
                source.after(name + 1)
            }
            ("use", next) | ("extern", next @ "crate") if next != "<" => {
                self.imports.extend(imports(source, at));
                source.find(at, &[";"]).unwrap_or(at) + 1
            }
            ("mod" | "struct" | "enum" | "type" | "trait", _) => {
                self.own_names.extend(source.name(at + 1).map(String::from));
                at + 1
            }
            _ => RustPath::read(source, at).map_or(at + 1, |(path, end)| {
                self.paths.extend((path.segments.len() > 1).then_some(path));
                end
            }),
        }
    }

    pub(crate) fn all_paths(&self) -> impl Iterator<Item = &RustPath> {
        self.imports.iter().map(|import| &import.path).chain(&self.paths)
    }

    /// The paths that start with a name that looks like a crate's, and that neither the file nor
    /// the language defines.
    pub(crate) fn outside_paths(&self) -> impl Iterator<Item = &RustPath> {
        self.all_paths().filter(|path| {
            let name = path.first();
            name.starts_with(char::is_lowercase) && self.names(name) && !is_built_in(name)
        })
    }

    /// Whether a path starts with `name`, and nothing in the file hides a crate of that name.
    pub(crate) fn names(&self, name: &str) -> bool {
        self.heads.contains(name) && !self.own_names.contains(name)
    }

    /// Like [`Self::names`], but also true if the file hides the name somewhere, or if a macro
    /// could make a path of it.
    pub(crate) fn may_name(&self, name: &str) -> bool {
        self.heads.contains(name) || self.macro_arguments.contains(name)
    }
}
