//! The course's own Jupyter, kept apart from the user's settings and kernels.

use crate::course::Course;
use crate::lesson::Lang;
use crate::tools::{Tools, python};
use crate::{files, process};
use anyhow::Result;
use serde_json::{Value, json};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn data_dir(tools: &Tools) -> PathBuf {
    tools.dir.join("jupyter/data")
}

fn config_dir(tools: &Tools) -> PathBuf {
    tools.dir.join("jupyter/config")
}

/// `python -m MODULE` in the course's environment.
pub fn command(tools: &Tools, module: &str) -> Command {
    command_in(&python::COURSE, tools, module)
}

/// `python -m MODULE` in any of the launcher's environments, with the course's kernel as `rust`.
pub fn command_in(environment: &python::Environment, tools: &Tools, module: &str) -> Command {
    let mut command = environment.python(tools);
    for (name, _) in
        env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("JUPYTER"))
    {
        // The user's choice of port or token is theirs to make; their folders are not ours to use.
        if name.to_string_lossy().ends_with("_DIR") || name.to_string_lossy().ends_with("_PATH") {
            command.env_remove(name);
        }
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(
        [environment.bin(tools)]
            .into_iter()
            .chain(env::split_paths(&path)),
    );
    command
        .envs(path.map(|path| ("PATH", path)))
        .env("JUPYTER_CONFIG_DIR", config_dir(tools))
        .env("JUPYTER_DATA_DIR", data_dir(tools))
        .args(["-m", module]);
    command
}

/// Defaults for JupyterLab: no pop-ups, no requests to the outside, pages shown as pages, and slides.
pub fn lab_defaults() -> Value {
    json!({
        "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": false},
        "@jupyterlab/docmanager-extension:plugin": {"defaultViewers": {"markdown": "Markdown Preview"}},
        "@jupyterlab/shortcuts-extension:shortcuts": {"shortcuts": slide_shortcuts()},
        "jupyterlab-rise:plugin": {
            // The default theme fetches its fonts from the network.
            "theme": "white",
            "overlay": concat!("<style>", include_str!("slides.css"), "</style>"),
            "width": "1280",
            "height": "720",
            "center": false,
            "controls": false,
            "transition": "none",
            "slideNumber": "c/t",
            // Run All, which comes before presenting, leaves the last cell selected.
            "start_slideshow_at": "beginning",
        },
    })
}

fn slide_shortcuts() -> Vec<Value> {
    let on_a_cell = ".jp-Notebook.jp-mod-commandMode:not(.jp-mod-readWrite) :focus";
    // The usual Shift-Enter moves on, which would turn the slide before its result appears.
    let run_in_place = [
        "",
        " .reveal .jp-mod-editMode.jp-Notebook",
        &format!(" .reveal {on_a_cell}"),
    ]
    .map(|place| {
        let selector = format!("body.rise-enabled{place}");
        json!({"command": "notebook:run-cell", "keys": ["Shift Enter"], "selector": selector})
    });
    // These keys turn slides. They must not also fold the section under a heading out of sight.
    let no_folding = [
        ("ArrowLeft", "above-or-collapse"),
        ("ArrowRight", "below-or-expand"),
    ]
    .map(|(key, action)| {
        let command = format!("notebook:move-cursor-heading-{action}");
        json!({"command": command, "keys": [key], "selector": on_a_cell, "disabled": true})
    });
    run_in_place.into_iter().chain(no_folding).collect()
}

pub fn configure(tools: &Tools) -> Result<()> {
    let server = json!({
        // `answer_yes` makes one Ctrl-C enough.
        "ServerApp": {"ip": "127.0.0.1", "answer_yes": true, "allow_root": true},
        "LabApp": {"extension_manager": "readonly"},
        "KernelSpecManager": {"allowed_kernelspecs": ["rust"]},
        "MappingKernelManager": {"default_kernel_name": "rust"},
    });
    files::write(
        &config_dir(tools).join("jupyter_server_config.json"),
        format!("{server:#}"),
    )?;
    let defaults = config_dir(tools).join("labconfig/default_setting_overrides.json");
    files::write(&defaults, format!("{:#}", lab_defaults()))
}

pub fn set_language(tools: &Tools, lang: Lang) -> Result<()> {
    let settings = "lab/user-settings/@jupyterlab/translation-extension/plugin.jupyterlab-settings";
    let locale = json!({"locale": lang.pick("en", "ko_KR")});
    files::write(&config_dir(tools).join(settings), locale.to_string())
}

pub fn open_lab(tools: &Tools, course: &Course, lang: Lang) -> Result<()> {
    set_language(tools, lang)?;
    println!(
        "Opening the course in {}. Press Ctrl-C here to stop.",
        course.dir.display()
    );
    let first_lesson = format!(
        "--LabApp.default_url=/lab/tree/{}",
        Course::first_lesson(lang)?
    );
    // At this level the server prints its address and its problems, and nothing else.
    let quiet = "--ServerApp.log_level=ERROR";
    process::become_(
        command(tools, "jupyterlab")
            .args([&first_lesson, quiet])
            .current_dir(&course.dir),
    )
}

/// Runs a notebook in the real kernel, as if it were the file at `place`, and returns it with its outputs.
pub fn execute(tools: &Tools, notebook: &Value, place: &Path) -> Result<Value> {
    let mut nbconvert = command(tools, "nbconvert");
    nbconvert
        .args([
            "--stdin",
            "--stdout",
            "--to=notebook",
            "--execute",
            "--allow-errors",
        ])
        .args([
            "--ExecutePreprocessor.timeout=600",
            "--ExecutePreprocessor.startup_timeout=300",
        ])
        .arg("--ExecutePreprocessor.record_timing=False")
        .env("JPY_SESSION_NAME", place)
        .current_dir(place.parent().unwrap_or(place));
    let printed = process::output_from(&mut nbconvert, &notebook.to_string())?;
    // The kernel shares this output, and greets first.
    Ok(serde_json::from_str(
        &printed[printed.find('{').unwrap_or(0)..],
    )?)
}
