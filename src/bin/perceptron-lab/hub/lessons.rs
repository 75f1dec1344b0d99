//! Each learner's own notebooks, which load the shared crate. Written by the learner, not by root.

use super::access;
use super::install::{KERNEL, KERNEL_TITLE};
use crate::bundle::Files;
use crate::course::record::Record;
use crate::lesson::{Dependency, Lesson, notebook};
use crate::tools::Tools;
use crate::{files, process};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

/// In the learner's home. Not the usual course folder, whose notebooks load a crate of their own.
pub const FOLDER: &str = "perceptron-class";

pub fn deliver_then(tools: &Tools, command: &[OsString]) -> Result<()> {
    let delivered = deliver(tools);
    let Some((program, arguments)) = command.split_first() else {
        return delivered;
    };
    // A learner whose disk is full must still get in, to make room.
    if let Err(error) = delivered {
        eprintln!("The lessons were not delivered: {error:#}");
    }
    process::become_(Command::new(program).args(arguments))
}

/// Writes a copy of a notebook beside it, with `-server` added to its name.
pub fn adapt(tools: &Tools, path: &Path) -> Result<()> {
    let original = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let adapted = for_server(tools, &original)
        .with_context(|| format!("{} is not a notebook of this course", path.display()))?;
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push("-server.ipynb");
    let copy = std::path::absolute(path)?.with_file_name(name);
    ensure!(
        !copy.exists() || files::holds(&copy, &adapted),
        "{} already exists; move it away first",
        copy.display()
    );
    files::write(&copy, adapted)?;
    println!("Hand out {}", copy.display());
    Ok(())
}

fn deliver(tools: &Tools) -> Result<()> {
    ensure!(
        tools.shared_crate().exists(),
        "there is no class server in {}. As root, run: perceptron-lab hub install",
        tools.dir.display()
    );
    let (dir, shipped) = (files::home()?.join(FOLDER), server_edition(tools)?);
    access::make_private_folder(&dir)?;
    let mut record = Record::open(&dir)?;
    record.deliver(&shipped)?;
    record.withdraw_all_but(&shipped)?;
    println!("Your lessons are in {}", dir.display());
    Ok(())
}

/// A course folder's notebooks, without the crate.
fn server_edition(tools: &Tools) -> Result<Files> {
    let mut edition = Lesson::for_learners()?;
    for contents in edition.values_mut() {
        if let Some(adapted) = for_server(tools, contents) {
            *contents = adapted.into();
        }
    }
    Ok(edition)
}

/// `None` for anything but a notebook that loads the crate.
fn for_server(tools: &Tools, contents: &[u8]) -> Option<String> {
    let mut saved: Value = serde_json::from_slice(contents).ok()?;
    let shared = Dependency {
        path: tools.shared_crate().display().to_string(),
        ..Dependency::of_notebook(&saved)?
    };
    for cell in saved["cells"].as_array_mut()? {
        let source = notebook::source(cell);
        let loads_the_crate = |line: &&str| line.starts_with(":dep perceptron-lab");
        if let Some(line) = source.lines().find(loads_the_crate) {
            cell["source"] = notebook::lines(&source.replace(line, &format!(":dep {shared}")));
        }
    }
    saved["metadata"].as_object_mut()?.insert(
        "kernelspec".into(),
        json!({"name": KERNEL, "display_name": KERNEL_TITLE, "language": "rust"}),
    );
    Some(notebook::to_text(&saved))
}
