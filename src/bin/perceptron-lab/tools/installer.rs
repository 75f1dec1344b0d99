//! Installing parts side by side, with progress shown, so that an interrupted run can be resumed.

use super::Tools;
use crate::{files, process};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::fs::{self, File};
use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

/// How hard to look for damage.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// Only that each part was finished and is there.
    Quick,
    /// Also that each part runs.
    Thorough,
}

type Step<'a, T> = Box<dyn Fn(T) -> Result<()> + Sync + 'a>;

/// One thing that the launcher installs.
pub struct Part<'a> {
    pub name: &'static str,
    /// Written last, with `version` in it, so that only a finished part has it.
    pub stamp: PathBuf,
    pub version: String,
    pub probe: Step<'a, Depth>,
    pub install: Step<'a, Log>,
}

impl<'a> Part<'a> {
    pub fn check(&self, depth: Depth) -> Result<()> {
        ensure!(self.stamp.exists(), "it is not installed");
        ensure!(
            files::holds(&self.stamp, &self.version),
            "it is out of date"
        );
        (self.probe)(depth)
    }

    pub fn missing(mut parts: Vec<Part<'a>>, depth: Depth) -> Vec<Part<'a>> {
        parts.retain(|part| part.check(depth).is_err());
        parts
    }
}

/// The sole right to change the tools folder.
pub struct Installer {
    lock: File,
    logs: PathBuf,
}

impl Installer {
    pub fn wait_for_turn(tools: &Tools) -> Result<Installer> {
        let lock = files::wait_for_lock(&tools.dir.join("setup.lock"), "set-up")?;
        Ok(Installer {
            lock,
            logs: tools.dir.join("logs"),
        })
    }

    pub fn install(&self, parts: &[Part]) -> Result<()> {
        if parts.is_empty() {
            return Ok(());
        }
        let names: Vec<&str> = parts.iter().map(|part| part.name).collect();
        eprintln!("Setting up {}.", names.join(", "));
        let failures: Vec<String> = thread::scope(|scope| {
            let jobs: Vec<_> = parts
                .iter()
                .map(|part| scope.spawn(|| self.install_one(part)))
                .collect();
            self.show_progress(|| {
                let running = parts
                    .iter()
                    .zip(&jobs)
                    .filter(|(_, job)| !job.is_finished());
                running.map(|(part, _)| part).collect()
            });
            let results = jobs
                .into_iter()
                .map(|job| job.join().unwrap_or(Err(anyhow!("it crashed"))));
            results
                .filter_map(Result::err)
                .map(|error| format!("{error:#}"))
                .collect()
        });
        ensure!(failures.is_empty(), failures.join("\n\n"));
        Ok(())
    }

    fn install_one(&self, part: &Part) -> Result<()> {
        let log = Log {
            path: self.log_path(part),
            lock: self.lock.try_clone()?,
        };
        files::write(&log.path, "")?;
        files::remove(&part.stamp)?;
        (part.install)(log).with_context(|| format!("cannot set up {}", part.name))?;
        files::write(&part.stamp, &part.version)
    }

    fn log_path(&self, part: &Part) -> PathBuf {
        self.logs.join(format!(
            "{}.log",
            part.name.replace(|c: char| !c.is_alphanumeric(), "-")
        ))
    }

    fn show_progress<'a>(&self, running: impl Fn() -> Vec<&'a Part<'a>>) {
        let (start, terminal) = (Instant::now(), std::io::stderr().is_terminal());
        let mut next = 1;
        while !running().is_empty() {
            thread::sleep(Duration::from_millis(50));
            let seconds = start.elapsed().as_secs();
            if seconds >= next {
                if next == 1 {
                    eprintln!(
                        "This can take some minutes. If you stop it, the next run carries on."
                    );
                }
                next = seconds + if terminal { 1 } else { 20 };
                let states: Vec<String> = running().iter().map(|part| self.state(part)).collect();
                let line = format!(
                    "[{}:{:02}] {}",
                    seconds / 60,
                    seconds % 60,
                    states.join(", ")
                );
                if terminal {
                    eprint!("\r{line:78.78}")
                } else {
                    eprintln!("{line}")
                }
            }
        }
        if terminal {
            eprint!("\r{:78}\r", "");
        }
    }

    fn state(&self, part: &Part) -> String {
        let log = fs::read_to_string(self.log_path(part)).unwrap_or_default();
        match log.matches("Compiling ").count() + log.matches("Collecting ").count() {
            0 => part.name.to_owned(),
            packages => format!("{} ({packages} packages)", part.name),
        }
    }
}

/// Where one part's programs write.
pub struct Log {
    path: PathBuf,
    lock: File,
}

impl Log {
    pub fn run(&self, command: &mut Command) -> Result<()> {
        let file = File::options().append(true).open(&self.path)?;
        // Holding the lock as its input, a program that outlives a killed launcher keeps the next one waiting.
        command
            .stdin(self.lock.try_clone()?)
            .stdout(file.try_clone()?)
            .stderr(file);
        let program = command.get_program().display().to_string();
        if !command
            .status()
            .with_context(|| format!("cannot run {program}"))?
            .success()
        {
            let log = fs::read(&self.path)?;
            let end = process::last_lines(&String::from_utf8_lossy(&log));
            bail!(
                "{program} failed:\n{end}\nThe whole log is {}",
                self.path.display()
            );
        }
        Ok(())
    }
}
