//! Charts, tables and replays: how plain values look in a notebook.

mod bars;
mod chart;
mod curves;
mod descent;
mod diagrams;
mod draw;
mod figure;
mod overlays;
mod plane;
mod regions;
mod replay;
mod summaries;
mod table;
mod tables;
pub(crate) mod words;

pub use bars::bars;
pub use chart::Chart;
pub use curves::{
    activation_of, activations, curve, curves, loss_curve, misclassified_curve, update_curve,
};
pub use descent::descent;
pub use diagrams::{gate_diagram, network_diagram, neuron_diagram};
pub use figure::figure;
pub use plane::{boundaries, boundary, iris_scatter, scatter};
pub use regions::{regions, regions_of, surface, surface_of};
pub use replay::{Replay, Replayable, replay};
pub use table::{Table, TableCell};
pub use tables::{Scored, predictions, predictions_of, updates_table};
pub use words::brief;
pub(crate) use words::{escape, with_code};

use crate::{Error, Lang, Result};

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
