//! This course's own checks and quizzes, built on [`exercise`](crate::exercise).

pub mod check;
#[rustfmt::skip]
pub mod quiz;
