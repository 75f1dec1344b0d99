//! Numbers as people write them: `1234.5`, `1234,5`, `1,234.5`, `1.234,5` and `1 234,5`.

use super::clues::Clue;

/// Marks that only ever stand between thousands.
const SPACERS: [char; 6] = [' ', '\u{a0}', '\u{2009}', '\u{202f}', '\'', '’'];

/// The finite number that `bytes` start with, and its length. It stops at a mark between thousands.
#[inline]
pub(super) fn plain_at_start(bytes: &[u8], mark: char) -> Option<(f64, usize)> {
    // The processor cannot foresee signs, so arithmetic on them is quicker than the library's test.
    let minus = usize::from(*bytes.first()? == b'-');
    let mut digits = &bytes[minus..];
    if !digits.first()?.is_ascii_digit() {
        return None;
    }
    let mut copy: [u8; 32];
    if mark == ',' {
        // The library knows only the point, so it reads a copy in which the two marks trade places.
        copy = *digits.first_chunk()?;
        for byte in &mut copy {
            *byte ^= u8::from(matches!(*byte, b',' | b'.')) * (b',' ^ b'.');
        }
        digits = &copy;
    }
    let (size, length): (f64, usize) = fast_float2::parse_partial(digits).ok()?;
    let value = f64::from_bits(size.to_bits() | (minus as u64) << 63);
    size.is_finite().then_some((value, minus + length))
}

/// Reads numbers in any form, reusing one buffer.
#[derive(Default)]
pub(super) struct Numbers {
    /// The decimal mark, if it is known.
    mark: Option<char>,
    plain: String,
}

impl Numbers {
    pub fn with_mark(mark: Option<char>) -> Numbers {
        Numbers {
            mark,
            ..Numbers::default()
        }
    }

    /// A finite number. Where the mark is needed and not known, it is taken to be decimal.
    #[inline]
    pub fn read(&mut self, cell: &str) -> Option<(f64, Clue)> {
        match cell.parse::<f64>() {
            Ok(value) if !value.is_finite() => None,
            Ok(value) if self.mark != Some(',') || !cell.contains('.') => {
                Some((value, Clue::of_plain(cell.as_bytes(), '.')))
            }
            _ => match (self.with_decimal(cell, '.'), self.with_decimal(cell, ',')) {
                (Some(a), Some(b)) if a == b => Some((a, Clue::Silent)),
                (Some(a), Some(_)) if self.mark == Some('.') => Some((a, Clue::Silent)),
                (Some(_), Some(b)) => Some((b, Clue::NeedsComma)),
                (Some(value), None) => Some((value, Clue::ShowsPoint)),
                (None, Some(value)) => Some((value, Clue::ShowsComma)),
                (None, None) => None,
            },
        }
    }

    /// The value if `mark` is the decimal mark, and any other mark stands between thousands.
    fn with_decimal(&mut self, cell: &str, mark: char) -> Option<f64> {
        let whole = cell.split([mark, 'e', 'E']).next()?;
        let is_spacer = |c: &char| *c == other_mark(mark) || SPACERS.contains(c);
        let spacer = whole.chars().find(is_spacer);
        let fraction = &cell[whole.len()..];
        if spacer.is_some_and(|spacer| !is_grouped(whole, spacer) || fraction.contains(['e', 'E']))
            || fraction.contains(other_mark(mark))
        {
            return None;
        }
        let digits = whole
            .chars()
            .filter(|&c| Some(c) != spacer)
            .chain(fraction.chars());
        self.plain.clear();
        self.plain.extend(digits.map(|c| match c {
            ',' => '.',
            '−' => '-',
            _ => c,
        }));
        self.plain
            .parse()
            .ok()
            .filter(|value: &f64| value.is_finite())
    }
}

/// Whether `text` is a whole number with `spacer` before every three digits.
pub(super) fn is_grouped(text: &str, spacer: char) -> bool {
    let start = text.get(..text.len().saturating_sub(3));
    if !start.is_some_and(|start| start.ends_with(spacer)) {
        return false;
    }
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let mut groups = text.trim_start_matches(['+', '-', '−']).split(spacer);
    let first = groups.next().unwrap_or_default();
    (1..=3).contains(&first.len())
        && digits(first)
        && !first.starts_with('0')
        && groups.all(|group| group.len() == 3 && digits(group))
}

fn other_mark(mark: char) -> char {
    if mark == '.' { ',' } else { '.' }
}

pub(super) fn number(cell: &str) -> Option<f64> {
    Numbers::default().read(cell).map(|(value, _)| value)
}

pub(super) fn is_number(cell: &str) -> bool {
    number(cell).is_some()
}
