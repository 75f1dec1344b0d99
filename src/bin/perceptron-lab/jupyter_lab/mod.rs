//! What the course changes in JupyterLab, on a learner's machine and on the class server alike.

use crate::files;
use anyhow::Result;
use serde_json::{Value, json};
use std::path::Path;

macro_rules! carried {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("extension/", $name)))),*] };
}

/// The browser loads these as they are, so there is nothing to build.
const EXTENSION: [(&str, &str); 11] = carried![
    "entry.js",
    "jupyterlab.js",
    "saving.js",
    "warning.js",
    "warning.css",
    "slides.js",
    "presentation.js",
    "fit.js",
    "keys.js",
    "controls.js",
    "slides.css"
];
/// entry.js registers the extension under the same name.
const EXTENSION_NAME: &str = "perceptron-lab";

/// Default settings: no pop-ups, no requests to the outside, and pages shown as pages.
pub fn defaults() -> Value {
    json!({
        "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": false},
        "@jupyterlab/docmanager-extension:plugin": {"defaultViewers": {"markdown": "Markdown Preview"}},
        // Errors name a line of the cell.
        "@jupyterlab/notebook-extension:tracker": {"codeCellConfig": {"lineNumbers": true}},
    })
}

/// Writes the extension, which saves edits and shows slides, into one of Jupyter's data folders.
pub fn install_extension(data_dir: &Path) -> Result<()> {
    let dir = data_dir.join("labextensions").join(EXTENSION_NAME);
    // Browsers keep these files without asking again, so each version has its own address.
    let version = &files::digest(EXTENSION.map(|(_, text)| text).concat())[..16];
    let current = dir.join(version);
    for (name, text) in EXTENSION {
        files::write(&current.join(name), text)?;
    }
    let package = json!({
        "name": EXTENSION_NAME,
        "version": env!("CARGO_PKG_VERSION"),
        "description": "Saves each edit, and presents a notebook as slides",
        "jupyterlab": {"_build": {"load": format!("{version}/entry.js"), "extension": "./extension"}},
    });
    files::write(&dir.join("package.json"), format!("{package:#}\n"))?;
    files::children(&dir)
        .iter()
        .filter(|child| child.is_dir() && **child != current)
        .try_for_each(|older| files::remove(older))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_version_of_the_extension_is_replaced() -> Result<()> {
        let data_dir = tempfile::tempdir()?;
        let dir = data_dir.path().join("labextensions/perceptron-lab");
        files::write(&dir.join("older/entry.js"), "")?;
        files::write(&dir.join("package.json"), "{}")?;
        install_extension(data_dir.path())?;

        let package: Value = serde_json::from_slice(&std::fs::read(dir.join("package.json"))?)?;
        let entry = package["jupyterlab"]["_build"]["load"].as_str().unwrap();
        assert!(files::holds(&dir.join(entry), EXTENSION[0].1));
        assert!(!dir.join("older").exists());
        Ok(())
    }
}
