//! The manual's links lead somewhere.

use crate::support::{pages, read};
use pulldown_cmark::{Event, Options, Parser, Tag};

/// The anchors that a page's headings get.
fn anchors(page: &str) -> Vec<String> {
    let headings = page.lines().filter_map(|line| line.strip_prefix('#'));
    let words = headings.map(|line| line.trim_start_matches(['#', ' ']).to_lowercase());
    let dropped = |c: char| !c.is_alphanumeric() && !"-_".contains(c);
    words.map(|words| words.replace(' ', "-").replace(dropped, "")).collect()
}

#[test]
fn every_link_has_its_file_and_heading() {
    for page in pages() {
        for event in Parser::new_ext(&read(&page), Options::ENABLE_TABLES) {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            else {
                continue;
            };
            if dest_url.starts_with("http") {
                continue;
            }
            let (file, anchor) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let found = file.exists()
                && (anchor.is_empty() || anchors(&read(file)).iter().any(|name| name == anchor));
            assert!(found, "{} links to {dest_url}", page.display());
        }
    }
}

#[test]
fn the_readme_lists_every_page() {
    let readme = read("README.md");
    for page in pages().iter().filter(|page| !page.ends_with("README.md")) {
        let link = format!("](docs/{}) |", page.file_name().unwrap().display());
        assert!(readme.contains(&link), "the README's table lacks {}", page.display());
    }
}
