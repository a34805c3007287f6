//! The parts of a URL, and patterns over them.

use std::collections::BTreeMap;

/// What stays the same however a page was reached: no scheme, `www.`, anchor or language.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Url<'a> {
    pub(super) host: String,
    /// A fragment such as `#problem/A` goes on with the path.
    path: Vec<&'a str>,
    query: BTreeMap<&'a str, &'a str>,
}

/// What each `{name}` of a pattern stood for.
pub(super) type Captures<'a> = BTreeMap<&'static str, &'a str>;

/// Whether a word that might be an id is a URL instead.
pub(crate) fn is_url(word: &str) -> bool {
    let is_host = |host: &str| host.trim_matches('.').contains('.');
    !word.contains(char::is_whitespace)
        && (word.contains("://") || word.split_once('/').is_some_and(|(host, _)| is_host(host)))
}

impl<'a> Url<'a> {
    pub(super) fn parse(text: &'a str) -> Self {
        let (text, fragment) = split(text.trim(), "#");
        let (text, query) = split(text, "?");
        let (host, path) = split(text.split_once("://").map_or(text, |(_, rest)| rest), "/");
        let route = if fragment.contains('/') { fragment } else { "" };
        let query = query.split('&').map(|pair| split(pair, "="));
        Self {
            host: host.to_lowercase().trim_start_matches("www.").into(),
            path: segments(path).chain(segments(route)).collect(),
            query: query.filter(|(key, _)| !["", "lang", "locale"].contains(key)).collect(),
        }
    }

    /// Whether the host is `domain` or lies below it.
    pub(super) fn is_at(&self, domain: &str) -> bool {
        self.host.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    }

    /// Matches a pattern such as `task/{name}?page={label}`, in which `..` is any segments.
    pub(super) fn captures(&self, pattern: &'static str) -> Option<Captures<'a>> {
        let (path, query) = split(pattern, "?");
        let mut found = path_captures(&Vec::from_iter(segments(path)), &self.path)?;
        for (key, pattern) in query.split_terminator('&').map(|pair| split(pair, "=")) {
            found.append(&mut word_captures(pattern, self.query.get(key)?)?);
        }
        Some(found)
    }

    /// The site's name, then the numbers and labels in the URL, or else its last word.
    pub(super) fn words(&self) -> String {
        let is_generic = |label: &&str| ["ac", "co", "com", "edu", "net", "org"].contains(label);
        let site = self.host.rsplit('.').skip(1).find(|label| !is_generic(label));
        let parts = self.path.iter().chain(self.query.values()).filter(|it| !it.contains('%'));
        let parts: Vec<&str> = parts.map(|part| split(part, ".").0).collect();
        let is_label = |part: &&str| part.len() == 1 && *part == part.to_uppercase();
        let is_telling = |part: &&str| is_label(part) || part.contains(|c: char| c.is_numeric());
        let mut words: Vec<&str> = parts.iter().copied().filter(is_telling).collect();
        if words.is_empty() {
            words.extend(parts.last());
        }
        format!("{} {}", site.unwrap_or_default(), words.join(" "))
    }
}

/// The text before the first `separator`, and the text after it if there is one.
fn split<'a>(text: &'a str, separator: &str) -> (&'a str, &'a str) {
    text.split_once(separator).unwrap_or((text, ""))
}

fn segments(path: &str) -> impl Iterator<Item = &str> {
    path.split('/').filter(|segment| !segment.is_empty())
}

fn path_captures<'a>(pattern: &[&'static str], path: &[&'a str]) -> Option<Captures<'a>> {
    match (pattern, path) {
        ([], []) => Some(Captures::new()),
        (["..", rest @ ..], _) => (0..=path.len()).find_map(|at| path_captures(rest, &path[at..])),
        ([first, rest @ ..], [segment, more @ ..]) => {
            let mut found = word_captures(first, segment)?;
            found.append(&mut path_captures(rest, more)?);
            Some(found)
        }
        _ => None,
    }
}

/// `pattern` is a word, which may end in one `{name}`.
fn word_captures<'a>(pattern: &'static str, word: &'a str) -> Option<Captures<'a>> {
    let Some(at) = pattern.find('{') else { return (pattern == word).then(Captures::new) };
    let rest = word.strip_prefix(&pattern[..at]).filter(|rest| !rest.is_empty())?;
    Some(Captures::from([(&pattern[at..], rest)]))
}
