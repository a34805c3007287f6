//! Measuring a running program.

use super::{Ending, Launch, Limits, OUTPUT_LIMIT, Usage};
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// How often a running program is measured. Its end is noticed at once.
pub(super) const TICK: Duration = Duration::from_millis(10);

/// Holds a running program against its limits.
pub(super) struct Meter {
    limits: Limits,
    start: Instant,
    /// Its stdout and stderr, with their sizes at the start.
    outputs: [(File, u64); 2],
    output_file: Option<PathBuf>,
}

impl Meter {
    pub(super) fn start(
        launch: &Launch,
        limits: Limits,
        stdout: &File,
        stderr: &File,
    ) -> io::Result<Self> {
        let watch = |file: &File| file.try_clone().map(|copy| (copy, size(file)));
        let outputs = [watch(stdout)?, watch(stderr)?];
        let output_file = launch.output_file.as_ref().map(PathBuf::from);
        Ok(Self { limits, outputs, output_file, start: Instant::now() })
    }

    /// The same, with its clock at zero.
    #[cfg(windows)]
    pub(super) fn restarted(self) -> Self {
        Self { start: Instant::now(), ..self }
    }

    pub(super) fn excess(&self, memory_kib: u64) -> Option<Ending> {
        if memory_kib > self.limits.memory_mib << 10 {
            Some(Ending::OverMemory)
        } else if self.has_written_too_much() {
            Some(Ending::OverOutput)
        } else {
            (self.start.elapsed() > self.limits.time).then_some(Ending::OverTime)
        }
    }

    fn has_written_too_much(&self) -> bool {
        self.outputs.iter().any(|(file, before)| size(file) > before + OUTPUT_LIMIT)
            || self.output_file.iter().flat_map(fs::metadata).any(|it| it.len() > OUTPUT_LIMIT)
    }

    pub(super) fn usage(&self, ending: Ending, memory_kib: u64) -> Usage {
        let ending = self.excess(memory_kib).unwrap_or(ending);
        Usage { ending, time: self.start.elapsed(), memory_kib }
    }
}

fn size(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}
