//! One neuron's predictions for every row of a table, arranged for speed.

use super::dot::{LEAD, Upcoming, dot};
use crate::{Activation, Dataset, Error, Neuron, Result, cores};

/// About this many numbers go to a core at a time.
const PART: usize = 500_000;

pub(super) fn predict(neuron: &Neuron, data: &Dataset) -> Result<Vec<f64>> {
    let mut predictions = vec![0.0; data.row_count()];
    let rows_each = PART.div_ceil(data.feature_count());
    let rows = data.values().chunks(rows_each * data.feature_count());
    let finite = cores::map(
        rows.zip(predictions.chunks_mut(rows_each)),
        |(rows, predictions)| {
            match neuron.weights[..] {
                // Most tables here have two features. Knowing that, the compiler does several rows at once.
                [w1, w2] => fill(&[w1, w2], neuron.bias, rows, predictions),
                _ => fill(&neuron.weights, neuron.bias, rows, predictions),
            }
        },
    );
    if finite.contains(&false) {
        return Err(Error::Overflow);
    }
    Ok(predictions)
}

/// Gives whether every net input was finite.
#[inline(always)]
fn fill(weights: &[f64], bias: f64, rows: &[f64], predictions: &mut [f64]) -> bool {
    let mut finite = true;
    for (prediction, x) in predictions.iter_mut().zip(rows.chunks_exact(weights.len())) {
        let z = dot(weights, x, Upcoming::at(x, LEAD)) + bias;
        finite &= z.is_finite();
        *prediction = Activation::Step.apply(z);
    }
    finite
}
