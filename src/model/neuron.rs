//! One neuron: weights, a bias and a step.

use super::dot::{LEAD, Upcoming, dot};
use super::whole_table;
use crate::error::{require_finite, require_length, require_some};
use crate::{Activation, Classifier, Dataset, Error, Result};

/// Weights and a bias. It predicts 1 where `weights · x + bias >= 0`.
///
/// ```
/// use perceptron_lab::{Classifier, Neuron};
///
/// let or = Neuron::new(&[1.0, 1.0], -0.5);
/// assert_eq!(or.net_input(&[0.0, 1.0])?, 0.5);
/// assert_eq!(or.predict(&[0.0, 1.0])?, 1.0);
/// # Ok::<(), perceptron_lab::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Neuron {
    /// One weight for each input.
    pub weights: Vec<f64>,
    /// Added to the weighted sum: minus the threshold.
    pub bias: f64,
}

impl Neuron {
    /// A neuron with these weights and this bias.
    pub fn new(weights: &[f64], bias: f64) -> Neuron {
        Neuron {
            weights: weights.to_vec(),
            bias,
        }
    }

    /// The net input `z = weights · x + bias`.
    pub fn net_input(&self, x: &[f64]) -> Result<f64> {
        self.validate()?;
        require_length("x", self.weights.len(), x.len())?;
        require_finite("x", x)?;
        finite_sum(self.z(x))
    }

    /// The net input for callers that have checked the lengths.
    #[inline(always)]
    pub(crate) fn z(&self, x: &[f64]) -> f64 {
        self.z_fetching(x, Upcoming::at(x, LEAD))
    }

    /// The same, while numbers that are needed soon come from memory.
    #[inline(always)]
    pub(crate) fn z_fetching(&self, x: &[f64], upcoming: Upcoming) -> f64 {
        dot(&self.weights, x, upcoming) + self.bias
    }

    /// Adds `amount * x` to the weights and `amount` to the bias. Every model learns by this move.
    #[inline]
    pub(crate) fn nudge(&mut self, amount: f64, x: &[f64]) {
        for (weight, input) in self.weights.iter_mut().zip(x) {
            *weight += amount * input;
        }
        self.bias += amount;
    }

    pub(crate) fn validate(&self) -> Result<()> {
        require_some("weights", self.weights.len())?;
        require_finite("weights", &self.weights)?;
        require_finite("bias", &[self.bias])
    }
}

impl Classifier for Neuron {
    fn output(&self, x: &[f64]) -> Result<f64> {
        Ok(Activation::Step.apply(self.net_input(x)?))
    }

    // A data set is already validated, so the checks are made once and not for every row.
    fn predict_all(&self, data: &Dataset) -> Result<Vec<f64>> {
        self.validate()?;
        require_length("weights", data.feature_count(), self.weights.len())?;
        whole_table::predict(self, data)
    }
}

/// An overflowed sum may have the wrong sign, so no prediction is made from it.
#[inline]
pub(crate) fn finite_sum(z: f64) -> Result<f64> {
    if z.is_finite() {
        Ok(z)
    } else {
        Err(Error::Overflow)
    }
}
