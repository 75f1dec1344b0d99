//! From a file to a [`Dataset`], with an account of every row and column that is not in it.

mod classes;
mod clues;
mod columns;
mod error;
mod layout;
mod lines;
mod number;
mod pass;
mod records;
mod rows;
mod view;

pub use classes::ClassCount;
pub use columns::CsvColumn;
pub use error::{CsvCell, CsvError};

use crate::Dataset;
use crate::data::huge_pages;
use crate::error::require_at_most;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use columns::Columns;
use encoding_rs::Encoding;
use layout::Layout;
use pass::Source;
use std::borrow::Cow;
use std::fs::File;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

/// A table in a text file, and which of its columns and classes to use.
///
/// ```
/// use perceptron_lab::Csv;
///
/// let table = Csv::new("notebooks/data/study-en.csv")
///     .label("result")
///     .classes("fail", "pass")
///     .features(&["study (h)", "2"])
///     .load()?;
/// assert_eq!(table.data.feature_count(), 2);
/// # Ok::<(), perceptron_lab::CsvError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Csv {
    path: PathBuf,
    label: Option<String>,
    classes: Option<[String; 2]>,
    features: Option<Vec<String>>,
    decimal_mark: Option<char>,
}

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

impl Csv {
    /// The largest file, in bytes.
    pub const MAX_BYTES: usize = 500_000_000;
    /// The most lines in a file.
    pub const MAX_LINES: usize = 5_000_000;
    /// The most columns in a file.
    pub const MAX_COLUMNS: usize = 10_000;
    /// The most that lines times features may come to.
    pub const MAX_NUMBERS: usize = 60_000_000;

    /// The file at `path`. By default its last column is the label and the rest are features.
    pub fn new(path: impl AsRef<Path>) -> Csv {
        Csv {
            path: path.as_ref().to_owned(),
            label: None,
            classes: None,
            features: None,
            decimal_mark: None,
        }
    }

    /// The column of labels, by name or by number from 1.
    pub fn label(&self, column: &str) -> Csv {
        let mut csv = self.clone();
        csv.label = Some(composed(column));
        csv
    }

    /// The classes that become 0 and 1; rows of other classes are left out.
    /// By default the smaller number, or the first name in the alphabet, becomes 0.
    pub fn classes(&self, zero: &str, one: &str) -> Csv {
        let mut csv = self.clone();
        csv.classes = Some([zero, one].map(composed));
        csv
    }

    /// The columns of features, each by name or by number from 1.
    pub fn features(&self, columns: &[&str]) -> Csv {
        let mut csv = self.clone();
        csv.features = Some(columns.iter().map(|c| composed(c)).collect());
        csv
    }

    /// `'.'` or `','`, for a file that does not show whether `1,234` is near 1 or over 1000.
    pub fn decimal_mark(&self, mark: char) -> Csv {
        let mut csv = self.clone();
        csv.decimal_mark = Some(mark);
        csv
    }

    /// Reads the file.
    pub fn load(&self) -> Result<CsvTable, CsvError> {
        let bytes = self.read_bytes()?;
        let text = decode(&bytes)?;
        let pieces = lines::pieces(&text);
        if pieces.iter().any(|piece| piece.has_nul) {
            return Err(CsvError::NotText);
        }
        let lines = pieces.iter().map(|piece| piece.line_breaks).sum();
        require_at_most("lines", Csv::MAX_LINES, lines)?;
        let layout = Layout::find(&text, self.label.as_deref())?;
        let columns = Columns::choose(&layout, self)?;
        let numbers = lines.saturating_mul(columns.features.len());
        require_at_most("lines × features", Csv::MAX_NUMBERS, numbers)?;

        let (data, classes, left_out) = rows::read(&Source {
            text: &text,
            pieces: &pieces,
            layout: &layout,
            columns: &columns,
            csv: self,
        })?;
        Ok(CsvTable {
            data,
            delimiter: char::from(layout.delimiter),
            header_line: layout.header_line,
            titles: layout.titles,
            features: columns.features,
            label: columns.label,
            unused: columns.unused,
            classes,
            left_out,
        })
    }

    fn read_bytes(&self) -> Result<Vec<u8>, CsvError> {
        let unreadable = |cause: std::io::Error| CsvError::Unreadable {
            path: self.path.clone(),
            cause: cause.to_string(),
        };
        if !self.path.is_file() {
            // The full path shows a learner which folder a notebook's paths start from.
            let path = std::path::absolute(&self.path).unwrap_or_else(|_| self.path.clone());
            return Err(CsvError::NoFile { path });
        }
        let size = self.path.metadata().map_err(unreadable)?.len();
        let size = usize::try_from(size).unwrap_or(usize::MAX);
        require_at_most("bytes", Csv::MAX_BYTES, size)?;
        let mut bytes = huge_pages::zeros(size);
        let file = File::open(&self.path).map_err(unreadable)?;
        fill(&mut bytes, file).map_err(unreadable)?;
        Ok(bytes)
    }
}

/// Reads on every core, through one handle: a file that is replaced meanwhile stays the old one.
#[cfg(unix)]
fn fill(bytes: &mut [u8], file: File) -> std::io::Result<()> {
    use std::os::unix::fs::FileExt;
    const PART: usize = 4 << 20;
    let parts = bytes.chunks_mut(PART).zip((0..).step_by(PART));
    let results = crate::cores::map(parts, |(part, start)| file.read_exact_at(part, start));
    results.into_iter().collect()
}

#[cfg(not(unix))]
fn fill(bytes: &mut [u8], mut file: File) -> std::io::Result<()> {
    std::io::Read::read_exact(&mut file, bytes)
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, CsvError> {
    // The detector is slow, and learns nothing from plain ASCII.
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(16)..];
    let sample = &rest[..rest.len().min(16_384)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == rest.len());
    let encoding = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    match encoding.decode(bytes) {
        (text, _, false) => Ok(text),
        _ => Err(CsvError::NotText),
    }
}

/// A name in one spelling. macOS may store Hangul and accents letter by letter, which looks the same.
fn composed(name: &str) -> String {
    name.trim().nfc().collect()
}
