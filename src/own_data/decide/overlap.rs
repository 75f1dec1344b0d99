//! The quick proofs of a point inside both classes' hulls.

use super::basis::Basis;
use super::signed::{Rescaled, largest};
use super::verdict::{Overlap, Separability};
use crate::data::dataset::Dataset;
use ndarray::{Array1, Array2, Axis};

/// Finds the same sample in both classes.
pub(super) fn contradiction(data: &Dataset) -> Option<Separability> {
    let x = |row: usize| data.sample(row).0;
    let mut rows: Vec<usize> = (0..data.row_count()).collect();
    rows.sort_by(|&a, &b| x(a).partial_cmp(x(b)).expect("features are finite"));
    let clash = |pair: &&[usize]| {
        x(pair[0]) == x(pair[1]) && data.labels()[pair[0]] != data.labels()[pair[1]]
    };
    let amounts = rows.windows(2).find(clash)?.iter().map(|&row| (row, 1.0));
    Some(Separability::Inseparable(Overlap::new(data, amounts)))
}

/// Proves the usual overlap, in which one more row than there are dimensions surrounds zero.
///
/// It solves `square · amounts = -last` and bounds the error of that solution. If every amount is
/// larger than the bound, the true amounts are positive too, whatever the rounding did.
pub(super) fn prove(data: &Dataset, rescaled: &Rescaled, rows: &[usize]) -> Option<Separability> {
    let size = rescaled.rows.ncols();
    let rows = rows.get(..=size)?;
    let square = rescaled.rows.select(Axis(0), &rows[1..]).reversed_axes();
    let last = rescaled.rows.row(rows[0]);
    let inverse = Basis::inverse(&square)?;
    let amounts = -inverse.dot(&last);

    // This covers the rounding of the sums here and of the rescaling before.
    let rounding = 2.0 * (size + 4) as f64 * f64::EPSILON;
    let defect = (Array2::<f64>::eye(size) - inverse.dot(&square)).abs()
        + rounding * inverse.abs().dot(&square.abs());
    let residual: Array1<f64> = (square.dot(&amounts) + last).abs()
        + rounding * (square.abs().dot(&amounts.abs()) + last.abs());
    // With a defect below 1/2 the error is at most twice this; 4 leaves room for rounding it.
    let error = 4.0 * largest(&inverse.abs().dot(&residual));
    let proved = defect.sum_axis(Axis(1)).iter().all(|&sum| sum < 0.5)
        && amounts.iter().all(|&amount| amount > error);

    proved.then(|| {
        let unscaled = |(&row, amount): (&usize, f64)| (row, amount / rescaled.row_scales[row]);
        let amounts = rows.iter().zip([1.0].into_iter().chain(amounts));
        Separability::Inseparable(Overlap::new(data, amounts.map(unscaled)))
    })
}
