//! Follows the references of one kept item, and of the macros that it calls.

use super::code::{Code, Part};
use super::facts::{Fact, MemberUsage};
use super::references::{Mention, continues_a_type};
use super::relink::PathSite;
use super::{NodeToken, Pruning, Reach};
use crate::bundle::resolve::{ANY_NAMESPACE, LookupSite, Namespace, Resolution};
use crate::bundle::tree::{Extern, MacroCall, NodeId, NodeKind};
use crate::syntax::{RustPath, is_std_macro};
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
    /// Links these tokens of `item`, and keeps what they refer to.
    pub(super) fn scan(&mut self, item: NodeId, tokens: Range<usize>) {
        let code = self.gather(item, tokens);
        let mut rest = Unresolved::default();
        for part in &code.parts {
            let &Part { owner, ref references } = part;
            for import in &references.imports {
                let found = self.follow_path(&code, part, &import.path, ANY_NAMESPACE, true);
                let nodes = found.iter().flat_map(Resolution::nodes);
                rest.opened.extend(nodes.filter(|_| import.is_glob()));
            }
            for mention in &references.mentions {
                self.follow_mention(&code, part, mention, &mut rest);
            }
            rest.loose.extend(&references.members);
            references.outside_reads.iter().for_each(|&at| self.doubt_outside(owner, at));
            self.doubt_patterns(owner, references.tokens.clone());
            self.kept.links.relink_part(self.resolver, item, owner, references);
        }
        if !self.is_known_by_expansion(item) {
            self.follow_members(&code, rest);
        }
    }

    /// Keeps the members, and the traits, that the code may use without a path to them.
    fn follow_members(&mut self, code: &Code<'a>, mut rest: Unresolved<'a>) {
        let (tree, item) = (self.tree, code.item);
        let user = tree.nodes[item].krate;
        // An `impl` in here is kept whole, so its trait must keep what it defines.
        let declared = code.references().flat_map(|it| &it.declared);
        let has_own_name = declared.clone().next().copied() == tree.nodes[item].name.as_deref();
        declared
            .skip(has_own_name.into())
            .for_each(|name| self.use_name(Fact::TraitMember, user, name));
        for &(name, arguments) in code.references().flat_map(|it| &it.calls) {
            let usage = MemberUsage::Call(name.into(), arguments);
            self.use_member(Fact::AnyMember, user, &usage);
            self.use_member(Fact::TraitMember, user, &usage);
            rest.members.insert(name.to_owned());
        }
        for &name in &rest.loose {
            self.use_name(Fact::AnyMember, user, name);
            self.use_name(Fact::TraitMember, user, name);
            rest.members.insert(name.to_owned());
            for &module in &rest.modules {
                let mut found = Resolution::default();
                let site = LookupSite { module, author: user, import: None };
                self.resolver.look_up(site, name, ANY_NAMESPACE, &mut found);
                found.via.iter().for_each(|&step| self.take_step(step));
                found.nodes().for_each(|id| self.keep(id));
            }
        }
        for module in rest.opened.into_iter().chain([tree.module_of(item)]) {
            self.keep_traits_for(module, &rest.members);
        }
    }

    /// Whether the item is a macro, or a call whose expansion shows exactly what it needs. Then
    /// its own tokens are only linked.
    fn is_known_by_expansion(&self, item: NodeId) -> bool {
        let kind = &self.tree.nodes[item].kind;
        self.pruning == Pruning::Methods
            && (matches!(kind, NodeKind::Call(MacroCall::Expanded))
                || matches!(kind, NodeKind::Macro(_)) && !self.is_pasted)
    }

    fn follow_mention(
        &mut self,
        code: &Code,
        part: &Part,
        mention: &Mention,
        rest: &mut Unresolved<'a>,
    ) {
        let (tree, splices) = (self.tree, code.splices_names);
        let Mention { path, arguments, is_unfinished } = mention;
        let namespaces = match arguments {
            Some(_) => &[Namespace::Macro],
            None if splices => ANY_NAMESPACE,
            None => &[Namespace::Type, Namespace::Value][..],
        };
        let found = self.follow_path(code, part, path, namespaces, *is_unfinished);
        let nodes = || found.iter().flat_map(Resolution::nodes);
        rest.members.extend(found.iter().flat_map(|it| &it.members).map(|it| it.name.clone()));
        rest.modules.extend(nodes().filter(|&id| splices && tree.is_module(id)));
        if code.references().any(|it| it.aliases.contains(&path.first())) {
            let user = tree.nodes[code.item].krate;
            path.segments[1..].iter().for_each(|name| self.use_name(Fact::AnyMember, user, name));
        }
        // A macro may make a path of a crate's bare name.
        if splices
            && path.as_name().is_some()
            && self.kept.links.import_crate(tree, code.item, path, &found[0])
        {
            found[0].nodes().for_each(|id| self.keep(id));
        }
        let Some(arguments) = arguments else { return };
        let is_std = || path.segments.last().is_some_and(|name| is_std_macro(name));
        let may_splice = if nodes().any(|id| tree.is_macro(id)) { splices } else { !is_std() };
        if may_splice {
            let source = tree.source_of(part.owner);
            rest.loose.extend(arguments.clone().filter_map(|at| source.name(at)));
        }
    }

    /// Links a path, and keeps what each reading of it leads to.
    fn follow_path(
        &mut self,
        code: &Code,
        part: &Part,
        path: &RustPath,
        namespaces: &[Namespace],
        is_import: bool,
    ) -> Vec<Resolution> {
        let (tree, item, owner) = (self.tree, code.item, part.owner);
        if tree.in_solution(owner) {
            self.entrance = NodeToken { node: owner, at: path.head };
        }
        let is_imported_inside = code
            .imports
            .iter()
            .any(|(_, it)| it.name() == Some(path.first()) && it.path.first() != path.first());
        let mut all = Vec::new();
        for (position, (author, reading)) in code.readings(owner, path).iter().enumerate() {
            let found = self.resolve(item, *author, reading, namespaces);
            let links = &mut self.kept.links;
            let is_as_written = position == 0 && !is_imported_inside;
            // In edition 2015, `::name` is in the crate's root; `<T>::name` is not.
            let is_rooted = path.global && !continues_a_type(tree.source_of(owner), path.head);
            if is_as_written && (is_import || is_rooted || path.segments.len() > 1) {
                let is_nested =
                    part.references.modules.iter().any(|body| body.contains(&path.head));
                links.relink_head(tree, PathSite { item, owner, is_nested }, path, &found);
                self.doubt_blocked(owner, path, &found);
                // The `use` line that the solution gets needs the crate, even if no call does.
                if let Some(Extern::Inlined(krate)) = found.head_crate
                    && tree.in_solution(owner)
                {
                    self.keep(tree.crates[krate].root);
                }
            } else if is_as_written
                && namespaces == [Namespace::Macro]
                && !code.references().any(|it| it.macros.contains(&path.first()))
            {
                links.relink_macro(tree, item, owner, path, &found);
            }
            if !self.is_known_by_expansion(item) {
                self.take(item, reading, &found, is_import);
            }
            all.push(found);
        }
        all
    }
}
