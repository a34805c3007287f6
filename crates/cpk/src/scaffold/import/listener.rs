//! Takes the extension's posts on the loopback addresses.

use super::http::{self, Refusal};
use super::post::Post;
use anyhow::{Context, Result, anyhow};
use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

/// The ports that the extension posts to. Those of popular editors' plugins come last.
const PORTS: [u16; 7] = [10043, 10042, 4244, 6174, 1327, 10045, 27121];

/// Replies to requests on threads of its own, so no import keeps the extension waiting.
pub(crate) struct Listener {
    pub(crate) addresses: Vec<SocketAddr>,
    /// Each post, or why it was refused.
    pub(crate) posts: Receiver<Result<Post>>,
}

impl Listener {
    /// Listens on `port`: for 0 on any free one, for `None` on a free one of the extension's.
    pub(crate) fn open(port: Option<u16>) -> Result<Self> {
        let sockets = match port {
            // The port that IPv4 picks may be taken on IPv6.
            Some(0) => bind_first(&[0; 8]).context("cannot listen on any port")?,
            Some(port) => bind(port).with_context(|| format!("cannot listen on port {port}"))?,
            None => bind_first(&PORTS)
                .with_context(|| format!("cannot listen on any of {PORTS:?}; use --port"))?,
        };
        let addresses = sockets.iter().map(TcpListener::local_addr).collect::<io::Result<_>>()?;
        let (sender, posts) = mpsc::channel();
        for socket in sockets {
            let sender = sender.clone();
            thread::spawn(move || accept(&socket, &sender));
        }
        Ok(Self { addresses, posts })
    }
}

fn bind_first(ports: &[u16]) -> io::Result<Vec<TcpListener>> {
    ports[1..].iter().fold(bind(ports[0]), |bound, &port| bound.or_else(|_| bind(port)))
}

/// `localhost` may resolve to either address, so another program on either would take posts away.
fn bind(port: u16) -> io::Result<Vec<TcpListener>> {
    let ipv4 = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    match TcpListener::bind((Ipv6Addr::LOCALHOST, ipv4.local_addr()?.port())) {
        Ok(ipv6) => Ok(vec![ipv4, ipv6]),
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => Err(error),
        // This machine has no IPv6.
        Err(_) => Ok(vec![ipv4]),
    }
}

fn accept(socket: &TcpListener, posts: &Sender<Result<Post>>) {
    for stream in socket.incoming() {
        let posts = posts.clone();
        let served =
            stream.and_then(|stream| thread::Builder::new().spawn(move || serve(&stream, &posts)));
        if served.is_err() {
            // Out of threads or files, until a silent connection times out.
            thread::sleep(Duration::from_millis(50));
        }
    }
}

fn serve(stream: &TcpStream, posts: &Sender<Result<Post>>) {
    let Some(body) = http::receive(stream).transpose() else { return };
    let malformed = |error| Refusal { status: http::BAD_REQUEST, reason: format!("{error:#}") };
    // A client that has hung up needs no reply, and its problem is still wanted.
    match body.and_then(|body| Post::parse(&body).map_err(malformed)) {
        Ok(post) => {
            let _ = http::reply(stream, http::OK, "");
            let _ = posts.send(Ok(post));
        }
        Err(Refusal { status, reason }) => {
            let _ = http::reply(stream, status, &reason);
            let _ = posts.send(Err(anyhow!("refused a request: {reason}")));
            http::drain(stream);
        }
    }
}
