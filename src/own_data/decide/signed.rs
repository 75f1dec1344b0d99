//! The form that the solvers work on. Each row gets a 1 appended and, in class 0, is negated,
//! so that weights `w` separate the classes exactly if `row · w > 0` for every row.

use crate::data::dataset::Dataset;
use ndarray::{Array2, ArrayView1, Axis};

/// -1 for the label 0, and 1 for the label 1.
pub(super) fn sign(label: f64) -> f64 {
    2.0 * label - 1.0
}

/// The signed rows in the data's own units.
pub(super) fn signed_rows(data: &Dataset) -> Array2<f64> {
    let shape = (data.row_count(), data.feature_count() + 1);
    Array2::from_shape_fn(shape, |(row, column)| {
        let (x, label) = data.sample(row);
        sign(label) * x.get(column).unwrap_or(&1.0)
    })
}

/// Signed rows in units that suit a solver. Shifting a feature, or scaling a feature or a signed
/// row, does not change whether the classes are separable.
pub(super) struct Rescaled {
    /// No entry is beyond ±1.
    pub rows: Array2<f64>,
    /// What each row was divided by.
    pub row_scales: Vec<f64>,
    /// The features that are neither constant nor a copy of another.
    pub columns: Vec<usize>,
    spreads: Vec<f64>,
    feature_count: usize,
}

impl Rescaled {
    pub fn new(data: &Dataset) -> Rescaled {
        let features = data.features();
        let mut columns: Vec<usize> = Vec::new();
        for (at, column) in features.axis_iter(Axis(1)).enumerate() {
            let is_copy = columns.iter().any(|&kept| features.column(kept) == column);
            if !is_copy && column.iter().any(|&value| value != column[0]) {
                columns.push(at);
            }
        }
        let measure = |&at: &usize| centre_and_spread(features.column(at));
        let (centres, spreads): (Vec<f64>, Vec<f64>) = columns.iter().map(measure).unzip();

        let mut rows = Array2::ones((data.row_count(), columns.len() + 1));
        let mut row_scales = Vec::with_capacity(data.row_count());
        for (mut row, (x, label)) in rows.rows_mut().into_iter().zip(data.samples()) {
            for (at, &column) in columns.iter().enumerate() {
                row[at] = (x[column] - centres[at]) / spreads[at];
            }
            let scale = largest(&row);
            row /= sign(label) * scale;
            row_scales.push(scale);
        }
        Rescaled {
            rows,
            row_scales,
            columns,
            spreads,
            feature_count: data.feature_count(),
        }
    }

    /// A solver's direction as weights for the data's own features.
    pub fn weights(&self, direction: &[f64]) -> Vec<f64> {
        let mut weights = vec![0.0; self.feature_count];
        for ((&column, spread), weight) in self.columns.iter().zip(&self.spreads).zip(direction) {
            weights[column] = weight / spread;
        }
        weights
    }
}

/// Medians, so that one outlier does not squeeze all the other rows into a point.
fn centre_and_spread(column: ArrayView1<f64>) -> (f64, f64) {
    let median = |mut values: Vec<f64>| {
        let middle = values.len() / 2;
        *values.select_nth_unstable_by(middle, f64::total_cmp).1
    };
    let centre = median(column.to_vec());
    let distances = column.iter().map(|value| (value - centre).abs());
    let spread = median(distances.filter(|&distance| distance > 0.0).collect());
    (centre, spread)
}

/// The largest absolute value.
pub(super) fn largest<'a>(values: impl IntoIterator<Item = &'a f64>) -> f64 {
    values
        .into_iter()
        .fold(0.0, |most, value| value.abs().max(most))
}

/// The Euclidean length, also where the squares would overflow.
pub(super) fn length<'a>(values: impl IntoIterator<Item = &'a f64>) -> f64 {
    values.into_iter().fold(0.0, |sum, value| value.hypot(sum))
}
