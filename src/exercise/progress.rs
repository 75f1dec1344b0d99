//! A lesson's checks at a glance.

use super::feedback::{framed, paragraphs};
use crate::error::Result;
use crate::exercise::feedback::{Feedback, Verdict};
use crate::language::{Lang, Text, text};
use crate::view::output::{Output, View};

/// Each check's verdict by its title.
#[derive(Clone, Debug)]
pub struct Progress(Vec<Feedback>);

/// Shows what has passed, and marks the lesson complete when everything has.
///
/// ```
/// use perceptron_lab::*;
///
/// assert!(!progress(&[check::dot(|_, _| 0.0), quiz::start(['?', '?'])]).is_complete());
/// ```
pub fn progress(checks: &[Feedback]) -> Progress {
    Progress(checks.to_vec())
}

impl Progress {
    /// Whether there are checks, and all of them have passed.
    pub fn is_complete(&self) -> bool {
        !self.0.is_empty() && self.0.iter().all(Feedback::passed)
    }
}

impl View for Progress {
    fn render(&self, lang: Lang) -> Result<Output> {
        let passed = self.0.iter().filter(|check| check.passed()).count();
        let all = self.0.len();
        let (class, verdict, heading) = if self.is_complete() {
            let heading = text!(
                "Lesson complete: {passed} of {all} passed",
                "이번 강 완료: {all}개를 모두 통과했습니다"
            );
            ("lab-complete", Verdict::Passed, heading)
        } else {
            let heading = text!(
                "{passed} of {all} passed so far",
                "지금까지 {all}개 중 {passed}개를 통과했습니다"
            );
            ("lab-incomplete", Verdict::NotYet, heading)
        };
        let lines: Vec<Text> = self
            .0
            .iter()
            .map(|check| check.headline(lang).into())
            .collect();
        let body = paragraphs(heading.get(lang), &lines, lang);
        Ok(framed(class, verdict, body))
    }
}
