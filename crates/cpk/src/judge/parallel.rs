//! Sharing the machine between cases.

use anyhow::Result;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{PoisonError, RwLock, mpsc};
use std::thread;

/// One job per core.
pub(crate) fn default_jobs() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Does `work` on `jobs` items at a time, and hands each result to `done` in the items' order.
pub(crate) fn in_parallel<'a, T: Sync, R: Send>(
    items: &'a [T],
    jobs: usize,
    work: impl Fn(&'a T) -> R + Sync,
    mut done: impl FnMut(&'a T, R),
) {
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..jobs.min(items.len()) {
            let (sender, next, work) = (sender.clone(), &next, &work);
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, SeqCst);
                    let Some(item) = items.get(index) else { break };
                    if sender.send((index, work(item))).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                done(&items[due], result);
                due += 1;
            }
        }
    });
}

/// Makes an `attempt`. If others ran beside it and its result is `doubtful`, makes it again while
/// they all wait.
pub(super) fn again_alone_if<R>(
    attempt: impl Fn() -> Result<R>,
    doubtful: impl Fn(&R) -> bool,
) -> Result<R> {
    static MACHINE: RwLock<()> = RwLock::new(());
    static STARTED: AtomicUsize = AtomicUsize::new(0);
    static FINISHED: AtomicUsize = AtomicUsize::new(0);

    let sharing = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
    let finished_before = FINISHED.load(SeqCst);
    STARTED.fetch_add(1, SeqCst);
    let result = attempt();
    let had_company = STARTED.load(SeqCst) > finished_before + 1;
    FINISHED.fetch_add(1, SeqCst);
    drop(sharing);

    if had_company && result.as_ref().is_ok_and(doubtful) {
        let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
        return attempt();
    }
    result
}

/// Does `work` that may slow a judged run, and so must wait while one runs alone.
pub(super) fn beside_others<R>(work: impl Fn() -> Result<R>) -> Result<R> {
    again_alone_if(work, |_| false)
}
