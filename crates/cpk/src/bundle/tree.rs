//! The solution and its libraries as one tree of items.

use crate::cargo::CrateInfo;
use crate::syntax::{ImplHeader, Import, RustPath, Source, SourcePlace};
use la_arena::{Arena, Idx, RawIdx};
use proc_macro2::TokenStream;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Range;
use std::path::PathBuf;
use std::rc::Rc;

pub(super) type CrateId = Idx<Crate>;
pub(super) type FileId = Idx<Source>;
pub(super) type NodeId = Idx<Node>;

/// The solution is the first crate.
pub(super) const SOLUTION: CrateId = Idx::from_raw(RawIdx::from_u32(0));

pub(super) enum NodeKind {
    /// Its contents are the tokens `body` of `file`.
    Module {
        file: FileId,
        body: Range<usize>,
    },
    /// A struct, an enum or a union.
    Type,
    /// A type alias, with the path that its target starts with.
    Alias(Option<RustPath>),
    Trait,
    /// A function, a constant or a static.
    Value,
    /// A `macro_rules!`, with its rules.
    Macro(TokenStream),
    /// A macro call in the place of an item.
    Call(MacroCall),
    /// An `extern` block, or a `thread_local!`: kept or left whole, by the names that it defines.
    Block,
    Impl(Box<ImplHeader>),
    /// An item of a trait or an `impl` block. It has no name if it must stay with its block.
    Member {
        /// For a method, the number of its arguments besides `self`.
        arguments: Option<usize>,
    },
    /// A `use` or an `extern crate`, whose children are its imports.
    Use,
    Import(Import),
    /// Syntax that the bundler does not know, and so keeps.
    Unknown,
}

/// What is known of a macro call that stands in the place of an item.
pub(super) enum MacroCall {
    /// What it defines is not known. It is bound to every name in it, and stays with its crate.
    Unclear(Box<syn::Macro>),
    /// Its children are the items that it expands to. It is kept whole if any of them is needed.
    Expanded,
    /// It expands only to imports, and those that are needed are printed in its place.
    Unfolded,
}

/// An item, a member of a block, or one import of a `use` statement.
pub(super) struct Node {
    pub(super) kind: NodeKind,
    pub(super) name: Option<String>,
    pub(super) krate: CrateId,
    pub(super) file: FileId,
    /// Its tokens in `file`. An import has those of its statement, and a crate's root has them all.
    pub(super) tokens: Range<usize>,
    /// None for a crate's root.
    pub(super) parent: Option<NodeId>,
    /// The module in which its paths are looked up; none for a crate's root.
    module: Option<NodeId>,
    /// The macro call whose expansion it is part of.
    pub(super) made_by: Option<NodeId>,
    pub(super) children: Vec<NodeId>,
    /// Whether it has any kind of `pub`; for a macro, `#[macro_export]`.
    pub(super) public: bool,
}

/// What a crate's name stands for.
#[derive(Clone, PartialEq)]
pub(super) enum Extern {
    /// A crate of the tree.
    Inlined(CrateId),
    /// A crate that the judge has under this name.
    Provided(String),
    Blocked(Rc<Obstacle>),
}

/// A package that the judge lacks and that cannot be inlined, and why.
#[derive(PartialEq)]
pub(super) struct Obstacle {
    pub(super) package: String,
    pub(super) reason: &'static str,
}

pub(super) struct Crate {
    pub(super) info: CrateInfo,
    pub(super) root: NodeId,
    /// The name of the module that holds it in the bundle.
    pub(super) module_name: String,
    /// The crates that its code can name.
    pub(super) externs: HashMap<String, Extern>,
    /// Itself and every crate below it: all whose methods its code can call.
    pub(super) visible: BTreeSet<CrateId>,
    /// The crates under `#[macro_use] extern crate`.
    pub(super) macro_uses: Vec<Extern>,
}

#[derive(Default)]
pub(super) struct ItemTree {
    /// The edition that it is to be compiled in.
    pub(super) edition: u16,
    pub(super) crates: Arena<Crate>,
    pub(super) files: Arena<Source>,
    pub(super) nodes: Arena<Node>,
    /// For each name, the modules and enums that define or import it, and with which nodes.
    pub(super) names: HashMap<String, HashMap<NodeId, Vec<NodeId>>>,
    /// Each module's imports, globs and `as _` included, and its traits.
    pub(super) scopes: HashMap<NodeId, Vec<NodeId>>,
    /// Every `macro_rules!` of every crate, by name.
    pub(super) macros: HashMap<String, Vec<NodeId>>,
    /// The names that stand for `$crate` in expansions.
    pub(super) dollar_crates: HashMap<String, Extern>,
    /// The tokens of patterns, in crates that are not the user's, that edition 2024 may refuse.
    pub(super) old_patterns: BTreeSet<(FileId, usize)>,
    /// Where the solution's package first asks for each feature that is on by default.
    pub(super) default_features: BTreeMap<String, SourcePlace>,
    /// The files that were included as data or as code, and those of the `postponed` modules.
    pub(super) other_files: Vec<PathBuf>,
    /// The modules that were left empty until some code named them. They define no macros.
    pub(super) postponed: HashSet<NodeId>,
}

impl ItemTree {
    pub(super) fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len() as u32).map(|raw| Idx::from_raw(raw.into()))
    }

    pub(super) fn source_of(&self, node: NodeId) -> &Source {
        &self.files[self.nodes[node].file]
    }

    pub(super) fn crate_of(&self, node: NodeId) -> &Crate {
        &self.crates[self.nodes[node].krate]
    }

    pub(super) fn in_solution(&self, node: NodeId) -> bool {
        self.nodes[node].krate == SOLUTION
    }

    pub(super) fn is_root(&self, node: NodeId) -> bool {
        self.nodes[node].parent.is_none()
    }

    /// The module around the node; for a crate's root, itself.
    pub(super) fn module_of(&self, node: NodeId) -> NodeId {
        self.nodes[node].module.unwrap_or(node)
    }

    /// The node as it stands in a file: itself, or the macro call that made it. Within a crate, the
    /// ids of such nodes are in the order of the text, except inside a postponed module.
    pub(super) fn written(&self, node: NodeId) -> NodeId {
        self.nodes[node].made_by.unwrap_or(node)
    }

    /// Where a token of the node was written.
    pub(super) fn place(&self, node: NodeId, at: usize) -> SourcePlace {
        match self.nodes[node].made_by {
            Some(_) => self.start_of(node),
            None => self.source_of(node).place(at),
        }
    }

    /// Where the node, or the macro call that made it, has its keyword.
    pub(super) fn start_of(&self, node: NodeId) -> SourcePlace {
        let written = self.written(node);
        self.source_of(written).place(self.keyword(written))
    }

    /// The node and everything around it, up to its crate's root.
    pub(super) fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&id| self.nodes[id].parent)
    }

    pub(super) fn is_within(&self, node: NodeId, outer: NodeId) -> bool {
        self.ancestors(node).any(|id| id == outer)
    }

    /// The nodes that define or import `name` in the module or enum `scope`.
    pub(super) fn named(&self, scope: NodeId, name: &str) -> &[NodeId] {
        self.names.get(name).and_then(|scopes| scopes.get(&scope)).map_or(&[], Vec::as_slice)
    }

    /// The nodes that define or import `name` in any scope of any crate.
    pub(super) fn named_anywhere(&self, name: &str) -> impl Iterator<Item = NodeId> {
        self.names.get(name).into_iter().flat_map(HashMap::values).flatten().copied()
    }

    pub(super) fn macros_named(&self, name: &str) -> impl Iterator<Item = NodeId> {
        self.macros.get(name).into_iter().flatten().copied()
    }

    pub(super) fn extern_crate(&self, krate: CrateId, name: &str) -> Option<&Extern> {
        self.crates[krate].externs.get(name).or_else(|| self.dollar_crates.get(name))
    }

    pub(super) fn import(&self, node: NodeId) -> Option<&Import> {
        match &self.nodes[node].kind {
            NodeKind::Import(import) => Some(import),
            _ => None,
        }
    }

    pub(super) fn imports(&self) -> impl Iterator<Item = (NodeId, &Import)> {
        self.ids().filter_map(|id| Some((id, self.import(id)?)))
    }

    /// Whether the node is an import such as `use name;` or `extern crate name;`.
    pub(super) fn binds_own_name(&self, node: NodeId) -> bool {
        self.import(node).is_some_and(Import::binds_own_name)
    }

    pub(super) fn is_module(&self, node: NodeId) -> bool {
        matches!(self.nodes[node].kind, NodeKind::Module { .. })
    }

    pub(super) fn is_macro(&self, node: NodeId) -> bool {
        matches!(self.nodes[node].kind, NodeKind::Macro(_))
    }

    pub(super) fn is_exported_macro(&self, node: NodeId) -> bool {
        self.is_macro(node) && self.nodes[node].public
    }

    /// The tokens inside the node's attribute that mentions `name`, even if that is hidden.
    pub(super) fn attribute(&self, node: NodeId, name: &str) -> Option<Range<usize>> {
        let source = self.source_of(node);
        let mut attributes = source.attributes(self.nodes[node].tokens.start);
        attributes.find(|inside| inside.clone().any(|at| source.word(at) == name))
    }

    /// Whether the node, or the macro call that made it, depends on a `cfg` that the judge decides.
    pub(super) fn is_conditional(&self, node: NodeId) -> bool {
        [node, self.written(node)].into_iter().any(|id| {
            let source = self.source_of(id);
            let mut attributes = source.attributes(self.nodes[id].tokens.start);
            attributes.any(|it| source.word(it.start) == "cfg" && !source.tokens[it.start].hidden)
        })
    }

    /// The node's first token after its attributes and its visibility.
    pub(super) fn keyword(&self, node: NodeId) -> usize {
        let (source, start) = (self.source_of(node), self.nodes[node].tokens.start);
        let at = source.after_attributes(start);
        match (source.word(at), source.word(at + 1)) {
            ("pub", "(") => source.after(at + 1),
            ("pub", _) => at + 1,
            _ => at,
        }
    }

    /// The `macro_rules!` of this name whose textual scope reaches into `module`, wherever in it.
    pub(super) fn textual_macros(
        &self,
        module: NodeId,
        name: &str,
    ) -> impl Iterator<Item = NodeId> {
        self.macros_named(name).filter(move |&id| {
            let mut scopes = self.ancestors(self.module_of(id)).filter(|&it| self.is_module(it));
            let widest = scopes.find(|&it| self.is_root(it) || !self.passes_macros_up(it));
            widest.is_some_and(|widest| self.is_within(module, widest))
        })
    }

    /// Those of the [`Self::textual_macros`] that stand above `item`.
    pub(super) fn macros_above(&self, item: NodeId, name: &str) -> impl Iterator<Item = NodeId> {
        let module = self.module_of(item);
        let place = if self.postponed.contains(&module) { module } else { self.written(item) };
        self.textual_macros(module, name).filter(move |&id| self.written(id) <= place)
    }

    /// Whether the module has `#[macro_use]`, outside or inside.
    fn passes_macros_up(&self, module: NodeId) -> bool {
        let NodeKind::Module { file, body } = &self.nodes[module].kind else { return false };
        let source = &self.files[*file];
        let is_macro_use =
            |it: Range<usize>| source.is_inner(&it) && source.word(it.start) == "macro_use";
        self.attribute(module, "macro_use").is_some()
            || source.attributes(body.start).any(is_macro_use)
    }

    /// Makes `name` stand for `node` in `scope`, besides what it stands for already.
    pub(super) fn bind(&mut self, scope: NodeId, name: &str, node: NodeId) {
        self.names.entry(name.to_owned()).or_default().entry(scope).or_default().push(node);
    }

    /// Adds a crate whose root is `file`.
    pub(super) fn add_crate(&mut self, info: CrateInfo, file: FileId) -> CrateId {
        let krate = Idx::from_raw((self.crates.len() as u32).into());
        let tokens = self.files[file].all_tokens();
        let root = self.nodes.alloc(Node {
            kind: NodeKind::Module { file, body: tokens.clone() },
            name: None,
            krate,
            file,
            tokens,
            parent: None,
            module: None,
            made_by: None,
            children: Vec::new(),
            public: true,
        });
        self.crates.alloc(Crate {
            module_name: info.crate_name.clone(),
            info,
            root,
            externs: HashMap::new(),
            visible: BTreeSet::from([krate]),
            macro_uses: Vec::new(),
        })
    }

    /// Adds a node as the last child of `parent`. Its name is not bound yet.
    pub(super) fn add(
        &mut self,
        parent: NodeId,
        file: FileId,
        tokens: Range<usize>,
        kind: NodeKind,
        name: Option<String>,
    ) -> NodeId {
        let (outer, source) = (&self.nodes[parent], &self.files[file]);
        let first = source.after_attributes(tokens.start);
        let id = self.nodes.alloc(Node {
            kind,
            name,
            krate: outer.krate,
            file,
            tokens,
            parent: Some(parent),
            module: if self.is_module(parent) { Some(parent) } else { outer.module },
            made_by: outer.made_by.or(matches!(outer.kind, NodeKind::Call(_)).then_some(parent)),
            children: Vec::new(),
            public: source.word(first) == "pub",
        });
        self.nodes[parent].children.push(id);
        id
    }
}
