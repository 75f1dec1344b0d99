//! What the training loops share: where they start, their order of rows, and how they end.

use super::neuron::Neuron;
use crate::error::{Result, require_at_most, require_count, require_positive};
use crate::random::Random;

const MAX_EPOCHS: usize = 1_000_000;
/// The most numbers that a fit's history may hold, about 400 MB.
const MAX_HISTORY: usize = 50_000_000;

/// The weights that a single neuron starts from.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    /// Every weight and the bias are 0.
    Zero,
    /// Drawn from a normal distribution around 0.
    Normal {
        /// Its standard deviation, above 0.
        deviation: f64,
        /// The same seed gives the same weights.
        seed: u64,
    },
    /// Exactly these.
    Given(Neuron),
}

impl Start {
    pub(crate) fn neuron(&self, inputs: usize) -> Result<Neuron> {
        let neuron = match *self {
            Start::Zero => Neuron::new(&vec![0.0; inputs], 0.0),
            Start::Normal { deviation, seed } => {
                require_positive("deviation", deviation)?;
                let mut random = Random::new(seed);
                let weights: Vec<f64> = (0..inputs).map(|_| random.normal(deviation)).collect();
                Neuron::new(&weights, random.normal(deviation))
            }
            Start::Given(ref neuron) => neuron.clone(),
        };
        neuron.require_inputs(inputs)?;
        Ok(neuron)
    }
}

/// How training ended. Epochs count from 1. No ending proves that the data is inseparable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// There was nothing left to learn: a perceptron made no mistake, or a loss stopped moving.
    Converged {
        /// The first such epoch.
        epoch: usize,
    },
    /// An epoch with mistakes ended on earlier weights, so the same epochs would repeat for ever.
    Cycling {
        /// The first such epoch.
        epoch: usize,
        /// The epoch that ended on the same weights; 0 is the start.
        same_as: usize,
    },
    /// The loss grew, because the rate is too large.
    Diverged {
        /// The epoch at which training stopped.
        epoch: usize,
    },
    /// Every epoch was used.
    OutOfEpochs,
}

pub(super) fn validate_settings(rate: f64, epochs: usize) -> Result<()> {
    require_positive("rate", rate)?;
    require_count("epochs", epochs, MAX_EPOCHS)
}

/// The order of the rows in each epoch.
pub(super) struct RowOrder {
    rows: Vec<usize>,
    shuffler: Option<Random>,
}

impl RowOrder {
    pub fn new(row_count: usize, shuffle_seed: Option<u64>) -> RowOrder {
        let (rows, shuffler) = ((0..row_count).collect(), shuffle_seed.map(Random::new));
        RowOrder { rows, shuffler }
    }

    pub fn next_epoch(&mut self) -> &[usize] {
        if let Some(random) = &mut self.shuffler {
            random.shuffle(&mut self.rows);
        }
        &self.rows
    }
}

/// A copy with one change. Setters borrow, so that a notebook keeps the variable they are called on.
pub(super) fn changed<T: Clone>(settings: &T, change: impl FnOnce(&mut T)) -> T {
    let mut copy = settings.clone();
    change(&mut copy);
    copy
}

/// Refuses a history of this many lists of weights if it would not fit in memory.
pub(super) fn require_history(name: &'static str, lists: usize, features: usize) -> Result<()> {
    // A list costs about 8 numbers beyond its contents.
    require_at_most(name, MAX_HISTORY, lists.saturating_mul(features + 8))
}
