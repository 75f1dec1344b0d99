//! Running a learner's code without letting a panic end the cell or reach stderr.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static QUIET: Cell<bool> = const { Cell::new(false) };
}

/// What `work` returns, or the message of its panic.
pub(crate) fn attempt<T>(work: &dyn Fn() -> T) -> Result<T, String> {
    install_hook();
    let was_quiet = QUIET.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    QUIET.set(was_quiet);
    result.map_err(|payload| match payload.downcast_ref::<&str>() {
        Some(message) => (*message).to_owned(),
        None => payload.downcast_ref().cloned().unwrap_or_default(),
    })
}

/// All threads share the hook, so it is wrapped once: swapping it would silence the others too.
fn install_hook() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            // The course's kernel takes the report itself, to show the learner the line.
            if !QUIET.get() || std::env::var_os("PERCEPTRON_LAB_TAPPED").is_some() {
                report(info);
            }
        }));
    });
}
