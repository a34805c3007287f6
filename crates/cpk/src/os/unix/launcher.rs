//! Programs are started by launchers: copies of cpk that do nothing else, one for each program
//! that runs at a time.
//!
//! Linux starts a child's peak memory at its parent's, so the parent must be small. A launcher
//! also owns the stack limit that its child inherits, and ends the child even if cpk is killed.

use super::supervise::{become_supervisor, supervise};
use super::{duplicate, helper};
use crate::os::{Launch, Limits, Usage};
use rustix::net::{self, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags};
use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags};
use std::fs::File;
use std::io::{self, BufRead, BufReader, IoSlice, IoSliceMut, Read, Write};
use std::mem::{MaybeUninit, forget};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::process::Child;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(super) const FLAG: &str = "--internal-launcher";

struct Launchers {
    all: Vec<(Arc<UnixStream>, Child)>,
    idle: Vec<Arc<UnixStream>>,
}

fn launchers() -> MutexGuard<'static, Launchers> {
    static ALL: Mutex<Launchers> = Mutex::new(Launchers { all: Vec::new(), idle: Vec::new() });
    ALL.lock().unwrap_or_else(PoisonError::into_inner)
}

fn idle_launcher() -> io::Result<Arc<UnixStream>> {
    let mut launchers = launchers();
    if let Some(socket) = launchers.idle.pop() {
        return Ok(socket);
    }
    let (ours, theirs) = UnixStream::pair()?;
    let child = helper(FLAG)?.stdin(OwnedFd::from(theirs)).spawn()?;
    let socket = Arc::new(ours);
    launchers.all.push((socket.clone(), child));
    Ok(socket)
}

/// Runs a program to its end with these as stdin, stdout and stderr. Nothing outlives it.
pub(crate) fn run(launch: &Launch, streams: [File; 3], limits: Limits) -> io::Result<Usage> {
    let socket = idle_launcher()?;
    let mut reply = String::new();
    let asked = send(&socket, &serde_json::to_vec(&(launch, limits))?, streams)
        .and_then(|()| BufReader::new(&*socket).read_line(&mut reply));
    // After `stop_all` this blocks, so that an interrupted run is never reported.
    let mut launchers = launchers();
    if asked? == 0 {
        return Err(io::Error::other("the process that started it was killed"));
    }
    launchers.idle.push(socket);
    serde_json::from_str::<Result<Usage, String>>(&reply)?.map_err(io::Error::other)
}

pub(super) fn stop_all() {
    let mut launchers = launchers();
    for (socket, _) in &launchers.all {
        let _ = socket.shutdown(std::net::Shutdown::Write);
    }
    for (_, child) in &mut launchers.all {
        let _ = child.wait();
    }
    forget(launchers);
}

/// A request is its length, which carries the streams, and then its bytes.
fn send(mut socket: &UnixStream, request: &[u8], streams: [File; 3]) -> io::Result<()> {
    let message = [&request.len().to_ne_bytes(), request].concat();
    let streams = streams.each_ref().map(AsFd::as_fd);
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
    let mut rights = SendAncillaryBuffer::new(&mut space);
    rights.push(SendAncillaryMessage::ScmRights(&streams));
    let sent = net::sendmsg(socket, &[IoSlice::new(&message)], &mut rights, SendFlags::empty())?;
    socket.write_all(&message[sent..])
}

fn receive(mut socket: &UnixStream) -> io::Result<(Vec<u8>, [File; 3])> {
    let mut length = [0; size_of::<usize>()];
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
    let mut rights = RecvAncillaryBuffer::new(&mut space);
    net::recvmsg(socket, &mut [IoSliceMut::new(&mut length)], &mut rights, RecvFlags::WAITALL)?;
    let Some(RecvAncillaryMessage::ScmRights(streams)) = rights.drain().next() else {
        return Err(io::ErrorKind::UnexpectedEof.into());
    };
    // Unlike what was received, duplicates are closed on exec.
    let streams: Vec<File> = streams.map(duplicate).collect::<io::Result<_>>()?;
    let mut request = vec![0; usize::from_ne_bytes(length)];
    socket.read_exact(&mut request)?;
    Ok((request, streams.try_into().map_err(|_| io::ErrorKind::InvalidData)?))
}

/// Serves cpk until it hangs up, and exits.
pub(super) fn serve() -> ! {
    become_supervisor();
    let _hung_up = answer_requests();
    std::process::exit(0);
}

fn answer_requests() -> io::Result<()> {
    let mut socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    loop {
        let (request, streams) = receive(&socket)?;
        let (launch, limits) = serde_json::from_slice(&request)?;
        let usage = supervise(&launch, streams, limits).map_err(|error| error.to_string());
        socket.write_all((serde_json::to_string(&usage)? + "\n").as_bytes())?;
    }
}
