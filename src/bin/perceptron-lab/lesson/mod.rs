//! Lessons: from one source file to each edition's notebook.

mod dependency;
mod edition;
pub mod notebook;
mod quiz;
mod source;
pub mod verify;

pub use dependency::Dependency;
pub use edition::Edition;
pub use quiz::Quiz;
pub use source::{Kind, Lesson};

/// A language of the course.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::En, Lang::Ko];

    pub fn of_system() -> Lang {
        match sys_locale::get_locale() {
            Some(locale) if locale.split('-').next() == Some("ko") => Lang::Ko,
            _ => Lang::En,
        }
    }

    /// The edition that a cell's `use` line chooses.
    pub fn imported_by(cell: &str) -> Option<Lang> {
        let imports = |line: &str, lang| {
            line.trim()
                .starts_with(&format!("use perceptron_lab::{lang}::"))
        };
        let mut languages = Lang::ALL.into_iter();
        languages.find(|&lang| cell.lines().any(|line| imports(line, lang)))
    }

    pub fn pick<T>(self, en: T, ko: T) -> T {
        match self {
            Lang::En => en,
            Lang::Ko => ko,
        }
    }
}

impl std::fmt::Display for Lang {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.pick("en", "ko"))
    }
}
