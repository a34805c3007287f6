//! Expands the macro calls that stand in the place of items, to learn what they define. The bundle
//! holds the call and the macro, not the expansion.

use super::items::{last_name, name_of};
use super::macro_rules::Rules;
use super::{attributes, cfg};
use crate::bundle::tree::{Call, Extern, FileId, Kind, NodeId, Program};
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

pub fn expand_calls(program: &mut Program) {
    let tokens: usize = program.files.values().map(|source| source.tokens.len()).sum();
    let mut expander = Expander { rules: HashMap::new(), budget: GROWTH * tokens + SPARE_TOKENS };
    // A crate may call macros that a call in a crate below it defines.
    let mut ids: Vec<_> = program.ids().collect();
    ids.sort_by_key(|&id| program.crate_of(id).visible.len());
    for id in ids {
        let Kind::Call(Call::Unclear(call)) = &program.nodes[id].kind else { continue };
        let call = syn::Macro::clone(call);
        if let Some(items) = expander.expand(program, id, &call, 0) {
            add_expansion(program, id, &quote!(#(#items)*));
        }
    }
    program.ids().for_each(|id| bind_unclear(program, id));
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
        program: &mut Program,
        site: NodeId,
        call: &syn::Macro,
        depth: usize,
    ) -> Option<Vec<TokenStream>> {
        let id = definition(program, site, &call.path).filter(|_| depth < MAX_RECURSION)?;
        let (Kind::Macro(rules), author) = (&program.nodes[id].kind, program.nodes[id].krate)
        else {
            return None;
        };
        let rules = self.rules.entry(id).or_insert_with(|| Rules::read(rules.clone()));
        let dollar_crate = format_ident!("__dollar_crate_{}", author.into_raw().into_u32());
        program.dollar_crates.insert(dollar_crate.to_string(), Extern::Inlined(author));
        let is_own = author == program.nodes[site].krate;
        let tokens = rules
            .apply(&call.tokens, if is_own { quote!(crate) } else { quote!(#dollar_crate) })?;
        self.spend(tokens.clone())?;
        if too_deep(tokens.clone()).is_some() {
            return None;
        }
        let file: syn::File = syn::parse2(tokens).ok()?;
        Some(self.expand_items(program, site, file.items, depth))
    }

    fn expand_items(
        &mut self,
        program: &mut Program,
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
                    match self.expand(program, site, &call.mac, depth + 1) {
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
                    let items = self.expand_items(program, site, items, depth);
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
fn definition(program: &Program, site: NodeId, path: &syn::Path) -> Option<NodeId> {
    let name = last_name(path);
    let mut found: Vec<_> =
        program.macros_above(site, &name).filter(|_| path.get_ident().is_some()).collect();
    found.sort_by_key(|&id| program.written(id));
    if let Some(&last) = found.last() {
        return (found.len() == 1 || !program.is_conditional(last)).then_some(last);
    }
    let is_reachable = |&id: &NodeId| {
        let (node, krate) = (&program.nodes[id], program.nodes[site].krate);
        node.krate == krate || node.public && program.crates[krate].visible.contains(&node.krate)
    };
    let found: Vec<_> = program.macros_named(&name).filter(is_reachable).collect();
    (found.len() == 1).then(|| found[0])
}

/// Makes the items in `tokens` the children of `call`; none if they do not parse.
fn add_expansion(program: &mut Program, call: NodeId, tokens: &TokenStream) -> Option<()> {
    let (mut source, stream) =
        Source::lex(&program.source_of(call).path, tokens.to_string()).ok()?;
    let syntax: syn::File = syn::parse2(stream).ok()?;
    cfg::configure(&mut source, &syntax, &program.crate_of(call).unit.features);
    attributes::drop_needless(&mut source);
    let file = program.files.alloc(source);
    add_items(program, call, file, &syntax.items);

    let node = &program.nodes[call];
    let is_import = |&id: &NodeId| matches!(program.nodes[id].kind, Kind::Use);
    let unfolds = node.children.iter().all(is_import)
        && !program.in_solution(call)
        && !program.is_conditional(call);
    program.nodes[call].kind = Kind::Call(if unfolds { Call::Unfolded } else { Call::Expanded });
    Some(())
}

fn add_items(program: &mut Program, parent: NodeId, file: FileId, items: &[Item]) {
    for item in items {
        let Item::Mod(syn::ItemMod { ident, content: Some((_, inner)), .. }) = item else {
            program.add_item(parent, file, item);
            continue;
        };
        let Some(tokens) = program.tokens_of(file, item) else { continue };
        let source = &program.files[file];
        let Some(open) = source.top_level(tokens.clone()).last() else { continue };
        let kind = Kind::Module { file, body: source.inside(open) };
        let id = program.add(parent, file, tokens, kind, Some(name_of(ident)));
        program.bind(program.module_of(id), &name_of(ident), id);
        add_items(program, id, file, inner);
    }
}

/// A call that was not expanded may define any name in it, or in a macro of its name.
fn bind_unclear(program: &mut Program, id: NodeId) {
    let Kind::Call(Call::Unclear(call)) = &program.nodes[id].kind else { return };
    let name = last_name(&call.path);
    let mut names = BTreeSet::new();
    for part in program.macros_named(&name).chain([id]) {
        let source = program.source_of(part);
        let tokens = source.visible(program.keyword(part) + 2..program.nodes[part].tokens.end);
        let found =
            tokens.filter(|&at| source.word(at + 1) != "::").filter_map(|at| source.name(at));
        names.extend(found.filter(|it| !is_built_in(it) && *it != name).map(String::from));
    }
    let module = program.module_of(id);
    names.iter().for_each(|name| program.bind(module, name, id));
    program.scopes.entry(module).or_default().push(id);
    program.nodes[id].public = true;
}
