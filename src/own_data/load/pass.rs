//! The one pass over the rows of data.

use super::classes::Classes;
use super::columns::Columns;
use super::error::CsvError;
use super::layout::Layout;
use super::marks::Marks;
use super::number;
use super::rows::Rows;
use super::table::{CsvCell, CsvColumn};
use memchr::memchr2;
use ndarray::Array2;

/// The features of the rows that are kept, and the place of each one's class in `classes`.
pub(super) fn read(
    text: &str,
    layout: &Layout,
    columns: &Columns,
    classes: &mut Classes,
    decimal_mark: Option<char>,
) -> Result<(Array2<f64>, Vec<usize>), CsvError> {
    let (mut values, mut places, mut marks) = (Vec::new(), Vec::new(), Marks::default());
    let mut row = Rows::new(text, layout.sample[0].offset, layout.delimiter);
    while row.advance() {
        require_inside(&row, layout, columns)?;
        require_closed_quotes(&row, layout)?;
        let label = row.cell(columns.label.number - 1);
        if label.is_empty() {
            return Err(CsvError::Missing(cell(&row, &columns.label)));
        }
        let Some(place) = classes.count(label)? else {
            continue;
        };
        places.push(place);
        for column in &columns.features {
            let Some((value, clue)) = number::read(row.cell(column.number - 1)) else {
                return Err(refusal(&row, column, layout));
            };
            marks.note(clue, values.len(), || cell(&row, column));
            values.push(value);
        }
    }
    let decimal_mark = decimal_mark.map_or(marks.decimal_mark(layout.delimiter), Ok)?;
    marks.mend(&mut values, decimal_mark);
    let features = Array2::from_shape_vec((places.len(), columns.features.len()), values);
    Ok((features.expect("each row gave every feature"), places))
}

fn cell(row: &Rows, column: &CsvColumn) -> CsvCell {
    CsvCell {
        line: row.line(),
        column: column.clone(),
        text: row.cell(column.number - 1).to_owned(),
    }
}

fn refusal(row: &Rows, column: &CsvColumn, layout: &Layout) -> CsvError {
    let may_be_header = layout.header_line.is_none() && row.offset() == layout.sample[0].offset;
    match cell(row, column) {
        cell if cell.text.is_empty() => CsvError::Missing(cell),
        cell if may_be_header => CsvError::HeaderOrData(cell),
        cell => CsvError::NotANumber(cell),
    }
}

fn require_inside(row: &Rows, layout: &Layout, columns: &Columns) -> Result<(), CsvError> {
    let beyond = layout.names.len()..row.record.len();
    let mut outside = columns.blank.iter().copied().chain(beyond);
    if let Some(at) = outside.find(|&at| !row.cell(at).is_empty()) {
        let (line, column) = (row.line(), at + 1);
        return Err(CsvError::ExtraCell { line, column });
    }
    Ok(())
}

/// A cell may have several lines, but a line with a whole row's delimiters was swallowed.
fn require_closed_quotes(row: &Rows, layout: &Layout) -> Result<(), CsvError> {
    let delimiter = char::from(layout.delimiter);
    let is_row = |line: &str| line.split(delimiter).count() >= layout.names.len();
    let holds_row = |cell: &str| cell.split(['\n', '\r']).skip(1).any(is_row);
    let has_break = memchr2(b'\n', b'\r', row.record.as_slice().as_bytes()).is_some();
    if has_break && row.record.iter().any(holds_row) {
        return Err(CsvError::OpenQuote { line: row.line() });
    }
    Ok(())
}
