//! The judges' sites: which judge a URL is at, and which problem it leads to.

use super::url::{Captures, Url};
use crate::cargo::{Manifest, manifest_folder};
use crate::workspace::Problem;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::path::Path;
use std::sync::LazyLock;

/// The judge for a site that is not known here: what fits it fits anywhere.
pub(super) const UNKNOWN: &str = "plain";

/// An entry of `sites.toml`, which explains the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Site {
    domains: Vec<String>,
    judge: Option<String>,
    #[serde(default)]
    id: IdStyle,
    pages: Vec<(String, String)>,
    #[serde(default)]
    submit: Vec<(String, String)>,
}

/// What the id of an imported problem is made of.
#[derive(Clone, Copy, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub(super) enum IdStyle {
    Key,
    KeyAndTitle,
    #[default]
    Title,
}

/// A problem's page on a known site.
pub(super) struct Page {
    /// The judge's own name for the problem, such as `abc300a`: the same for every URL and mirror
    /// that leads to it.
    pub(super) key: String,
    pub(super) id_style: IdStyle,
    /// The same for all problems of one contest.
    pub(super) contest: Option<String>,
    /// The problem's letter in that contest.
    pub(super) label: Option<String>,
}

fn site(url: &Url) -> Option<&'static Site> {
    #[derive(Deserialize)]
    struct Sites {
        site: Vec<Site>,
    }
    static SITES: LazyLock<Sites> = LazyLock::new(|| {
        toml_edit::de::from_str(include_str!("sites.toml")).expect("a test reads the built-in file")
    });
    SITES.site.iter().find(|site| site.domains.iter().any(|domain| url.is_at(domain)))
}

/// The judge at `url`.
pub(super) fn judge(url: &str) -> Option<&'static str> {
    site(&Url::parse(url))?.judge.as_deref()
}

/// The judge of the contest that `file` is for, if cargo-compete made its package.
pub(crate) fn cargo_compete_judge(file: &Path) -> Option<&'static str> {
    let manifest = Manifest::read(manifest_folder(&file.canonicalize().ok()?)?).ok()?;
    let programs = manifest.tables.pointer("/package/metadata/cargo-compete/bin")?.as_object()?;
    programs.values().find_map(|program| judge(program["problem"].as_str()?))
}

pub(super) fn page(url: &str) -> Option<Page> {
    let url = Url::parse(url);
    let site = site(&url)?;
    let (mut found, key) =
        site.pages.iter().find_map(|(pattern, key)| Some((url.captures(pattern)?, key)))?;
    // AtCoder's `abc300_h` is `abc300h`, but `abc001_1` must not read as contest 11.
    let task = found.get("{task}").and_then(|task| task.rsplit_once('_'));
    let task = task.filter(|(_, label)| label.starts_with(char::is_alphabetic));
    let joined = task.map(|(contest, label)| format!("{contest}{label}"));
    found.extend(joined.as_deref().map(|it| ("{task}", it)));
    found.extend(task.map(|(_, label)| ("{label}", label)));
    Some(Page {
        key: filled(key, &found).to_lowercase(),
        id_style: site.id,
        contest: found.get("{contest}").map(|contest| format!("{} {contest}", site.domains[0])),
        label: found.get("{label}").map(|label| label.to_string()),
    })
}

fn filled(text: &str, found: &Captures) -> String {
    found.iter().fold(text.into(), |text, (name, word)| text.replace(name, word))
}

/// A problem's URL that is safe to hand to a browser or a tool: neither can take it for a file, a
/// script or an option.
pub(crate) struct Link(String);

impl Link {
    pub(crate) fn of(Problem { id, metadata, .. }: &Problem) -> Result<Self> {
        let url = metadata.url.as_deref();
        Self::new(
            url.with_context(|| format!("{id} has no URL; `cpk set {id} --url URL` stores it"))?,
        )
    }

    fn new(url: &str) -> Result<Self> {
        // `cpk new` takes a known site's URL without a scheme too.
        let is_bare = !url.contains(':') && site(&Url::parse(url)).is_some();
        let link = format!("{}{}", if is_bare { "https://" } else { "" }, url.trim());
        let scheme = link.split_once("://").unwrap_or_default().0.to_lowercase();
        ensure!(
            ["http", "https"].contains(&&*scheme) && !link.contains(char::is_control),
            "the problem's URL, {url:?}, is no http or https address, so it is not passed on"
        );
        Ok(Self(link))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// The page on which the problem is submitted. On most sites that is its own.
    pub(crate) fn submit_page(&self) -> Self {
        let url = Url::parse(&self.0);
        let mut known = site(&url).into_iter().flat_map(|site| &site.submit);
        let path = known.find_map(|(pattern, path)| Some(filled(path, &url.captures(pattern)?)));
        Self(path.map_or(self.0.clone(), |path| format!("https://{}/{path}", url.host)))
    }
}

/// The page of the problem `label`, if `url` is one that shows a whole Codeforces contest.
pub(super) fn own_page(url: &str, label: &str) -> Option<String> {
    let contest = url.split(['?', '#']).next()?.trim_end_matches('/').strip_suffix("/problems")?;
    (judge(url)? == "codeforces").then(|| format!("{contest}/problem/{label}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn urls_give_the_judge_and_its_name_for_the_problem() {
        for row in [
            "https://atcoder.jp/contests/abc300/tasks/abc300_h?lang=en atcoder abc300h",
            "https://atcoder.jp/contests/abc001/tasks/abc001_1 atcoder abc001_1",
            "https://abc300.contest.atcoder.jp/tasks/abc300_h atcoder abc300h",
            "https://vjudge.net/problem/AtCoder-abc300_h#author=x - abc300h",
            "https://codeforces.com/contest/1850/problem/A1 codeforces cf1850a1",
            "http://m1.codeforces.com/problemset/problem/1850/A1/ codeforces cf1850a1",
            "https://codeforc.es/group/Gr/contest/1850/problem/a1?locale=ru codeforces cf1850a1",
            "https://vjudge.net.cn/problem/CodeForces-1850A1 - cf1850a1",
            "codeforces.com/gym/102/problem/B#top codeforces cf102b",
            "https://codeforces.ml/problemsets/acmsguru/problem/99999/7 codeforces sgu7",
            "https://judge.yosupo.jp/problem/set_xor_min library-checker lc-set_xor_min",
            "https://yukicoder.me/problems/no/12 yukicoder yuki12",
            "https://cses.fi/problemset/task/1068 cses cses1068",
            "https://cses.fi/77/task/B cses cses77b",
            "https://open.kattis.com/problems/hello kattis kattis-hello",
            "https://x.kattis.com/contests/abc/problems/hello kattis kattis-hello",
            "https://onlinejudge.u-aizu.ac.jp/problems/DSL_1_A aoj aoj-dsl_1_a",
            "https://onlinejudge.u-aizu.ac.jp/courses/library/3/DSL/1/DSL_1_A aoj aoj-dsl_1_a",
            "http://judge.u-aizu.ac.jp/onlinejudge/description.jsp?lang=ja&id=DSL_1_A aoj aoj-dsl_1_a",
            "https://onlinejudge.u-aizu.ac.jp/challenges/sources/X/Y/0001?year=2020 aoj aoj-0001",
            "https://onlinejudge.u-aizu.ac.jp/services/room.html#Cup/problems/C aoj aoj-cup-c",
            "https://www.codechef.com/START1/problems-old/AB codechef codechef-ab",
            "https://www.luogu.com.cn/problem/P1001?contestId=5 luogu luogu-p1001",
            "https://dmoj.ca/problem/aplusb dmoj dmoj-aplusb",
            "http://www.usaco.org/index.php?page=viewproblem2&cpid=7 - usaco7",
            "https://acm.timus.ru/problem.aspx?space=1&num=1000 - timus1000",
            "https://acm.timus.ru/problem.aspx?space=2&num=1 - timus2-1",
            "https://timus.online/problem.aspx?num=1000 - timus1000",
            "https://acm-judge.urfu.ru/problem.aspx?space=1&num=1000 - timus1000",
            "https://usaco.org/current/index.php?page=viewproblem2&cpid=7 - usaco7",
            "https://www.codechef.com/submit/AB?tab=statement codechef codechef-ab",
            "https://www.codechef.com/START1/submit/AB codechef codechef-ab",
            "https://open.kattis.com/challenge/hello kattis kattis-hello",
            "https://x.kattis.com/sessions/s/problems/hello/en kattis kattis-hello",
            "https://contest.ucup.ac/contest/5/problem/77?v=1 qoj qoj77",
            "https://qoj.ac/problem/77 qoj qoj77",
            "http://uoj.ac/course/3/problem/9 - uoj9",
            "https://pjudge.ac/course/3/problem/9 - pjudge9",
            "https://www.acmicpc.net/contest/problem/12/3 - boj12-3",
            "https://stack.acmicpc.net/problem/preview/5 - boj-preview5",
            "https://www.spoj.com/problems/TEST/en/ - spoj-test",
            "https://tlx.toki.id/courses/basic/chapters/02/problems/B - tlx-basic-02-b",
            "https://codeforces.com/edu/course/2/lesson/4/1/practice/contest/27/problem/A codeforces cf27a",
            "https://codeforces.com/problemset/gymProblem/102/B codeforces cf102b",
            "https://atcoder.jp/contests/abc300 atcoder -",
            "https://codeforces.com/contest/1850/problems codeforces -",
            "https://notatcoder.jp/contests/a/tasks/a_b - -",
            "https://example.com/atcoder.jp - -",
            "/ - -",
        ] {
            let url = row.split(' ').next().unwrap();
            let key = page(url).map_or("-".into(), |page| page.key);
            assert_eq!(format!("{url} {} {key}", judge(url).unwrap_or("-")), row);
        }
    }

    #[test]
    fn only_web_addresses_lead_to_a_submit_page() {
        for row in [
            "https://atcoder.jp/contests/c/tasks/t_a?lang=en https://atcoder.jp/contests/c/submit?taskScreenName=t_a",
            "codeforces.com/contest/9/problem/A1 https://codeforces.com/contest/9/submit/A1",
            "http://m1.codeforces.com/gym/9/problem/B https://m1.codeforces.com/gym/9/submit/B",
            "https://codeforces.com/problemset/problem/9/A https://codeforces.com/problemset/submit/9/A",
            "https://codeforces.com/group/G/contest/9/problem/A https://codeforces.com/group/G/contest/9/problem/A",
            "HTTP://example.com/?a=1&b=2 HTTP://example.com/?a=1&b=2",
            "file:///etc/passwd -",
            "javascript://atcoder.jp/%0aalert(1) -",
            "--new-window=https://example.com -",
            "https://example.com/\nx -",
            "example.com/a -",
        ] {
            let url = row.split(' ').next().unwrap();
            let page = Link::new(url).map_or("-".into(), |link| link.submit_page().0);
            assert_eq!(format!("{url} {page}"), row);
        }
    }
}
