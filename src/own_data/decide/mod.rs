//! Deciding whether a line separates two classes, and by how much.
//!
//! Solvers work to a tolerance, so they only propose, and an answer is given once it is proved.
//!
//! 1. `signed` sets constant and repeated columns aside, and centres and scales the rest by medians.
//! 2. `program` has microlp solve a linear program on a growing subset of the rows. Its dual values
//!    propose a direction for `line` to prove, and its solution proposes rows for `overlap`.
//! 3. If neither passes, the data is searched for one sample in both classes. Then `widest` looks
//!    for a gap or an overlap finer than the solver's tolerance.
//! 4. Last, `exact` runs a simplex method in whole numbers, for a fixed amount of work.

mod basis;
mod decimal;
mod exact;
mod line;
mod margin;
mod overlap;
mod program;
mod signed;
mod verdict;
mod view;
mod widest;

pub use margin::{Margin, NoMargin, margin};
pub use verdict::{HullWeight, Overlap, Separability, Undecided};

use crate::data::dataset::Dataset;
use crate::model::neuron::Neuron;
use signed::{Rescaled, sign};

/// Decides whether one neuron can classify every row, without training one.
///
/// ```
/// use perceptron_lab::{Gate, Separability, separability};
///
/// let Separability::Inseparable(overlap) = separability(&Gate::Xor.table(2)?) else {
///     panic!("no line separates XOR");
/// };
/// assert_eq!(overlap.point, [0.5, 0.5]);
/// # Ok::<(), perceptron_lab::Error>(())
/// ```
pub fn separability(data: &Dataset) -> Separability {
    let features = data.feature_count();
    if features > Separability::MAX_FEATURES || data.features().len() > Separability::MAX_NUMBERS {
        return Separability::Undecided(Undecided::TooLarge);
    }
    let first = data.labels()[0];
    if data.labels().iter().all(|&label| label == first) {
        return Separability::Separable(Neuron::new(&vec![0.0; features], sign(first)));
    }

    prove_either(data).unwrap_or(Separability::Undecided(Undecided::Unproved))
}

/// Tries the cheap ways first.
fn prove_either(data: &Dataset) -> Option<Separability> {
    let rescaled = Rescaled::new(data);
    let line = |direction: &[f64]| line::prove(data, &rescaled.weights(direction));
    let overlap = |rows: &[usize]| overlap::prove(data, &rescaled, rows);
    let proposal = program::solve(&rescaled.rows);
    line(&proposal.direction)
        .or_else(|| overlap(&proposal.rows))
        .or_else(|| overlap::contradiction(data))
        // The solver cannot see a gap or an overlap below its tolerance. This method goes finer.
        .or_else(|| match widest::solve(&rescaled.rows) {
            Ok(direction) => line(direction.as_slice()?),
            Err(rows) => overlap(&rows),
        })
        .or_else(|| exact::decide(data, &rescaled.columns, &proposal.rows))
}
