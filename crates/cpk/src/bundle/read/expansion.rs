//! Expands the macro calls that stand in the place of items, to learn what they define. The bundle
//! holds the call and the macro, not the expansion.

use super::items::{last_name, name_of};
use super::macro_rules::Rules;
use super::{attributes, cfg};
use crate::bundle::tree::{Extern, FileId, ItemTree, MacroCall, NodeId, NodeKind};
use crate::syntax::{Source, is_built_in, too_deep};
use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use std::collections::{BTreeSet, HashMap};
use syn::Item;

/// rustc's own limit on macros that call macros.
const MAX_RECURSION: usize = 128;
/// All expansions together may have this many tokens per token of the source, and [`SPARE_TOKENS`]
/// more. That keeps the time linear. A call that goes beyond the budget stays unclear.
const GROWTH: usize = 16;
const SPARE_TOKENS: usize = 1 << 20;

pub(super) fn expand_calls(tree: &mut ItemTree) {
    let tokens: usize = tree.files.values().map(|source| source.tokens.len()).sum();
    let mut expander = Expander { rules: HashMap::new(), budget: GROWTH * tokens + SPARE_TOKENS };
    // A crate may call macros that a call in a crate below it defines.
    let mut ids: Vec<_> = tree.ids().collect();
    ids.sort_by_key(|&id| tree.crate_of(id).visible.len());
    for id in ids {
        let NodeKind::Call(MacroCall::Unclear(call)) = &tree.nodes[id].kind else { continue };
        let call = syn::Macro::clone(call);
        if let Some(items) = expander.expand(tree, id, &call, 0) {
            add_expansion(tree, id, &quote!(#(#items)*));
        }
    }
    tree.ids().for_each(|id| bind_unclear(tree, id));
}

struct Expander {
    /// The parsed rules of each macro that has been called.
    rules: HashMap<NodeId, Rules>,
    /// The tokens that expansions may still have.
    budget: usize,
}

impl Expander {
    /// The items that `call`, at the place of the node `site`, expands to.
    fn expand(
        &mut self,
        tree: &mut ItemTree,
        site: NodeId,
        call: &syn::Macro,
        depth: usize,
    ) -> Option<Vec<TokenStream>> {
        let id = definition(tree, site, &call.path).filter(|_| depth < MAX_RECURSION)?;
        let (NodeKind::Macro(rules), author) = (&tree.nodes[id].kind, tree.nodes[id].krate) else {
            return None;
        };
        let rules = self.rules.entry(id).or_insert_with(|| Rules::read(rules.clone()));
        let dollar_crate = format_ident!("__dollar_crate_{}", author.into_raw().into_u32());
        tree.dollar_crates.insert(dollar_crate.to_string(), Extern::Inlined(author));
        let is_own = author == tree.nodes[site].krate;
        let tokens = rules
            .apply(&call.tokens, if is_own { quote!(crate) } else { quote!(#dollar_crate) })?;
        self.spend(tokens.clone())?;
        if too_deep(tokens.clone()).is_some() {
            return None;
        }
        let file: syn::File = syn::parse2(tokens).ok()?;
        Some(self.expand_items(tree, site, file.items, depth))
    }

    fn expand_items(
        &mut self,
        tree: &mut ItemTree,
        site: NodeId,
        items: Vec<Item>,
        depth: usize,
    ) -> Vec<TokenStream> {
        let mut output = Vec::new();
        for item in items {
            match item {
                Item::Macro(call) if call.ident.is_none() => {
                    // A `cfg` on the call holds for each of its items.
                    let attributes = &call.attrs;
                    match self.expand(tree, site, &call.mac, depth + 1) {
                        Some(inner) => {
                            output.extend(inner.iter().map(|it| quote!(#(#attributes)* #it)))
                        }
                        None => output.push(call.into_token_stream()),
                    }
                }
                Item::Mod(syn::ItemMod {
                    attrs, vis, ident, content: Some((_, items)), ..
                }) => {
                    let (outer, inner): (Vec<_>, Vec<_>) =
                        attrs.iter().partition(|it| matches!(it.style, syn::AttrStyle::Outer));
                    let items = self.expand_items(tree, site, items, depth);
                    output.push(quote!(#(#outer)* #vis mod #ident { #(#inner)* #(#items)* }));
                }
                _ => output.push(item.into_token_stream()),
            }
        }
        output
    }

    /// Takes the tokens from the budget; none if it runs out.
    fn spend(&mut self, tokens: TokenStream) -> Option<()> {
        tokens.into_iter().try_for_each(|tree| {
            self.budget = self.budget.checked_sub(1)?;
            match tree {
                TokenTree::Group(group) => self.spend(group.stream()),
                _ => Some(()),
            }
        })
    }
}

/// The macro that a call means: the last one above it, or else the only one of that name that its
/// crate can reach. None if a `cfg` that the judge decides chooses among several.
fn definition(tree: &ItemTree, site: NodeId, path: &syn::Path) -> Option<NodeId> {
    let name = last_name(path);
    let mut found: Vec<_> =
        tree.macros_above(site, &name).filter(|_| path.get_ident().is_some()).collect();
    found.sort_by_key(|&id| tree.written(id));
    if let Some(&last) = found.last() {
        return (found.len() == 1 || !tree.is_conditional(last)).then_some(last);
    }
    let is_reachable = |&id: &NodeId| {
        let (node, krate) = (&tree.nodes[id], tree.nodes[site].krate);
        node.krate == krate || node.public && tree.crates[krate].visible.contains(&node.krate)
    };
    let found: Vec<_> = tree.macros_named(&name).filter(is_reachable).collect();
    (found.len() == 1).then(|| found[0])
}

/// Makes the items in `tokens` the children of `call`; none if they do not parse.
fn add_expansion(tree: &mut ItemTree, call: NodeId, tokens: &TokenStream) -> Option<()> {
    let (mut source, stream) = Source::lex(&tree.source_of(call).path, tokens.to_string()).ok()?;
    let syntax: syn::File = syn::parse2(stream).ok()?;
    cfg::configure(&mut source, &syntax, &tree.crate_of(call).info.features);
    attributes::drop_needless(&mut source);
    let file = tree.files.alloc(source);
    add_items(tree, call, file, &syntax.items);

    let node = &tree.nodes[call];
    let is_import = |&id: &NodeId| matches!(tree.nodes[id].kind, NodeKind::Use);
    let unfolds = node.children.iter().all(is_import)
        && !tree.in_solution(call)
        && !tree.is_conditional(call);
    tree.nodes[call].kind =
        NodeKind::Call(if unfolds { MacroCall::Unfolded } else { MacroCall::Expanded });
    Some(())
}

fn add_items(tree: &mut ItemTree, parent: NodeId, file: FileId, items: &[Item]) {
    for item in items {
        let Item::Mod(syn::ItemMod { ident, content: Some((_, inner)), .. }) = item else {
            tree.add_item(parent, file, item);
            continue;
        };
        let Some(tokens) = tree.tokens_of(file, item) else { continue };
        let source = &tree.files[file];
        let Some(open) = source.top_level(tokens.clone()).last() else { continue };
        let id =
            tree.add_module(parent, file, tokens, &name_of(ident), (file, source.inside(open)));
        add_items(tree, id, file, inner);
    }
}

/// A call that was not expanded may define any name in it, or in a macro of its name.
fn bind_unclear(tree: &mut ItemTree, id: NodeId) {
    let NodeKind::Call(MacroCall::Unclear(call)) = &tree.nodes[id].kind else { return };
    let name = last_name(&call.path);
    let mut names = BTreeSet::new();
    for part in tree.macros_named(&name).chain([id]) {
        let source = tree.source_of(part);
        let tokens = source.visible(tree.keyword(part) + 2..tree.nodes[part].tokens.end);
        let found =
            tokens.filter(|&at| source.word(at + 1) != "::").filter_map(|at| source.name(at));
        names.extend(found.filter(|it| !is_built_in(it) && *it != name).map(String::from));
    }
    let module = tree.module_of(id);
    names.iter().for_each(|name| tree.bind(module, name, id));
    tree.scopes.entry(module).or_default().push(id);
    tree.nodes[id].public = true;
}
