//! Working out the decimal mark from the way that a file's numbers are written.

use super::number::is_grouped;
use super::{CsvCell, CsvError};

/// What one number says of the decimal mark.
#[derive(Clone, Copy)]
pub(super) enum Clue {
    /// Nothing, as with `12`.
    Silent,
    /// As with `1.5` or `1,234.5`.
    ShowsPoint,
    /// As with `1,5` or `1.234,5`.
    ShowsComma,
    /// `1.234` was read as a decimal, which is right only if the mark is the point.
    NeedsPoint,
    /// The same for `1,234` and the comma.
    NeedsComma,
}

impl Clue {
    /// The clues that a mark can give: the sure one, and the doubtful one.
    #[inline]
    fn kinds(mark: char) -> [Clue; 2] {
        match mark {
            ',' => [Clue::ShowsComma, Clue::NeedsComma],
            _ => [Clue::ShowsPoint, Clue::NeedsPoint],
        }
    }

    /// The clue in a number that has no other mark than `mark`.
    #[inline]
    pub fn of_plain(text: &[u8], mark: char) -> Clue {
        if text.iter().any(|&byte| char::from(byte) == mark) {
            let doubtful = str::from_utf8(text).is_ok_and(|text| is_grouped(text, mark));
            Clue::kinds(mark)[usize::from(doubtful)]
        } else {
            Clue::Silent
        }
    }
}

/// For each kind of clue, the first cell that gave it.
#[derive(Default)]
pub(super) struct Clues([Option<CsvCell>; 5]);

impl Clues {
    #[inline]
    pub fn note(&mut self, clue: Clue, cell: impl FnOnce() -> CsvCell) {
        self.0[clue as usize].get_or_insert_with(cell);
    }

    /// Notes [`Clue::of_plain`], but works it out only where it could be news.
    #[inline]
    pub fn note_plain(
        &mut self,
        text: &[u8],
        value: f64,
        mark: char,
        cell: impl FnOnce() -> CsvCell,
    ) {
        let [lacks_sure, lacks_doubtful] =
            Clue::kinds(mark).map(|kind| self.0[kind as usize].is_none());
        let has_three_decimals = text.iter().nth_back(3) == Some(&(mark as u8));
        if lacks_sure | (lacks_doubtful & has_three_decimals & (value.abs() >= 1.0)) {
            self.note(Clue::of_plain(text, mark), cell);
        }
    }

    pub fn append(&mut self, later: Clues) {
        for (first, later) in self.0.iter_mut().zip(later.0) {
            *first = first.take().or(later);
        }
    }

    /// The decimal mark to read again with, if doubtful cells turned out to hold thousands.
    pub fn correction(&self, delimiter: u8) -> Result<Option<char>, CsvError> {
        let [_, shows_point, shows_comma, needs_point, needs_comma] = &self.0;
        let Some(doubtful) = needs_comma.as_ref().or(needs_point.as_ref()) else {
            return Ok(None);
        };
        match (shows_point.is_some(), shows_comma.is_some()) {
            (true, false) => Ok(needs_comma.is_some().then_some('.')),
            (false, true) => Ok(needs_point.is_some().then_some(',')),
            // Where commas part the cells, `1.234` is a decimal unless the file says otherwise.
            (false, false) if delimiter == b',' && needs_comma.is_none() => Ok(None),
            _ => Err(CsvError::AmbiguousNumber(doubtful.clone())),
        }
    }
}
