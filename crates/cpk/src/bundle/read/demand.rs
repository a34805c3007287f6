//! Which modules the code that is loaded so far may name.
//!
//! It goes by words alone and knows no scopes, so it errs towards more modules. A library's import
//! counts only once the name that it binds comes up: `pub use basis::XorBasis;` asks for `basis`
//! only in a program that has the word `XorBasis`.

use crate::syntax::{self, Source, TokenKind, captured_names, is_std_macro};
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub(super) struct Demand {
    words: HashSet<String>,
    /// The words that stand where the name of a module can.
    modules: HashSet<String>,
    /// The segments of the imports that do not count yet, by the name that they bind.
    waiting: HashMap<String, Vec<String>>,
}

impl Demand {
    pub(super) fn asks_for(&self, module: &str) -> bool {
        self.modules.contains(module)
    }

    pub(super) fn add(&mut self, source: &Source, is_library: bool) {
        let (mut resume, mut macro_end) = (0, 0);
        for at in source.visible(source.all_tokens()) {
            let (word, next) = (source.word(at), source.word(at + 1));
            if let Some(tokens) = source.macro_tokens(at).filter(|_| !is_std_macro(word)) {
                macro_end = macro_end.max(tokens.end);
            }
            // A macro may make a path of any word.
            let is_in_macro = at < macro_end;
            if at < resume {
                continue;
            } else if word == "mod" && !is_in_macro {
                resume = at + 2;
            } else if word == "use" && next != "<" && !is_in_macro {
                resume = source.find(at, &[";"]).unwrap_or(at);
                syntax::imports(source, at).into_iter().for_each(|it| self.import(it, is_library));
            } else if let Some(name) = source.ident(at) {
                self.mention(name, is_in_macro || next == "::");
            } else if source.is(at, TokenKind::Literal) {
                captured_names(word).for_each(|name| self.mention(name, false));
            }
        }
    }

    fn import(&mut self, import: syntax::Import, is_library: bool) {
        match import.name().filter(|&name| is_library && !self.words.contains(name)) {
            Some(name) => self.waiting.entry(name.into()).or_default().extend(import.path.segments),
            None => import.path.segments.iter().for_each(|segment| self.mention(segment, true)),
        }
    }

    fn mention(&mut self, word: &str, may_be_module: bool) {
        self.modules.extend(may_be_module.then(|| word.to_owned()));
        let mut new = vec![word.to_owned()];
        while let Some(word) = new.pop() {
            for segment in self.waiting.remove(&word).unwrap_or_default() {
                self.modules.insert(segment.clone());
                new.push(segment);
            }
            self.words.insert(word);
        }
    }
}
