//! Macro calls, and the tokens of a macro whose meaning depends on who calls it.

use super::{Links, inside};
use crate::bundle::Unfit;
use crate::bundle::prune::Spot;
use crate::bundle::resolve::Resolution;
use crate::bundle::tree::{Extern, NodeId, Program};
use crate::syntax::{Path, is_std_crate, is_std_macro};
use anyhow::{Result, bail};

impl Links {
    /// Fails if no text of some macro serves all its callers.
    pub fn check(&self, program: &Program) -> Result<()> {
        let Some(clash) = self.clash else { return Ok(()) };
        bail!(Unfit(format!(
            "{}: `{}` in this macro means one thing in one crate and another in the next, and a \
             bundle has only one copy of it; spell out what it means, as with `$crate::`",
            clash.place(program),
            program.source_of(clash.node).word(clash.at)
        )))
    }

    /// Sets the text of a token whose meaning depends on the caller. If `is_used` is false, the
    /// text is only a default, which any caller overrules.
    pub(super) fn claim(&mut self, program: &Program, spot: Spot, text: String, is_used: bool) {
        let token = (program.nodes[spot.node].file, spot.at);
        if !self.claimed.contains(&token) {
            self.edits.insert(token, text);
            self.claimed.extend(is_used.then_some(token));
        } else if is_used && self.edits.get(&token) != Some(&text) {
            self.clash = Some(spot);
        }
    }

    /// Links a call such as `name!(..)`.
    pub fn relink_macro(
        &mut self,
        program: &Program,
        item: NodeId,
        owner: NodeId,
        path: &Path,
        found: &Resolution,
    ) {
        let (name, spot) = (path.first(), Spot { node: owner, at: path.head });
        let is_imported = found.is_bound();
        let is_textual = program.macros_above(item, name).next().is_some();
        // The solution's macros now stand above the code of every library.
        let is_solutions = program.macros_named(name).any(|id| program.in_solution(id));
        let is_local_inner = program.attribute(owner, "local_inner_macros").is_some();
        let exported = found.nodes().find(|&id| {
            let is_of = |node: NodeId| program.nodes[id].krate == program.nodes[node].krate;
            // In its own crate, a macro has its bare name only below it, or where it is imported.
            let is_seen = is_textual || is_imported || !is_of(item);
            program.is_exported_macro(id)
                && !program.in_solution(id)
                && if is_local_inner { is_of(owner) } else { is_seen }
        });
        let provided = program.crate_of(item).macro_uses.iter().find_map(|it| match it {
            Extern::Provided(krate) if !is_std_crate(krate) => Some(krate),
            _ => None,
        });
        // This caller means another macro than the exported one that others may mean.
        let means_other = exported.is_none()
            && (is_textual || is_std_macro(name))
            && program.macros_named(name).any(|id| program.is_exported_macro(id));
        // The call is in the rules of a library's macro, which `item` calls.
        let is_lent = owner != item && !program.is_macro(item) && !program.in_solution(owner);
        // The path to put before the macro's name.
        let home = match exported.map(|id| inside(program, program.nodes[id].krate)) {
            Some(home) if is_local_inner || !is_textual && !is_imported => home,
            _ if is_textual || program.in_solution(item) => {
                if is_lent && means_other
                    || is_solutions && !program.in_solution(owner) && program.in_solution(item)
                {
                    self.claim(program, spot, name.into(), true);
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
        if program.in_solution(owner) {
            self.add_use(program, item, &format!("{home}::{name}"));
        } else {
            self.claim(program, spot, format!("{home}::{name}"), !program.is_macro(item));
        }
    }
}
