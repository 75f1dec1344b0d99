//! Putting a cell's failure into words that a beginner can act on. Nothing here talks to a kernel.

mod brackets;
pub mod diagnostic;
mod facts;
pub mod history;
mod place;
pub mod report;
mod rules;
pub mod stops;

use crate::syntax;
use diagnostic::{Diagnostic, Span, SpannedLine};
use history::{Cell, History};
use place::Place;
use report::Report;
use rules::Advice;
use serde_json::Value;

/// Looking further would only keep the learner waiting.
const MOST_ERRORS: usize = 20;
const MOST_LINES: usize = 300;

/// A cell that has failed, and all that is known round it.
pub struct Situation<'a> {
    pub cell: Cell<'a>,
    pub history: &'a History,
    /// The file that evcxr last compiled.
    pub generated: String,
    /// The notebook as last saved, if the front end has named it.
    pub notebook: Value,
}

/// An error, and where it is in the learner's code.
struct Located<'a> {
    diagnostic: Diagnostic,
    place: Option<Place<'a>>,
}

impl Situation<'_> {
    pub fn compile_errors(&self, diagnostics: Vec<Diagnostic>) -> Report {
        let lang = self.history.lang;
        let mut errors = self.in_reading_order(diagnostics);
        // Code that is not Rust derails the compiler, so it is looked for first.
        let unreadable = self.foreign_line().or_else(|| self.unpaired_bracket());
        let advised =
            |error: &Located| self.advice(&error.diagnostic.all_words(), error.place.as_ref());
        let line = |place: &Option<Place>| place.as_ref().map(Place::line);
        let chosen = match &unreadable {
            Some((place, _)) => errors
                .iter()
                .position(|error| line(&error.place) == Some(place.line())),
            None => errors
                .iter()
                .position(|error| advised(error).is_some_and(|own| own.slip.is_cause)),
        };
        let first = errors.remove(chosen.unwrap_or(0));
        let (place, advice) = match unreadable {
            Some((place, advice)) => (Some(place), Some(advice)),
            None => (first.place.clone(), advised(&first)),
        };
        let mended = advice
            .as_ref()
            .and_then(|advice| match advice.slip.suggested {
                true => self.suggestion(&first.diagnostic),
                false => Some((place.as_ref()?.line(), advice.mended.clone()?)),
            });
        let opening = advice.as_ref().map_or(
            lang.pick(
                "This cell does not compile, so none of it ran. The compiler says where, and why.",
                "컴파일 오류가 있어 셀을 실행하지 않았습니다. 표시된 곳을 살펴보세요. 그 아래는 컴파일러의 영어 설명입니다.",
            ),
            |advice| &advice.words,
        );
        // The compiler's own proposals can contradict the advice.
        let words = compilers_words(
            &first.diagnostic,
            advice.as_ref().is_none_or(|own| own.slip.is_general),
        );
        let whole = |error: &Located| {
            let quotation = error.place.iter().map(|place| self.quotation(place) + "\n");
            quotation
                .chain([compilers_words(&error.diagnostic, true)])
                .collect()
        };
        Report::new("CompileError", opening)
            .then(place.map(|place| self.quotation(&place)))
            .then(mended.map(|(line, text)| report::mended(line, &text, lang)))
            .then([words])
            .fold(&errors.iter().map(whole).collect::<Vec<String>>(), lang)
    }

    /// `report` is as Rust prints it: `panicked at FILE:LINE:COLUMN:`, and then the message.
    pub fn panic(&self, report: &str) -> Report {
        let (heading, message) = report.split_once('\n').unwrap_or_default();
        let place = self.place_of_panic(heading);
        let words = format!("panic: {}", message.trim());
        let advice = rules::for_error(&words, place.as_ref(), self.history.lang);
        Report::new("Panic", advice.map(|own| own.words).unwrap_or_default())
            .then(place.map(|place| self.quotation(&place)))
            .then([words])
    }

    fn place_of_panic(&self, heading: &str) -> Option<Place<'_>> {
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

    /// Each error once. Those that the parser found keep their lead, since the rest follow from them.
    fn in_reading_order(&self, diagnostics: Vec<Diagnostic>) -> Vec<Located<'_>> {
        let mut errors: Vec<Located> = Vec::new();
        for diagnostic in diagnostics.into_iter().take(MOST_ERRORS) {
            let place = self.place_of(&diagnostic);
            let is_same =
                |own: &Located| own.place == place && own.diagnostic.message == diagnostic.message;
            if !errors.iter().any(is_same) {
                errors.push(Located { diagnostic, place });
            }
        }
        if errors.is_empty() {
            let diagnostic = Diagnostic::plain("evcxr cannot tell the type of a variable");
            errors.push(Located {
                diagnostic,
                place: None,
            });
        }
        errors.sort_by_key(|Located { diagnostic, place }| {
            let position = place
                .as_ref()
                .map(|own| (own.cell != self.cell.code, own.line()));
            (
                !diagnostic.is_of_parser(),
                position.unwrap_or((true, usize::MAX)),
            )
        });
        errors
    }

    fn place_of(&self, diagnostic: &Diagnostic) -> Option<Place<'_>> {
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

    fn advice(&self, words: &str, place: Option<&Place>) -> Option<Advice> {
        let facts = place.map(|place| self.facts(place)).unwrap_or_default();
        rules::for_error(&format!("{words}{facts}"), place, self.history.lang)
    }

    fn foreign_line(&self) -> Option<(Place<'_>, Advice)> {
        let cell = self.cell.code;
        let starts = [0]
            .into_iter()
            .chain(cell.match_indices('\n').map(|(at, _)| at + 1));
        starts.take(MOST_LINES).find_map(|start| {
            let advice = rules::for_line(
                &Place {
                    cell,
                    range: start..start,
                },
                self.history.lang,
            )?;
            let found = advice.found.clone()?;
            let text = &cell[start + found.start..start + found.end];
            let start = start + found.end - text.trim_start().len();
            Some((
                Place {
                    cell,
                    range: start..start + text.trim().len(),
                },
                advice,
            ))
        })
    }

    fn unpaired_bracket(&self) -> Option<(Place<'_>, Advice)> {
        let (token, fault) = brackets::fault(self.cell.code)?;
        let place = Place {
            cell: self.cell.code,
            range: token.range(),
        };
        let advice = rules::for_error(&fault, Some(&place), self.history.lang)?;
        Some((place, advice))
    }

    /// The line that the compiler's first proposal gives, if that changes one line of this cell.
    fn suggestion(&self, diagnostic: &Diagnostic) -> Option<(usize, String)> {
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

    fn quotation(&self, place: &Place) -> String {
        report::quotation(place, place.cell != self.cell.code, self.history.lang)
    }
}

fn compilers_words(diagnostic: &Diagnostic, with_remarks: bool) -> String {
    let labels = diagnostic.labels().into_iter().map(String::from);
    let remarks = diagnostic
        .remarks()
        .into_iter()
        .filter(|_| with_remarks)
        .take(4);
    let details = labels.chain(remarks).map(|text| {
        format!(
            "\n  {}",
            text.lines().take(2).collect::<Vec<_>>().join("\n  ")
        )
    });
    [diagnostic.headline()].into_iter().chain(details).collect()
}
