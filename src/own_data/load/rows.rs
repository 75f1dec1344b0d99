//! The rows and cells of a text, as the `csv` crate splits them.

use csv::{Reader, ReaderBuilder, StringRecord};

/// Reads one row after another into the same buffer.
pub(super) struct Rows<'a> {
    text: &'a str,
    start: usize,
    reader: Reader<&'a [u8]>,
    pub record: StringRecord,
}

impl<'a> Rows<'a> {
    /// The rows from the byte `start` on.
    pub fn new(text: &'a str, start: usize, delimiter: u8) -> Rows<'a> {
        let reader = ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(&text.as_bytes()[start..]);
        Rows {
            text,
            start,
            reader,
            record: StringRecord::new(),
        }
    }

    /// Moves to the next row that is not blank, if there is one.
    pub fn advance(&mut self) -> bool {
        const NO_ERROR: &str = "the text is in memory, and its rows may differ in length";
        while self.reader.read_record(&mut self.record).expect(NO_ERROR) {
            if self.width() > 0 {
                return true;
            }
        }
        false
    }

    /// The number of cells, up to the last that is not empty.
    pub fn width(&self) -> usize {
        let last = (0..self.record.len()).rfind(|&at| !self.cell(at).is_empty());
        last.map_or(0, |at| at + 1)
    }

    /// A cell without stray spaces, or the quotes that are kept after a space.
    pub fn cell(&self, at: usize) -> &str {
        let is_space = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
        let cell = self.record.get(at).unwrap_or("").trim_matches(is_space);
        let unquoted = cell.strip_prefix('"').and_then(|c| c.strip_suffix('"'));
        unquoted.map_or(cell, str::trim)
    }

    /// The byte at which the row starts. The reader's position is before any empty lines.
    pub fn offset(&self) -> usize {
        let position = self.record.position().map_or(0, |at| at.byte() as usize);
        let rest = self.text[self.start + position..].trim_start_matches(['\r', '\n', '\u{feff}']);
        self.text.len() - rest.len()
    }

    pub fn line(&self) -> usize {
        line_at(self.text, self.offset())
    }
}

/// The line, from 1, of the byte at `offset`. Lines end in LF, CRLF or CR.
pub(super) fn line_at(text: &str, offset: usize) -> usize {
    let above = &text[..offset];
    1 + above.matches(['\n', '\r']).count() - above.matches("\r\n").count()
}
