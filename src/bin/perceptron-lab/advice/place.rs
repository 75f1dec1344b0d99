//! Finding a line of evcxr's generated file again in the learner's cells.
//!
//! That file holds each statement as it was typed, from the start of a line, among evcxr's own
//! lines and the functions of earlier cells.

use super::diagnostic::SpannedLine;
use std::ops::Range;

/// How far a line moves between evcxr's attempts at one cell, of which only the last is on disk.
const DRIFT: usize = 4;

/// A stretch of one line of a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Place<'a> {
    pub cell: &'a str,
    /// In bytes, from the start of the cell.
    pub range: Range<usize>,
}

impl<'a> Place<'a> {
    /// Where the line is in the cell.
    pub fn line_range(&self) -> Range<usize> {
        let start = self.cell[..self.range.start]
            .rfind('\n')
            .map_or(0, |at| at + 1);
        start..start + self.cell[start..].lines().next().unwrap_or_default().len()
    }

    /// The line's text before, in and after the stretch.
    pub fn parts(&self) -> [&'a str; 3] {
        let line = self.line_range();
        let [start, end] = [self.range.start, self.range.end].map(|at| at.min(line.end));
        [line.start..start, start..end, end..line.end].map(|part| &self.cell[part])
    }

    pub fn line(&self) -> usize {
        self.cell[..self.range.start].matches('\n').count() + 1
    }

    pub fn column(&self) -> usize {
        self.parts()[0].chars().count() + 1
    }
}

/// The likeliest source of a generated line: the one whose neighbours agree for longest.
/// The earlier of two cells in `cells` wins a tie.
pub fn locate<'a>(
    line: &SpannedLine,
    number: usize,
    generated: &str,
    cells: &[&'a str],
) -> Option<Place<'a>> {
    let generated: Vec<&str> = generated.lines().collect();
    let near = number.saturating_sub(DRIFT + 1)..(number + DRIFT).min(generated.len());
    let same = near.filter(|&at| generated[at] == line.text);
    let at = same.min_by_key(|at| at.abs_diff(number.saturating_sub(1)));
    let (above, below) = at.map_or((vec![], vec![]), |at| {
        (generated[..at].to_vec(), generated[at + 1..].to_vec())
    });

    let piece = line.text.trim();
    let indent = line.text.len() - line.text.trim_start().len();
    let offset = |column: usize| {
        let before = line.text.chars().take(column.saturating_sub(1));
        let bytes: usize = before.map(char::len_utf8).sum();
        bytes.saturating_sub(indent).min(piece.len())
    };
    let found = cells.iter().enumerate().flat_map(|(age, &cell)| {
        let starts = cell.match_indices(piece).map(|(start, _)| start);
        starts.map(move |start| (age, cell, start))
    });
    let scored = found.filter_map(|(age, cell, start)| {
        let (before, after) = (&cell[..start], &cell[start + piece.len()..]);
        let lead = before.trim_end_matches([' ', '\t']);
        let starts_well = lead.is_empty() || lead.ends_with(['\n', ';', '}']);
        let rest = after.lines().next().unwrap_or_default();
        let ends_well = rest.trim().is_empty() || piece.ends_with([';', '}']);
        let is_whole = starts_well && ends_well;
        let agreeing = agreement(above.iter().copied().rev(), before.lines().rev())
            + agreement(below.iter().copied(), after.lines());
        // Only code that does not parse is cut elsewhere, and that is never an earlier cell's.
        let is_fragment = age == 0 && (agreeing > 0 || piece.contains(char::is_alphanumeric));
        (!piece.is_empty() && (is_whole || is_fragment)).then_some((
            (is_whole, agreeing),
            cell,
            start,
        ))
    });
    let (_, cell, start) = scored.min_by_key(|(score, ..)| std::cmp::Reverse(*score))?;
    let range = start + offset(line.highlight_start)..start + offset(line.highlight_end);
    Some(Place { cell, range })
}

fn agreement<'a>(
    generated: impl Iterator<Item = &'a str>,
    cell: impl Iterator<Item = &'a str>,
) -> usize {
    let is_code = |line: &&str| !line.is_empty() && !line.starts_with("//");
    let generated = generated.map(str::trim).filter(is_code);
    let pairs = generated.zip(cell.map(str::trim).filter(is_code));
    pairs
        .take_while(|(generated, typed)| typed.contains(generated))
        .count()
}

#[cfg(test)]
mod tests {
    use super::{SpannedLine, locate};
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    /// Cells of few different lines, so that most lines stand several times.
    #[test]
    fn a_repeated_line_is_told_apart_by_its_neighbours() {
        let lines = ["    sum += 1;", "    이름 = \"값\" + x;", "    go();"];
        for seed in 0..300 {
            let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
            let body: Vec<&str> = (0..8).map(|_| lines[random.random_range(0..3)]).collect();
            let cell = format!("// 주석\nfn f() {{\n{}\n}}", body.join("\n"));
            let earlier = format!("fn g() {{\n{}\n}}", body[..5].join("\n"));
            let generated = format!("{earlier}\n{cell}\nevcxr_variable_store\n");
            let wanted = random.random_range(0..8);
            let line = SpannedLine {
                text: body[wanted].into(),
                highlight_start: 7,
                highlight_end: 8,
            };
            let place = locate(&line, 10 + wanted, &generated, &[&cell, &earlier]).unwrap();
            assert_eq!(
                (place.cell, place.line(), place.column()),
                (&*cell, wanted + 3, 7)
            );
        }
    }
}
