//! What cargo knows of the user's workspace.

use super::command::Cargo;
use super::manifest::{Manifest, manifest_folder};
use super::names::Offer;
use crate::files;
use anyhow::{Context, Result};
use cargo_metadata::{Metadata, Package, Target, TargetKind};
use serde_json::json;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};

/// A workspace, a package that stands alone, or a folder with neither.
pub(crate) struct Project {
    pub(crate) root: Manifest,
    /// Why cargo cannot read it, if so. No member is known then.
    pub(crate) complaint: Option<String>,
    pub(super) members: Vec<Package>,
    /// One that is recent enough to read other people's crates.
    pub(super) cargo: Cargo,
    /// Where cargo puts programs. Without a workspace, where cpk keeps what it can make again.
    pub(super) target_folder: PathBuf,
    /// Where cargo puts all else. Before 1.91 it has no such folder.
    pub(super) build_folder: Option<PathBuf>,
}

impl Project {
    /// The project that the manifest in `folder` belongs to. Nothing is resolved or downloaded.
    pub(crate) fn at(folder: &Path) -> Result<Self> {
        let ask = |cargo: Cargo| -> Result<(Cargo, Metadata)> {
            let json = cargo.run(&["metadata", "--format-version=1", "--no-deps"])?;
            Ok((cargo, serde_json::from_slice(&json)?))
        };
        // A cargo that names its build folder is recent, which saves asking for its version.
        let answer = ask(Cargo::usual(folder).if_installed());
        let answer = answer.ok().filter(|(_, metadata)| metadata.build_directory.is_some());
        match answer.map_or_else(|| ask(Cargo::recent(folder).if_installed()), Ok) {
            Ok((cargo, metadata)) => Ok(Self {
                root: Manifest::read(metadata.workspace_root.as_ref())?,
                complaint: None,
                members: metadata.packages,
                cargo,
                target_folder: metadata.target_directory.into(),
                build_folder: metadata.build_directory.map(Into::into),
            }),
            Err(error) => {
                let root = folder.ancestors().flat_map(Manifest::read).find(Manifest::is_workspace);
                let root = root.or_else(|| Manifest::read(folder).ok());
                let project = Self::without_members(root.unwrap_or(Manifest::empty(folder)))?;
                Ok(Self { complaint: Some(format!("{error:#}")), ..project })
            }
        }
    }

    /// The current folder, taken as a project without any package.
    pub(crate) fn none() -> Result<Self> {
        let here = std::env::current_dir().context("cannot read the current folder")?;
        Self::without_members(Manifest::empty(&here))
    }

    fn without_members(root: Manifest) -> Result<Self> {
        let home = || Some(std::env::home_dir()?.join(".cache"));
        let cache = std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(home);
        let cache = cache.context("there is no workspace and no home folder to build in")?;
        let (cargo, target_folder) =
            (Cargo::recent(&root.folder).if_installed(), cache.join("cpk"));
        Ok(Self {
            root,
            complaint: None,
            members: Vec::new(),
            cargo,
            target_folder,
            build_folder: None,
        })
    }

    /// The project of `file`, if it has one and that is not this one.
    pub(crate) fn other_of(&self, file: &Path) -> Result<Option<Self>> {
        let is_other =
            |it: &PathBuf| self.member_in(it).is_none() && !files::is_same(it, &self.root.folder);
        package_folder(file).filter(is_other).as_deref().map(Self::at).transpose()
    }

    /// Whether the package in `folder` is a member. If cargo cannot tell, its place decides.
    pub(super) fn holds(&self, folder: &Path) -> bool {
        self.member_in(folder).is_some()
            || self.complaint.is_some() && folder.starts_with(&self.root.folder)
    }

    /// The member in `folder`, by the path at which its relative paths start. A link may lead there.
    pub(super) fn member_in(&self, folder: &Path) -> Option<&Path> {
        let real = folder.canonicalize().ok()?;
        self.members.iter().map(folder_of).find(|it| it.canonicalize().is_ok_and(|it| it == real))
    }

    /// The members' libraries.
    pub(super) fn libraries(&self) -> impl Iterator<Item = Offer> {
        self.members.iter().filter_map(|it| {
            let entry = json!({ "path": folder_of(it) });
            Some(Offer::new(&it.name, Some(library(it)?.name.clone()), entry))
        })
    }

    /// The files and folders that hold the members' code.
    pub(crate) fn code_places(&self) -> Vec<PathBuf> {
        let mut places = Vec::new();
        for member in &self.members {
            places.push(folder_of(member).join("src"));
            places.extend(member.targets.iter().map(|target| target.src_path.clone().into()));
            let code = library(member).and_then(|it| it.src_path.parent());
            places.extend(code.map(Into::into).filter(|it: &PathBuf| it != folder_of(member)));
        }
        places
    }

    /// Whether this is the first call with `key` since the target folder was cleaned.
    pub(crate) fn is_first_time(&self, key: impl Hash) -> bool {
        let mark = self.cached(key);
        let is_first = !mark.exists();
        // Without the mark, the next time is the first again.
        let _ = std::fs::create_dir_all(mark);
        is_first
    }

    /// A path that belongs to `key`, for something that cpk can make again.
    pub(crate) fn cached(&self, key: impl Hash) -> PathBuf {
        let digest = BuildHasherDefault::<DefaultHasher>::new().hash_one(key);
        self.target_folder.join("cpk-judges").join(format!("{digest:016x}"))
    }
}

/// The folder of the nearest manifest above `file`, which need not exist.
pub(super) fn package_folder(file: &Path) -> Option<PathBuf> {
    manifest_folder(&std::path::absolute(file).ok()?.parent()?.canonicalize().ok()?).map(Into::into)
}

pub(super) fn folder_of(package: &Package) -> &Path {
    package.manifest_path.parent().unwrap_or(&package.manifest_path).as_std_path()
}

/// The package's library target, if it has one.
pub(super) fn library(package: &Package) -> Option<&Target> {
    let is_library =
        |kind| matches!(kind, &TargetKind::Lib | TargetKind::RLib | TargetKind::ProcMacro);
    package.targets.iter().find(|target| target.kind.iter().any(is_library))
}
