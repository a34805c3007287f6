//! Reads one request from the browser extension. Headers may hold cookies, so no error repeats one.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

const MAX_HEAD: u64 = 256 << 10;
const MAX_BODY: u64 = 64 << 20;
const PATIENCE: Duration = Duration::from_secs(10);

const EXTENSIONS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

pub(super) const OK: &str = "200 OK";
pub(super) const BAD_REQUEST: &str = "400 Bad Request";

/// Why a request was turned down.
pub(super) struct Refusal {
    pub(super) status: &'static str,
    pub(super) reason: String,
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self { status: BAD_REQUEST, reason: format!("it broke off: {error}") }
    }
}

fn refuse<T>(status: &'static str, reason: &str) -> Result<T, Refusal> {
    Err(Refusal { status, reason: reason.into() })
}

/// The body of a post. `None` for a connection that says nothing, as a browser's spare ones do, and
/// for the cph-submit extension, which asks every few seconds for something to submit.
pub(super) fn receive(mut stream: &TcpStream) -> Result<Option<Vec<u8>>, Refusal> {
    stream.set_read_timeout(Some(PATIENCE))?;
    let mut reader = BufReader::new(stream);
    if reader.fill_buf().unwrap_or_default().is_empty() {
        return Ok(None);
    }
    let mut head = Vec::new();
    let mut limited = reader.by_ref().take(MAX_HEAD);
    while !head.ends_with(b"\n\r\n") && !head.ends_with(b"\n\n") {
        if limited.read_until(b'\n', &mut head)? == 0 {
            break;
        }
    }
    let mut headers = [httparse::EMPTY_HEADER; 128];
    let mut request = httparse::Request::new(&mut headers);
    if !request.parse(&head).is_ok_and(|status| status.is_complete()) {
        return refuse(BAD_REQUEST, "it is not HTTP, or its headers are over 256 KiB");
    }
    if (request.method, request.path) == (Some("GET"), Some("/getSubmit")) {
        reply(stream, "404 Not Found", "")?;
        return Ok(None);
    }
    let length = body_length(&request)?;
    if header(&request, "expect").is_some() {
        stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
    }
    let mut body = Vec::new();
    if (reader.take(length).read_to_end(&mut body)? as u64) < length {
        return refuse(BAD_REQUEST, "the body is cut short");
    }
    Ok(Some(body))
}

/// The length of the body, if the request deserves to have it read.
fn body_length(request: &httparse::Request) -> Result<u64, Refusal> {
    // Scripts send no origin. A web page always sends one, if only `null`.
    let from_extension = |origin: &str| EXTENSIONS.iter().any(|start| origin.starts_with(start));
    if header(request, "origin").is_some_and(|origin| !from_extension(origin)) {
        return refuse("403 Forbidden", "it comes from a web page, not from a browser extension");
    }
    if request.method != Some("POST") {
        return refuse("405 Method Not Allowed", "it is not a POST");
    }
    match header(request, "content-length").map(str::parse) {
        Some(Ok(length)) if length <= MAX_BODY => Ok(length),
        Some(Ok(_)) => refuse("413 Content Too Large", "the body is over 64 MiB"),
        _ => refuse("411 Length Required", "it has no valid Content-Length"),
    }
}

fn header<'a>(request: &httparse::Request<'_, 'a>, name: &str) -> Option<&'a str> {
    let header = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name))?;
    Some(str::from_utf8(header.value).unwrap_or_default().trim())
}

/// Answers and hangs up.
pub(super) fn reply(mut stream: &TcpStream, status: &str, text: &str) -> io::Result<()> {
    let head = "Content-Type: text/plain; charset=utf-8\r\nConnection: close\r\nContent-Length";
    stream.write_all(
        format!("HTTP/1.1 {status}\r\n{head}: {}\r\n\r\n{text}", text.len()).as_bytes(),
    )?;
    stream.shutdown(Shutdown::Write)
}

/// Discards what a refused client still sends: closing on unread data would lose it the reply.
pub(super) fn drain(stream: &TcpStream) {
    let _ = io::copy(&mut stream.take(2 * MAX_BODY), &mut io::sink());
}
