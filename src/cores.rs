//! Sharing work among the processor's cores.

use std::sync::Mutex;
use std::thread;

/// How many parts to cut `size` into: one for each core, but none smaller than `least`.
pub(crate) fn parts(size: usize, least: usize) -> usize {
    match size / least {
        0 | 1 => 1,
        most => thread::available_parallelism().map_or(1, |cores| most.min(cores.get())),
    }
}

/// Does `work` on all the parts side by side, and gives the results in order.
pub(crate) fn map<P: Send, R: Send>(
    parts: impl Iterator<Item = P>,
    work: impl Fn(P) -> R + Sync,
) -> Vec<R> {
    let parts: Vec<P> = parts.collect();
    let mut results: Vec<Option<R>> = parts.iter().map(|_| None).collect();
    let helpers = 1..parts.len();
    let queue = Mutex::new(parts.into_iter().zip(&mut results));
    let next = || queue.lock().expect("taking a part cannot panic").next();
    let worker = || {
        while let Some((part, result)) = next() {
            *result = Some(work(part));
        }
    };
    thread::scope(|scope| {
        for _ in helpers {
            // If the system refuses a thread, the others do its part.
            thread::Builder::new().spawn_scoped(scope, worker).ok();
        }
        worker();
    });
    results.into_iter().flatten().collect()
}
