//! Finding the delimiter, the titles, the header and the first row of data.

use super::error::CsvError;
use super::number::is_number;
use super::rows::{Rows, line_at};
use crate::error::require_at_most;
use crate::own_data::words::composed;

pub(super) const MAX_COLUMNS: usize = 10_000;
/// The layout is judged from this many rows at the top.
const SAMPLE_ROWS: usize = 200;

/// What programs write for a missing value. A row of these is data, not a header.
const MISSING: [&str; 8] = ["", "na", "n/a", "#n/a", "nan", "null", "?", "-"];

pub(super) struct Layout {
    pub delimiter: u8,
    pub titles: Vec<(usize, String)>,
    pub header_line: Option<usize>,
    /// One name for each column; empty where the file gives none.
    pub names: Vec<String>,
    /// The first rows of data.
    pub sample: Vec<SampleRow>,
}

pub(super) struct SampleRow {
    pub offset: usize,
    /// Up to the last cell that is not empty.
    cells: Vec<String>,
    /// How many of them are numbers.
    numbers: usize,
}

impl SampleRow {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> Vec<&str> {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.is_empty()).collect()
    }

    /// Whether this is a row of data typed with another delimiter, and so not a title.
    fn is_badly_split(&self, width: usize) -> bool {
        let line = self.cells.join(" ");
        let words = line.split([' ', ',', ';', '\t']);
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let numbers = words.iter().filter(|word| is_number(word)).count();
        words.len() == width && numbers + 1 >= width && (width > 2 || is_number(words[0]))
    }
}

impl Layout {
    /// `label` is the name or number that the learner gave for the label column.
    pub fn find(text: &str, label: Option<&str>) -> Result<Layout, CsvError> {
        let (delimiter, mut rows) = split_best(text)?;
        let width = usual_width(&rows).ok_or(CsvError::NoTable)?;
        let label_name = label.filter(|label| !is_number(label));
        let is_data = |at: &usize| looks_like_data(&rows[*at..], label_name);

        let first_full = (0..rows.len())
            .filter(|&at| rows[at].cells.len() >= width)
            .find(is_data)
            .ok_or(CsvError::NoTable)?;
        let header = (0..first_full)
            .filter(|at| rows[*at].filled().len() >= 2 && !is_data(at))
            .max_by_key(|&at| rows[at].cells.len().min(width));
        let start = match header {
            Some(header) => header + 1,
            None => (0..first_full)
                .find(|at| is_data(at) || rows[*at].is_badly_split(width))
                .unwrap_or(first_full),
        };

        let sample = rows.split_off(start);
        let header = header.and_then(|_| rows.pop());
        let title = |row: &SampleRow| (line_at(text, row.offset), row.filled().join(" "));
        Ok(Layout {
            delimiter,
            titles: rows.iter().map(title).collect(),
            header_line: header.as_ref().map(|row| line_at(text, row.offset)),
            names: header.map_or(vec![String::new(); width], |row| {
                row.cells.iter().map(|name| composed(name)).collect()
            }),
            sample,
        })
    }
}

/// The delimiter that yields the most numbers. A tie goes against the comma, which may be decimal.
fn split_best(text: &str) -> Result<(u8, Vec<SampleRow>), CsvError> {
    let mut best = (b',', first_rows(text, b',')?);
    for delimiter in *b"|;\t" {
        let rows = first_rows(text, delimiter)?;
        if score(&rows) >= score(&best.1) {
            best = (delimiter, rows);
        }
    }
    Ok(best)
}

/// How many numbers the rows of several cells hold, and how many such rows there are.
fn score(rows: &[SampleRow]) -> (usize, usize) {
    let split = rows.iter().filter(|row| row.cells.len() >= 2);
    (split.clone().map(|row| row.numbers).sum(), split.count())
}

fn first_rows(text: &str, delimiter: u8) -> Result<Vec<SampleRow>, CsvError> {
    let (mut row, mut rows) = (Rows::new(text, 0, delimiter), Vec::new());
    while rows.len() < SAMPLE_ROWS && row.advance() {
        require_at_most("columns", MAX_COLUMNS, row.width())?;
        let cells: Vec<String> = (0..row.width()).map(|at| row.cell(at).into()).collect();
        rows.push(SampleRow {
            offset: row.offset(),
            numbers: cells.iter().filter(|cell| is_number(cell)).count(),
            cells,
        });
    }
    Ok(rows)
}

/// The commonest width among the rows that hold a number and something else.
fn usual_width(rows: &[SampleRow]) -> Option<usize> {
    let with_numbers = rows.iter().filter(|row| row.numbers > 0);
    let widths = with_numbers.map(|row| row.cells.len()).filter(|&w| w >= 2);
    let count = |width: usize| widths.clone().filter(|&other| other == width).count();
    widths.clone().max_by_key(|&width| (count(width), width))
}

/// Whether the first of `rows` is data. In doubt it is, so that a typo is reported and not skipped.
fn looks_like_data(rows: &[SampleRow], label_name: Option<&str>) -> bool {
    let (row, below) = (&rows[0], &rows[1..]);
    let repeats = |column: usize| {
        let cell = row.cell(column);
        let has_it = |other: &SampleRow| other.cell(column) == cell && other.numbers > 0;
        !cell.is_empty() && below.iter().any(has_it)
    };
    let names_label = |cell: &String| label_name.is_some_and(|name| composed(cell) == name);
    if let Some(column) = row.cells.iter().position(names_label) {
        return repeats(column);
    }
    let is_missing = |cell: &String| MISSING.contains(&cell.to_lowercase().as_str());
    row.numbers > 0 || row.cells.iter().all(is_missing) || (0..row.cells.len()).any(repeats)
}
