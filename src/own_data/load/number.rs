//! Numbers as people write them: `1234.5`, `1234,5`, `1,234.5`, `1.234,5` and `1 234,5`.

/// The marks that may stand between thousands.
const SPACERS: [char; 8] = ['.', ',', ' ', '\u{a0}', '\u{2009}', '\u{202f}', '\'', '’'];

/// What one number says of the file's decimal mark.
#[derive(Clone, Copy)]
pub(super) enum Clue {
    /// Nothing, as with `12`.
    Silent,
    /// This is the mark, as `1.5` and `1,234.5` show of the point.
    Shows(char),
    /// The mark in `1.234` or `1,234` was read as decimal, but may stand between thousands.
    Doubtful(char),
}

/// A finite number.
pub(super) fn read(cell: &str) -> Option<(f64, Clue)> {
    let (parsed, mark) = match cell.parse::<f64>() {
        Err(_) if cell.contains(',') => (cell.replace(',', ".").parse(), ','),
        parsed => (parsed, '.'),
    };
    let (value, clue) = match parsed {
        Ok(value) if is_grouped(cell, mark) => (value, Clue::Doubtful(mark)),
        Ok(value) if cell.contains(mark) => (value, Clue::Shows(mark)),
        Ok(value) => (value, Clue::Silent),
        Err(_) if cell.contains('−') => read(&cell.replace('−', "-"))?,
        Err(_) => with_thousands(cell)?,
    };
    value.is_finite().then_some((value, clue))
}

pub(super) fn number(cell: &str) -> Option<f64> {
    read(cell).map(|(value, _)| value)
}

pub(super) fn is_number(cell: &str) -> bool {
    read(cell).is_some()
}

fn with_thousands(cell: &str) -> Option<(f64, Clue)> {
    let spacer = cell.chars().find(|c| SPACERS.contains(c))?;
    let (whole, fraction) = cell.split_at_checked(cell.rfind(spacer)? + spacer.len_utf8() + 3)?;
    let clue = match (spacer, fraction.chars().next()) {
        _ if !is_grouped(whole, spacer) || fraction.contains(['e', 'E']) => return None,
        (_, Some('.')) | (',', None) => Clue::Shows('.'),
        (_, Some(',')) | ('.', None) => Clue::Shows(','),
        (_, None) => Clue::Silent,
        (_, Some(_)) => return None,
    };
    let plain = cell.replace(spacer, "").replace(',', ".");
    Some((plain.parse().ok()?, clue))
}

/// Whether `text` is a whole number with `spacer` before every three digits.
fn is_grouped(text: &str, spacer: char) -> bool {
    let text = text.trim_start_matches(['+', '-']);
    if text.starts_with('0') || text.chars().nth_back(3) != Some(spacer) {
        return false;
    }
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let mut groups = text.split(spacer);
    let first = groups.next().unwrap_or_default();
    (1..=3).contains(&first.len()) && digits(first) && groups.all(|g| g.len() == 3 && digits(g))
}
