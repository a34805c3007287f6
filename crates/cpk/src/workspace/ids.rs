//! From what a user types to a problem's id.

use super::{Letters, Workspace};
use crate::files;
use anyhow::{Context, Result, bail, ensure};
use std::path::{Component, Path};

impl Workspace {
    /// The workspace and the id that `name` stands for. A path leads to its own workspace.
    pub(crate) fn locate(name: Option<&str>) -> Result<(Self, String)> {
        let workspace = Self::of_name(name)?;
        let id = workspace.resolve(name)?;
        Ok((workspace, id))
    }

    /// The workspace around the current folder, unless `name` is a path into another one.
    pub(crate) fn of_name(name: Option<&str>) -> Result<Self> {
        match (Self::find(), name.and_then(Self::at_path)) {
            (Ok(here), Some(there)) if files::is_same(&here.root, &there.root) => Ok(here),
            (here, there) => there.map_or(here, Ok),
        }
    }

    /// The workspace as seen from `name`, if that is the path of a problem's file or folder.
    fn at_path(name: &str) -> Option<Self> {
        // An id has none of these.
        let path = Some(Path::new(name)).filter(|_| name.contains(['/', '\\', '.']))?;
        // A problem's folder may be a link.
        let as_typed = std::path::absolute(path).ok();
        let as_typed = as_typed.filter(|it| !it.components().any(|it| it == Component::ParentDir));
        let places = [path.canonicalize().ok()?].into_iter().chain(as_typed);
        places.flat_map(|place| Self::around(&place)).find(|it| it.current_id().is_some())
    }

    /// The id that `name` stands for; for `None`, that of the current folder.
    ///
    /// A path or an id comes first, then a label of the current contest, then the start of an id,
    /// then any part of one in any letter case.
    pub(crate) fn resolve(&self, name: Option<&str>) -> Result<String> {
        let Some(name) = name.filter(|&name| name != ".") else {
            return self.current_id().context("name a problem, or run this inside its folder");
        };
        if let Some(there) = Self::at_path(name) {
            let is_here = files::is_same(&self.root, &there.root);
            return there.current_id().filter(|_| is_here).with_context(|| {
                format!("{name} belongs to another workspace than {}", self.root.display())
            });
        }
        // Shells complete an id to `problems/<id>/`, or to `.\problems\<id>\` on Windows.
        let path = name.replace('\\', "/");
        let name = path.trim_end_matches('/').trim_start_matches("./");
        let name = name.trim_start_matches("problems/");
        ensure!(!name.is_empty(), "name a problem; `cpk list` shows them");
        let (ids, lower) = (self.ids()?, name.to_lowercase());
        let matching =
            |test: &dyn Fn(&str) -> bool| Vec::from_iter(ids.iter().filter(|id| test(id)).cloned());
        if ids.iter().any(|id| id == name) {
            return Ok(name.into());
        }
        let started = matching(&|id| id.starts_with(name));
        if let Some(id) = self.labelled(&lower, &ids, started.len() == 1)? {
            return Ok(id);
        }
        let candidates = [
            Some(started).filter(|it| it.len() == 1).unwrap_or_default(),
            matching(&|id| id.to_lowercase() == lower),
            matching(&|id| id.to_lowercase().starts_with(&lower)),
            matching(&|id| id.to_lowercase().contains(&lower)),
        ];
        match &candidates.into_iter().find(|found| !found.is_empty()).unwrap_or_default()[..] {
            [id] => Ok(id.clone()),
            [] if name.contains('/') || name.ends_with(".rs") => {
                bail!("{path} is no file or folder of a problem")
            }
            [] => {
                bail!("no problem's id starts with {name:?} or contains it; `cpk list` shows them")
            }
            found => bail!("{name:?} could be any of {}", found.join(", ")),
        }
    }

    /// The current contest's problem with this label. A letter that the contest lacks is an error,
    /// since nearly any id holds it. Only a letter that few contests reach may start an id instead.
    fn labelled(&self, label: &str, ids: &[String], starts_one: bool) -> Result<Option<String>> {
        // A record that cannot be read stops only what might be a label.
        let letters = Letters::of(self).map(Letters::problems);
        let mut problems = if label.len() > 2 { letters.unwrap_or_default() } else { letters? };
        problems.retain(|_, id| ids.contains(id));
        let last = if starts_one { b'h' } else { b'z' };
        let is_letter = matches!(label.as_bytes(), [letter] if (b'a'..=last).contains(letter));
        ensure!(
            !is_letter || problems.is_empty() || problems.contains_key(label),
            "the current contest has no problem {label} here; it has {}",
            Vec::from_iter(problems.into_keys()).join(", ")
        );
        Ok(problems.remove(label))
    }
}
