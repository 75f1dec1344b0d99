//! Labelled data to learn from.

mod dataset;
mod gates;
pub(crate) mod huge_pages;
mod iris;
mod standardizer;
mod toy;

pub use dataset::{Class, Dataset};
pub use gates::{Gate, input_rows, truth_table};
pub use iris::{Flower, Iris, Measure, Species};
pub use standardizer::Standardizer;
pub use toy::{blobs, circles, moons};
