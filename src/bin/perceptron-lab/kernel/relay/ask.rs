//! Giving evcxr some code, watching it run, and stopping it if need be.

use super::Relay;
use super::printed::{self, FLOOD_MEGABYTES, Printed};
use super::wire::{Channel, Message, Side};
use crate::advice::stops::Stop;
use anyhow::{Result, ensure};
use serde_json::{Value, json};
use std::time::{Duration, Instant};

/// How often a running cell's output is read.
const TICK: Duration = Duration::from_millis(50);
/// Most cells end by themselves this soon after ■, and then no variable is lost.
const GRACE: Duration = Duration::from_secs(1);
/// evcxr's words for the end of the process that runs the cells.
const TERMINATED: &str = "Subprocess terminated";

/// What evcxr made of a cell.
#[derive(Default)]
pub struct Answer {
    pub results: Vec<Value>,
    pub errors: Vec<String>,
    pub stop: Option<Stop>,
}

impl Answer {
    pub fn termination(&self) -> Option<&str> {
        let error = self.errors.first()?;
        Some(&error[error.rfind(TERMINATED)?..])
    }
}

/// A learner's cell while it runs.
pub struct Watched<'a> {
    pub request: &'a Message,
    pub printed: Printed,
}

impl Relay {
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
    pub(super) fn ask(&mut self, code: &str, mut watched: Option<&mut Watched>) -> Result<Answer> {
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

    pub(super) fn publish_printed(&self, request: &Message, texts: printed::Texts) {
        for (name, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
            self.publish(request, "stream", json!({"name": name, "text": text}));
        }
    }
}
