//! JupyterLab, started by the launcher as a learner starts it.

use super::browser::Browser;
use super::{Site, eventually, free_port};
use serde_json::Value;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

/// JavaScript for the text of every dialog, notification and warning.
pub const POP_UPS: &str =
    "all('.jp-Dialog, .Toastify__toast, .lab-unsaved p').map(popup => popup.textContent)";

pub struct Lab {
    launcher: Child,
    /// The address that the launcher printed, with its token.
    pub url: String,
    pub port: u16,
    _log: tempfile::NamedTempFile,
}

impl Lab {
    pub fn start(site: &Site, lang: &str) -> Lab {
        Lab::start_on(site, lang, free_port())
    }

    pub fn start_on(site: &Site, lang: &str, port: u16) -> Lab {
        // Otherwise JupyterLab reopens the tabs of the last run.
        fs::remove_dir_all(site.tools.join("jupyter/config/lab/workspaces")).ok();
        let log = tempfile::NamedTempFile::new().unwrap();
        let mut launcher = site.launcher(&["--lang", lang]);
        launcher
            .env("JUPYTER_PORT", port.to_string())
            .env("BROWSER", "true");
        // A background job inherits an ignored Ctrl-C, and could then never be stopped by one.
        // SAFETY: `signal` may be called between fork and exec.
        #[cfg(unix)]
        unsafe {
            std::os::unix::process::CommandExt::pre_exec(&mut launcher, || {
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                Ok(())
            });
        }
        let output = || File::options().append(true).open(log.path()).unwrap();
        let mut launcher = launcher.stdout(output()).stderr(output()).spawn().unwrap();
        let url = eventually("JupyterLab's address", || {
            let printed = fs::read_to_string(log.path()).unwrap();
            assert!(
                launcher.try_wait().unwrap().is_none(),
                "the launcher ended:\n{printed}"
            );
            let address = printed
                .split_whitespace()
                .find(|word| word.starts_with("http://127.0.0.1:"));
            address.map(str::to_owned)
        });
        Lab {
            launcher,
            url,
            port,
            _log: log,
        }
    }

    /// The address of a path on this server, with the token.
    pub fn address(&self, path: &str) -> String {
        let (_, token) = self.url.split_once('?').unwrap();
        format!("http://127.0.0.1:{}/{path}?{token}", self.port)
    }

    /// Opens a lesson alone, such as `en/02-learning.ipynb`, and waits for its kernel.
    pub fn open(&self, browser: &Browser, lesson: &str) {
        browser.visit(&(self.address(&format!("lab/tree/notebooks/{lesson}")) + "&reset"));
        browser.until("all('.jp-StatusBar-TextItem').some(item => /\\| (Idle|대기|유휴)/.test(item.textContent))");
    }
}

/// Chooses Run > Run All Cells, and does not wait for the end.
pub fn run_all(browser: &Browser) {
    browser.click("all('.lm-MenuBar-item')[3]");
    browser.click("all('.lm-Menu-item[data-command=\"runmenu:run-all\"]')[0]");
}

/// Waits until a saved file holds a text, and fails if that took three seconds.
#[track_caller]
pub fn assert_saved_in_time(file: &Path, text: &str) {
    let start = Instant::now();
    eventually(text, || {
        let (saved, waited) = (fs::read(file).unwrap_or_default(), start.elapsed());
        assert!(waited < Duration::from_secs(3), "{text:?} is not on disk");
        // Jupyter writes in place, so a part of the file may be there before the rest.
        let whole: Value = serde_json::from_slice(&saved).ok()?;
        whole.to_string().contains(text).then_some(())
    });
    println!("{text:?} was on disk after {:.2?}", start.elapsed());
}

/// Stops it as Ctrl-C does.
impl Drop for Lab {
    fn drop(&mut self) {
        Command::new("kill")
            .args(["-INT", &self.launcher.id().to_string()])
            .status()
            .ok();
        self.launcher.wait().ok();
    }
}
