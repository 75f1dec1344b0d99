//! From a file to a [`Dataset`], with an account of every row and column that is not in it.

mod classes;
mod columns;
mod error;
mod layout;
mod marks;
mod number;
mod pass;
mod rows;
mod table;
mod view;

pub use error::CsvError;
pub use table::{ClassCount, CsvCell, CsvColumn, CsvTable};

use super::words::composed;
use crate::data::dataset::Dataset;
use crate::error::require_at_most;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use classes::Classes;
use columns::Columns;
use encoding_rs::Encoding;
use layout::Layout;
use memchr::{memchr, memchr_iter, memchr2_iter};
use std::borrow::Cow;
use std::path::{Path, PathBuf};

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

impl Csv {
    /// The largest file, in bytes.
    pub const MAX_BYTES: usize = 500_000_000;
    /// The most lines in a file.
    pub const MAX_LINES: usize = 5_000_000;
    /// The longest line, in bytes.
    pub const MAX_LINE_BYTES: usize = 10_000_000;
    /// The most columns in a file.
    pub const MAX_COLUMNS: usize = layout::MAX_COLUMNS;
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
        let lines = count_lines(&bytes);
        require_at_most("lines", Csv::MAX_LINES, lines)?;
        require_at_most("bytes in a line", Csv::MAX_LINE_BYTES, longest_line(&bytes))?;
        let text = decode(&bytes)?;
        let layout = Layout::find(&text, self.label.as_deref())?;
        let columns = Columns::choose(&layout, self.label.as_deref(), self.features.as_deref())?;
        let numbers = lines.saturating_mul(columns.features.len());
        require_at_most("lines × features", Csv::MAX_NUMBERS, numbers)?;
        if let Some(mark) = self.decimal_mark.filter(|mark| !['.', ','].contains(mark)) {
            return Err(CsvError::DecimalMark { mark });
        }

        let mut classes = Classes::new(self.classes.clone())?;
        let (x, places) = pass::read(&text, &layout, &columns, &mut classes, self.decimal_mark)?;
        let pair = classes.pair()?;
        let kept = pair.map(|place| classes.found[place].clone());
        classes.found.retain(|class| !kept.contains(class));
        // In a file sorted by class, the rows that show a "header" to be data may come late.
        if let Some(line) = layout.header_line
            && kept.iter().any(|class| class.name == columns.label.name)
        {
            let mut column = columns.features[0].clone();
            let text = std::mem::take(&mut column.name);
            return Err(CsvError::HeaderOrData(CsvCell { line, column, text }));
        }
        let names = Vec::from_iter(columns.features.iter().map(|column| column.name_or("x")));
        let labels = places.iter().map(|&place| f64::from(place == pair[1]));
        Ok(CsvTable {
            data: Dataset::from_array(x, labels.collect())?
                .with_feature_names(&names)?
                .with_class_names(&kept[0].name, &kept[1].name),
            delimiter: char::from(layout.delimiter),
            header_line: layout.header_line,
            titles: layout.titles,
            features: columns.features,
            label: columns.label,
            unused: columns.unused,
            classes: kept,
            left_out: classes.found,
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
        std::fs::read(&self.path).map_err(unreadable)
    }
}

/// Counted before the bytes are decoded, so that too long a file is refused at once.
fn count_lines(bytes: &[u8]) -> usize {
    let count = |end: u8| memchr_iter(end, bytes).count();
    count(b'\n').max(count(b'\r'))
}

/// A row takes many times its size in memory before its columns can be counted.
fn longest_line(bytes: &[u8]) -> usize {
    let ends = memchr2_iter(b'\n', b'\r', bytes).chain([bytes.len()]);
    let mut start = 0;
    let lengths = ends.map(|end| end - std::mem::replace(&mut start, end + 1));
    lengths.max().unwrap_or(0)
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, CsvError> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // A megabyte from the first letter that is not ASCII settles it, and the detector is slow.
    let enough = bytes
        .len()
        .min(Encoding::ascii_valid_up_to(bytes) + 1_000_000);
    detector.feed(&bytes[..enough], enough == bytes.len());
    let encoding = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    match encoding.decode(bytes) {
        (text, _, false) if memchr(0, text.as_bytes()).is_none() => Ok(text),
        _ => Err(CsvError::NotText),
    }
}
