//! The lessons and the crate's source, carried inside the binary.

use anyhow::{Context, Result};
use std::collections::BTreeMap;
use toml::{Table, Value};

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/bundle.rs"));

/// Set for the kernel's rust-analyzer but not for its builds.
pub const ANALYSIS_CFG: &str = "perceptron_lab_analysis";
/// The dependencies whose types appear in the crate's interface.
const PUBLIC_DEPENDENCIES: [&str; 1] = ["ndarray"];

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The files whose path starts with `prefix`.
pub fn under(prefix: &str) -> Files {
    let chosen = FILES.iter().filter(|(path, _)| path.starts_with(prefix));
    chosen
        .map(|&(path, bytes)| (path.to_owned(), bytes.to_vec()))
        .collect()
}

/// The crate without its launcher.
pub fn library() -> Result<Files> {
    let mut files = under("src/");
    files.extend(under("Cargo.lock"));
    let manifest = library_manifest(toml::from_slice(&under("Cargo.toml")["Cargo.toml"])?);
    files.insert(
        "Cargo.toml".into(),
        manifest
            .context("unexpected Cargo.toml")?
            .to_string()
            .into(),
    );
    Ok(files)
}

fn library_manifest(full: Table) -> Option<Table> {
    let mut package = full.get("package")?.as_table()?.clone();
    package
        .retain(|key, _| ["name", "version", "edition", "rust-version", "license"].contains(&key));
    let mut features = full.get("features")?.as_table()?.clone();
    features.retain(|name, _| !["default", "launcher"].contains(&name));
    let enabled: Vec<&Value> = features
        .values()
        .flat_map(Value::as_array)
        .flatten()
        .collect();

    let (mut public, mut private, mut locked) = (Table::new(), Table::new(), Table::new());
    for (name, dependency) in full.get("dependencies")?.as_table()?.clone() {
        if let Some(mut always) = dependency.as_table().cloned()
            && always.remove("optional").is_some()
        {
            if !enabled.contains(&&format!("dep:{name}").into()) {
                continue;
            }
            locked.insert(name.clone(), always.into());
        }
        let is_public = PUBLIC_DEPENDENCIES.contains(&name.as_str());
        if is_public { &mut public } else { &mut private }.insert(name, dependency);
    }
    let targets = table([
        // rust-analyzer reads every dependency that it can see, at every kernel start.
        (
            &format!("cfg(not({ANALYSIS_CFG}))"),
            table([("dependencies", private)]),
        ),
        // Never built, but stays in the lock file: turning a feature on then needs no network.
        ("cfg(any())", table([("dependencies", locked)])),
    ]);
    Some(table([
        ("package", package),
        ("features", features),
        ("dependencies", public),
        ("target", targets),
    ]))
}

fn table<const N: usize>(entries: [(&str, Table); N]) -> Table {
    entries
        .into_iter()
        .map(|(key, value)| (key.to_owned(), Value::Table(value)))
        .collect()
}
