//! The Rust installation, remembered so that a kernel can start with a bare PATH.

use super::{Tools, is_at_least};
use crate::{files, process};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;

const OLDEST_RUST: &str = env!("CARGO_PKG_RUST_VERSION");
const INSTALL_A_LINKER: &str = if cfg!(target_os = "macos") {
    "xcode-select --install"
} else if cfg!(windows) {
    "winget install Microsoft.VisualStudio.2022.BuildTools --override \"--passive --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended\""
} else {
    "sudo apt install build-essential   (Fedora: sudo dnf install gcc)"
};
const LIBRARY_PATH: &str = if cfg!(target_os = "macos") {
    "DYLD_LIBRARY_PATH"
} else {
    "LD_LIBRARY_PATH"
};

pub struct Toolchain {
    pub host: String,
    pub sysroot: PathBuf,
    pub cargo_home: PathBuf,
    path: String,
}

impl Toolchain {
    pub fn find() -> Result<Toolchain> {
        let about = process::output(Command::new("rustc").arg("-vV"))
            .context("Rust is missing. Install it from https://rustup.rs")?;
        let field = |name| {
            about
                .lines()
                .find_map(|line| line.strip_prefix(name))
                .unwrap_or_default()
        };
        let release = field("release: ");
        ensure!(
            is_at_least(release, OLDEST_RUST),
            "Rust {release} is too old: the kernel needs {OLDEST_RUST}. Run: rustup update stable"
        );
        Ok(Toolchain {
            host: field("host: ").to_owned(),
            sysroot: process::output(Command::new("rustc").args(["--print", "sysroot"]))?.into(),
            cargo_home: match env::var_os("CARGO_HOME") {
                Some(dir) => std::path::absolute(dir)?,
                None => files::home()?.join(".cargo"),
            },
            path: env::var("PATH").unwrap_or_default(),
        })
    }

    pub fn save(&self, tools: &Tools) -> Result<()> {
        let Toolchain {
            host,
            sysroot,
            cargo_home,
            path,
        } = self;
        let saved =
            json!({"host": host, "sysroot": sysroot, "cargo_home": cargo_home, "path": path});
        files::write(&tools.dir.join("toolchain.json"), saved.to_string())
    }

    pub fn load(tools: &Tools) -> Result<Toolchain> {
        let saved = files::read(&tools.dir.join("toolchain.json"))?.unwrap_or_default();
        let saved: Value = serde_json::from_slice(&saved).unwrap_or_default();
        let field = |name: &str| {
            saved[name]
                .as_str()
                .context("the tools are not set up; run the launcher's `setup`")
        };
        Ok(Toolchain {
            host: field("host")?.into(),
            sysroot: field("sysroot")?.into(),
            cargo_home: field("cargo_home")?.into(),
            path: field("path")?.into(),
        })
    }

    /// Changes when the compiler is updated.
    pub fn fingerprint(&self) -> String {
        files::fingerprint([self.rustc()])
    }

    /// A program that uses this toolchain, without the user's build settings, which would make
    /// the prebuilt crate stale.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Result<Command> {
        let mut command = Command::new(program);
        let settings = [
            "CARGO_PROFILE_",
            "CARGO_BUILD_",
            "CARGO_TARGET_",
            "CARGO_INCREMENTAL",
            "CARGO_ENCODED_",
            "RUSTFLAGS",
        ];
        for (name, _) in env::vars_os() {
            if settings
                .iter()
                .any(|setting| name.to_string_lossy().starts_with(setting))
            {
                command.env_remove(name);
            }
        }
        // The real binaries come first: each call through rustup's proxies costs 10 ms or more.
        let path = [self.sysroot.join("bin")]
            .into_iter()
            .chain(env::split_paths(&self.path));
        command
            .env("PATH", env::join_paths(path)?)
            .env("RUSTC", self.rustc())
            .env("RUSTUP_TOOLCHAIN", &self.sysroot)
            .env("CARGO_HOME", &self.cargo_home)
            .env("CARGO_TERM_COLOR", "never");
        // Cells load the standard library at run time. The relative path to it that rustc records
        // is off by one folder once cargo has moved the cell out of `deps`.
        if cfg!(unix) {
            let std = self.sysroot.join(format!("lib/rustlib/{}/lib", self.host));
            let others = env::var_os(LIBRARY_PATH).filter(|others| !others.is_empty());
            let folders = [std]
                .into_iter()
                .chain(others.iter().flat_map(env::split_paths));
            command.env(LIBRARY_PATH, env::join_paths(folders)?);
        }
        Ok(command)
    }

    pub fn check_linker(&self, tools: &Tools) -> Result<()> {
        let folder = tools
            .dir
            .join(format!("linker-check-{}", std::process::id()));
        files::write(&folder.join("empty.rs"), "fn main() {}")?;
        let linked = process::output(
            self.command(self.rustc())?
                .arg("empty.rs")
                .current_dir(&folder),
        );
        files::remove(&folder)?;
        linked
            .map(drop)
            .with_context(|| format!("Rust has no working linker. Run: {INSTALL_A_LINKER}\n"))
    }

    /// The standard library's source, from which the kernel works out types.
    pub fn std_source(&self) -> Result<PathBuf> {
        let given = env::var_os("RUST_SRC_PATH").map(PathBuf::from);
        let mut places = given
            .into_iter()
            .chain([self.sysroot.join("lib/rustlib/src/rust/library")]);
        places.find(|place| place.join("core/src/lib.rs").exists()).context(
            "rust-src is missing. Run: rustup component add rust-src\n\
             (Without rustup, install your system's rust-src package, or set RUST_SRC_PATH to its `library` folder.)",
        )
    }

    pub fn add_std_source(&self) -> Result<()> {
        if self.std_source().is_err() {
            eprintln!("Adding rust-src, which the kernel needs.");
            if let Err(error) =
                process::output(Command::new("rustup").args(["component", "add", "rust-src"]))
            {
                eprintln!("{error:#}");
            }
        }
        self.std_source().map(drop)
    }

    fn rustc(&self) -> PathBuf {
        self.sysroot.join(format!("bin/rustc{EXE_SUFFIX}"))
    }
}
