//! How a notebook names the crate. The kernel loads it ahead in exactly these words, because any
//! difference makes evcxr read all dependencies again.

use super::notebook;
use std::fmt;

pub struct Dependency {
    pub path: String,
    pub own_data: bool,
    /// Whether ndarray, rand and plotters are loaded under their own names too.
    pub libraries: bool,
}

impl Dependency {
    /// The crate, seen from notebooks/en or notebooks/ko.
    pub const BESIDE_NOTEBOOKS: &str = "../..";

    /// With the crate's own versions and features, so that its build serves for them too.
    const LIBRARIES: [&str; 3] = [
        r#"ndarray = "0.17""#,
        r#"rand = { version = "0.10", default-features = false }"#,
        r#"plotters = { version = "0.3", default-features = false }"#,
    ];

    /// The `:dep` lines that load it.
    pub fn commands(&self) -> String {
        let libraries = Dependency::LIBRARIES.iter().filter(|_| self.libraries);
        libraries.fold(format!(":dep {self}"), |lines, library| {
            format!("{lines}\n:dep {library}")
        })
    }

    /// What a saved notebook's `:dep perceptron-lab` line asks for.
    pub fn of_notebook(saved: &serde_json::Value) -> Option<Dependency> {
        let sources: Vec<String> = notebook::code_cells(saved).map(notebook::source).collect();
        let mut lines = sources.iter().flat_map(|source| source.lines());
        let line = lines.find(|line| line.starts_with(":dep perceptron-lab"))?;
        let table: toml::Table = line.strip_prefix(":dep ")?.parse().ok()?;
        let settings = table.get("perceptron-lab")?;
        let path = settings.get("path")?.as_str()?.to_owned();
        Some(Dependency {
            path,
            own_data: settings.get("features").is_some(),
            libraries: Dependency::LIBRARIES
                .iter()
                .all(|own| sources.iter().any(|cell| cell.contains(own))),
        })
    }
}

impl fmt::Display for Dependency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A JSON string is also a TOML string, in the double quotes that evcxr looks for.
        let path = serde_json::Value::from(self.path.as_str());
        let features = if self.own_data {
            r#", features = ["own-data"]"#
        } else {
            ""
        };
        write!(
            f,
            "perceptron-lab = {{ path = {path}, default-features = false{features} }}"
        )
    }
}
