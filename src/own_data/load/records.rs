//! The rows of a text that are not blank, split into cells.

use super::number::plain_at_start;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use std::ops::Range;

struct Cell {
    bytes: Range<usize>,
    kind: Kind,
}

enum Kind {
    /// Nothing but a plain number.
    Number(f64),
    Text,
    /// Its bytes are in [`Record::unquoted`], and not in the file's text.
    Quoted,
}

pub(super) struct Record<'a> {
    text: &'a str,
    /// The byte at which the row starts.
    pub offset: usize,
    cells: Vec<Cell>,
    /// What its quoted cells hold.
    unquoted: String,
}

impl Record<'_> {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// The value and the bytes of a cell that holds nothing but a plain number.
    #[inline]
    pub fn plain(&self, at: usize) -> Option<(f64, &[u8])> {
        match self.cells.get(at)? {
            Cell {
                bytes,
                kind: Kind::Number(value),
            } => Some((*value, &self.text.as_bytes()[bytes.clone()])),
            _ => None,
        }
    }

    /// A cell without stray spaces. Those beyond the row's end are empty.
    #[inline]
    pub fn content(&self, at: usize) -> &str {
        tidy(self.written(at))
    }

    #[inline(always)]
    pub fn is_filled(&self, at: usize) -> bool {
        self.plain(at).is_some() || !self.content(at).is_empty()
    }

    /// Whether a quoted cell holds a line break.
    #[inline]
    pub fn has_break(&self) -> bool {
        self.unquoted
            .bytes()
            .any(|byte| matches!(byte, b'\n' | b'\r'))
    }

    #[inline(always)]
    pub fn written(&self, at: usize) -> &str {
        match self.cells.get(at) {
            Some(Cell {
                bytes,
                kind: Kind::Quoted,
            }) => &self.unquoted[bytes.clone()],
            Some(cell) => &self.text[cell.bytes.clone()],
            None => "",
        }
    }
}

/// A cell without stray spaces, or the quotes that are kept after a space.
#[inline]
fn tidy(cell: &str) -> &str {
    if let [b'#'..=b'z'] | [b'#'..=b'z', .., b'#'..=b'z'] = cell.as_bytes() {
        return cell;
    }
    let cell =
        cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'));
    let unquoted = cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    unquoted.map_or(cell, str::trim)
}

/// Reads one row after another into the same buffer.
pub(super) struct Records<'a> {
    /// Where the rows that are left start. The last may end beyond it.
    pub unread: Range<usize>,
    delimiter: u8,
    mark: char,
    quotes: Reader,
    scratch: Vec<u8>,
    record: Record<'a>,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, rows: Range<usize>, delimiter: u8, mark: char) -> Records<'a> {
        Records {
            unread: rows,
            delimiter,
            mark,
            quotes: ReaderBuilder::new().delimiter(delimiter).build(),
            scratch: vec![0; 64],
            record: Record {
                text,
                offset: 0,
                cells: Vec::new(),
                unquoted: String::new(),
            },
        }
    }

    #[inline(never)]
    pub fn next_row(&mut self) -> Option<&Record<'a>> {
        let (text, delimiter) = (self.record.text.as_bytes(), self.delimiter);
        while !self.unread.is_empty() {
            let mut at = self.unread.start;
            self.record.offset = at;
            self.record.cells.clear();
            self.record.unquoted.clear();
            loop {
                // Reading a number also finds its end, so most bytes are looked at only once.
                let (start, number) = (at, plain_at_start(&text[at..], self.mark));
                at += number.map_or(0, |(_, length)| length);
                let ends_cell = |at: usize| {
                    text.get(at)
                        .is_none_or(|&byte| byte == delimiter || byte == b'\n' || byte == b'\r')
                };
                match number {
                    Some((value, _)) if ends_cell(at) => self.push(start..at, Kind::Number(value)),
                    _ if text.get(start) == Some(&b'"') => at += self.read_quoted(&text[start..]),
                    _ => {
                        while !ends_cell(at) {
                            at += 1;
                        }
                        self.push(start..at, Kind::Text);
                    }
                }
                if text.get(at) != Some(&delimiter) {
                    break;
                }
                at += 1;
            }
            self.unread.start = at + 1 + usize::from(text[at..].starts_with(b"\r\n"));
            if (0..self.record.width()).any(|at| self.record.is_filled(at)) {
                return Some(&self.record);
            }
        }
        None
    }

    /// Gives the length of the cell as written. A quote that is never closed takes all the rest.
    #[inline(never)]
    fn read_quoted(&mut self, rest: &[u8]) -> usize {
        let (written, length) = loop {
            self.quotes.reset();
            match self.quotes.read_field(rest, &mut self.scratch) {
                (ReadFieldResult::OutputFull, ..) => self.scratch.resize(2 * self.scratch.len(), 0),
                (ReadFieldResult::Field { .. }, read, length) => break (read - 1, length),
                (_, read, length) => break (read, length),
            }
        };
        let start = self.record.unquoted.len();
        self.record.unquoted +=
            str::from_utf8(&self.scratch[..length]).expect("only quotes were removed");
        self.push(start..start + length, Kind::Quoted);
        written
    }

    #[inline]
    fn push(&mut self, bytes: Range<usize>, kind: Kind) {
        self.record.cells.push(Cell { bytes, kind });
    }
}
