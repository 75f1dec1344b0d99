//! What a file turned out to hold.

use crate::data::dataset::Dataset;
use crate::own_data::words::{listed, shorten};
use std::fmt;

/// The data of a file, and what was understood on the way.
#[derive(Clone, Debug, PartialEq)]
pub struct CsvTable {
    /// The rows of the two classes.
    pub data: Dataset,
    /// The character between cells.
    pub delimiter: char,
    /// The line that names the columns, if one does. Lines count from 1, as in an editor.
    pub header_line: Option<usize>,
    /// Each line skipped above the table, with its text.
    pub titles: Vec<(usize, String)>,
    /// The columns that became features.
    pub features: Vec<CsvColumn>,
    /// The column that became the label.
    pub label: CsvColumn,
    /// The columns that became neither.
    pub unused: Vec<CsvColumn>,
    /// The classes that became 0 and 1.
    pub classes: [ClassCount; 2],
    /// The other classes, whose rows are not in `data`.
    pub left_out: Vec<ClassCount>,
}

/// A column of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CsvColumn {
    /// Its place, from 1.
    pub number: usize,
    /// Its name in the header; empty if it has none.
    pub name: String,
}

impl CsvColumn {
    /// Its name, or else its number after `prefix`.
    pub(super) fn name_or(&self, prefix: &str) -> String {
        match self.name.as_str() {
            "" => format!("{prefix}{}", self.number),
            name => name.to_owned(),
        }
    }
}

impl fmt::Display for CsvColumn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name.as_str() {
            "" => write!(f, "{}", self.number),
            name => write!(f, "{} \"{}\"", self.number, shorten(name)),
        }
    }
}

/// A cell of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CsvCell {
    /// The line on which its row starts, from 1, as an editor counts.
    pub line: usize,
    /// Its column.
    pub column: CsvColumn,
    /// What it holds.
    pub text: String,
}

/// A class, and how many rows have it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassCount {
    /// The label as the file writes it.
    pub name: String,
    /// The number of its rows.
    pub rows: usize,
}

/// In English and in Korean.
pub(super) fn list_classes(classes: &[ClassCount]) -> [String; 2] {
    let en = |class: &ClassCount| match (shorten(&class.name), class.rows) {
        (name, 1) => format!("\"{name}\" (1 row)"),
        (name, rows) => format!("\"{name}\" ({rows} rows)"),
    };
    let ko = |class: &ClassCount| format!("\"{}\"({}행)", shorten(&class.name), class.rows);
    [
        listed(classes.iter().map(en)),
        listed(classes.iter().map(ko)),
    ]
}
