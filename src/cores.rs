//! Sharing work among the processor's cores.

use std::sync::Mutex;
use std::thread;

/// Does `work` on every part, and gives the results in order. Whichever core is free takes the
/// next part, so a slow one holds nothing up. A part should be worth a thread: 0.1 ms or more.
pub(crate) fn map<P: Send, R: Send>(
    parts: impl Iterator<Item = P>,
    work: impl Fn(P) -> R + Sync,
) -> Vec<R> {
    let parts: Vec<P> = parts.collect();
    if parts.len() < 2 {
        return parts.into_iter().map(work).collect();
    }
    let workers = thread::available_parallelism().map_or(1, |cores| parts.len().min(cores.get()));
    let mut results: Vec<Option<R>> = parts.iter().map(|_| None).collect();
    let queue = Mutex::new(parts.into_iter().zip(&mut results));
    let next = || queue.lock().expect("taking a part cannot panic").next();
    let worker = || {
        while let Some((part, result)) = next() {
            *result = Some(work(part));
        }
    };
    thread::scope(|scope| {
        for _ in 1..workers {
            // If the system refuses a thread, the others do its share.
            thread::Builder::new().spawn_scoped(scope, worker).ok();
        }
        worker();
    });
    results.into_iter().flatten().collect()
}
