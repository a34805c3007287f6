//! Follows the references of one kept item, and of the macros that it calls.

use super::code::Code;
use super::reach::Reach;
use super::references::{Mention, References};
use super::resolve::{ANY_NAMESPACE, Namespace, Resolution, Target};
use crate::bundle::read::paths::Path;
use crate::bundle::read::program::{Kind, NodeId, SOLUTION};
use anyhow::Result;
use std::collections::BTreeSet;
use std::ops::Range;

/// What an item's code leaves for rustc to resolve.
#[derive(Default)]
struct Unresolved<'a> {
    /// Names that may be a method of any type, or an item of any of `modules`.
    loose: BTreeSet<&'a str>,
    /// Modules whose paths a macro may continue.
    modules: BTreeSet<NodeId>,
    /// Names that may be an item of any trait in scope.
    members: BTreeSet<String>,
    /// Modules that a glob inside the code opens.
    opened: Vec<NodeId>,
}

impl<'a> Reach<'a> {
    pub fn scan(&mut self, item: NodeId, tokens: Range<usize>) -> Result<()> {
        let code = self.gather(item, tokens);
        let mut rest = Unresolved::default();
        for (owner, part) in &code.parts {
            for import in &part.imports {
                let found =
                    self.follow_path(&code, *owner, part, &import.path, ANY_NAMESPACE, true)?;
                let nodes = found.iter().flat_map(Resolution::nodes);
                rest.opened.extend(nodes.filter(|_| import.name.is_none()));
            }
            for mention in &part.mentions {
                self.follow_mention(&code, *owner, part, mention, &mut rest)?;
            }
            rest.loose.extend(&part.members);
            // An `impl` in here is kept whole, so its trait must keep what it defines.
            let node = &self.program.nodes[*owner];
            let starts_with_own = matches!(node.kind, Kind::Value | Kind::Member)
                && part.declared.first() == Some(&node.name.as_str())
                && self.program.crate_of(item) != SOLUTION;
            let declared = part.declared.iter().skip(starts_with_own.into());
            self.used.on_traits.extend(declared.map(|&name| name.to_owned()));
            for &at in &part.crate_visibilities {
                self.kept.links.relink_crate_visibility(self.program, item, *owner, at);
            }
        }
        for &name in &rest.loose {
            self.used.anywhere.insert(name.to_owned());
            self.used.on_traits.insert(name.to_owned());
            rest.members.insert(name.to_owned());
            for &module in &rest.modules {
                let mut found = Resolution::default();
                self.resolver.look_up(module, name, ANY_NAMESPACE, false, &mut found);
                found.nodes().chain(found.via.iter().copied()).for_each(|id| self.keep(id));
            }
        }
        for module in rest.opened.into_iter().chain([code.module]) {
            self.keep_traits_for(module, &rest.members);
        }
        Ok(())
    }

    fn follow_mention(
        &mut self,
        code: &Code,
        owner: NodeId,
        part: &References,
        mention: &Mention,
        rest: &mut Unresolved<'a>,
    ) -> Result<()> {
        let (program, splices) = (self.program, code.splices_names());
        let Mention { path, arguments, is_unfinished } = mention;
        let namespaces = namespaces(mention, splices);
        let found = self.follow_path(code, owner, part, path, namespaces, *is_unfinished)?;
        let nodes = || found.iter().flat_map(Resolution::nodes);
        rest.members.extend(found.iter().flat_map(|it| &it.members).map(|it| it.1.clone()));
        rest.modules.extend(nodes().filter(|&id| splices && program.is_module(id)));
        if code.parts.iter().any(|(_, part)| part.aliases.contains(&path.segments[0].as_str())) {
            self.used.anywhere.extend(path.segments[1..].iter().cloned());
        }
        let Some(arguments) = arguments else { return Ok(()) };
        let is_std = || path.segments.last().is_some_and(|name| is_std_macro(name));
        let may_splice = if nodes().next().is_some() { splices } else { !is_std() };
        if may_splice {
            let source = &program.files[path.file];
            rest.loose.extend(arguments.clone().filter_map(|at| source.name(at)));
        }
        Ok(())
    }

    /// Keeps and links what each reading of a path leads to.
    fn follow_path(
        &mut self,
        code: &Code,
        owner: NodeId,
        part: &References,
        path: &Path,
        namespaces: &[Namespace],
        is_import: bool,
    ) -> Result<Vec<Resolution>> {
        let mut all = Vec::new();
        let readings = code.readings(path);
        let is_imported_inside =
            code.imports().any(|it| it.name.as_ref() == path.segments.first() && it.path != *path);
        for (position, reading) in readings.iter().enumerate() {
            let mut found = self.resolve(code.module, owner, reading, namespaces);
            if position == 0 && (is_import || reading.segments.len() > 1) {
                let is_nested = part.modules.iter().any(|body| body.contains(&path.head));
                if !is_imported_inside {
                    self.kept.links.relink_head(self.program, code.module, path, &found, is_nested);
                }
            } else if position == 0 && namespaces == [Namespace::Macro] && !is_imported_inside {
                self.kept.links.relink_macro(
                    self.program,
                    self.resolver,
                    code.module,
                    owner,
                    path,
                    &found,
                );
            }
            // A name that a glob does not have is no use of what the glob opens.
            if position > 0 && !is_imported_inside {
                found.targets.retain(|target| !matches!(target, Target::Blocked(_)));
            }
            self.take(code.module, reading, &found, is_import)?;
            all.push(found);
        }
        Ok(all)
    }
}

fn namespaces(mention: &Mention, splices: bool) -> &'static [Namespace] {
    match mention.arguments {
        Some(_) => &[Namespace::Macro],
        None if splices => ANY_NAMESPACE,
        None => &[Namespace::Type, Namespace::Value],
    }
}

/// Macros of `std` whose arguments are ordinary code.
#[rustfmt::skip]
fn is_std_macro(name: &str) -> bool {
    matches!(name.trim_start_matches("debug_"), "assert" | "assert_eq" | "assert_ne" | "cfg"
        | "compile_error" | "concat" | "dbg" | "eprint" | "eprintln" | "format" | "format_args"
        | "matches" | "panic" | "print" | "println" | "stringify" | "thread_local" | "todo"
        | "unimplemented" | "unreachable" | "vec" | "write" | "writeln")
}
