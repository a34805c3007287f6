//! `cpk listen`. Each test starts its own listener on a free loopback port.

use crate::ids::resolved;
use crate::init::{assert_cargo_reads, personal, snapshot};
use crate::new::metadata;
use crate::support::Scratch;
use serde_json::{Value, json};
use std::io::{self, BufRead, BufReader, Lines, PipeReader, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command};

const EXTENSION: &str = "Origin: chrome-extension://abc\r\nCookie: session=SECRET\r\n";

struct Listening {
    child: Child,
    /// Both stdout and stderr.
    said: Lines<BufReader<PipeReader>>,
    addresses: Vec<SocketAddr>,
}

impl Listening {
    fn start(scratch: &Scratch, options: &[&str]) -> Self {
        Self::of(scratch.command("", &[&["listen", "--port", "0"], options].concat()))
    }

    fn of(mut command: Command) -> Self {
        let (reader, writer) = io::pipe().unwrap();
        let child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn();
        drop(command);
        let said = BufReader::new(reader).lines();
        let mut listening = Self { child: child.unwrap(), said, addresses: Vec::new() };
        listening.addresses = listening.line().split(' ').flat_map(str::parse).collect();
        listening
    }

    fn line(&mut self) -> String {
        let line = self.said.next().unwrap().unwrap();
        assert!(!line.contains("SECRET") && !line.contains(char::is_control), "{line:?}");
        line
    }

    /// Posts a problem as the extension does, and returns what the listener says of it.
    fn post(&mut self, problem: &Value) -> String {
        assert_eq!(status(self.addresses[0], &request(EXTENSION, &problem.to_string())), "200");
        self.line()
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn request(headers: &str, body: &str) -> String {
    format!(
        "POST / HTTP/1.1\r\nHost: localhost\r\n{headers}Content-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

fn status(address: SocketAddr, request: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    stream.shutdown(Shutdown::Write).unwrap();
    io::read_to_string(stream).unwrap().split(' ').nth(1).unwrap().into()
}

fn problem(name: &str, url: &str) -> Value {
    json!({
        "name": name, "group": "A contest", "url": url, "timeLimit": 2500, "memoryLimit": 256,
        "tests": [{"input": "1\n2\n", "output": "2\n"}], "languages": {"java": {}},
    })
}

fn atcoder(name: &str, label: &str) -> Value {
    problem(name, &format!("https://atcoder.jp/contests/abc300/tasks/abc300_{label}"))
}

#[test]
fn a_contest_arrives_on_either_loopback_address_with_its_samples_byte_for_byte() {
    let scratch = personal();
    let mut listening = Listening::start(&scratch, &["--once", "--brute"]);
    let addresses = listening.addresses.clone();
    assert!(addresses.iter().all(|address| address.ip().is_loopback()));
    assert_eq!(addresses.len(), 1 + usize::from(TcpListener::bind("[::1]:0").is_ok()));

    let odd = "\u{feff} あ \r\n\n\0no last newline ";
    let mut contest = [atcoder("A - N-choice question", "a"), atcoder("B - Guess", "b")];
    contest[0]["tests"] = json!([{"input": odd, "output": ""}, {"input": "", "output": odd}]);
    contest[1]["interactive"] = true.into();
    contest[1]["timeLimit"] = Value::Null;
    for (post, address) in contest.iter_mut().zip(addresses.iter().cycle()) {
        post["batch"] = json!({"id": "one", "size": 2});
        assert_eq!(status(*address, &request(EXTENSION, &post.to_string())), "200");
    }
    assert!(listening.child.wait().unwrap().success());
    assert!(listening.line().starts_with("[1/2] made abc300"));

    let id = "abc300a-n-choice-question";
    let files = ["1.in", "1.out", "2.in", "2.out"];
    let samples = files.map(|end| scratch.read(&format!("testcases/{id}/sample-{end}")));
    assert_eq!(samples, [odd, "", "", odd]);
    let expected = json!({
        "title": "N-choice question", "url": contest[0]["url"], "judge": "atcoder",
        "time-limit-ms": 2500, "memory-limit-mib": 256,
    });
    assert_eq!(metadata(&scratch, id), expected);
    assert!(scratch.path(&format!("problems/{id}/src/bin/brute.rs")).is_file());
    let guess = metadata(&scratch, "abc300b-guess");
    assert_eq!((&guess["compare"], &guess["time-limit-ms"]), (&json!("interactive"), &json!(2000)));
}

#[test]
fn any_title_gives_a_valid_distinct_id_and_stays_text() {
    let scratch = personal();
    let mut listening = Listening::start(&scratch, &[]);
    let (site, long) = ("https://example.com/tasks.pdf", "word ".repeat(999));
    let codeforces = |label| format!("https://codeforces.com/contest/1850/problem/{label}");
    for (post, id, title) in [
        (
            atcoder("Ex - Fibonacci: Revisited", "h"),
            "abc300h-fibonacci-revisited",
            "Fibonacci: Revisited",
        ),
        (atcoder("C - 無駄なものが嫌いな人", "c"), "abc300c", "無駄なものが嫌いな人"),
        (problem("A1. Cards", &codeforces("A1")), "cf1850a1-cards", "Cards"),
        (problem("A2. Cards", &codeforces("A2")), "cf1850a2-cards", "Cards"),
        (problem("山", site), "example-tasks", "山"),
        (problem("川", site), "example-tasks-2", "川"),
        (problem("A. 新年", "https://uoj.ac/contest/50/problem/495"), "uoj495", "A. 新年"),
        (problem("1006：A+B问题", "http://oj.cn/a.php?pid=6"), "oj-6", "1006：A+B问题"),
        (problem("../../up/..", site), "up", "../../up/.."),
        (problem("\"'''\\\n[x]\r\x1b--y", ""), "x-y", "\"'''\\\n[x]\r\x1b--y"),
        (problem("1000", site), "task-1000", "1000"),
        (problem("Build", site), "task-build", "Build"),
        (problem("Rand", site), "rand-2", "Rand"),
        (problem(&long, site), "word-word-word-word-word-word-word-word-word", &long),
    ] {
        assert!(listening.post(&post).starts_with(&format!("made {id} (")), "{id}");
        assert_eq!(metadata(&scratch, id)["title"], title);
        syn::parse_file(&scratch.read(&format!("problems/{id}/src/main.rs"))).unwrap();
        assert!(listening.post(&post).contains("is here already"), "{id}");
    }
    assert_cargo_reads(&scratch.path(""));
}

#[test]
fn a_problem_posted_twice_keeps_the_users_solution_and_cases() {
    let scratch = personal();
    let mut listening = Listening::start(&scratch, &[]);
    listening.post(&atcoder("A - Sum", "a"));
    scratch.write("problems/abc300a-sum/src/main.rs", "// mine");
    scratch.case("abc300a-sum", "sample-1", "mine", "mine");
    let before = snapshot(&scratch.path(""));
    for post in [atcoder("A - Sum", "a"), atcoder("A - 和", "a?lang=ja")] {
        assert_eq!(listening.post(&post), "abc300a-sum is here already, and was left as it is");
    }
    assert!(snapshot(&scratch.path("")) == before);

    let by_hand = atcoder("B - Other", "b");
    scratch.cpk(&["new", "mine", "--url", by_hand["url"].as_str().unwrap()]).exits(0);
    assert!(listening.post(&by_hand).contains("got 1 sample"));
    assert_eq!(scratch.read("testcases/mine/sample-1.in"), "1\n2\n");
}

#[test]
fn one_problem_is_one_problem_under_all_its_urls() {
    let scratch = personal();
    let mut listening = Listening::start(&scratch, &[]);
    let whole = "https://codeforces.com/contest/9/problems?locale=en";
    assert!(listening.post(&problem("A. Pair", whole)).starts_with("made cf9a-pair"));
    assert!(listening.post(&problem("B. Pair", whole)).starts_with("made cf9b-pair"));
    assert_eq!(
        metadata(&scratch, "cf9b-pair")["url"],
        "https://codeforces.com/contest/9/problem/B"
    );
    for url in
        ["https://codeforces.ml/problemset/problem/9/A", "https://vjudge.net/problem/CodeForces-9A"]
    {
        assert!(listening.post(&problem("Пара", url)).starts_with("cf9a-pair is here"), "{url}");
    }

    // As an earlier cpk stored a problem from the whole contest's page.
    scratch.cpk(&["new", "old", "--url", whole, "--title", "C. Old"]).exits(0);
    let own = problem("C. Old", "https://codeforces.com/contest/9/problem/C");
    assert!(listening.post(&own).starts_with("old is here"));

    scratch.cpk(&["new", "https://example.com/set?id=1"]).exits(0);
    for (name, start) in
        [("One", "example-1 is here"), ("Two", "made two"), ("One", "example-1 is")]
    {
        let post = problem(name, "http://www.example.com/set/?id=1&lang=en#top");
        assert!(listening.post(&post).starts_with(start), "{name}");
    }
}

#[test]
fn a_letter_is_that_problem_of_the_contest_imported_last() {
    let scratch = personal();
    let mut listening = Listening::start(&scratch, &[]);
    for (name, label) in [("F - Sum", "d"), ("Ex - Hard", "h")] {
        listening.post(&atcoder(name, label));
    }
    let ids = ["f", "H", "ex"].map(|letter| resolved(&scratch, letter));
    assert_eq!(ids, ["abc300d-sum", "abc300h-hard", "abc300h-hard"]);

    for name in ["Pears", "Plums"] {
        let mut post = problem(name, &format!("https://www.codechef.com/CUP/problems/{name}"));
        post["batch"] = json!({"id": "cup", "size": 2});
        listening.post(&post);
    }
    listening.post(&problem("Alone", "https://cses.fi/problemset/task/1"));
    assert_eq!(resolved(&scratch, "b"), "plums");
    assert!(resolved(&scratch, "f").contains("has no problem f"));
}

#[test]
fn named_files_are_imported() {
    let scratch = personal();
    let mut listening = Listening::start(&scratch, &[]);
    let file = |name: &str| json!({"type": "file", "fileName": name});
    for (name, input, output, said) in [
        ("Both", file("a.in"), file("a.out"), "reads a.in, writes a.out, 1 sample"),
        ("Half", file("a.in"), json!({"type": "stdout"}), "reads a.in, 1 sample"),
        (
            "Cup",
            json!({"type": "regex", "pattern": "a_.*input[.]txt"}),
            file("o"),
            "reads a_input.txt",
        ),
        ("Up", file("../a.in"), file("a.out"), "not the plain name"),
    ] {
        let mut post = problem(name, "https://example.com/");
        (post["input"], post["output"]) = (input, output);
        let line = listening.post(&post);
        assert!(line.contains(said), "{line}");
    }
    assert!(!scratch.path("problems/up").exists());
}

#[test]
fn bad_requests_are_reported_and_listening_goes_on() {
    let scratch = personal();
    let mut listening = Listening::start(&scratch, &[]);
    let (address, before) = (listening.addresses[0], snapshot(&scratch.path("")));
    let _silent = TcpStream::connect(address).unwrap();
    let good = atcoder("A - Sum", "a").to_string();
    let promise =
        |length: u64| format!("POST / HTTP/1.1\r\n{EXTENSION}Content-Length: {length}\r\n\r\n{{");
    for (request, code, cause) in [
        (request("Origin: https://example.com\r\n", &good), "403", "web page"),
        (request("origin: http://localhost\r\n", &good), "403", "web page"),
        (request("Origin: null\r\n", &good), "403", "web page"),
        (promise((64 << 20) + 1), "413", "over 64 MiB"),
        (promise(u64::MAX), "413", "over 64 MiB"),
        (promise(64 << 20), "400", "cut short"),
        (request(EXTENSION, "{\"name\": "), "400", "not a problem"),
        (request(EXTENSION, "{\"name\": \"A\"}"), "400", "`tests`"),
        ("POST / HTTP/1.1\r\n\r\n".into(), "411", "Content-Length"),
        ("GET / HTTP/1.1\r\n\r\n".into(), "405", "not a POST"),
        ("SECRET\n\n".into(), "400", "not HTTP"),
    ] {
        assert_eq!(status(address, &request), code, "{request}");
        assert!(listening.line().contains(cause), "{request}");
    }
    assert!(snapshot(&scratch.path("")) == before);

    assert!(listening.post(&atcoder("A - Sum", "a")).starts_with("made"));
    scratch.cpk(&["listen", "--port", &address.port().to_string()]).exits(2).says("cannot listen");
}

/// The template is a pipe here, so the import cannot go on until the test lets it.
#[cfg(unix)]
#[test]
fn the_reply_comes_before_the_work() {
    let scratch = personal();
    let template = scratch.path(".cpk/template/main.atcoder.rs");
    assert!(std::process::Command::new("mkfifo").arg(&template).status().unwrap().success());
    let mut listening = Listening::start(&scratch, &[]);
    let post = request("", &atcoder("A - Sum", "a").to_string());
    assert_eq!(status(listening.addresses[0], &post), "200");
    std::fs::write(template, "fn main() {}").unwrap();
    assert!(listening.line().starts_with("made"));
}

#[test]
fn a_problem_with_several_test_cases_starts_with_a_loop_unless_the_template_is_older() {
    let scratch = personal();
    let mut listening = Listening::start(&scratch, &[]);
    let mut post = |label: &str, kind: &str| {
        let mut post =
            problem("Listen sums", &format!("https://codeforces.com/contest/7/problem/{label}"));
        post["testType"] = kind.into();
        post["tests"] = json!([{"input": "2\n1\n5\n2\n1 2\n", "output": "5\n3\n"}]);
        let path = format!("problems/cf7{label}-listen-sums/src/main.rs");
        assert!(listening.post(&post).ends_with(&path.replace('/', std::path::MAIN_SEPARATOR_STR)));
        scratch.read(&path).contains("for _ in 0..")
    };
    assert!(post("a", "multiNumber") && !post("b", "single"));
    scratch.cpk(&["test", "a"]).exits(0).never_says("warning");
    assert_eq!(scratch.cpk(&["list"]).stdout.matches("untouched").count(), 2);
    std::fs::remove_file(scratch.path(".cpk/template/main.cases.rs")).unwrap();
    assert!(!post("c", "multiNumber"));
}

#[test]
fn a_poll_for_something_to_submit_gets_no_warning() {
    let scratch = personal();
    let mut listening = Listening::start(&scratch, &[]);
    assert_eq!(
        status(listening.addresses[0], &format!("GET /getSubmit HTTP/1.1\r\n{EXTENSION}\r\n")),
        "404"
    );
    assert!(listening.post(&atcoder("A - Sum", "a")).starts_with("made"));
}

#[cfg(unix)]
#[test]
fn a_contest_is_opened_in_one_call_of_the_editor() {
    let scratch = personal();
    crate::desktop::stand_in(&scratch, "code", "");
    let mut command = scratch.command("", &["listen", "--port", "0", "--once", "--open"]);
    crate::desktop::with_stand_ins(&scratch, &mut command);
    let mut listening = Listening::of(command);
    for (name, label) in [("A - One", "a"), ("B - Two", "b")] {
        let mut post = atcoder(name, label);
        post["batch"] = json!({"id": "one", "size": 2});
        listening.post(&post);
    }
    assert!(listening.child.wait().unwrap().success());
    let calls = scratch.read("calls");
    let calls: Vec<_> = calls.lines().map(|it| it.rsplit("problems/").next().unwrap()).collect();
    assert_eq!(calls, ["code", "abc300a-one/src/main.rs", "abc300b-two/src/main.rs"]);
}
