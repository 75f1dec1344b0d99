//! What rustc says about the file that evcxr generates from a cell.

use serde::Deserialize;
use serde_json::Value;
use unicode_width::UnicodeWidthChar;

/// The file that evcxr generates, as rustc and a panic name it.
pub fn is_generated(file: &str) -> bool {
    ["src/lib.rs", "src\\lib.rs"].contains(&file)
}

#[derive(Default, Deserialize)]
pub struct Diagnostic {
    pub message: String,
    pub level: String,
    code: Value,
    pub spans: Vec<Span>,
    pub children: Vec<Diagnostic>,
}

/// Lines and columns count from 1, and columns count characters.
#[derive(Clone, Default, Deserialize)]
pub struct Span {
    file_name: String,
    pub line_start: usize,
    pub is_primary: bool,
    pub text: Vec<SpannedLine>,
    pub label: Option<String>,
    pub suggested_replacement: Option<String>,
    expansion: Option<Box<Expansion>>,
}

#[derive(Clone, Deserialize)]
pub struct SpannedLine {
    pub text: String,
    pub highlight_start: usize,
    pub highlight_end: usize,
}

#[derive(Clone, Deserialize)]
struct Expansion {
    span: Span,
}

impl SpannedLine {
    /// Marks one character, by a column that counts as a panic does: Hangul as two, a tab as four.
    pub fn at_screen_column(text: &str, column: usize) -> SpannedLine {
        let widths = text.chars().scan(0, |width, letter| {
            *width += letter.width().unwrap_or(4);
            Some(*width)
        });
        let start = widths.take_while(|&width| width < column).count() + 1;
        SpannedLine {
            text: text.into(),
            highlight_start: start,
            highlight_end: start + 1,
        }
    }
}

impl Span {
    /// Itself or, if it lies inside a library's macro, the call of that macro.
    pub fn in_cell(&self) -> Option<&Span> {
        match is_generated(&self.file_name) {
            true => Some(self),
            false => self.expansion.as_ref()?.span.in_cell(),
        }
    }
}

impl Diagnostic {
    pub fn plain(message: &str) -> Diagnostic {
        let message = message.trim().to_owned();
        Diagnostic {
            message,
            ..Diagnostic::default()
        }
    }

    /// Such as `error[E0308]: mismatched types`.
    pub fn headline(&self) -> String {
        match self.code["code"].as_str() {
            Some(code) => format!("error[{code}]: {}", self.message),
            None => format!("error: {}", self.message),
        }
    }

    /// Only the parser's errors have no code.
    pub fn is_of_parser(&self) -> bool {
        self.level == "error" && self.code.is_null()
    }

    pub fn labels(&self) -> Vec<&str> {
        let mut spans: Vec<&Span> = self.spans.iter().collect();
        spans.sort_by_key(|span| !span.is_primary);
        let labels = spans.into_iter().flat_map(|span| span.label.as_deref());
        labels.filter(|label| !label.is_empty()).collect()
    }

    /// Its notes and helps, each with the code that it proposes.
    pub fn remarks(&self) -> Vec<String> {
        let remark = |child: &Diagnostic| {
            let code = child
                .spans
                .first()
                .and_then(|span| span.suggested_replacement.as_deref());
            match code.map(str::trim).filter(|code| !code.is_empty()) {
                Some(code) => format!("{}: {}: `{code}`", child.level, child.message),
                None => format!("{}: {}", child.level, child.message),
            }
        };
        self.children.iter().map(remark).collect()
    }

    pub fn all_words(&self) -> String {
        let mut words = vec![self.headline(), self.labels().join("\n")];
        words.extend(self.remarks());
        words.extend(
            self.declaration()
                .map(|own| format!("fact: it is declared as `{own}`")),
        );
        words.join("\n")
    }

    /// The name and the inputs of the function that was called wrongly.
    fn declaration(&self) -> Option<String> {
        let note = self
            .children
            .iter()
            .find(|own| own.message.ends_with(" defined here"))?;
        let (_, heading) = note.spans.first()?.text.first()?.text.split_once("fn ")?;
        let heading = &heading[..=heading.split(" ->").next()?.rfind(')')?];
        Some(heading.replace("&mut self, ", "").replace("&self, ", ""))
    }
}

/// Joins evcxr's messages with rustc's JSON, a line for each, and leaves out warnings. An error
/// of evcxr's own has no JSON.
pub fn parse(messages: &[String], json: &str) -> Vec<Diagnostic> {
    // evcxr rewords its messages in this way too.
    let json = json.replace("`evcxr_variable_store`", "<end of input>");
    let mut lines = json.lines();
    let joined = messages.iter().map(|message| {
        let parsed = lines
            .next()
            .and_then(|line| serde_json::from_str(line).ok());
        let own = parsed.filter(|parsed: &Diagnostic| parsed.message == *message);
        own.unwrap_or_else(|| Diagnostic::plain(message))
    });
    joined.filter(|own| own.level != "warning").collect()
}
