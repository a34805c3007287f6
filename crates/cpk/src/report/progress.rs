//! Signs of life on stderr. They show only on a terminal, and only once the work has taken a while.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_millis(400);
const FRAME: Duration = Duration::from_millis(100);

/// A bar or spinner, which is erased when dropped.
pub(crate) struct Progress {
    bar: ProgressBar,
    /// The thread that draws, which stops when the sender is dropped.
    painter: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub(crate) fn spinner(message: &str) -> Self {
        let progress = Self::new(None, "{spinner:.cyan} {msg} {elapsed:.dim}");
        progress.say(message);
        progress
    }

    pub(crate) fn bar(steps: usize) -> Self {
        Self::new(Some(steps as u64), "{bar:30.cyan/dim} {pos}/{len} {elapsed:.dim} {wide_msg}")
    }

    fn new(steps: Option<u64>, template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = ProgressBar::with_draw_target(steps, ProgressDrawTarget::hidden());
        bar.set_style(style);
        let painter = (!ProgressDrawTarget::stderr().is_hidden()).then(|| {
            let (bar, (alive, ended)) = (bar.clone(), mpsc::channel());
            let waited = move |time| ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            let thread = thread::spawn(move || {
                if waited(PATIENCE) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    while waited(FRAME) {
                        bar.tick();
                    }
                }
            });
            (alive, thread)
        });
        Self { bar, painter }
    }

    pub(crate) fn say(&self, message: &str) {
        self.bar.set_message(message.to_owned());
    }

    pub(crate) fn step(&self) {
        self.bar.inc(1);
    }

    /// Takes the bar off the screen while `print` runs.
    pub(crate) fn above(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.painter.take() {
            drop(alive);
            let _ = thread.join();
        }
        self.bar.finish_and_clear();
    }
}
