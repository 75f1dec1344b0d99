//! Running a learner's cell, and telling the front end how it went.

use super::Relay;
use super::ask::{Answer, Watched};
use super::printed::{self, Mishap, Printed};
use super::wire::Message;
use crate::advice::history::{Cell, Fate};
use crate::advice::report::Report;
use crate::advice::stops::{self, Stop};
use crate::advice::{Situation, diagnostic};
use crate::lesson::notebook;
use anyhow::Result;
use serde_json::{Value, json};
use std::time::Duration;

/// How the results of checks and of `progress` are classed in HTML, after `lab-`.
const VERDICTS: [&str; 5] = ["passed", "failed", "not-yet", "complete", "incomplete"];

impl Relay {
    /// Returns the content of the reply.
    pub(super) fn run_cell(&mut self, request: &Message) -> Result<Value> {
        let cell = Cell {
            code: request.content()["code"].as_str().unwrap_or_default(),
            id: request.0.metadata["cellId"].as_str(),
        };
        self.interrupted = None;
        self.cells_run += u64::from(request.content()["silent"] != true);
        let input = json!({"code": cell.code, "execution_count": self.cells_run});
        self.publish(request, "execute_input", input);

        self.history.note_language(cell.code);
        self.restore_tap()?;
        let printed = Printed::begin(&self.settings.printed, self.history.lang)?;
        let mut watched = Watched { request, printed };
        let answer = self.ask(cell.code, Some(&mut watched))?;
        let (rest, mishap) = watched.printed.finish()?;
        self.publish_printed(request, rest);

        let report = self.report(cell, &answer, &mishap)?;
        self.remember(cell, &answer, &mishap);
        let outdated = verdict(&answer).and_then(|_| self.history.outdated_in(cell.code));
        let mut reply =
            match report.or(outdated.map(|name| stops::outdated(name, self.history.lang))) {
                Some(report) => self.fail(request, report)?,
                None => self.succeed(request, cell, answer, mishap),
            };
        reply["execution_count"] = self.cells_run.into();
        Ok(reply)
    }

    fn succeed(
        &self,
        request: &Message,
        cell: Cell,
        answer: Answer,
        mishap: Option<Mishap>,
    ) -> Value {
        let verdict = verdict(&answer);
        let shown: String = answer
            .results
            .iter()
            .flat_map(|data| data["text/plain"].as_str())
            .collect();
        for mut data in answer.results {
            if let (Some(text), None) = (data["text/plain"].as_str(), data.get("text/html")) {
                data["text/plain"] = printed::clipped(text).into();
            }
            let result = json!({"data": data, "metadata": {}, "execution_count": self.cells_run});
            self.publish(request, "execute_result", result);
        }
        if let Some(Mishap::CaughtPanics(panics)) = mishap {
            // A check tries many cases, and quotes the panic of one.
            let is_quoted =
                |panic: &&String| panic.lines().nth(1).is_some_and(|own| shown.contains(own));
            let panic = panics.iter().find(is_quoted).unwrap_or(&panics[0]);
            let news = match verdict {
                Some("failed") => (
                    "stdout",
                    self.situation(cell).panic(panic).lines().join("\n"),
                ),
                Some(_) => ("stdout", String::new()),
                None => ("stderr", panic.clone()),
            };
            self.publish_printed(request, vec![news]);
        }
        json!({"status": "ok"})
    }

    fn fail(&mut self, request: &Message, report: Report) -> Result<Value> {
        let mut error = report.error();
        self.publish(request, "error", error.clone());
        if let Some(data) = report.folded {
            let folded = json!({"data": data, "metadata": {}});
            self.publish(request, "display_data", folded);
        }
        // What was sent after ■ is meant to run.
        if request.content()["stop_on_error"] != false && self.interrupted.is_none() {
            while self.listen(Duration::ZERO, &mut drop)? {}
            self.doomed = self.waiting.len();
        }
        error["status"] = "error".into();
        Ok(error)
    }

    /// Words what went wrong, if anything did.
    fn report(
        &mut self,
        cell: Cell,
        answer: &Answer,
        mishap: &Option<Mishap>,
    ) -> Result<Option<Report>> {
        let lang = self.history.lang;
        let crash = answer.termination().map(|words| Stop::Crash(words.into()));
        if let Some(stop) = answer.stop.as_ref().or(crash.as_ref()) {
            return Ok(Some(stops::stopped(
                stop,
                &self.history.kept_variables(),
                lang,
            )));
        }
        if !answer.errors.is_empty() {
            // This command answers with an error, whose words are rustc's diagnostics.
            let json = self.ask(":last_error_json", None)?.errors.concat();
            let diagnostics = diagnostic::parse(&answer.errors, &json);
            return Ok(Some(self.situation(cell).compile_errors(diagnostics)));
        }
        Ok(match mishap {
            Some(Mishap::Panic(panic)) => Some(self.situation(cell).panic(panic)),
            Some(Mishap::Question(words)) => Some(stops::gave_up(words, lang)),
            Some(Mishap::CaughtPanics(_)) | None => None,
        })
    }

    fn remember(&mut self, cell: Cell, answer: &Answer, mishap: &Option<Mishap>) {
        let fate = match mishap {
            _ if !answer.errors.is_empty() => Fate::Dropped,
            Some(Mishap::Panic(_) | Mishap::Question(_)) => Fate::EndedEarly,
            Some(Mishap::CaughtPanics(_)) | None => Fate::Ran,
        };
        self.history.record(cell, fate);
        let restarts = |line: &str| [":clear", ":restart"].contains(&line.trim());
        let has_ended = answer.stop.is_some() || answer.termination().is_some();
        if has_ended || cell.code.lines().any(restarts) {
            self.history.lose_variables();
            self.tapped = None;
        }
    }

    fn situation<'a>(&'a self, cell: Cell<'a>) -> Situation<'a> {
        let generated = std::fs::read_to_string(self.settings.builds.join("src/lib.rs"));
        let saved = self.settings.notebook.as_deref().and_then(notebook::read);
        Situation {
            cell,
            history: &self.history,
            generated: generated.unwrap_or_default(),
            notebook: saved.unwrap_or_default(),
        }
    }
}

fn verdict(answer: &Answer) -> Option<&'static str> {
    let html = answer.results.first()?["text/html"].as_str()?;
    let class = html.strip_prefix("<div class=\"lab-")?.split('"').next()?;
    VERDICTS.into_iter().find(|verdict| *verdict == class)
}
