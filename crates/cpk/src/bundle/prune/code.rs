//! The tokens that one item stands for: its own, and the rules of the macros that it calls.

use super::reach::Reach;
use super::references::References;
use super::resolve::{Namespace, Resolution, Target};
use crate::bundle::read::paths::{Import, Path};
use crate::bundle::read::program::NodeId;
use std::collections::BTreeSet;
use std::ops::Range;

/// An item with the rules of the macros that it calls. Their paths are looked up where they are
/// called, so all of it shares one scope.
pub struct Code<'a> {
    pub module: NodeId,
    /// Each with the macro that it is the rules of, or else the item itself.
    pub parts: Vec<(NodeId, References<'a>)>,
}

impl Code<'_> {
    /// Whether a macro's variables may stand for methods, macros or parts of paths.
    pub fn splices_names(&self) -> bool {
        self.parts.iter().any(|(_, part)| part.splices_names)
    }

    pub fn imports(&self) -> impl Iterator<Item = &Import> {
        self.parts.iter().flat_map(|(_, part)| &part.imports)
    }

    /// The path, and what it may stand for given the `use` statements inside the code.
    pub fn readings(&self, path: &Path) -> Vec<Path> {
        let mut readings = vec![path.clone()];
        let mut unused: Vec<_> = self.imports().collect();
        let mut next = 0;
        while let Some(path) = readings.get(next).cloned() {
            unused.retain(|import| {
                let is_glob = import.name.is_none();
                let applies =
                    !path.global && (is_glob || import.name.as_ref() == path.segments.first());
                if applies {
                    let mut reading = import.path.clone();
                    reading.segments.extend_from_slice(&path.segments[usize::from(!is_glob)..]);
                    readings.push(reading);
                }
                !applies
            });
            // Inside a module of the code's own, `super` is the module around the code.
            let has_modules = self.parts.iter().any(|(_, part)| !part.modules.is_empty());
            if has_modules && path.segments[0] == "super" && path.segments.len() > 1 {
                readings.push(Path { segments: path.segments[1..].to_vec(), ..path });
            }
            next += 1;
        }
        readings
    }
}

impl<'a> Reach<'a> {
    /// Collects the item and, transitively, the rules of the macros that it calls.
    pub fn gather(&self, item: NodeId, tokens: Range<usize>) -> Code<'a> {
        let program = self.program;
        let node = &program.nodes[item];
        let own = References::of(&program.files[node.file], node.file, tokens);
        let mut code = Code { module: node.module, parts: vec![(item, own)] };
        loop {
            let splices = code.splices_names();
            let mut called = BTreeSet::new();
            for (owner, part) in &code.parts {
                for mention in part.mentions.iter().filter(|it| splices || it.arguments.is_some()) {
                    for path in code.readings(&mention.path) {
                        let found = self.resolve(code.module, *owner, &path, &[Namespace::Macro]);
                        called.extend(found.nodes());
                    }
                }
            }
            called.retain(|&id| code.parts.iter().all(|&(owner, _)| owner != id));
            if called.is_empty() {
                return code;
            }
            for id in called {
                let rules = &program.nodes[id];
                let part =
                    References::of(&program.files[rules.file], rules.file, rules.tokens.clone());
                code.parts.push((id, part));
            }
        }
    }

    /// Resolves a path in the tokens of `owner`, with the macros that need no import.
    pub fn resolve(
        &self,
        module: NodeId,
        owner: NodeId,
        path: &Path,
        namespaces: &[Namespace],
    ) -> Resolution {
        let program = self.program;
        let mut found = self.resolver.resolve(module, path, namespaces);
        if namespaces == [Namespace::Macro]
            && found.nodes().next().is_none()
            && let Some(name) = path.as_name()
        {
            let own =
                program.attribute(owner, "local_inner_macros").map(|_| program.crate_of(owner));
            let crates = own.iter().chain(&program.crates[program.crate_of(module)].macro_uses);
            let exported = crates.flat_map(|&krate| &program.crates[krate].exported);
            let named = exported.filter(|&&id| program.nodes[id].name == name);
            found.targets.extend(named.map(|&id| Target::Node(id)));
        }
        found
    }
}
