//! Ends a kernel whose Jupyter has gone. evcxr does not notice that by itself, so a closed terminal
//! would leave it running, perhaps in an endless loop.

use anyhow::Result;
use std::os::unix::process::parent_id;
use std::process::{Command, Stdio};
use std::time::Duration;

/// Starts a watcher for this process, which is the kernel.
pub fn start_watcher() -> Result<()> {
    // Jupyter leaves this out for a kernel that is meant to outlive it.
    if let Some(jupyter) = std::env::var_os("JPY_PARENT_PID") {
        let mut watcher = Command::new(std::env::current_exe()?);
        watcher
            .args(["kernel", "watch"])
            .arg(jupyter)
            .arg(std::process::id().to_string());
        watcher
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
    }
    Ok(())
}

/// Waits until Jupyter or the kernel ends, then ends the kernel's cells and compilers.
pub fn watch(jupyter: i32, kernel: i32) {
    // SAFETY: `kill` touches no memory. Signal 0 only asks whether the process is there.
    let signal = |process, signal| unsafe { libc::kill(process, signal) == 0 };
    while signal(jupyter, 0) && parent_id() == kernel.cast_unsigned() {
        std::thread::sleep(Duration::from_millis(200));
    }
    // Jupyter makes each kernel the leader of a process group, to which this watcher belongs too.
    // SAFETY: `getpgrp` only returns a number.
    if unsafe { libc::getpgrp() } == kernel {
        signal(-kernel, libc::SIGKILL);
    }
}
