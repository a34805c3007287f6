//! What a problem's URL and name make of it: its id, its title, and whether it is here already.

use super::id::{self, Taken};
use super::site::{self, IdStyle, Page};
use super::url::Url;
use crate::files::{self, Change};
use crate::workspace::{Letters, Metadata, Problem, Seat, Workspace};
use anyhow::Result;

/// Leaves room for the number that makes an id distinct.
const MAX_STEM: usize = 48;

pub(super) struct Identity<'a> {
    /// The problem's own page, if it was given by its contest's.
    pub(super) url: String,
    /// As the site shows it, such as `A1. Cards`.
    name: Option<&'a str>,
    page: Option<Page>,
}

impl<'a> Identity<'a> {
    pub(super) fn new(url: &str, name: Option<&'a str>) -> Self {
        let own = name.and_then(split_label).and_then(|(label, _)| site::own_page(url, label));
        let url = own.unwrap_or_else(|| url.into());
        Self { page: site::page(&url), url, name }
    }

    pub(super) fn of(metadata: &'a Metadata) -> Self {
        Self::new(metadata.url.as_deref().unwrap_or_default(), metadata.title.as_deref())
    }

    /// Whether the URL alone tells the problem. A page of an unknown site may hold several.
    pub(super) fn has_key(&self) -> bool {
        self.page.is_some()
    }

    fn is(&self, other: &Identity) -> bool {
        if let (Some(page), Some(other)) = (&self.page, &other.page) {
            return page.key == other.key;
        }
        let lacks_name = self.name.is_none() || other.name.is_none();
        Url::parse(&self.url) == Url::parse(&other.url)
            && (self.name == other.name || lacks_name && !self.url.is_empty())
    }

    /// The name, without its label where the id has that: `Ex - Fibonacci` and `A1. Cards` lose
    /// theirs.
    pub(super) fn title(&self) -> Option<&'a str> {
        let has_label = self.page.as_ref().is_some_and(|page| page.id_style != IdStyle::Title);
        let labelled = split_label(self.name?).filter(|_| has_label);
        labelled.map(|(_, title)| title).or(self.name)
    }

    /// A valid id, which some other problem may have already.
    fn id(&self) -> String {
        let title = self.title().unwrap_or_default();
        let words = match &self.page {
            Some(Page { key, id_style: IdStyle::Key, .. }) => key.clone(),
            Some(Page { key, id_style: IdStyle::KeyAndTitle, .. }) => format!("{key} {title}"),
            _ if has_ascii_words(title) || self.url.is_empty() => title.into(),
            Some(page) => page.key.clone(),
            None => Url::parse(&self.url).words(),
        };
        let stem = id::slug(&words, MAX_STEM);
        if id::check(&stem).is_ok() { stem } else { id::slug(&format!("task {stem}"), usize::MAX) }
    }

    pub(super) fn free_id(&self, workspace: &Workspace) -> Result<String> {
        let taken = Taken::of(workspace)?;
        let is_free = |id: &str| taken.by(id).is_none() && !workspace.cases_dir(id).exists();
        Ok(files::first_free(&self.id(), is_free))
    }

    /// This problem, if the workspace has it.
    pub(super) fn find(&self, workspace: &Workspace) -> Result<Option<Problem>> {
        for id in workspace.ids()? {
            match Problem::read(workspace, &id) {
                Ok(problem) if self.is(&Identity::of(&problem.metadata)) => {
                    return Ok(Some(problem));
                }
                // It may well be this problem, in the middle of an edit.
                Err(error) if id == self.id() => return Err(error),
                _ => {}
            }
        }
        Ok(None)
    }

    /// [`Letters::record`] for this problem as `id`. What the URL and the name do not tell comes
    /// from `place`. A problem without a contest or a label changes nothing.
    pub(super) fn record(
        &self,
        change: &Change,
        workspace: &Workspace,
        id: &str,
        place: PlaceInContest,
    ) -> Result<Option<String>> {
        let page = self.page.as_ref();
        let in_url = page.and_then(|page| page.label.clone());
        let in_name = self.name.and_then(|name| split_label(name.trim_start_matches("Problem ")));
        let labels = match in_name.map(|(label, _)| label) {
            // AtCoder's eighth problem is Ex on the page, and h in the URL.
            Some("Ex") => in_url.into_iter().chain(["Ex".into()]).collect(),
            Some(label) if label.starts_with(char::is_alphabetic) => vec![label.into()],
            _ => Vec::from_iter(in_url.or(place.letter.map(String::from))),
        };
        match page.and_then(|page| page.contest.clone()).or(place.contest) {
            Some(contest) if !labels.is_empty() => {
                let seat = Seat { contest, labels, is_with_others: place.is_with_others };
                Letters::record(change, workspace, &seat, id)
            }
            _ => Ok(None),
        }
    }
}

/// The ids of the problems of the contest `name`, such as `abc392` or `cf2000`. None if `name` is
/// an id, or if it is as short as a label.
pub(crate) fn contest(workspace: &Workspace, name: &str) -> Result<Vec<String>> {
    let (mut ids, lower) = (workspace.ids()?, name.to_lowercase());
    if name.len() <= 2 || name.contains(['/', '\\']) || ids.iter().any(|id| id == name) {
        return Ok(Vec::new());
    }
    let is_digit = |c: char| c.is_ascii_digit();
    let by_id = |id: &str| {
        let label = id.strip_prefix(&lower).filter(|_| lower.ends_with(is_digit));
        label.is_some_and(|label| !label.starts_with(is_digit))
    };
    let by_url = |id: &str| {
        let page = site::page(&Problem::read(workspace, id).ok()?.metadata.url?)?;
        Some(page.contest?.split_once(' ')?.1.eq_ignore_ascii_case(name))
    };
    ids.retain(|id| by_id(id) || by_url(id) == Some(true));
    Ok(ids)
}

/// Where a problem stands among those that came with it.
#[derive(Default)]
pub(super) struct PlaceInContest {
    pub(super) contest: Option<String>,
    pub(super) letter: Option<char>,
    pub(super) is_with_others: bool,
}

/// `A1. Cards` as `A1` and `Cards`.
fn split_label(name: &str) -> Option<(&str, &str)> {
    let is_label = |label: &str| {
        let letters = label.trim_end_matches(|c: char| c.is_ascii_digit());
        letters == "Ex" || letters.len() <= 2 && letters.chars().all(|c| c.is_ascii_uppercase())
    };
    let splits = [" - ", ". ", ": "].map(|separator| name.split_once(separator));
    splits.into_iter().flatten().find(|(label, _)| is_label(label))
}

/// A label or a number beside other letters is not enough: `A. 山` has none, and `A+B` has.
fn has_ascii_words(title: &str) -> bool {
    let has_word = title.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word.len() > 1);
    has_word || title.is_ascii() && title.contains(|c: char| c.is_ascii_alphanumeric())
}
