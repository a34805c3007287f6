//! Loads the solution, its module files, and the crates that it names, and so on.

use super::demand::Demand;
use super::includes::{self, MAX_FILE_BYTES, read_file};
use super::items::name_of;
use super::{attributes, cfg, edition, expansion, externs, fastout};
use crate::bundle::Unfit;
use crate::bundle::tree::{CrateId, Extern, FileId, ItemTree, NodeId, NodeKind, Obstacle};
use crate::cargo::{CrateInfo, Dependency, Graph};
use crate::syntax::{CrateNames, Source, SyntaxError, clean, is_passive};
use anyhow::{Result, bail};
use cargo_metadata::PackageId;
use std::cell::LazyCell;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Deeper than this, modules or `include!`s are taken to form a cycle.
const MAX_NESTING: usize = 64;

/// How much of a library is loaded.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Extent {
    Whole,
    /// A module that [`is_passive`] stays empty, unless the loaded code may name it.
    Named,
}

/// Loads the graph's solution, whose text is `text` if given, and the libraries that it names.
pub(crate) fn load(graph: &Graph, text: Option<&str>, extent: Extent) -> Result<ItemTree> {
    let mut loader = Loader::new(graph, extent);
    let (solution, files) = loader.load_crate(&graph.solution, text)?;
    let names = loader.names_in(&files);
    loader.load_dependencies(solution, &files)?;
    loader.load_named_modules(&files)?;
    let mut tree = loader.tree;
    expansion::expand_calls(&mut tree);
    externs::name_modules(&mut tree, &names);
    Ok(tree)
}

/// What each file of the solution names.
pub(crate) fn solution_names(graph: &Graph, text: Option<&str>) -> Result<Vec<CrateNames>> {
    let mut loader = Loader::new(graph, Extent::Whole);
    let (_, files) = loader.load_crate(&graph.solution, text)?;
    Ok(loader.names_in(&files))
}

struct Loader<'a> {
    graph: &'a Graph,
    tree: ItemTree,
    libraries: HashMap<PackageId, CrateId>,
    extent: Extent,
    /// The postponed modules that are still empty.
    unloaded: Vec<ModuleFile>,
}

struct ModuleFile {
    module: NodeId,
    name: String,
    path: PathBuf,
    folders: Folders,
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

    /// The file of `mod name;`, whose `#[path]` is `path`, and the folders of that module.
    fn module_file(&self, name: &str, path: Option<PathBuf>) -> (PathBuf, Self) {
        let folder = self.by_name.join(name);
        match path {
            Some(path) => (path.clone(), Self::beside(&path)),
            None if folder.join("mod.rs").is_file() => (folder.join("mod.rs"), Self::both(&folder)),
            None => {
                let file = self.by_name.join(format!("{name}.rs"));
                (file, Self { by_name: folder, by_path: self.by_name.clone() })
            }
        }
    }
}

impl<'a> Loader<'a> {
    fn new(graph: &'a Graph, extent: Extent) -> Self {
        let tree = ItemTree { edition: graph.judge.edition, ..ItemTree::default() };
        Self { graph, tree, libraries: HashMap::new(), extent, unloaded: Vec::new() }
    }

    /// Loads one crate without its dependencies. Returns it, and the files that it was read from.
    fn load_crate(
        &mut self,
        info: &CrateInfo,
        text: Option<&str>,
    ) -> Result<(CrateId, Vec<FileId>)> {
        let (is_library, earlier) = (!self.tree.crates.is_empty(), self.tree.files.len());
        let folders = Folders::beside(&info.root_file);
        let (file, syntax) = self.load_file(info, is_library, &info.root_file, &folders, text)?;
        let is_empty = cfg::is_switched_off(&self.tree.files[file], 0);
        if is_library {
            attributes::drop_crate_level(&mut self.tree.files[file]);
        }
        let krate = self.tree.add_crate(info.clone(), file);
        if !is_empty {
            self.load_items(self.tree.crates[krate].root, file, &syntax.items, &folders)?;
        }
        Ok((krate, self.tree.files.iter().skip(earlier).map(|(id, _)| id).collect()))
    }

    fn names_in(&self, files: &[FileId]) -> Vec<CrateNames> {
        files.iter().map(|&file| CrateNames::of(&self.tree.files[file])).collect()
    }

    /// The crate's dependencies, without the libraries to inline that its `files` do not name.
    fn needed_dependencies(
        &self,
        krate: CrateId,
        files: &[FileId],
    ) -> BTreeMap<String, Dependency> {
        let names = LazyCell::new(|| self.names_in(files));
        let mut dependencies = self.tree.crates[krate].info.dependencies.clone();
        dependencies.retain(|name, dependency| match dependency {
            Dependency::Library(id) if self.graph.libraries[id].obstacle.is_none() => {
                names.iter().any(|file| file.may_name(name))
            }
            _ => true,
        });
        dependencies
    }

    /// Loads the libraries that the crate's `files` may name, and theirs in turn.
    fn load_dependencies(&mut self, krate: CrateId, files: &[FileId]) -> Result<()> {
        for (name, dependency) in self.needed_dependencies(krate, files) {
            let target = match dependency {
                Dependency::Provided(name) => Extern::Provided(name),
                Dependency::Library(id) => match &self.graph.libraries[&id] {
                    CrateInfo { name, obstacle: Some(reason), .. } => {
                        Extern::Blocked(Rc::new(Obstacle { package: name.clone(), reason }))
                    }
                    _ => {
                        let library = self.load_library(id)?;
                        let below = self.tree.crates[library].visible.clone();
                        self.tree.crates[krate].visible.extend(below);
                        Extern::Inlined(library)
                    }
                },
            };
            self.tree.crates[krate].externs.insert(name, target);
        }
        externs::note_extern_crates(&mut self.tree, krate);
        Ok(())
    }

    fn load_library(&mut self, id: PackageId) -> Result<CrateId> {
        if let Some(&krate) = self.libraries.get(&id) {
            return Ok(krate);
        }
        let (krate, files) = self.load_crate(&self.graph.libraries[&id], None)?;
        self.libraries.insert(id, krate);
        self.load_dependencies(krate, &files)?;
        Ok(krate)
    }

    /// Loads the postponed modules that the loaded code may name, and those that they may name.
    fn load_named_modules(&mut self, solution: &[FileId]) -> Result<()> {
        if self.unloaded.is_empty() {
            return Ok(());
        }
        let mut demand = Demand::default();
        for (file, source) in self.tree.files.iter() {
            demand.add(source, !solution.contains(&file));
        }
        while let Some(at) = self.unloaded.iter().position(|it| demand.asks_for(&it.name)) {
            let ModuleFile { module, path, folders, .. } = self.unloaded.remove(at);
            let info = self.tree.crate_of(module).info.clone();
            let (file, syntax) = self.load_file(&info, true, &path, &folders, None)?;
            let body = self.tree.files[file].all_tokens();
            self.tree.nodes[module].kind = NodeKind::Module { file, body };
            self.load_items(module, file, &syntax.items, &folders)?;
            demand.add(&self.tree.files[file], true);
        }
        Ok(())
    }

    /// Reads and parses one file, and makes the edits that do not depend on what is kept.
    fn load_file(
        &mut self,
        info: &CrateInfo,
        is_library: bool,
        path: &Path,
        folders: &Folders,
        text: Option<&str>,
    ) -> Result<(FileId, syn::File)> {
        let lex = |text| Source::lex(path, text).map_err(Unfit::from);
        let text = text.map_or_else(|| read_file(path), |text| Ok(text.to_owned()))?;
        let (mut source, mut stream) = lex(clean(&text))?;
        for depth in 0.. {
            let (text, included) = includes::splice(&source, info, &folders.by_name);
            if included.is_empty() {
                break;
            } else if depth == MAX_NESTING || text.len() as u64 > MAX_FILE_BYTES {
                bail!(Unfit(format!("{}: `include!` does not come to an end", path.display())));
            }
            self.tree.other_files.extend(included);
            (source, stream) = lex(text)?;
        }
        let syntax: syn::File = syn::parse2(stream)
            .map_err(|error| Unfit::from(SyntaxError::new(path, error.span(), error)))?;
        if info.folder == self.graph.solution.folder {
            let is_default = |it: &(String, _)| self.graph.default_features.contains(&it.0);
            for (feature, at) in cfg::features_in(&source).filter(is_default) {
                self.tree.default_features.entry(feature).or_insert(source.place(at));
            }
        }
        cfg::configure(&mut source, &syntax, &info.features);
        if is_library {
            attributes::drop_needless(&mut source);
            attributes::drop_exports(&mut source);
        }
        if !cfg::is_switched_off(&source, 0) {
            self.tree.other_files.extend(includes::embed(&mut source, info)?);
        }
        edition::migrate(&mut source, &syntax, info.edition, self.tree.edition);
        if self.graph.inlines(info, "proconio") {
            fastout::expand(&mut source);
        }
        let crosses = !info.is_member() && info.edition < 2024 && 2024 <= self.tree.edition;
        let patterns = if crosses { edition::old_patterns(&source, &syntax) } else { Vec::new() };
        let file = self.tree.files.alloc(source);
        self.tree.old_patterns.extend(patterns.into_iter().map(|at| (file, at)));
        Ok((file, syntax))
    }

    fn load_items(
        &mut self,
        module: NodeId,
        file: FileId,
        items: &[syn::Item],
        folders: &Folders,
    ) -> Result<()> {
        for item in items {
            match item {
                syn::Item::Mod(item) => self.load_module(module, file, item, folders)?,
                _ => self.tree.add_item(module, file, item),
            }
        }
        Ok(())
    }

    fn load_module(
        &mut self,
        parent: NodeId,
        file: FileId,
        item: &syn::ItemMod,
        folders: &Folders,
    ) -> Result<()> {
        let Some(tokens) = self.tree.tokens_of(file, item) else { return Ok(()) };
        let name = name_of(&item.ident);
        let is_too_deep = self.tree.ancestors(parent).count() > MAX_NESTING;
        let source = &mut self.tree.files[file];
        let place = source.place(tokens.end - 1);
        if is_too_deep {
            bail!(Unfit(format!(
                "{place}: module `{name}` contains itself, or modules nest more than {MAX_NESTING} deep"
            )));
        }
        let path = take_path_attribute(source, tokens.start).map(|it| folders.by_path.join(it));

        let parsed;
        let (body_file, body, items, inner) = if let Some((brace, items)) = &item.content {
            let body = source.inside(source.tokens_in(brace.span.join().byte_range()).start);
            (file, body, items, Folders::both(&path.unwrap_or(folders.by_name.join(&name))))
        } else {
            let (path, inner) = folders.module_file(&name, path);
            if !path.is_file() {
                let path = path.display();
                bail!(Unfit(format!("{place}: the file of module `{name}`, {path}, is missing")));
            }
            let info = self.tree.crate_of(parent).info.clone();
            let is_library = !self.tree.in_solution(parent);
            let is_crate = |name: &str| info.dependencies.contains_key(name);
            if is_library
                && self.extent == Extent::Named
                && is_passive(&clean(&read_file(&path)?), is_crate)
            {
                let nothing = (file, tokens.end..tokens.end);
                let module = self.tree.add_module(parent, file, tokens, &name, nothing);
                self.tree.postponed.insert(module);
                self.tree.other_files.push(path.clone());
                self.unloaded.push(ModuleFile { module, name, path, folders: inner });
                return Ok(());
            }
            let own_file;
            (own_file, parsed) = self.load_file(&info, is_library, &path, &inner, None)?;
            (own_file, self.tree.files[own_file].all_tokens(), &parsed.items, inner)
        };
        if cfg::is_switched_off(&self.tree.files[body_file], body.start) {
            self.tree.files[file].hide(tokens);
            return Ok(());
        }
        let id = self.tree.add_module(parent, file, tokens, &name, (body_file, body));
        self.load_items(id, body_file, items, &inner)
    }
}

/// Hides the `#[path = ".."]` of the module that starts at `start`, and returns its value.
fn take_path_attribute(source: &mut Source, start: usize) -> Option<String> {
    let (attribute, path) = source.attributes(start).find_map(|inside| {
        let at = source.visible(inside.clone()).find(|&at| source.word(at) == "path")?;
        Some((inside, source.string(at + 2)?))
    })?;
    source.hide_attribute(attribute);
    Some(path)
}
