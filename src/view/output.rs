//! What a value looks like under a cell, and what a failure does.

use super::words::with_code;
use crate::error::{Error, Result};
use crate::language::Lang;

/// The classes that stop MathJax from reading a user's `$…$` as a formula.
pub(crate) const NO_MATH: &str = "mathjax_ignore tex2jax_ignore";

/// What appears under a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    /// For the browser. It survives JupyterLab's cleaning of untrusted notebooks.
    pub html: String,
    /// The same facts as plain text.
    pub text: String,
}

/// A value that can appear under a cell, in either language.
pub trait View {
    /// Lays the value out, or says why it cannot be shown.
    fn render(&self, lang: Lang) -> Result<Output>;
}

impl<T: View, E: View> View for std::result::Result<T, E> {
    fn render(&self, lang: Lang) -> Result<Output> {
        match self {
            Ok(value) => value.render(lang),
            Err(failure) => failure.render(lang),
        }
    }
}

impl View for Error {
    fn render(&self, lang: Lang) -> Result<Output> {
        Ok(self.output(lang))
    }
}

impl Error {
    pub(crate) fn output(&self, lang: Lang) -> Output {
        problem(self.message().get(lang))
    }
}

/// A box that says what went wrong. The notebook tests look for its class.
pub(crate) fn problem(message: &str) -> Output {
    let style = "border-left:4px solid #d55e00;padding:4px 12px";
    Output {
        html: format!(
            r#"<div class="lab-error" style="{style}"><span class="{NO_MATH}">{}</span></div>"#,
            with_code(message)
        ),
        text: message.to_owned(),
    }
}
