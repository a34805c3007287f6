//! The solution and its libraries as one tree of items.

use super::expansion::Outline;
use super::graph::Unit;
use super::impls::Header;
use super::paths::{Import, Path};
use super::source::Source;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::path::PathBuf;

pub type NodeId = usize;

/// The solution's number among the crates.
pub const SOLUTION: usize = 0;

pub enum Kind {
    /// Its contents are the tokens `body` of `file`.
    Module {
        file: usize,
        body: Range<usize>,
    },
    /// A struct, an enum or a union.
    Type,
    /// A type alias, with the path that its target starts with.
    Alias(Option<Path>),
    Trait,
    /// A function, a constant or a static.
    Value,
    Macro,
    /// A macro call or an `extern` block: something that defines names and is kept or left whole.
    Opaque(Outline),
    Impl(Box<Header>),
    /// An item of a trait or an `impl` block. It has no name if it must stay with its block.
    Member,
    /// A `use` or an `extern crate`, whose children are its imports.
    Use,
    Import(Import),
    /// Syntax that the bundler does not know, and so keeps.
    Unknown,
}

pub struct Node {
    pub kind: Kind,
    pub name: String,
    pub file: usize,
    pub tokens: Range<usize>,
    /// For a crate's root, itself.
    pub parent: NodeId,
    /// The module in which its paths are looked up.
    pub module: NodeId,
    pub children: Vec<NodeId>,
    /// Whether it has any kind of `pub`.
    pub public: bool,
}

/// What a crate's name stands for.
#[derive(Clone, PartialEq)]
pub enum Extern {
    /// A crate of the program.
    Inlined(usize),
    /// A crate that the judge has under this name.
    Provided(String),
    Blocked(Obstacle),
}

/// A package that the judge lacks and that cannot be inlined, and why.
#[derive(Clone, PartialEq)]
pub struct Obstacle {
    pub package: String,
    pub reason: String,
}

pub struct Crate {
    pub unit: Unit,
    pub root: NodeId,
    /// The name of the module that holds it in the bundle.
    pub module_name: String,
    pub externs: HashMap<String, Extern>,
    /// The `#[macro_export]` macros.
    pub exported: Vec<NodeId>,
    /// The crates under `#[macro_use] extern crate`.
    pub macro_uses: Vec<usize>,
}

#[derive(Default)]
pub struct Program {
    pub crates: Vec<Crate>,
    pub files: Vec<Source>,
    pub nodes: Vec<Node>,
    /// What each module or enum defines or imports, by name.
    pub names: HashMap<NodeId, HashMap<String, Vec<NodeId>>>,
    /// Every `macro_rules!` of every crate, by name.
    pub macros: HashMap<String, Vec<NodeId>>,
    /// The files that were included as data or as code.
    pub included: Vec<PathBuf>,
}

impl Program {
    pub fn source_of(&self, node: NodeId) -> &Source {
        &self.files[self.nodes[node].file]
    }

    pub fn crate_of(&self, node: NodeId) -> usize {
        self.source_of(node).krate
    }

    pub fn is_root(&self, node: NodeId) -> bool {
        self.nodes[node].parent == node
    }

    /// The node and everything around it, up to its crate's root.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&id| (!self.is_root(id)).then(|| self.nodes[id].parent))
    }

    pub fn is_within(&self, node: NodeId, outer: NodeId) -> bool {
        self.ancestors(node).any(|id| id == outer)
    }

    pub fn named(&self, scope: NodeId, name: &str) -> &[NodeId] {
        self.names.get(&scope).and_then(|names| names.get(name)).map_or(&[], Vec::as_slice)
    }

    pub fn import(&self, node: NodeId) -> Option<&Import> {
        match &self.nodes[node].kind {
            Kind::Import(import) => Some(import),
            _ => None,
        }
    }

    pub fn imports(&self) -> impl Iterator<Item = NodeId> {
        (0..self.nodes.len()).filter(|&id| self.import(id).is_some())
    }

    pub fn is_module(&self, node: NodeId) -> bool {
        matches!(self.nodes[node].kind, Kind::Module { .. })
    }

    /// The tokens inside the node's attribute that mentions `name`, even if that is hidden.
    pub fn attribute(&self, node: NodeId, name: &str) -> Option<Range<usize>> {
        let (source, tokens) = (self.source_of(node), &self.nodes[node].tokens);
        let mut attributes = source.attributes(tokens.start).filter(|_| !tokens.is_empty());
        attributes.find(|inside| inside.clone().any(|at| source.word(at) == name))
    }

    /// The node's first token after its attributes and its visibility.
    pub fn keyword(&self, node: NodeId) -> usize {
        let (source, start) = (self.source_of(node), self.nodes[node].tokens.start);
        let at = source.attributes(start).last().map_or(start, |last| last.end + 1);
        match (source.word(at), source.word(at + 1)) {
            ("pub", "(") => source.after(at + 1),
            ("pub", _) => at + 1,
            _ => at,
        }
    }

    /// The names that start a path or are imported anywhere, as a crate's name would.
    pub fn path_heads(&self) -> BTreeSet<String> {
        let heads = self.files.iter().flat_map(|source| {
            let is_head = |&at: &usize| {
                matches!(source.word(at + 1), "::" | "as")
                    || matches!(source.word_before(at), "use" | "crate" | "::")
            };
            source.visible(0..source.tokens.len()).filter(is_head).filter_map(|at| source.name(at))
        });
        heads.map(String::from).collect()
    }

    pub fn bind(&mut self, scope: NodeId, name: &str, node: NodeId) {
        self.names.entry(scope).or_default().entry(name.to_owned()).or_default().push(node);
    }

    pub fn add(&mut self, parent: NodeId, kind: Kind, name: &str, tokens: Range<usize>) -> NodeId {
        let id = self.nodes.len();
        let (file, module) = match self.nodes[parent].kind {
            Kind::Module { file, .. } => (file, parent),
            _ => (self.nodes[parent].file, self.nodes[parent].module),
        };
        let source = &self.files[file];
        let first = source.attributes(tokens.start).last().map_or(tokens.start, |a| a.end + 1);
        let public = source.word(first) == "pub";
        let (name, children) = (name.trim_start_matches("r#").to_owned(), Vec::new());
        self.nodes.push(Node { kind, name, file, tokens, parent, module, children, public });
        self.nodes[parent].children.push(id);
        id
    }
}
