//! A solution in conversation with its problem's interactor.

use super::clean::for_chunks;
use super::{Ending, Executable, Limits, Rejection, Run, Text, referee_limits, ruling};
use crate::os::{self, OUTPUT_LIMIT};
use anyhow::Result;
use std::fs::File;
use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::{self, ScopedJoinHandle};

/// Runs both programs. When one fails the other usually follows, so the first to end is blamed.
pub(super) fn converse(
    solution: &Executable,
    interactor: &Executable,
    input: &Text,
    expected: Option<&Text>,
    limits: Limits,
) -> Result<(Run, Option<Rejection>)> {
    let (notes, expected) = (Text::new("")?, expected.map(Text::trimmed).transpose()?);
    let files = [input, &notes].into_iter().chain(&expected);
    let interactor = interactor.with_args(files.map(Text::path));

    let (solution_in, interactor_out) = os::pipe()?;
    let (said, solution_out) = os::pipe()?;
    let (interactor_in, heard) = os::pipe()?;
    // While cpk holds these ends, neither program notices that the other has gone.
    let (mut unread, replies) = (solution_in.try_clone()?, interactor_out.try_clone()?);
    let ((stdout, record), (stderr, solution_err)) = (Text::create()?, Text::create()?);
    let (reason, interactor_err) = Text::create()?;
    let solution_ended = AtomicBool::new(false);

    let (usage, refereed, relayed) = thread::scope(|scope| {
        let relay = scope.spawn(|| {
            let mut heard = heard;
            let relayed = relay(said, &mut heard, record);
            solution_ended.store(true, SeqCst);
            relayed
        });
        let referee = scope.spawn(|| {
            let streams = [interactor_in, interactor_out, interactor_err];
            let usage = interactor.run_on(streams, referee_limits(limits));
            let ended_first = !solution_ended.load(SeqCst);
            drop(replies);
            usage.map(|usage| (usage.ending, ended_first))
        });
        let usage = solution.run_on([solution_in, solution_out, solution_err], limits);
        let drained = io::copy(&mut unread, &mut io::sink());
        (usage, join(referee), drained.and(join(relay)))
    });
    let (mut usage, (ending, interactor_ended_first)) = (usage?, refereed?);
    relayed?;
    if stdout.size()? > OUTPUT_LIMIT {
        usage.ending = Ending::OverOutput;
    }
    let run = Run::new(usage, stdout, stderr)?;
    if run.failure().is_some() && !interactor_ended_first {
        return Ok((run, None));
    }
    Ok((run, ruling("interactor", ending, &reason)?))
}

/// Passes the solution's output on, and records it.
fn relay(said: File, heard: &mut File, record: File) -> io::Result<()> {
    let (mut record, mut listening) = (io::BufWriter::new(record), true);
    for_chunks(said.take(OUTPUT_LIMIT + 1), |chunk| {
        listening = listening && heard.write_all(chunk).is_ok();
        record.write_all(chunk)
    })?;
    record.flush()
}

fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
