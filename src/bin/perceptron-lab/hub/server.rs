//! Configuring and starting JupyterHub.

use super::install::{self, ENVIRONMENT, KERNEL};
use super::{StartOptions, access, accounts, lessons};
use crate::lesson::{Lang, Lesson};
use crate::tools::{HOME_VARIABLE, Tools};
use crate::{files, jupyter, jupyter_lab, process};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::fs::File;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::Command;

/// JupyterHub's own proxy, which runs on Node.js. Its Python namesake has no TLS, and passes on
/// only ten requests at a time.
const PROXY: &str = "configurable-http-proxy";
/// Where Debian keeps the proxy's modules. A Node.js from elsewhere does not look there.
const DEBIAN_MODULES: (&str, &str) = ("NODE_PATH", "/usr/share/nodejs");
/// Seconds. A whole class starts at the same moment, which takes longer than Jupyter expects.
const PATIENCE: u32 = 300;

pub fn start(tools: &Tools, options: &StartOptions, lang: Lang) -> Result<()> {
    let address = SocketAddr::new(options.ip, options.port);
    ensure!(
        options.ip.is_loopback() || options.certificate.is_some(),
        "on {address}, passwords would cross the network unencrypted. Add --certificate and --key"
    );
    accounts::need_root("start each learner's JupyterLab under their account")?;
    install::check(tools)?;
    process::output(Command::new(PROXY).arg("--version").envs([DEBIAN_MODULES])).context(
        "JupyterHub's proxy is missing. Run: apt install node-configurable-http-proxy\n\
         (On other systems: npm install -g configurable-http-proxy)\n",
    )?;
    process::output(Command::new("/usr/sbin/nft").args(["list", "tables"])).context(
        "nftables keeps learners out of each other's kernels. Run: apt install nftables\n",
    )?;
    let settings = hub_settings(tools, options, lang)?;

    // It holds the key to everyone's login cookies.
    let state = tools.dir.join("hub-state");
    access::make_private_folder(&state)?;
    // After a crash the port is held by the old proxy, which JupyterHub stops by itself.
    if !state.join("jupyterhub-proxy.pid").exists() {
        TcpListener::bind(address).with_context(|| {
            format!("cannot listen on {address}; choose another --ip or --port")
        })?;
    }
    files::write(&state.join("settings.json"), format!("{settings:#}\n"))?;
    let config = state.join("jupyterhub_config.py");
    files::write(&config, include_str!("jupyterhub_config.py"))?;
    configure_jupyterlab(tools, lang)?;

    println!(
        "Starting the server at {}. Press Ctrl-C here to stop.",
        url(options)
    );
    process::become_(
        jupyter::command_in(&ENVIRONMENT, tools, "jupyterhub")
            .arg("--config")
            .arg(config)
            .args(&options.jupyterhub_options)
            .envs([DEBIAN_MODULES])
            .current_dir(state),
    )
}

fn url(options: &StartOptions) -> String {
    let scheme = options.certificate.as_ref().map_or("http", |_| "https");
    format!("{scheme}://{}/", SocketAddr::new(options.ip, options.port))
}

fn hub_settings(tools: &Tools, options: &StartOptions, lang: Lang) -> Result<Value> {
    let readable = |file: &Option<PathBuf>| -> Result<PathBuf> {
        let Some(file) = file else {
            return Ok(PathBuf::new());
        };
        File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
        Ok(std::path::absolute(file)?)
    };
    let internal = |after: u16| format!("http://127.0.0.1:{}", options.port + after);
    let learners_server = ENVIRONMENT.bin(tools).join("jupyterhub-singleuser");
    let path = format!(
        "{}:/usr/local/bin:/usr/bin:/bin",
        tools.dir.join("bin").display()
    );
    Ok(json!({
        "JupyterHub": {
            "bind_url": url(options),
            "hub_bind_url": internal(2),
            "ssl_cert": readable(&options.certificate)?,
            "ssl_key": readable(&options.key)?,
            "authenticator_class": "pam",
            "spawner_class": "localprocess",
        },
        "PAMAuthenticator": {"allowed_groups": [accounts::GROUP], "delete_invalid_users": true},
        "ConfigurableHTTPProxy": {"api_url": internal(1), "log_level": "warn"},
        "LocalProcessSpawner": {
            "cmd": [tools.launcher(), "hub", "lessons", "--", learners_server],
            "default_url": format!("/lab/tree/{}/{}", lessons::FOLDER, Lesson::first_path(lang)?),
            "env_keep": [],
            "environment": {
                HOME_VARIABLE: tools.dir,
                "JUPYTER_PATH": install::class_dir(tools),
                "JUPYTER_CONFIG_PATH": install::class_dir(tools),
                "LANG": "C.UTF-8",
                "PATH": path,
            },
            "http_timeout": PATIENCE,
            "start_timeout": PATIENCE,
        },
    }))
}

fn configure_jupyterlab(tools: &Tools, lang: Lang) -> Result<()> {
    let server = json!({
        "LabApp": {"extension_manager": "readonly"},
        "KernelSpecManager": {"allowed_kernelspecs": [KERNEL]},
        "MappingKernelManager": {
            "default_kernel_name": KERNEL,
            "kernel_info_timeout": PATIENCE,
            // Kernels take most of the memory. This ends only those whose notebook is closed.
            "cull_idle_timeout": 15 * 60,
        },
    });
    let mut lab = jupyter_lab::defaults();
    lab["@jupyterlab/translation-extension:plugin"] = json!({"locale": lang.pick("en", "ko_KR")});
    let dir = install::class_dir(tools);
    for (name, settings) in [
        ("jupyter_server_config.json", server),
        ("labconfig/default_setting_overrides.json", lab),
    ] {
        files::write(&dir.join(name), format!("{settings:#}\n"))?;
    }
    jupyter_lab::install_extension(&dir)?;
    access::share(&dir)
}
