//! Where in the learner's cells an error, a panic or a proposed change lies.

use super::Situation;
use super::diagnostic::{self, Diagnostic, Span, SpannedLine};
use super::place::{self, Place};
use crate::syntax;

impl Situation<'_> {
    pub(super) fn place_of(&self, diagnostic: &Diagnostic) -> Option<Place<'_>> {
        let (primary, others): (Vec<&Span>, Vec<&Span>) =
            diagnostic.spans.iter().partition(|span| span.is_primary);
        let of_children = diagnostic.children.iter().flat_map(|child| &child.spans);
        let mut spans = primary.into_iter().chain(others).chain(of_children);
        let cell = self.cell.code;
        // evcxr's own errors only name a variable.
        let variable = || {
            let name = diagnostic.message.split('`').nth(1);
            syntax::variables(cell)
                .into_iter()
                .rfind(|own| Some(own.text) == name)
        };
        // Code that breaks off is found out only in evcxr's lines after it.
        let end = || {
            syntax::tokens(cell)
                .pop()
                .filter(|_| diagnostic.is_of_parser())
        };
        let located = spans.find_map(|span| self.locate(span));
        located.or_else(|| {
            variable().or_else(end).map(|token| Place {
                cell,
                range: token.range(),
            })
        })
    }

    fn locate(&self, span: &Span) -> Option<Place<'_>> {
        let span = span.in_cell()?;
        // A cell's last expression starts at a bracket of evcxr's, on the line before.
        let mut lines = span.text.iter().zip(span.line_start..);
        lines.find_map(|(line, number)| place::locate(line, number, &self.generated, &self.cells()))
    }

    fn cells(&self) -> Vec<&str> {
        let earlier = self.history.cells.iter().map(String::as_str);
        [self.cell.code].into_iter().chain(earlier).collect()
    }

    pub(super) fn place_of_panic(&self, heading: &str) -> Option<Place<'_>> {
        let mut parts = heading.strip_prefix("panicked at ")?.split(':');
        parts.next().filter(|file| diagnostic::is_generated(file))?;
        let (number, column): (usize, usize) =
            (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        let mut lines = self.generated.lines().zip(1..).skip(number.checked_sub(1)?);
        let (text, number, column) = match lines.next()? {
            // A cell's last expression starts at a bracket of evcxr's, on the line before.
            (text, _) if text == "(" || text.starts_with("evcxr_") => {
                (lines.next()?.0, number + 1, 1)
            }
            (text, _) => (text, number, column),
        };
        place::locate(
            &SpannedLine::at_screen_column(text, column),
            number,
            &self.generated,
            &self.cells(),
        )
    }

    /// The line that the compiler's first proposal gives, if that changes one line of this cell.
    pub(super) fn suggestion(&self, diagnostic: &Diagnostic) -> Option<(usize, String)> {
        let proposes = |span: &&Span| span.suggested_replacement.is_some();
        let mut helps = diagnostic
            .children
            .iter()
            .map(|help| help.spans.iter().filter(proposes));
        let spans: Vec<&Span> = helps
            .find(|spans| spans.clone().next().is_some())?
            .collect();
        let first = self
            .locate(spans[0])
            .filter(|place| place.cell == self.cell.code)?;
        let (mut line, start) = (first.parts().concat(), first.line_range().start);
        let mut end = usize::MAX;
        for span in spans.iter().rev() {
            let place = self
                .locate(span)
                .filter(|own| own.line() == first.line() && own.range.end <= end)?;
            let new = span
                .suggested_replacement
                .as_ref()
                .filter(|new| !new.contains('\n') && span.text.len() == 1)?;
            line.replace_range(place.range.start - start..place.range.end - start, new);
            end = place.range.start;
        }
        Some((first.line(), line))
    }
}
