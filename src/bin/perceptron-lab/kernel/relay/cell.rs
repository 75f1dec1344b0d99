//! Running one cell through evcxr, and telling the front end how it went.

use super::Relay;
use super::printed::{self, EarlyEnd, FLOOD_MEGABYTES, Printed};
use super::wire::{Channel, Message, Side};
use crate::advice::history::{Cell, Fate};
use crate::advice::report::Report;
use crate::advice::stops::{self, Stop};
use crate::advice::{Situation, diagnostic};
use crate::lesson::notebook;
use anyhow::{Result, ensure};
use serde_json::{Value, json};
use std::time::{Duration, Instant};

/// How often a running cell's output is read.
const TICK: Duration = Duration::from_millis(50);
/// Most cells end by themselves this soon after ■, and then no variable is lost.
const GRACE: Duration = Duration::from_secs(1);
/// evcxr's words for the end of the process that runs the cells.
const TERMINATED: &str = "Subprocess terminated";
/// The classes that mark a check's result.
const VERDICTS: [&str; 5] = ["passed", "failed", "not-yet", "complete", "incomplete"];

/// What evcxr made of a cell.
#[derive(Default)]
struct Answer {
    results: Vec<Value>,
    errors: Vec<String>,
    stop: Option<Stop>,
}

impl Answer {
    fn termination(&self) -> Option<&str> {
        let error = self.errors.first()?;
        Some(&error[error.rfind(TERMINATED)?..])
    }

    fn is_verdict(&self) -> bool {
        let mut pages = self
            .results
            .iter()
            .flat_map(|data| data["text/html"].as_str());
        let opening = |class| format!("<div class=\"lab-{class}\"");
        pages.any(|html| {
            VERDICTS
                .map(opening)
                .iter()
                .any(|own| html.starts_with(own))
        })
    }
}

/// A learner's cell while it runs.
struct Watched<'a> {
    request: &'a Message,
    printed: Printed,
}

impl Relay {
    /// Returns the content of the reply.
    pub(super) fn run_cell(&mut self, request: &Message) -> Result<Value> {
        let cell = Cell {
            code: request.content()["code"].as_str().unwrap_or_default(),
            id: request.0.metadata["cellId"].as_str(),
        };
        self.interrupted = None;
        self.cells_run += u64::from(request.content()["silent"] != true);
        let count = self.cells_run;
        let input = json!({"code": cell.code, "execution_count": count});
        self.publish(request, "execute_input", input);

        self.history.note_language(cell.code);
        self.restore_tap()?;
        let printed = Printed::begin(&self.settings.printed, self.history.lang)?;
        let mut watched = Watched { request, printed };
        let mut answer = self.ask(cell.code, Some(&mut watched))?;
        let (rest, early_end) = watched.printed.finish()?;
        self.publish_printed(request, rest);

        let Some(report) = self.judge(cell, &answer, early_end)? else {
            for mut data in answer.results.drain(..) {
                if let (Some(text), true) =
                    (data["text/plain"].as_str(), data["text/html"].is_null())
                {
                    data["text/plain"] = printed::clipped(text).into();
                }
                let result = json!({"data": data, "metadata": {}, "execution_count": count});
                self.publish(request, "execute_result", result);
            }
            return Ok(json!({"status": "ok", "execution_count": count}));
        };
        let mut error = report.error();
        self.publish(request, "error", error.clone());
        if let Some(data) = report.folded {
            self.publish(
                request,
                "display_data",
                json!({"data": data, "metadata": {}}),
            );
        }
        // What was sent after ■ is meant to run.
        if request.content()["stop_on_error"] != false && self.interrupted.is_none() {
            while self.listen(Duration::ZERO, &mut drop)? {}
            self.doomed = self.waiting.len();
        }
        (error["status"], error["execution_count"]) = ("error".into(), count.into());
        Ok(error)
    }

    /// Records what became of the cell, and words what went wrong, if anything did.
    fn judge(
        &mut self,
        cell: Cell,
        answer: &Answer,
        end: Option<EarlyEnd>,
    ) -> Result<Option<Report>> {
        let lang = self.history.lang;
        let fate = match (answer.errors.is_empty(), &end) {
            (false, _) => Fate::Dropped,
            (true, Some(_)) => Fate::EndedEarly,
            (true, None) => Fate::Ran,
        };
        let report = if answer.stop.is_some() || answer.termination().is_some() {
            let crash = Stop::Crash(answer.termination().unwrap_or_default().to_owned());
            let stop = answer.stop.as_ref().unwrap_or(&crash);
            Some(stops::stopped(stop, &self.history.kept_variables(), lang))
        } else if fate == Fate::Dropped {
            // This command answers with an error, whose words are rustc's diagnostics.
            let json = self.ask(":last_error_json", None)?.errors.concat();
            let diagnostics = diagnostic::parse(&answer.errors, &json);
            Some(self.situation(cell).compile_errors(diagnostics))
        } else {
            end.map(|end| match end {
                EarlyEnd::Panic(report) => self.situation(cell).panic(&printed::clipped(&report)),
                EarlyEnd::Question(words) => stops::gave_up(&words, lang),
            })
        };
        self.history.record(cell, fate);
        let restarts = |line: &str| [":clear", ":restart"].contains(&line.trim());
        if answer.stop.is_some()
            || answer.termination().is_some()
            || cell.code.lines().any(restarts)
        {
            self.history.lose_variables();
            self.tapped = None;
        }
        let outdated = || {
            self.history
                .outdated_in(cell.code)
                .filter(|_| answer.is_verdict())
        };
        Ok(report.or_else(|| outdated().map(|name| stops::outdated(name, lang))))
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

    pub(super) fn restore_tap(&mut self) -> Result<()> {
        let lang = self.history.lang;
        if self.tapped != Some(lang) {
            let tap = printed::tap_cell(&self.settings.printed, lang);
            // evcxr starts a new process only once a cell has found the old one dead.
            if self.ask(&tap, None)?.termination().is_some() {
                self.ask(&tap, None)?;
            }
            self.tapped = Some(lang);
        }
        Ok(())
    }

    /// Runs code, and waits until evcxr has said everything about it.
    fn ask(&mut self, code: &str, mut watched: Option<&mut Watched>) -> Result<Answer> {
        let asks = |own: &Watched| own.request.content()["allow_stdin"] == true;
        let content = json!({"code": code, "allow_stdin": watched.as_deref().is_some_and(asks)});
        let id = self.request(Channel::Shell, "execute_request", content);
        let (mut answer, mut next_tick) = (Answer::default(), Instant::now() + TICK);
        let (mut replied, mut idle_since, mut is_killing) = (false, None, false);
        while !replied || idle_since.is_none() || is_killing {
            let mut arrived = None;
            self.listen(TICK, &mut |message| arrived = Some(message))?;
            if let Some(message) = arrived {
                let (content, parent) = (message.content(), message.0.parent_header.as_ref());
                let text = |key| content[key].as_str().unwrap_or_default();
                match (message.kind(), &mut watched) {
                    ("interrupt_reply", _) => is_killing = false,
                    _ if parent.is_none_or(|parent| parent.msg_id != id) => {}
                    ("execute_reply", _) => replied = true,
                    ("status", _) if text("execution_state") == "idle" => {
                        idle_since = Some(Instant::now())
                    }
                    ("execute_result", _) => answer.results.push(content["data"].clone()),
                    ("error", _) => answer.errors.push(text("evalue").to_owned()),
                    ("stream", Some(own)) => own.printed.add(text("name"), text("text")),
                    ("input_request", Some(own)) => {
                        let question =
                            Message::new(message.kind(), content.clone(), Some(own.request));
                        self.wire.send(Side::Front, Channel::Stdin, question);
                    }
                    _ => {}
                }
            }
            // After a panic of its own, evcxr stays up and never replies again.
            let is_overdue = idle_since.is_some_and(|since| since.elapsed().as_secs() > 10);
            ensure!(replied || !is_overdue, "evcxr no longer runs cells");
            if let Some(own) = &mut watched
                && !replied
                && Instant::now() >= next_tick
            {
                next_tick = Instant::now() + TICK;
                self.publish_printed(own.request, own.printed.so_far()?);
                if answer.stop.is_none() {
                    answer.stop = self.reason_to_stop(&own.printed);
                    if answer.stop.is_some() {
                        self.kill_the_cell();
                        is_killing = true;
                    }
                }
            }
        }
        Ok(answer)
    }

    fn reason_to_stop(&self, printed: &Printed) -> Option<Stop> {
        let is_due = self.interrupted.is_some_and(|at| at.elapsed() >= GRACE);
        let flood = printed.is_flood().then_some(Stop::Flood(FLOOD_MEGABYTES));
        flood.or(is_due.then_some(Stop::Interrupt))
    }

    fn publish_printed(&self, request: &Message, texts: Vec<(&str, String)>) {
        for (name, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
            self.publish(request, "stream", json!({"name": name, "text": text}));
        }
    }
}
