//! What every trained model can do, and how well it does it.

use crate::data::dataset::{Class, Dataset};
use crate::error::Result;

/// Anything that gives a sample the label 0 or 1.
pub trait Classifier {
    /// The model's output before it is rounded to a label.
    fn output(&self, x: &[f64]) -> Result<f64>;

    /// The label for one sample: 1 for an output from 0.5 up.
    fn predict(&self, x: &[f64]) -> Result<f64> {
        Ok(f64::from(self.output(x)? >= 0.5))
    }

    /// The label for every row.
    fn predict_all(&self, data: &Dataset) -> Result<Vec<f64>> {
        data.samples().map(|(x, _)| self.predict(x)).collect()
    }

    /// Counts the right and wrong predictions in each class.
    fn confusion(&self, data: &Dataset) -> Result<Confusion> {
        let mut counts = [[0; 2]; 2];
        for (&target, prediction) in data.labels().iter().zip(self.predict_all(data)?) {
            counts[target as usize][prediction as usize] += 1;
        }
        let classes = data.classes().clone();
        Ok(Confusion { counts, classes })
    }

    /// The share of rows predicted rightly, from 0 to 1.
    fn accuracy(&self, data: &Dataset) -> Result<f64> {
        Ok(self.confusion(data)?.accuracy())
    }
}

/// How often each class was taken for each class.
#[derive(Clone, Debug, PartialEq)]
pub struct Confusion {
    /// `counts[target][prediction]`.
    pub counts: [[usize; 2]; 2],
    /// What the labels stand for.
    pub classes: [Class; 2],
}

impl Confusion {
    /// The number of rows predicted rightly.
    pub fn right(&self) -> usize {
        self.counts[0][0] + self.counts[1][1]
    }

    /// The number of rows misclassified.
    pub fn wrong(&self) -> usize {
        self.counts[0][1] + self.counts[1][0]
    }

    /// The share of rows predicted rightly, from 0 to 1.
    pub fn accuracy(&self) -> f64 {
        self.right() as f64 / (self.right() + self.wrong()) as f64
    }
}
