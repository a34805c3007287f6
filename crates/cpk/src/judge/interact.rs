//! A solution in conversation with its problem's interactor.

use super::clean::for_chunks;
use super::referee::Referee;
use super::{Comparison, Ending, Executable, Hint, Judged, Limits, Run, Text, Verdict};
use crate::files::scratch::with_room;
use crate::os::{self, OUTPUT_LIMIT};
use anyhow::Result;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, ScopedJoinHandle};

/// How each side's lines start in a transcript.
const SOLUTION: &str = "solution: ";
const INTERACTOR: &str = "   judge: ";

/// Who judges an interactive task.
#[derive(Clone, Debug)]
pub(super) struct Interaction {
    pub(super) interactor: Referee,
    /// Has the last word, on what the interactor wrote for it.
    pub(super) checker: Option<Referee>,
    /// Whether the interactor is the problem's own program, and no command.
    pub(super) is_own: bool,
}

impl Interaction {
    pub(super) fn judge(
        &self,
        program: &Executable,
        input: &Text,
        expected: Option<&Text>,
        limits: Limits,
    ) -> Result<Judged> {
        // What the interactor writes for a checker.
        let notes = Text::new("")?;
        let (call, ending, conversation) =
            self.interactor.consult(input, &notes, expected, |call| {
                with_room(|| converse(program, &call.program, limits))
            })?;
        let Conversation { run, interactor_ended_first, reason, transcript } = conversation;
        // When one side fails the other usually follows, so the first to end is blamed.
        let failed_first = run.failure().is_some() && !interactor_ended_first;
        let rejection = if failed_first { None } else { call.ruling(ending, &reason)? };
        let transcript = Some(transcript);
        let mut judged = Judged { rejection, transcript, ..Judged::of(run, input, expected) };
        if judged.verdict.is_failure() || judged.rejection.is_some() {
            return Ok(judged);
        }
        judged.verdict = Verdict::Accepted;
        let expected = || expected.map_or_else(|| Text::new(""), |it| Ok(it.clone()));
        if let Some(checker) = &self.checker {
            judged.rejection = checker.check(input, &notes, &expected()?, limits)?;
        } else if notes.size()? > 0
            && Comparison::default().difference(&expected()?, &notes)?.is_some()
        {
            judged.hint = Some(Hint::NoChecker);
            // A problem's own interactor may use the file as a log. Another may not have judged.
            judged.verdict = if self.is_own { Verdict::Accepted } else { Verdict::Unjudged };
        }
        Ok(judged)
    }
}

struct Conversation {
    run: Run,
    interactor_ended_first: bool,
    /// The interactor's stderr.
    reason: Text,
    /// What both sides said, in order.
    transcript: Text,
}

/// Runs both programs. Also returns how the interactor ended.
fn converse(
    solution: &Executable,
    interactor: &Executable,
    limits: Limits,
) -> Result<(Ending, Conversation)> {
    let ((solution_in, to_solution), (from_solution, solution_out)) = (os::pipe()?, os::pipe()?);
    let ((interactor_in, to_interactor), (from_interactor, interactor_out)) =
        (os::pipe()?, os::pipe()?);
    let mut unread = solution_in.try_clone()?;
    let ((stdout, record), (stderr, solution_err)) = (Text::create()?, Text::create()?);
    let ((reason, interactor_err), (transcript, file)) = (Text::create()?, Text::create()?);
    let writer =
        Mutex::new(TranscriptWriter { file: BufWriter::new(file), open_line: None, size: 0 });
    let solution_ended = AtomicBool::new(false);

    // A program notices that the other has gone only when cpk closes its end of the pipe.
    let (usage, refereed, relayed) = thread::scope(|scope| {
        let asking = scope.spawn(|| {
            let to_interactor = to_interactor;
            let relayed = relay(SOLUTION, from_solution, &to_interactor, &writer, record);
            solution_ended.store(true, SeqCst);
            relayed
        });
        let answering = scope.spawn(|| {
            let to_solution = to_solution;
            let relayed = relay(INTERACTOR, from_interactor, &to_solution, &writer, io::sink());
            relayed.map(|()| !solution_ended.load(SeqCst))
        });
        let referee = scope.spawn(|| {
            let streams = [interactor_in, interactor_out, interactor_err];
            interactor.run_on(streams, limits.for_referee())
        });
        let usage = solution.run_on([solution_in, solution_out, solution_err], limits);
        let drained = io::copy(&mut unread, &mut io::sink());
        (usage, join(referee), drained.and(join(asking)).and(join(answering)))
    });
    let (mut usage, ending, interactor_ended_first) = (usage?, refereed?.ending, relayed?);
    writer.into_inner().unwrap_or_else(PoisonError::into_inner).file.flush()?;
    if stdout.size()? > OUTPUT_LIMIT {
        usage.ending = Ending::OverOutput;
    }
    let run = Run::new(usage, stdout, stderr)?;
    Ok((ending, Conversation { run, interactor_ended_first, reason, transcript }))
}

/// Passes on what one side says, and records it.
fn relay(
    speaker: &'static str,
    said: File,
    mut heard: &File,
    writer: &Mutex<TranscriptWriter>,
    record: impl Write,
) -> io::Result<()> {
    let (mut record, mut listening) = (BufWriter::new(record), true);
    for_chunks(said.take(OUTPUT_LIMIT + 1), |chunk| {
        // First, so that no reply is noted before its question.
        writer.lock().unwrap_or_else(PoisonError::into_inner).note(speaker, chunk)?;
        listening = listening && heard.write_all(chunk).is_ok();
        record.write_all(chunk)
    })?;
    record.flush()
}

/// Writes the transcript.
struct TranscriptWriter {
    file: BufWriter<File>,
    /// Who has begun the last line, unless it is complete.
    open_line: Option<&'static str>,
    size: usize,
}

impl TranscriptWriter {
    /// Only a flood is longer, and its start shows as much as its end.
    const MOST_BYTES: usize = 64 << 20;

    fn note(&mut self, speaker: &'static str, chunk: &[u8]) -> io::Result<()> {
        for piece in chunk.split_inclusive(|&byte| byte == b'\n') {
            if self.size > Self::MOST_BYTES {
                break;
            }
            match self.open_line {
                Some(other) if other == speaker => {}
                Some(_) => write!(self.file, "\n{speaker}")?,
                None => write!(self.file, "{speaker}")?,
            }
            self.file.write_all(piece)?;
            self.open_line = (!piece.ends_with(b"\n")).then_some(speaker);
            self.size += speaker.len() + piece.len();
        }
        Ok(())
    }
}

fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
