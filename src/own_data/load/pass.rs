//! The pass over every row of data, on every core.

use super::classes::Classes;
use super::clues::Clues;
use super::columns::Columns;
use super::layout::Layout;
use super::lines::{Piece, line_at, line_breaks};
use super::number::Numbers;
use super::records::{Record, Records};
use super::{Csv, CsvCell, CsvColumn, CsvError};
use crate::cores;
use crate::data::huge_pages::zeros;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub(super) struct Source<'a> {
    pub text: &'a str,
    pub pieces: &'a [Piece],
    pub layout: &'a Layout,
    pub columns: &'a Columns,
    pub csv: &'a Csv,
}

/// The rows that are kept.
pub(super) struct Pass<'a> {
    pub values: Vec<f64>,
    /// Each row's class, in the order of first appearance; these become the labels in place.
    pub places: Vec<f64>,
    pub tally: Tally<'a>,
}

/// What was learned from a run of rows.
pub(super) struct Tally<'a> {
    pub classes: Classes<'a>,
    pub clues: Clues,
    rows_kept: usize,
    /// The byte after the last row.
    end: usize,
}

impl<'a> Source<'a> {
    pub fn pass(&self, mark: Option<char>) -> Result<Pass<'a>, CsvError> {
        let room = self.pieces.iter().map(|piece| self.room_for(piece)).sum();
        let width = self.width();
        let (mut values, mut places) = (zeros(room * width), zeros(room));
        let all = self.layout.sample[0].offset..self.text.len();
        let tally = match self.read_pieces(mark, &mut values, &mut places) {
            Some(tally) => tally,
            None => self.read(all, mark, &mut values, &mut places)?,
        };
        for (numbers, per_row) in [(&mut values, width), (&mut places, 1)] {
            numbers.truncate(tally.rows_kept * per_row);
            numbers.shrink_to_fit();
        }
        Ok(Pass {
            values,
            places,
            tally,
        })
    }

    /// Reads the pieces side by side. After an error, or a cut that fell inside a quoted
    /// cell, it gives `None`, and one reading of the whole decides.
    fn read_pieces(
        &self,
        mark: Option<char>,
        values: &mut [f64],
        places: &mut [f64],
    ) -> Option<Tally<'a>> {
        let (first_row, width) = (self.layout.sample[0].offset, self.width());
        if self.pieces.len() == 1 || first_row >= self.pieces[0].bytes.end {
            return None;
        }
        let (mut free_values, mut free_places) = (&mut *values, &mut *places);
        let shares = self.pieces.iter().map(|piece| {
            let own_values = free_values.split_off_mut(..self.room_for(piece) * width);
            let own_places = free_places.split_off_mut(..self.room_for(piece));
            (
                piece.bytes.start.max(first_row)..piece.bytes.end,
                own_values,
                own_places,
            )
        });
        let failed = AtomicBool::new(false);
        let tallies = cores::map(shares, |(rows, values, places)| {
            if failed.load(Relaxed) {
                return None;
            }
            let tally = self.read(rows, mark, values?, places?);
            tally.inspect_err(|_| failed.store(true, Relaxed)).ok()
        });
        let mut later = tallies.into_iter().collect::<Option<Vec<_>>>()?.into_iter();
        let mut whole = later.next()?;

        let mut from = 0;
        for (before, tally) in self.pieces.iter().zip(later) {
            if whole.end != before.bytes.end {
                return None;
            }
            from += self.room_for(before);
            let (to, until) = (whole.rows_kept, from + tally.rows_kept);
            let place_in_whole = whole.classes.append(tally.classes).ok()?;
            for place in &mut places[from..until] {
                *place = place_in_whole[usize::from(*place as u16)];
            }
            if from != to {
                places.copy_within(from..until, to);
                values.copy_within(from * width..until * width, to * width);
            }
            whole.clues.append(tally.clues);
            whole.rows_kept += tally.rows_kept;
            whole.end = tally.end;
        }
        Some(whole)
    }

    /// Reads the rows that start within `rows`, into the front of `values` and `places`.
    fn read(
        &self,
        rows: Range<usize>,
        mark: Option<char>,
        values: &mut [f64],
        places: &mut [f64],
    ) -> Result<Tally<'a>, CsvError> {
        let mut classes = Classes::new(self.csv.classes.as_ref())?;
        let (mut clues, mut rows_kept) = (Clues::default(), 0);
        let mut numbers = Numbers::with_mark(mark);
        let likely_mark = self.layout.likely_mark(mark);
        let plain_is_right = mark.is_none_or(|mark| mark == likely_mark);
        let mut records = Records::new(self.text, rows, self.layout.delimiter, likely_mark);
        while let Some(record) = records.next_row() {
            self.require_inside(record)?;
            if record.has_break() {
                self.require_closed_quotes(record)?;
            }
            let label = content(record, &self.columns.label);
            if label.is_empty() {
                return Err(CsvError::Missing(self.cell(record, &self.columns.label)));
            }
            let Some(place) = classes.count(label, 1)? else {
                continue;
            };
            places[rows_kept] = place as f64;
            let row = &mut values[rows_kept * self.width()..];
            rows_kept += 1;
            for (value, column) in row.iter_mut().zip(&self.columns.features) {
                let cell = || self.cell(record, column);
                if plain_is_right && let Some((plain, text)) = record.plain(column.number - 1) {
                    *value = plain;
                    clues.note_plain(text, plain, likely_mark, cell);
                } else {
                    let number = numbers.read(content(record, column));
                    let (number, clue) = number.ok_or_else(|| self.refusal(record, cell()))?;
                    *value = number;
                    clues.note(clue, cell);
                }
            }
        }
        Ok(Tally {
            classes,
            clues,
            rows_kept,
            end: records.unread.start.min(self.text.len()),
        })
    }

    /// The most rows that can start in a piece. With no more room than that, most files leave no gaps.
    fn room_for(&self, piece: &Piece) -> usize {
        let Range { start, end } = piece.bytes;
        let above = &self.text[start..self.layout.sample[0].offset.clamp(start, end)];
        piece.line_breaks - line_breaks(above) + usize::from(end == self.text.len())
    }

    fn width(&self) -> usize {
        self.columns.features.len()
    }

    fn line_of(&self, record: &Record) -> usize {
        let own = self
            .pieces
            .partition_point(|piece| piece.bytes.end <= record.offset);
        let above: usize = self.pieces[..own]
            .iter()
            .map(|piece| piece.line_breaks)
            .sum();
        let start = self.pieces[own].bytes.start;
        above + line_at(&self.text[start..], record.offset - start)
    }

    #[cold]
    fn cell(&self, record: &Record, column: &CsvColumn) -> CsvCell {
        CsvCell {
            line: self.line_of(record),
            column: column.clone(),
            text: content(record, column).to_owned(),
        }
    }

    fn refusal(&self, record: &Record, cell: CsvCell) -> CsvError {
        let is_first = record.offset == self.layout.sample[0].offset;
        if cell.text.is_empty() {
            CsvError::Missing(cell)
        } else if is_first && self.layout.header_line.is_none() {
            CsvError::HeaderOrData(cell)
        } else {
            CsvError::NotANumber(cell)
        }
    }

    #[inline]
    fn require_inside(&self, record: &Record) -> Result<(), CsvError> {
        let filled = |&at: &usize| record.is_filled(at);
        let beyond = self.layout.names.len()..record.width();
        let mut outside = self.columns.blank.iter().copied().chain(beyond);
        match outside.find(filled) {
            Some(at) => Err(CsvError::ExtraCell {
                line: self.line_of(record),
                column: at + 1,
            }),
            None => Ok(()),
        }
    }

    /// A cell may have several lines, but a line with a whole row's delimiters was swallowed.
    fn require_closed_quotes(&self, record: &Record) -> Result<(), CsvError> {
        let delimiter = char::from(self.layout.delimiter);
        let is_row = |text: &str| text.matches(delimiter).count() + 1 >= self.layout.names.len();
        let later_lines = |at: usize| record.written(at).split(['\n', '\r']).skip(1);
        if (0..record.width()).flat_map(later_lines).any(is_row) {
            return Err(CsvError::OpenQuote {
                line: self.line_of(record),
            });
        }
        Ok(())
    }
}

#[inline]
fn content<'a>(record: &'a Record, column: &CsvColumn) -> &'a str {
    record.content(column.number - 1)
}
