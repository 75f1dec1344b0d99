//! What the tests of the launcher, the kernel and the pages share. Everything is real: the built
//! launcher, the tools folder that it would use anyway, evcxr, Jupyter and Chromium.

pub mod browser;
pub mod kernel;
pub mod lab;

use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

pub const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");
pub const LAUNCHER: &str = env!("CARGO_BIN_EXE_perceptron-lab");

/// A tools folder and a course folder.
#[derive(Clone)]
pub struct Site {
    pub tools: PathBuf,
    pub course: PathBuf,
}

impl Site {
    /// The user's tools, and a course folder that stays between runs so that its build does too.
    pub fn usual() -> Site {
        let home = || std::env::home_dir().unwrap().join(".perceptron-lab");
        Site {
            tools: std::env::var_os("PERCEPTRON_LAB_HOME").map_or_else(home, PathBuf::from),
            course: scratch("course"),
        }
    }

    /// [`Site::usual`], set up, with the lessons as shipped.
    pub fn ready() -> Site {
        let site = Site::usual();
        std::fs::remove_dir_all(site.course.join("notebooks")).ok();
        succeed(&mut site.launcher(&["setup"]));
        site
    }

    /// [`Site::ready`], with the outputs of the repository's editions in its lessons.
    pub fn with_outputs() -> Site {
        let site = Site::ready();
        let lessons = [site.lessons("en"), site.lessons("ko")].concat();
        for lesson in &lessons {
            std::fs::copy(site.edition_of(lesson), lesson).unwrap();
        }
        succeed(site.launcher(&["jupyter", "trust"]).args(lessons));
        site
    }

    /// The repository's copy of a lesson, which has outputs.
    pub fn edition_of(&self, lesson: &Path) -> PathBuf {
        Path::new(CHECKOUT).join(lesson.strip_prefix(&self.course).unwrap())
    }

    pub fn launcher(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(LAUNCHER);
        command
            .env("PERCEPTRON_LAB_HOME", &self.tools)
            .env("LANG", "C.UTF-8");
        command
            .env_remove("LANGUAGE")
            .env_remove("LC_ALL")
            .env_remove("LC_MESSAGES");
        // Cargo sets this for tests, and a user has no such help.
        command.env_remove("LD_LIBRARY_PATH");
        command.arg("--dir").arg(&self.course).args(arguments);
        command
    }

    pub fn python(&self) -> PathBuf {
        self.tools.join(if cfg!(windows) {
            "python/Scripts/python.exe"
        } else {
            "python/bin/python"
        })
    }

    /// The numbered lessons of one edition, in order.
    pub fn lessons(&self, lang: &str) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.course.join("notebooks").join(lang)).unwrap();
        let mut lessons: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
        lessons.retain(|path| path.file_name().unwrap().as_encoded_bytes()[0].is_ascii_digit());
        lessons.sort();
        lessons
    }
}

/// A place under `target` that stays between runs.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Runs a command that must succeed, and returns all that it printed.
#[track_caller]
pub fn succeed(command: &mut Command) -> String {
    run_expecting(command, true)
}

/// Runs a command that must fail, and returns all that it printed.
#[track_caller]
pub fn fail(command: &mut Command) -> String {
    run_expecting(command, false)
}

#[track_caller]
fn run_expecting(command: &mut Command, success: bool) -> String {
    let ended = command
        .output()
        .unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let printed = String::from_utf8_lossy(&[ended.stdout, ended.stderr].concat()).into_owned();
    assert_eq!(
        ended.status.success(),
        success,
        "{command:?} printed:\n{printed}"
    );
    printed
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text:.4000}");
}

/// Polls until there is a value. The limit only keeps a broken test from hanging.
#[track_caller]
pub fn eventually<T>(what: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(300);
    loop {
        if let Some(value) = poll() {
            return value;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

pub fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port()
}

pub fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

/// The source of each code cell, with its tags.
pub fn code_cells(notebook: &Path) -> Vec<(String, Value)> {
    let cells = read_json(notebook)["cells"].as_array().unwrap().clone();
    let source = |cell: &Value| {
        cell["source"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(Value::as_str)
            .collect()
    };
    let code = cells.iter().filter(|cell| cell["cell_type"] == "code");
    code.map(|cell| (source(cell), cell["metadata"]["tags"].clone()))
        .collect()
}
