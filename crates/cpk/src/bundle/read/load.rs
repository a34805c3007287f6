//! Loads the solution, its module files, and the crates that it names, and so on.

use super::graph::{Graph, Link};
use super::program::{Crate, Extern, Kind, Node, NodeId, Obstacle, Program, SOLUTION};
use super::source::{self, Source};
use super::{attributes, cfg, crate_names, edition, fastout, includes};
use crate::bundle::Unfit;
use anyhow::{Context, Result, bail};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Deeper than this, modules or `include!`s are taken to form a cycle.
const MAX_NESTING: usize = 64;
const MAX_FILE_BYTES: u64 = 16 << 20;

/// Loads the graph's root, whose text is `text` if given, for a judge that compiles `edition`.
pub fn load(graph: &Graph, text: Option<&str>, edition: u16) -> Result<Program> {
    let mut loader = Loader { graph, edition, program: Program::default(), crates: HashMap::new() };
    loader.load_crate(Graph::ROOT, text)?;
    let mut program = loader.program;
    program.outline_macro_calls();
    crate_names::name_modules(&mut program);
    Ok(program)
}

struct Loader<'a> {
    graph: &'a Graph,
    edition: u16,
    program: Program,
    /// The crate that each loaded unit of the graph became.
    crates: HashMap<usize, usize>,
}

/// Where the files of a module's children are.
struct Folders {
    /// For `mod name;`.
    by_name: PathBuf,
    /// For `#[path = ".."] mod name;`.
    by_path: PathBuf,
}

impl Folders {
    fn both(folder: &Path) -> Self {
        Self { by_name: folder.into(), by_path: folder.into() }
    }

    fn beside(file: &Path) -> Self {
        Self::both(file.parent().unwrap_or(file))
    }
}

impl Loader<'_> {
    fn load_crate(&mut self, unit_id: usize, text: Option<&str>) -> Result<usize> {
        if let Some(&krate) = self.crates.get(&unit_id) {
            return Ok(krate);
        }
        let unit = &self.graph.units[unit_id];
        let (krate, root) = (self.program.crates.len(), self.program.nodes.len());
        self.crates.insert(unit_id, krate);
        self.program.crates.push(Crate {
            unit: unit.clone(),
            root,
            module_name: unit.crate_name.clone(),
            externs: HashMap::new(),
            exported: Vec::new(),
            macro_uses: Vec::new(),
        });
        let (file, syntax) = self.load_file(krate, &unit.root_file, text)?;
        if krate != SOLUTION {
            attributes::drop_crate_level(&mut self.program.files[file]);
        }
        self.program.nodes.push(Node {
            kind: Kind::Module { file, body: 0..self.program.files[file].tokens.len() },
            name: unit.crate_name.clone(),
            file,
            tokens: 0..0,
            parent: root,
            module: root,
            children: Vec::new(),
            public: true,
        });
        self.load_items(root, file, &syntax.items, &Folders::beside(&unit.root_file))?;
        let (files, nodes) = (file..self.program.files.len(), root..self.program.nodes.len());
        if krate != SOLUTION {
            nodes.for_each(|id| crate_names::note_export(&mut self.program, krate, id));
        }

        for (name, link) in &unit.links {
            let target = match link {
                Link::Provided(name) => Extern::Provided(name.clone()),
                Link::Unit(id) => match &self.graph.units[*id].obstacle {
                    Some(reason) => Extern::Blocked(Obstacle {
                        package: self.graph.units[*id].name.clone(),
                        reason: reason.clone(),
                    }),
                    None if self.program.files[files.clone()].iter().any(|it| names(it, name)) => {
                        Extern::Inlined(self.load_crate(*id, None)?)
                    }
                    None => continue,
                },
            };
            self.program.crates[krate].externs.insert(name.clone(), target);
        }
        crate_names::note_extern_crates(&mut self.program, krate);
        Ok(krate)
    }

    fn load_file(
        &mut self,
        krate: usize,
        path: &Path,
        text: Option<&str>,
    ) -> Result<(usize, syn::File)> {
        let unit = &self.program.crates[krate].unit;
        let text = text.map_or_else(|| read_file(path), |text| Ok(text.to_owned()))?;
        let (mut source, mut stream) = Source::lex(path, krate, source::clean(&text))?;
        let mut splices = 0;
        while let Some((text, included)) = includes::splice_first(&source, unit) {
            splices += 1;
            if splices > MAX_NESTING || text.len() as u64 > MAX_FILE_BYTES {
                bail!(Unfit(format!("{}: `include!` does not come to an end", path.display())));
            }
            self.program.included.push(included);
            (source, stream) = Source::lex(path, krate, text)?;
        }
        if krate != SOLUTION {
            stream = without_bodies(stream, &source.text);
        }
        let syntax: syn::File =
            syn::parse2(stream).map_err(|error| source::syntax_error(path, error.span(), error))?;
        cfg::configure(&mut source, &syntax, &unit.features);
        if krate != SOLUTION {
            attributes::drop_needless(&mut source);
        }
        if !cfg::is_switched_off(&source, 0) {
            self.program.included.extend(includes::embed(&mut source, unit)?);
        }
        edition::migrate(&mut source, &syntax, unit.edition, self.edition);
        if self.graph.inlines(unit, "proconio") {
            fastout::expand(&mut source);
        }
        self.program.files.push(source);
        Ok((self.program.files.len() - 1, syntax))
    }

    fn load_items(
        &mut self,
        module: NodeId,
        file: usize,
        items: &[syn::Item],
        folders: &Folders,
    ) -> Result<()> {
        for item in items {
            match item {
                syn::Item::Mod(item) => self.load_module(module, file, item, folders)?,
                _ => self.program.add_item(module, file, item),
            }
        }
        Ok(())
    }

    fn load_module(
        &mut self,
        parent: NodeId,
        file: usize,
        item: &syn::ItemMod,
        folders: &Folders,
    ) -> Result<()> {
        let Some(tokens) = self.program.tokens_of(file, item) else { return Ok(()) };
        let name = item.ident.to_string().trim_start_matches("r#").to_owned();
        let is_too_deep = self.program.ancestors(parent).count() > MAX_NESTING;
        let source = &mut self.program.files[file];
        let place = source.place(tokens.end - 1);
        if is_too_deep {
            bail!(Unfit(format!("{place}: module `{name}` contains itself")));
        }
        let attributes: Vec<_> = source.attributes(tokens.start).collect();
        let path_attribute = attributes.iter().find_map(|inside| {
            let at = source.visible(inside.clone()).find(|&at| source.word(at) == "path")?;
            Some((inside.clone(), folders.by_path.join(source.string(at + 2)?)))
        });
        let path = path_attribute.map(|(inside, path)| {
            source.hide_attribute(inside);
            path
        });

        let loaded;
        let (body_file, body, items, inner) = if let Some((brace, items)) = &item.content {
            let body = source.inside(source.tokens_in(brace.span.join().byte_range()).start);
            (file, body, items, Folders::both(&path.unwrap_or(folders.by_name.join(&name))))
        } else {
            let folder = folders.by_name.join(&name);
            let flat = folders.by_name.join(format!("{name}.rs"));
            let (path, inner) = match path {
                Some(path) => (path.clone(), Folders::beside(&path)),
                None if folder.join("mod.rs").is_file() => {
                    (folder.join("mod.rs"), Folders::both(&folder))
                }
                None => (flat, Folders { by_name: folder, by_path: folders.by_name.clone() }),
            };
            if !path.is_file() {
                let path = path.display();
                bail!(Unfit(format!("{place}: the file of module `{name}`, {path}, is missing")));
            }
            let krate = source.krate;
            loaded = self.load_file(krate, &path, None)?;
            (loaded.0, 0..self.program.files[loaded.0].tokens.len(), &loaded.1.items, inner)
        };
        if cfg::is_switched_off(&self.program.files[body_file], body.start) {
            self.program.files[file].hide(tokens);
            return Ok(());
        }
        let id = self.program.add(parent, Kind::Module { file: body_file, body }, &name, tokens);
        self.program.bind(parent, &name, id);
        self.load_items(id, body_file, items, &inner)
    }
}

/// Empties the bodies of functions, which are most of the time that parsing takes and are read as
/// tokens anyway. One with an attribute stays, for a `cfg` may take a statement out of it.
fn without_bodies(stream: TokenStream, text: &str) -> TokenStream {
    let (mut in_function, mut after_fn) = (false, false);
    let trees = stream.into_iter().map(|tree| {
        // Only a named `fn` starts a function; `fn()` is a type.
        let is_fn = matches!(&tree, TokenTree::Ident(ident) if ident == "fn");
        let follows_fn = std::mem::replace(&mut after_fn, is_fn);
        match &tree {
            TokenTree::Ident(_) => in_function |= follows_fn,
            TokenTree::Punct(punct) => in_function &= punct.as_char() != ';',
            TokenTree::Group(block) if block.delimiter() == Delimiter::Brace => {
                let inside = match std::mem::take(&mut in_function) {
                    false => without_bodies(block.stream(), text),
                    true if text[block.span().byte_range()].contains("#[") => return tree,
                    true => TokenStream::new(),
                };
                let mut shorter = Group::new(Delimiter::Brace, inside);
                shorter.set_span(block.span());
                return shorter.into();
            }
            _ => {}
        }
        tree
    });
    trees.collect()
}

fn read_file(path: &Path) -> Result<String> {
    let cannot_read = || format!("cannot read {}", path.display());
    if fs::metadata(path).with_context(cannot_read)?.len() > MAX_FILE_BYTES {
        bail!("{} is larger than {} MiB", path.display(), MAX_FILE_BYTES >> 20);
    }
    fs::read_to_string(path).with_context(cannot_read)
}

/// Whether the file may use the crate called `name`.
fn names(source: &Source, name: &str) -> bool {
    source.text.contains(name)
        && source.visible(0..source.tokens.len()).any(|at| source.word(at) == name)
}
