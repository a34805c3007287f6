//! Macro calls, and the tokens of a macro whose meaning depends on who calls it.

use super::{Links, inside};
use crate::bundle::Unfit;
use crate::bundle::prune::NodeToken;
use crate::bundle::resolve::Resolution;
use crate::bundle::tree::{Extern, ItemTree, NodeId};
use crate::syntax::{RustPath, is_std_crate, is_std_macro};
use anyhow::{Result, bail};

impl Links {
    /// Fails if no text of some macro serves all its callers.
    pub(crate) fn check(&self, tree: &ItemTree) -> Result<()> {
        let Some(clash) = self.clash else { return Ok(()) };
        bail!(Unfit(format!(
            "{}: `{}` in this macro means one thing in one crate and another in the next, and a \
             bundle has only one copy of it; spell out what it means, as with `$crate::`",
            clash.place(tree),
            tree.source_of(clash.node).word(clash.at)
        )))
    }

    /// Sets the text of a token whose meaning depends on the caller. If `is_used` is false, the
    /// text is only a default, which any caller overrules.
    pub(super) fn claim(&mut self, tree: &ItemTree, token: NodeToken, text: String, is_used: bool) {
        let key = (tree.nodes[token.node].file, token.at);
        if !self.claimed.contains(&key) {
            self.edits.insert(key, text);
            self.claimed.extend(is_used.then_some(key));
        } else if is_used && self.edits.get(&key) != Some(&text) {
            self.clash = Some(token);
        }
    }

    /// Links a call such as `name!(..)`.
    pub(crate) fn relink_macro(
        &mut self,
        tree: &ItemTree,
        item: NodeId,
        owner: NodeId,
        path: &RustPath,
        found: &Resolution,
    ) {
        let (name, token) = (path.first(), NodeToken { node: owner, at: path.head });
        let is_imported = found.is_bound();
        let is_textual = tree.macros_above(item, name).next().is_some();
        // The solution's macros now stand above the code of every library.
        let is_solutions = tree.macros_named(name).any(|id| tree.in_solution(id));
        let is_local_inner = tree.attribute(owner, "local_inner_macros").is_some();
        let exported = found.nodes().find(|&id| {
            let is_of = |node: NodeId| tree.nodes[id].krate == tree.nodes[node].krate;
            // In its own crate, a macro has its bare name only below it, or where it is imported.
            let is_seen = is_textual || is_imported || !is_of(item);
            tree.is_exported_macro(id)
                && !tree.in_solution(id)
                && if is_local_inner { is_of(owner) } else { is_seen }
        });
        let provided = tree.crate_of(item).macro_uses.iter().find_map(|it| match it {
            Extern::Provided(krate) if !is_std_crate(krate) => Some(krate),
            _ => None,
        });
        // This caller means another macro than the exported one that others may mean.
        let means_other = exported.is_none()
            && (is_textual || is_std_macro(name))
            && tree.macros_named(name).any(|id| tree.is_exported_macro(id));
        // The call is in the rules of a library's macro, which `item` calls.
        let is_lent = owner != item && !tree.is_macro(item) && !tree.in_solution(owner);
        // The path to put before the macro's name.
        let home = match exported.map(|id| inside(tree, tree.nodes[id].krate)) {
            Some(home) if is_local_inner || !is_textual && !is_imported => home,
            _ if is_textual || tree.in_solution(item) => {
                if is_lent && means_other
                    || is_solutions && !tree.in_solution(owner) && tree.in_solution(item)
                {
                    self.claim(tree, token, name.into(), true);
                }
                return;
            }
            // It may no longer be found, or be found twice, by its bare name.
            Some(home) if is_solutions || is_std_macro(name) => home,
            None if is_imported && is_solutions => "self".into(),
            None if !is_imported => match provided.filter(|_| !is_std_macro(name)) {
                Some(krate) => format!("::{krate}"),
                None if is_solutions || is_lent && means_other => "::std".into(),
                None => return,
            },
            _ => return,
        };
        if tree.in_solution(owner) {
            self.add_use(tree, item, &format!("{home}::{name}"));
        } else {
            self.claim(tree, token, format!("{home}::{name}"), !tree.is_macro(item));
        }
    }
}
