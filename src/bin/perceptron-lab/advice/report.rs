//! An error as the learner sees it: what is wrong and what to write, the place, the compiler's words.

use super::place::Place;
use crate::lesson::Lang;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthChar;

/// The longest stretch of a line that is quoted on either side of a mark, in characters.
const QUOTED: usize = 120;

pub struct Report {
    /// Programs tell the kinds of failure apart by it.
    name: &'static str,
    opening: String,
    paragraphs: Vec<String>,
    /// Further errors, as an output of their own.
    pub folded: Option<Value>,
}

impl Report {
    pub fn new(name: &'static str, opening: impl Into<String>) -> Report {
        Report {
            name,
            opening: opening.into(),
            paragraphs: Vec::new(),
            folded: None,
        }
    }

    pub fn then(mut self, paragraphs: impl IntoIterator<Item = String>) -> Report {
        self.paragraphs.extend(paragraphs);
        self
    }

    pub fn fold(mut self, others: &[String], lang: Lang) -> Report {
        let summary = match (lang, others.len()) {
            (_, 0) => return self,
            (Lang::En, 1) => "1 more error, which may go away once this one is mended".into(),
            (Lang::En, count) => {
                format!("{count} more errors, which may go away once this one is mended")
            }
            (Lang::Ko, count) => {
                format!("오류가 {count}개 더 있습니다. 위의 오류를 고치면 함께 사라질 수 있습니다")
            }
        };
        let details = crate::html::escape(&without_emphasis(&others.join("\n\n")));
        let html = format!("<details><summary>{summary}</summary><pre>{details}</pre></details>");
        self.folded = Some(json!({"text/html": html, "text/plain": summary}));
        self
    }

    pub fn lines(&self) -> Vec<String> {
        let opening = self
            .opening
            .lines()
            .map(|line| format!("{BOLD}{line}{PLAIN}"));
        let rest = self
            .paragraphs
            .iter()
            .flat_map(|text| [""].into_iter().chain(text.lines()));
        opening.chain(rest.map(Into::into)).collect()
    }

    /// The content of Jupyter's `error` message.
    pub fn error(&self) -> Value {
        json!({"ename": self.name, "evalue": self.opening, "traceback": self.lines()})
    }
}

const BOLD: &str = "\x1b[1m";
/// No colour, since none of the terminal's reads well on both themes' error background.
const MARKED: &str = "\x1b[1;4m";
const PLAIN: &str = "\x1b[0m";

fn without_emphasis(text: &str) -> String {
    text.replace(BOLD, "")
        .replace(MARKED, "")
        .replace(PLAIN, "")
}

/// The line with its number, and a mark under the place.
pub fn quotation(place: &Place, is_earlier: bool, lang: Lang) -> String {
    let (line, column) = (place.line(), place.column());
    let heading = match (lang, is_earlier) {
        (Lang::En, false) => format!("Line {line}, column {column}:"),
        (Lang::En, true) => {
            format!("In a cell that you ran earlier, line {line}, column {column}:")
        }
        (Lang::Ko, false) => format!("{line}번째 줄, {column}번째 글자:"),
        (Lang::Ko, true) => format!("앞서 실행한 셀의 {line}번째 줄, {column}번째 글자:"),
    };
    let [before, marked, after] = place.parts().map(|part| part.replace('\t', "    "));
    let before: String = before
        .chars()
        .skip(before.chars().count().saturating_sub(QUOTED))
        .collect();
    // Hangul is not twice as wide as a letter in most fonts, but is as wide as this space.
    let blank = |letter: char| match letter.width() {
        Some(0) => "",
        Some(2) => "\u{3000}",
        _ => " ",
    };
    let indent: String = before.chars().map(blank).collect();
    let width: usize = marked.chars().flat_map(UnicodeWidthChar::width).sum();
    let carets = "^".repeat(width.clamp(1, QUOTED));
    format!(
        "{heading}\n{line:>3} | {before}{MARKED}{marked:.QUOTED$}{PLAIN}{after:.QUOTED$}\n    | {indent}{BOLD}{carets}{PLAIN}"
    )
}

/// The line as it should be.
pub fn mended(line: usize, text: &str, lang: Lang) -> String {
    let heading = lang.pick("Write:", "이렇게 고치세요:");
    format!("{heading}\n{line:>3} | {}", text.trim_end())
}
