//! The checks of the course's exercises. Each takes the learner's function and judges what it does.

mod arrays;
mod cases;
mod data;
mod gates;
mod learning;
mod network;
mod neuron;
mod slips;
mod training;

pub use arrays::{Forward, PredictAll, forward, predict_all};
pub use data::{pocket, slow_pair, standardize};
pub use gates::{majority, nor, xor_feature, xor_from_nand};
pub use learning::{learn_nand, update};
pub use network::{TrainStep, sigmoid_derivative, train_step};
pub use neuron::{dot, net_input, predict};
pub use training::{lines_by_epoch, train};

use crate::exercise::attempt::attempt;
use crate::exercise::builder::Exercise;
use crate::exercise::builder::panicked;
use crate::exercise::checkable::Checkable;
use crate::exercise::feedback::Feedback;
use crate::language::Text;
use slips::Slip;

/// An exercise whose right result, starter and mistakes are one rule with different slips.
fn exercise<I: Checkable, O: Checkable>(
    title: Text,
    names: &[&str],
    cases: Vec<I>,
    rule: fn(&I, Slip) -> O,
    slips: &[Slip],
) -> Exercise<I, O> {
    let mut exercise = Exercise::new(title, names, cases, |case| rule(case, Slip::Correct))
        .starter(|case| rule(case, Slip::Starter));
    for &slip in slips {
        let (id, explanation) = slip.described();
        exercise = exercise.mistake(id, explanation, |case| rule(case, slip));
    }
    exercise
}

/// Judges an answer that is one value, such as a neuron, and not a rule.
fn judge_value<T>(title: Text, answer: fn() -> T, judge: &dyn Fn(Text, T) -> Feedback) -> Feedback {
    match attempt(&answer) {
        Ok(value) => judge(title, value),
        Err(message) => panicked(title, &message),
    }
}
