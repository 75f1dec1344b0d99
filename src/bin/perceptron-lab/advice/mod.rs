//! Putting a cell's failure into words that a beginner can act on. Nothing here talks to a kernel.

mod brackets;
pub mod diagnostic;
mod facts;
pub mod history;
mod place;
pub mod report;
mod rules;
pub mod stops;
mod whereabouts;

use diagnostic::Diagnostic;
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
