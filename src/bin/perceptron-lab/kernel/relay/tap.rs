//! Runs in the process that runs the cells, to which the relay sends this file as a cell.
//!
//! evcxr reads that process's output by whole lines, queues it without bound and sends it late.
//! So the tap puts it into files for the relay, and hands evcxr only evcxr's own markers.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, panic, sync::mpsc, thread};

pub const STDOUT: &str = "stdout";
pub const STDERR: &str = "stderr";
/// The place and the message of each panic, with a NUL after each.
pub const PANIC: &str = "panic";
/// [`PANICKED`] or [`GAVE_UP`], if the cell ended early.
pub const ENDING: &str = "ending";
pub const PANICKED: &str = "EVCXR_PANIC_NOTIFICATION\n";
pub const GAVE_UP: &str = "EVCXR_ERROR_OCCURRED\n";

const COMPLETE: &str = "EVCXR_EXECUTION_COMPLETE\n";
const FLUSHED: &str = "EVCXR_TAP_FLUSHED\n";
/// A marker ends its line, and is shorter than this.
const MARKER_BYTES: usize = 256;

/// Sets the language of the crate's errors, and taps the process unless that has been done.
pub fn start(folder: &str, lang: &str) -> io::Result<()> {
    // SAFETY: cells are Rust, whose own access to the environment takes a lock.
    let set = |name, value| unsafe { env::set_var(name, value) };
    set("PERCEPTRON_LAB_LANG", lang);
    if env::var_os("PERCEPTRON_LAB_TAPPED").is_some() {
        return Ok(());
    }
    set("PERCEPTRON_LAB_TAPPED", "1");

    let folder = PathBuf::from(folder);
    let (reader, writer) = io::pipe()?;
    let evcxr = redirect(writer.try_clone()?, append(&folder, STDERR)?)?;
    let panics = append(&folder, PANIC)?;
    panic::set_hook(Box::new(move |panic| {
        (&panics).write_all(format!("{panic}\n\0").as_bytes()).ok();
    }));
    thread::spawn(move || {
        if sort(reader, &writer, evcxr, &folder).is_err() {
            // Without this thread every cell would hang; evcxr starts the process again.
            std::process::exit(1);
        }
    });
    Ok(())
}

fn sort(reader: PipeReader, pipe: &PipeWriter, mut evcxr: File, folder: &Path) -> io::Result<()> {
    let (mut reader, mut line) = (BufReader::new(reader), Vec::new());
    let mut printed = append(folder, STDOUT)?;
    while reader.by_ref().take(1 << 16).read_until(b'\n', &mut line)? > 0 {
        let tail = line.len().saturating_sub(MARKER_BYTES);
        if !line.ends_with(b"\n") {
            printed.write_all(&line[..tail])?;
            line.drain(..tail);
            continue;
        }
        let marker = (tail..line.len()).find(|&at| line[at..].starts_with(b"EVCXR_"));
        let (text, marker) = line.split_at(marker.unwrap_or(line.len()));
        printed.write_all(text)?;
        if marker == COMPLETE.as_bytes() {
            flush_then_mark(pipe.try_clone()?);
        } else if marker == FLUSHED.as_bytes() {
            evcxr.write_all(COMPLETE.as_bytes())?;
        } else {
            if marker == PANICKED.as_bytes() || marker == GAVE_UP.as_bytes() {
                fs::write(folder.join(ENDING), marker)?;
            }
            let mut whole = marker.to_vec();
            let is_result = marker.starts_with(b"EVCXR_BEGIN_CONTENT ");
            while is_result && !whole.ends_with(b"\nEVCXR_END_CONTENT\n") {
                reader.read_until(b'\n', &mut whole)?;
            }
            evcxr.write_all(&whole)?;
        }
        line.clear();
    }
    Ok(())
}

/// Brings out what `print!` has left in its buffer before the cell counts as complete.
fn flush_then_mark(mut pipe: PipeWriter) {
    let (done, flushed) = mpsc::channel();
    thread::spawn(move || done.send(io::stdout().flush()));
    thread::spawn(move || {
        // A cell may keep the lock on its output in a variable.
        flushed.recv_timeout(Duration::from_millis(500)).ok();
        pipe.write_all(FLUSHED.as_bytes())
    });
}

fn append(folder: &Path, name: &str) -> io::Result<File> {
    let mut options = File::options();
    options.create(true).append(true).open(folder.join(name))
}

/// Replaces the process's outputs, and returns the standard output that it had.
#[cfg(unix)]
fn redirect(stdout: PipeWriter, stderr: File) -> io::Result<File> {
    use std::os::fd::{AsFd, AsRawFd};
    unsafe extern "C" {
        safe fn dup2(from: i32, to: i32) -> i32;
    }
    let before = io::stdout().as_fd().try_clone_to_owned()?;
    if dup2(stdout.as_raw_fd(), 1) < 0 || dup2(stderr.as_raw_fd(), 2) < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(before.into())
}

#[cfg(windows)]
fn redirect(stdout: PipeWriter, stderr: File) -> io::Result<File> {
    use std::os::windows::io::{AsHandle, IntoRawHandle, RawHandle};
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn SetStdHandle(which: i32, handle: RawHandle) -> i32;
    }
    let before = io::stdout().as_handle().try_clone_to_owned()?;
    if SetStdHandle(-11, stdout.into_raw_handle()) == 0
        || SetStdHandle(-12, stderr.into_raw_handle()) == 0
    {
        return Err(io::Error::last_os_error());
    }
    Ok(before.into())
}
