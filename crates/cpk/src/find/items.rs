//! The public items of a library, from its source.

use super::{Index, Item};
use crate::files;
use crate::syntax::{Source, clean};
use anyhow::{Result, anyhow};
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;
use syn::{Attribute, Expr, ExprLit, Lit, Meta, UseTree, Visibility};

/// A module, while its items are read.
#[derive(Clone)]
struct Module {
    path: String,
    /// Whether all modules of its path are.
    is_public: bool,
    /// Where the files of its modules are.
    folder: PathBuf,
}

#[derive(Default)]
struct Library {
    /// Each with the module that defines it. Its path is only its name so far.
    items: Vec<(Module, Item)>,
    /// Their paths are `Type::name` so far.
    members: Vec<(Module, Item)>,
    /// For each `pub use` of a public module: that module, the path's last name, and the name that
    /// it gives, which is `*` for all of a module's.
    exports: Vec<(String, String, String)>,
    /// Those that have been read, since `#[path]` may lead in a circle.
    files: Vec<PathBuf>,
    warnings: Vec<String>,
}

/// Adds the library `name`, whose root file is `root`.
pub(super) fn add_library(index: &mut Index, name: &str, root: &Path) {
    let (mut library, folder) = (Library::default(), root.parent().unwrap_or(root).into());
    library.read(root, &Module { path: name.into(), is_public: true, folder });
    // The module and the name that define each item, and its public path.
    let mut defined = Vec::new();
    for (module, item) in std::mem::take(&mut library.items) {
        if let Some(path) = library.public_path(&module, &item.path) {
            defined.push((module.path, item.path.clone(), path.clone()));
            index.items.push(Item { path, ..item });
        }
    }
    for (module, member) in library.members {
        let Some((owner, name)) = member.path.split_once("::") else { continue };
        let namesakes = defined.iter().filter(|it| it.1 == owner);
        let owner = namesakes.max_by_key(|it| shared_depth(&it.0, &module.path));
        let path = owner.map(|(.., owner)| format!("{owner}::{name}"));
        index.items.extend(path.map(|path| Item { path, is_member: true, ..member }));
    }
    index.warnings.extend(library.warnings);
}

impl Library {
    fn read(&mut self, file: &Path, module: &Module) {
        let real = file.canonicalize().unwrap_or(file.into());
        if self.files.contains(&real) {
            return;
        }
        self.files.push(real);
        match parse(file) {
            Ok((text, code)) => {
                let docs = docs(&code.attrs);
                let own = self.items.last_mut().filter(|(_, it)| it.is_module());
                let own = own
                    .filter(|(parent, it)| format!("{}::{}", parent.path, it.path) == module.path);
                own.into_iter().for_each(|(_, item)| item.docs += &docs);
                self.add_all(&code.items, &text, file, module);
            }
            Err(error) => self.warnings.push(format!("{error:#}; it was not searched")),
        }
    }

    fn add_all(&mut self, items: &[syn::Item], text: &str, file: &Path, module: &Module) {
        for item in items {
            let (attributes, visibility, name) = match item {
                syn::Item::Const(it) => (&it.attrs, &it.vis, &it.ident),
                syn::Item::Enum(it) => (&it.attrs, &it.vis, &it.ident),
                syn::Item::Fn(it) => (&it.attrs, &it.vis, &it.sig.ident),
                syn::Item::Mod(it) => (&it.attrs, &it.vis, &it.ident),
                syn::Item::Static(it) => (&it.attrs, &it.vis, &it.ident),
                syn::Item::Struct(it) => (&it.attrs, &it.vis, &it.ident),
                syn::Item::Trait(it) => (&it.attrs, &it.vis, &it.ident),
                syn::Item::Type(it) => (&it.attrs, &it.vis, &it.ident),
                _ => {
                    self.add_unnamed(item, text, module);
                    continue;
                }
            };
            let is_public = matches!(visibility, Visibility::Public(_)) && is_shown(attributes);
            if is_public {
                let signature = head(text, visibility);
                let item = Item {
                    path: name.to_string(),
                    signature,
                    docs: docs(attributes),
                    ..Item::default()
                };
                self.items.push((module.clone(), item));
            }
            match item {
                syn::Item::Mod(inner) if !has(attributes, "cfg", "test") => {
                    self.add_module(inner, is_public, text, file, module)
                }
                syn::Item::Trait(inner) if is_public => {
                    for method in &inner.items {
                        if let syn::TraitItem::Fn(it) = method {
                            self.add_member(
                                module,
                                (name, &it.sig.ident),
                                &it.attrs,
                                head(text, &it.sig),
                            );
                        }
                    }
                }
                _ => {}
            }
        }
    }

    fn add_module(
        &mut self,
        code: &syn::ItemMod,
        is_public: bool,
        text: &str,
        file: &Path,
        parent: &Module,
    ) {
        let mut module = Module {
            path: format!("{}::{}", parent.path, code.ident),
            is_public: parent.is_public && is_public,
            folder: parent.folder.join(code.ident.to_string()),
        };
        if let Some((_, items)) = &code.content {
            return self.add_all(items, text, file, &module);
        }
        let mut own = module.folder.with_extension("rs");
        if let Some(path) = values(&code.attrs, "path").next() {
            own = file.with_file_name(path);
            module.folder = own.with_file_name("");
        } else if !own.is_file() {
            own = module.folder.join("mod.rs");
        }
        self.read(&own, &module);
    }

    /// An `impl` block, a `use` line or a macro.
    fn add_unnamed(&mut self, item: &syn::Item, text: &str, module: &Module) {
        match item {
            syn::Item::Use(it) if matches!(it.vis, Visibility::Public(_)) && module.is_public => {
                self.add_exports(&module.path, "", &it.tree)
            }
            syn::Item::Impl(block) if block.trait_.is_none() => {
                let syn::Type::Path(owner) = &*block.self_ty else { return };
                let Some(owner) = owner.path.segments.last() else { return };
                for member in &block.items {
                    let (attributes, visibility, name) = match member {
                        syn::ImplItem::Fn(it) => (&it.attrs, &it.vis, &it.sig.ident),
                        syn::ImplItem::Const(it) => (&it.attrs, &it.vis, &it.ident),
                        _ => continue,
                    };
                    if let Visibility::Public(_) = visibility {
                        self.add_member(
                            module,
                            (&owner.ident, name),
                            attributes,
                            head(text, visibility),
                        );
                    }
                }
            }
            syn::Item::Macro(it) if has(&it.attrs, "macro_export", "") && is_shown(&it.attrs) => {
                let Some(name) = it.ident.as_ref().map(ToString::to_string) else { return };
                let path = module.path.split("::").next().unwrap_or_default().into();
                let (signature, docs) = (format!("macro_rules! {name}"), docs(&it.attrs));
                let root = Module { path, is_public: true, folder: PathBuf::new() };
                self.items.push((root, Item { path: name, signature, docs, ..Item::default() }));
            }
            _ => {}
        }
    }

    fn add_member(
        &mut self,
        module: &Module,
        (owner, name): (&syn::Ident, &syn::Ident),
        attributes: &[Attribute],
        signature: String,
    ) {
        if is_shown(attributes) {
            let (path, docs) = (format!("{owner}::{name}"), docs(attributes));
            self.members.push((module.clone(), Item { path, signature, docs, ..Item::default() }));
        }
    }

    /// `last` is the name before `tree` in its path.
    fn add_exports(&mut self, module: &str, last: &str, tree: &UseTree) {
        let (from, to) = match tree {
            UseTree::Path(it) => return self.add_exports(module, &it.ident.to_string(), &it.tree),
            UseTree::Group(all) => {
                return all.items.iter().for_each(|it| self.add_exports(module, last, it));
            }
            UseTree::Name(it) => (it.ident.to_string(), it.ident.to_string()),
            UseTree::Rename(it) => (it.ident.to_string(), it.rename.to_string()),
            UseTree::Glob(_) => (last.into(), "*".into()),
        };
        self.exports.push((module.into(), from, to));
    }

    /// The path by which a solution names the item `name` of `module`, if there is one.
    fn public_path(&self, module: &Module, name: &str) -> Option<String> {
        let exported = self.exports.iter().filter_map(|(place, from, to)| match &**to {
            "*" => module.path.ends_with(&format!("::{from}")).then_some((place, name)),
            _ => (from == name).then_some((place, &**to)),
        });
        // Of namesakes, the export that is nearest to the definition is taken to be this one's.
        let nearest = exported.max_by_key(|(place, _)| shared_depth(place, &module.path));
        let (place, name) = module.is_public.then_some((&module.path, name)).or(nearest)?;
        Some(format!("{place}::{name}"))
    }
}

fn parse(file: &Path) -> Result<(String, syn::File)> {
    let (source, tokens) =
        Source::lex(file, clean(&files::read(file)?)).map_err(|it| anyhow!(it.0))?;
    let code = syn::parse2(tokens).map_err(|error| anyhow!("{}: {error}", file.display()))?;
    Ok((source.text, code))
}

/// The number of names that two paths start with alike.
fn shared_depth(a: &str, b: &str) -> usize {
    a.split("::").zip(b.split("::")).take_while(|(a, b)| a == b).count()
}

/// An item's code from its token `first` up to its body, on one line.
fn head(text: &str, first: &impl Spanned) -> String {
    let mut depth = 0;
    let is_inside = |c: &char| {
        depth += i32::from("([".contains(*c)) - i32::from(")]".contains(*c));
        depth > 0 || !"{;".contains(*c)
    };
    let code: String =
        text[first.span().byte_range().start..].chars().take_while(is_inside).collect();
    let line = Vec::from_iter(code.split_whitespace()).join(" ");
    line.replace("( ", "(")
        .replace(", )", ")")
        .trim_end_matches(',')
        .trim_end_matches(" = Self")
        .into()
}

/// The strings of the attributes `#[name = "…"]`.
fn values(attributes: &[Attribute], name: &str) -> impl Iterator<Item = String> {
    attributes.iter().filter(move |it| it.path().is_ident(name)).filter_map(|it| match &it.meta {
        Meta::NameValue(syn::MetaNameValue {
            value: Expr::Lit(ExprLit { lit: Lit::Str(text), .. }),
            ..
        }) => Some(text.value()),
        _ => None,
    })
}

fn docs(attributes: &[Attribute]) -> String {
    values(attributes, "doc")
        .map(|line| format!("{}\n", line.strip_prefix(' ').unwrap_or(&line)))
        .collect()
}

/// Whether one of them is `#[name(argument)]`, or `#[name]` if there is no `argument`.
fn has(attributes: &[Attribute], name: &str, argument: &str) -> bool {
    let arguments = |it: &Attribute| it.meta.require_list().map(|it| it.tokens.to_string());
    attributes.iter().any(|it| {
        it.path().is_ident(name)
            && (argument.is_empty() || arguments(it).is_ok_and(|it| it == argument))
    })
}

fn is_shown(attributes: &[Attribute]) -> bool {
    !has(attributes, "doc", "hidden") && !has(attributes, "cfg", "test")
}
