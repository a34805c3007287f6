//! Loads the solution, its module files, and the crates that it names, and so on.

use super::includes::{self, MAX_FILE_BYTES, read_file};
use super::items::name_of;
use super::program::{CrateId, Extern, FileId, Kind, NodeId, Obstacle, Program};
use super::{attributes, cfg, crate_names, edition, expansion, fastout};
use crate::bundle::Unfit;
use crate::bundle::graph::{Graph, Link, Unit};
use crate::syntax::{CrateNames, Source, SyntaxError, clean};
use anyhow::{Result, bail};
use cargo_metadata::PackageId;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Deeper than this, modules or `include!`s are taken to form a cycle.
const MAX_NESTING: usize = 64;

/// Loads the graph's solution, whose text is `text` if given, and the libraries that it names.
pub fn load(graph: &Graph, text: Option<&str>) -> Result<Program> {
    let mut loader = Loader::new(graph);
    let (solution, names) = loader.load_crate(&graph.solution, text)?;
    loader.link(solution, &names)?;
    let mut program = loader.program;
    expansion::expand_calls(&mut program);
    crate_names::name_modules(&mut program, &names);
    Ok(program)
}

/// What each file of the solution names.
pub fn solution_names(graph: &Graph, text: Option<&str>) -> Result<Vec<CrateNames>> {
    Ok(Loader::new(graph).load_crate(&graph.solution, text)?.1)
}

struct Loader<'a> {
    graph: &'a Graph,
    program: Program,
    libraries: HashMap<PackageId, CrateId>,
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

impl<'a> Loader<'a> {
    fn new(graph: &'a Graph) -> Self {
        let program = Program { edition: graph.judge.edition, ..Program::default() };
        Self { graph, program, libraries: HashMap::new() }
    }

    /// Loads one crate's files, and says what each names, unless it is a library with no dependencies.
    fn load_crate(
        &mut self,
        unit: &Unit,
        text: Option<&str>,
    ) -> Result<(CrateId, Vec<CrateNames>)> {
        let (is_library, earlier) = (!self.program.crates.is_empty(), self.program.files.len());
        let folders = Folders::beside(&unit.root_file);
        let (file, syntax) = self.load_file(unit, is_library, &unit.root_file, &folders, text)?;
        let is_empty = cfg::is_switched_off(&self.program.files[file], 0);
        if is_library {
            attributes::drop_crate_level(&mut self.program.files[file]);
        }
        let krate = self.program.add_crate(unit.clone(), file);
        let (root, items) =
            (self.program.crates[krate].root, if is_empty { &[] } else { &syntax.items[..] });
        self.load_items(root, file, items, &folders)?;
        if is_library && unit.links.is_empty() {
            return Ok((krate, Vec::new()));
        }
        Ok((krate, self.program.files.values().skip(earlier).map(CrateNames::of).collect()))
    }

    /// Loads the dependencies that the crate's `files` may name, and theirs.
    fn link(&mut self, krate: CrateId, files: &[CrateNames]) -> Result<()> {
        for (name, link) in self.program.crates[krate].unit.links.clone() {
            let target = match link {
                Link::Provided(name) => Extern::Provided(name),
                Link::Library(id) => match &self.graph.libraries[&id] {
                    Unit { name, obstacle: Some(reason), .. } => {
                        Extern::Blocked(Rc::new(Obstacle { package: name.clone(), reason }))
                    }
                    _ if files.iter().any(|file| file.may_name(&name)) => {
                        let library = self.load_library(id)?;
                        let below = self.program.crates[library].visible.clone();
                        self.program.crates[krate].visible.extend(below);
                        Extern::Inlined(library)
                    }
                    _ => continue,
                },
            };
            self.program.crates[krate].externs.insert(name, target);
        }
        crate_names::note_extern_crates(&mut self.program, krate);
        Ok(())
    }

    fn load_library(&mut self, id: PackageId) -> Result<CrateId> {
        if let Some(&krate) = self.libraries.get(&id) {
            return Ok(krate);
        }
        let (krate, names) = self.load_crate(&self.graph.libraries[&id], None)?;
        self.libraries.insert(id, krate);
        self.link(krate, &names).map(|()| krate)
    }

    fn load_file(
        &mut self,
        unit: &Unit,
        is_library: bool,
        path: &Path,
        folders: &Folders,
        text: Option<&str>,
    ) -> Result<(FileId, syn::File)> {
        let lex = |text| Source::lex(path, text).map_err(|error| Unfit(error.0));
        let text = text.map_or_else(|| read_file(path), |text| Ok(text.to_owned()))?;
        let (mut source, mut stream) = lex(clean(&text))?;
        for depth in 0.. {
            let (text, included) = includes::splice(&source, unit, &folders.by_name);
            if included.is_empty() {
                break;
            } else if depth == MAX_NESTING || text.len() as u64 > MAX_FILE_BYTES {
                bail!(Unfit(format!("{}: `include!` does not come to an end", path.display())));
            }
            self.program.included.extend(included);
            (source, stream) = lex(text)?;
        }
        let syntax: syn::File = syn::parse2(stream)
            .map_err(|error| Unfit(SyntaxError::new(path, error.span(), error).0))?;
        cfg::configure(&mut source, &syntax, &unit.features);
        if is_library {
            attributes::drop_needless(&mut source);
            attributes::drop_exports(&mut source);
        }
        if !cfg::is_switched_off(&source, 0) {
            self.program.included.extend(includes::embed(&mut source, unit)?);
        }
        edition::migrate(&mut source, &syntax, unit.edition, self.program.edition);
        if self.graph.inlines(unit, "proconio") {
            fastout::expand(&mut source);
        }
        let crosses = !unit.is_member && unit.edition < 2024 && 2024 <= self.program.edition;
        let patterns = if crosses { edition::old_patterns(&source, &syntax) } else { Vec::new() };
        let file = self.program.files.alloc(source);
        self.program.old_patterns.extend(patterns.into_iter().map(|at| (file, at)));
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
                _ => self.program.add_item(module, file, item),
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
        let Some(tokens) = self.program.tokens_of(file, item) else { return Ok(()) };
        let name = name_of(&item.ident);
        let is_too_deep = self.program.ancestors(parent).count() > MAX_NESTING;
        let source = &mut self.program.files[file];
        let place = source.place(tokens.end - 1);
        if is_too_deep {
            bail!(Unfit(format!(
                "{place}: module `{name}` contains itself, or modules nest more than {MAX_NESTING} deep"
            )));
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
            let unit = self.program.crate_of(parent).unit.clone();
            loaded =
                self.load_file(&unit, !self.program.in_solution(parent), &path, &inner, None)?;
            (loaded.0, 0..self.program.files[loaded.0].tokens.len(), &loaded.1.items, inner)
        };
        if cfg::is_switched_off(&self.program.files[body_file], body.start) {
            self.program.files[file].hide(tokens);
            return Ok(());
        }
        let id = self.program.add(
            parent,
            file,
            tokens,
            Kind::Module { file: body_file, body },
            Some(name.clone()),
        );
        self.program.bind(parent, &name, id);
        self.load_items(id, body_file, items, &inner)
    }
}
