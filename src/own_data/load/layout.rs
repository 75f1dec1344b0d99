//! Finding the delimiter, the titles, the header and the first row of data.

use super::clues::Clue;
use super::lines::line_at;
use super::number::{Numbers, is_number};
use super::records::Records;
use super::{Csv, CsvError, composed};
use crate::error::require_at_most;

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
    pub sample: Vec<Row>,
}

pub(super) struct Row {
    pub offset: usize,
    /// Up to the last cell that is not empty.
    cells: Vec<String>,
    /// How many of them are numbers.
    numbers: usize,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    /// Whether this is a row of data typed with another delimiter, and so not a title.
    fn is_badly_split(&self, width: usize) -> bool {
        let words = self
            .filled()
            .flat_map(|cell| cell.split([' ', ',', ';', '\t']));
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
            .filter(|at| rows[*at].filled().count() >= 2 && !is_data(at))
            .max_by_key(|&at| rows[at].cells.len().min(width));
        let start = match header {
            Some(header) => header + 1,
            None => (0..first_full)
                .find(|at| is_data(at) || rows[*at].is_badly_split(width))
                .unwrap_or(first_full),
        };

        let sample = rows.split_off(start);
        let header = header.and_then(|_| rows.pop());
        let title = |row: &Row| {
            let words: Vec<&str> = row.filled().collect();
            (line_at(text, row.offset), words.join(" "))
        };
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

    /// The decimal mark that unquoted numbers will mostly have. A wrong guess costs only time.
    pub fn likely_mark(&self, known: Option<char>) -> char {
        let shows_comma =
            |cell| matches!(Numbers::default().read(cell), Some((_, Clue::ShowsComma)));
        match known {
            _ if self.delimiter == b',' => '.',
            Some(mark) => mark,
            None if self
                .sample
                .iter()
                .flat_map(Row::filled)
                .take(200)
                .any(shows_comma) =>
            {
                ','
            }
            None => '.',
        }
    }
}

/// The delimiter that yields the most numbers. A tie goes against the comma, which may be decimal.
fn split_best(text: &str) -> Result<(u8, Vec<Row>), CsvError> {
    let mut splits = Vec::new();
    for delimiter in *b",|;\t" {
        splits.push((delimiter, first_rows(text, delimiter)?));
    }
    let score = |(_, rows): &(u8, Vec<Row>)| {
        let split = rows.iter().filter(|row| row.cells.len() >= 2);
        (
            split.clone().map(|row| row.numbers).sum::<usize>(),
            split.count(),
        )
    };
    splits
        .into_iter()
        .max_by_key(score)
        .ok_or(CsvError::NoTable)
}

fn first_rows(text: &str, delimiter: u8) -> Result<Vec<Row>, CsvError> {
    let mut records = Records::new(text, 0..text.len(), delimiter, '.');
    let mut rows = Vec::new();
    while rows.len() < SAMPLE_ROWS
        && let Some(record) = records.next_row()
    {
        let last = (0..record.width()).rfind(|&at| record.is_filled(at));
        let width = last.map_or(0, |at| at + 1);
        require_at_most("columns", Csv::MAX_COLUMNS, width)?;
        let cells = (0..width).map(|at| record.content(at).to_owned());
        let holds_number =
            |&at: &usize| record.plain(at).is_some() || is_number(record.content(at));
        rows.push(Row {
            offset: record.offset,
            cells: cells.collect(),
            numbers: (0..width).filter(holds_number).count(),
        });
    }
    Ok(rows)
}

/// The commonest width among the rows that hold a number and something else.
fn usual_width(rows: &[Row]) -> Option<usize> {
    let widths: Vec<usize> = rows
        .iter()
        .filter(|row| row.cells.len() >= 2 && row.numbers > 0)
        .map(|row| row.cells.len())
        .collect();
    let count = |width: usize| widths.iter().filter(|&&other| other == width).count();
    widths
        .iter()
        .copied()
        .max_by_key(|&width| (count(width), width))
}

/// Whether the first of `rows` is data. In doubt it is, so that a typo is reported and not skipped.
fn looks_like_data(rows: &[Row], label_name: Option<&str>) -> bool {
    let (row, below) = (&rows[0], &rows[1..]);
    let repeats = |column: usize| {
        let cell = row.cell(column);
        !cell.is_empty()
            && below
                .iter()
                .any(|other| other.cell(column) == cell && other.numbers > 0)
    };
    if let Some(column) = row
        .cells
        .iter()
        .position(|cell| label_name.is_some_and(|name| composed(cell) == name))
    {
        return repeats(column);
    }
    let all_missing = row
        .filled()
        .all(|cell| MISSING.contains(&cell.to_lowercase().as_str()));
    row.numbers > 0 || all_missing || (0..row.cells.len()).any(repeats)
}
