//! A running kernel, driven cell by cell.

use super::{Site, code_cells, read_json};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Kernel {
    driver: Child,
    replies: BufReader<ChildStdout>,
    pub pid: u64,
    pub start_seconds: f64,
}

/// What one cell gave.
pub struct Ran {
    pub text: String,
    pub html: String,
    /// Errors and stderr.
    pub problems: String,
    /// An error, whole, as it is shown.
    pub error: String,
    pub status: String,
    pub seconds: f64,
}

impl Ran {
    fn of(reply: Value) -> Ran {
        let text = |key: &str| reply[key].as_str().unwrap_or_default().to_owned();
        Ran {
            text: text("text"),
            html: text("html"),
            problems: text("problems"),
            error: text("error"),
            status: text("status"),
            seconds: reply["seconds"].as_f64().unwrap(),
        }
    }
}

impl Kernel {
    /// The course's kernel, as JupyterLab starts it for this notebook.
    pub fn for_notebook(site: &Site, notebook: &Path) -> Kernel {
        Kernel::start(&mut Kernel::course_driver(site, notebook))
    }

    /// evcxr_jupyter with none of the course's settings. `empty` is an empty folder.
    pub fn stock(site: &Site, evcxr: &Path, notebook: &Path, empty: &Path) -> Kernel {
        let mut driver = Kernel::driver(&site.python());
        driver
            .arg(evcxr)
            .args(["--control_file", "{connection_file}"]);
        driver
            .env("EVCXR_CONFIG_DIR", empty)
            .env("JUPYTER_PATH", empty)
            .env("TMPDIR", empty);
        Kernel::start(driver.current_dir(notebook.parent().unwrap()))
    }

    pub fn course_driver(site: &Site, notebook: &Path) -> Command {
        let mut driver = Kernel::spec_driver(
            site,
            &site.tools.join("jupyter/data/kernels/rust/kernel.json"),
        );
        driver
            .env("JPY_SESSION_NAME", notebook)
            .current_dir(notebook.parent().unwrap());
        driver
    }

    pub fn spec_driver(site: &Site, kernelspec: &Path) -> Command {
        let spec = read_json(kernelspec);
        let mut driver = Kernel::driver(&site.python());
        driver.args(
            spec["argv"]
                .as_array()
                .unwrap()
                .iter()
                .flat_map(Value::as_str),
        );
        let variables = spec["env"].as_object().unwrap().iter();
        driver.envs(variables.map(|(name, value)| (name, value.as_str().unwrap())));
        driver
    }

    /// The driver, to which the kernel's own command is still to be added.
    pub fn driver(python: &Path) -> Command {
        let mut driver = Command::new(python);
        driver.args(["-c", include_str!("kernel_driver.py")]);
        driver
    }

    pub fn start(driver: &mut Command) -> Kernel {
        let mut driver = driver
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let replies = BufReader::new(driver.stdout.take().unwrap());
        let mut kernel = Kernel {
            driver,
            replies,
            pid: 0,
            start_seconds: 0.0,
        };
        let ready = kernel.reply();
        kernel.pid = ready["pid"].as_u64().unwrap();
        kernel.start_seconds = ready["seconds"].as_f64().unwrap();
        kernel
    }

    pub fn request(&mut self, request: Value) -> Value {
        writeln!(self.driver.stdin.as_ref().unwrap(), "{request}").unwrap();
        self.reply()
    }

    /// Runs a cell that may go wrong.
    pub fn attempt(&mut self, code: &str) -> Ran {
        Ran::of(self.request(json!({"run": code})))
    }

    /// Runs it as JupyterLab does, which says what cell it is.
    pub fn attempt_in(&mut self, cell: &str, code: &str) -> Ran {
        Ran::of(self.request(json!({"run": code, "cell": cell})))
    }

    /// Sends a cell without waiting for it.
    pub fn send(&mut self, code: &str) -> Value {
        self.request(json!({"send": code}))["sent"].take()
    }

    pub fn wait_for(&mut self, sent: &Value) -> Ran {
        Ran::of(self.request(json!({"collect": sent})))
    }

    /// Presses ■.
    pub fn interrupt(&mut self) {
        self.request(json!({"interrupt": true}));
    }

    /// Runs a cell that must give no error and no stderr.
    #[track_caller]
    pub fn run(&mut self, code: &str) -> Ran {
        let ran = self.attempt(code);
        assert_eq!(ran.problems, "", "in the cell:\n{code}\n{}", ran.error);
        ran
    }

    pub fn run_all(&mut self, notebook: &Path) -> Vec<Ran> {
        code_cells(notebook)
            .iter()
            .map(|(source, _)| self.run(source))
            .collect()
    }

    fn reply(&mut self) -> Value {
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        serde_json::from_str(&line).expect("the kernel's driver ended; its error is above")
    }
}

impl Drop for Kernel {
    fn drop(&mut self) {
        // Waiting closes the driver's input, on which it shuts the kernel down.
        self.driver.wait().ok();
    }
}
