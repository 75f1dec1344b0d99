//! Settling whether `1.234` and `1,234` are near 1 or over 1000, once every number has been seen.

use super::error::CsvError;
use super::number::Clue;
use super::table::CsvCell;

#[derive(Default)]
pub(super) struct Marks {
    point: Evidence,
    comma: Evidence,
}

#[derive(Default)]
struct Evidence {
    is_shown: bool,
    first_doubtful: Option<CsvCell>,
    /// Where the doubtful numbers are among the values.
    doubtful: Vec<usize>,
}

impl Marks {
    /// Notes the clue of the value at `place`.
    pub fn note(&mut self, clue: Clue, place: usize, cell: impl FnOnce() -> CsvCell) {
        match clue {
            Clue::Silent => {}
            Clue::Shows(mark) => self.of(mark).is_shown = true,
            Clue::Doubtful(mark) => {
                self.of(mark).first_doubtful.get_or_insert_with(cell);
                self.of(mark).doubtful.push(place);
            }
        }
    }

    /// The decimal mark that the numbers show.
    pub fn decimal_mark(&self, delimiter: u8) -> Result<char, CsvError> {
        let Marks { point, comma } = self;
        let doubtful = comma.first_doubtful.as_ref();
        let doubtful = doubtful.or(point.first_doubtful.as_ref());
        match (point.is_shown, comma.is_shown, doubtful) {
            (false, true, _) => Ok(','),
            (true, false, _) | (_, _, None) => Ok('.'),
            // Where commas part the cells, `1.234` is a decimal unless the file says otherwise.
            (false, false, _) if delimiter == b',' && comma.doubtful.is_empty() => Ok('.'),
            (_, _, Some(cell)) => Err(CsvError::AmbiguousNumber(cell.clone())),
        }
    }

    /// Mends the doubtful values in which the other mark stood between thousands.
    pub fn mend(mut self, values: &mut [f64], decimal_mark: char) {
        let other = if decimal_mark == '.' { ',' } else { '.' };
        for &place in &self.of(other).doubtful {
            values[place] = (values[place] * 1000.0).round();
        }
    }

    fn of(&mut self, mark: char) -> &mut Evidence {
        match mark {
            '.' => &mut self.point,
            _ => &mut self.comma,
        }
    }
}
