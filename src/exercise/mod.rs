//! The engine that judges an answer and explains it. It knows no lesson.
//!
//! Nothing here keeps state. An answer is a `fn` or a `const`, because those survive an interrupt,
//! and a check is one expression that gives a [`Feedback`].

pub(crate) mod attempt;
pub(crate) mod builder;
pub(crate) mod checkable;
pub(crate) mod feedback;
mod progress;
pub(crate) mod questions;

pub use builder::Exercise;
pub use checkable::{Checkable, Checked};
pub use feedback::{Feedback, Marks, Verdict};
pub use progress::{Progress, progress};
pub use questions::Quiz;

/// Runs the guide's worked example as a test.
#[cfg(doctest)]
#[doc = include_str!("../../docs/exercises.md")]
struct Guide;
