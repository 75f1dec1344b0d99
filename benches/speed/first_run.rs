//! From nothing to an open JupyterLab. Both sides have cargo's and pip's downloads cached.

use crate::support::lab::Lab;
use crate::support::{CHECKOUT, Site, eventually, free_port, scratch, succeed};
use crate::{compare, median};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

/// evcxr_jupyter as its README installs it.
pub fn stock_evcxr() -> PathBuf {
    let root = scratch("stock");
    succeed(
        Command::new("cargo")
            .args(["install", "--locked", "evcxr_jupyter@0.22.0", "--root"])
            .arg(&root),
    );
    root.join("bin/evcxr_jupyter")
}

pub fn measure(_: &Site) {
    let folder = tempfile::TempDir::new().unwrap();
    let place = |name: &str| folder.path().join(name);

    let start = Instant::now();
    succeed(
        Command::new("cargo")
            .args(["build", "--target-dir"])
            .arg(place("target"))
            .current_dir(CHECKOUT),
    );
    let site = Site {
        tools: place("tools"),
        course: place("course"),
    };
    let mut setup = Command::new(place("target/debug/perceptron-lab"));
    succeed(
        setup
            .env("PERCEPTRON_LAB_HOME", &site.tools)
            .arg("--dir")
            .arg(&site.course)
            .arg("setup"),
    );
    let lab = Lab::start(&site, "en");
    let ours = start.elapsed().as_secs_f64();
    drop(lab);
    let ours_again = median((0..5).map(|_| {
        let start = Instant::now();
        let _lab = Lab::start(&site, "en");
        start.elapsed().as_secs_f64()
    }));

    std::fs::remove_dir_all(scratch("stock")).ok();
    let start = Instant::now();
    stock_evcxr();
    succeed(
        Command::new("python3")
            .args(["-m", "venv"])
            .arg(place("by-hand")),
    );
    succeed(Command::new(place("by-hand/bin/pip")).args(["install", "jupyterlab==4.7.0"]));
    let installing = start.elapsed().as_secs_f64();
    let open = || seconds_to_open(&place("by-hand"));
    compare(
        "first `cargo run`, against installing by hand",
        ours,
        installing + open(),
        "s",
    );
    compare(
        "a later start, against `jupyter lab`",
        ours_again,
        median((0..5).map(|_| open())),
        "s",
    );
}

/// Until the JupyterLab in this environment answers.
fn seconds_to_open(environment: &Path) -> f64 {
    let (start, port) = (Instant::now(), free_port());
    let mut lab = Command::new(environment.join("bin/jupyter"))
        .args(["lab", "--no-browser", "--allow-root", "--ip=127.0.0.1"])
        .arg(format!("--port={port}"))
        .env("HOME", environment)
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    eventually("JupyterLab", || {
        let mut server = TcpStream::connect(("127.0.0.1", port)).ok()?;
        server.write_all(b"GET /api HTTP/1.0\r\n\r\n").ok()?;
        server.read_exact(&mut [0]).ok()
    });
    let seconds = start.elapsed().as_secs_f64();
    lab.kill().unwrap();
    lab.wait().unwrap();
    seconds
}
