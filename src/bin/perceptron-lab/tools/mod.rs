//! The per-user folder of installed tools, and setting it up.

mod evcxr;
mod installer;
pub mod python;
mod std_source;
pub mod toolchain;
pub mod warm;

use crate::{bundle, files, jupyter, kernel};
use anyhow::{Context, Result};
pub use installer::{Depth, Installer, Log, Part};
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use toolchain::Toolchain;

pub const HOME_VARIABLE: &str = "PERCEPTRON_LAB_HOME";

pub struct Tools {
    pub dir: PathBuf,
}

impl Tools {
    pub fn locate() -> Result<Tools> {
        let dir = match std::env::var_os(HOME_VARIABLE).filter(|dir| !dir.is_empty()) {
            Some(dir) => std::path::absolute(dir)?,
            None => Tools::default_dir()?,
        };
        Ok(Tools { dir })
    }

    pub fn default_dir() -> Result<PathBuf> {
        Ok(files::home()?.join(".perceptron-lab"))
    }

    pub fn evcxr(&self) -> PathBuf {
        self.dir
            .join(format!("evcxr/bin/evcxr_jupyter{EXE_SUFFIX}"))
    }

    /// The copy of the launcher that starts kernels, which outlives the checkout.
    pub fn launcher(&self) -> PathBuf {
        self.dir.join(format!("bin/perceptron-lab{EXE_SUFFIX}"))
    }

    pub fn std_source(&self) -> PathBuf {
        self.dir.join("std-source")
    }

    /// The copy of the crate for notebooks that run outside a course folder.
    pub fn shared_crate(&self) -> PathBuf {
        self.dir.join("crate")
    }

    /// Brings [`Tools::shared_crate`] up to this version, builds it, and sets up the rest.
    pub fn install_shared_crate(&self, depth: Depth) -> Result<()> {
        let (dir, library) = (self.shared_crate(), bundle::library()?);
        // A file left by another version could clash with a module of this one.
        for file in files::below(&dir) {
            if !library.keys().any(|path| dir.join(path) == file) {
                files::remove(&file)?;
            }
        }
        for (path, contents) in &library {
            files::write(&dir.join(path), contents)?;
        }
        self.set_up(Some(&dir), depth)
    }

    /// Everything that a notebook needs to load the crate in `crate_dir`.
    pub fn parts<'a>(
        &'a self,
        toolchain: &'a Toolchain,
        crate_dir: Option<&Path>,
    ) -> Result<Vec<Part<'a>>> {
        let mut parts = vec![
            evcxr::part(self, toolchain),
            python::COURSE.part(self),
            std_source::part(self, toolchain),
            kernel::spec_part(self),
        ];
        if let Some(crate_dir) = crate_dir {
            parts.push(warm::Warm::of(self, crate_dir)?.part(toolchain));
        }
        Ok(parts)
    }

    /// Checks what the long build needs, then installs whatever is missing, side by side.
    pub fn set_up(&self, crate_dir: Option<&Path>, depth: Depth) -> Result<()> {
        let toolchain = Toolchain::find()?;
        let installer = Installer::wait_for_turn(self)?;
        toolchain.save(self)?;
        let missing = Part::missing(self.parts(&toolchain, crate_dir)?, depth);
        if missing.iter().any(|part| part.name == python::COURSE.title) {
            python::find()?;
        }
        if !missing.is_empty() {
            toolchain.check_linker(self)?;
            toolchain.add_std_source()?;
        }
        installer.install(&missing)?;
        jupyter::configure(self).context("cannot write Jupyter's settings")
    }
}

fn is_at_least(version: &str, oldest: &str) -> bool {
    let numbers = |version: &str| -> Vec<u32> {
        let parts = version.split(['.', '-']);
        parts.map_while(|part| part.parse().ok()).collect()
    };
    numbers(version) >= numbers(oldest)
}
