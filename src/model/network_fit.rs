//! The settings for training a network, and what the training leaves behind.

use super::activation::Activation;
use super::backprop::{Layer, train_epoch};
use super::classifier::Classifier;
use super::network::Network;
use super::training::{Ending, RowOrder, changed, validate_settings};
use crate::data::dataset::Dataset;
use crate::error::{Result, require_length};

/// The settings for training a [`Network`] on half the squared error.
///
/// ```
/// use perceptron_lab::{Backprop, Classifier, Gate};
///
/// let xor = Gate::Xor.table(2)?;
/// let fit = Backprop::new().hidden(&[4]).fit(&xor)?;
/// assert_eq!(fit.predict_all(&xor)?, [0.0, 1.0, 1.0, 0.0]);
/// # Ok::<(), perceptron_lab::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Backprop {
    hidden: Vec<usize>,
    activation: Activation,
    rate: f64,
    epochs: usize,
    shuffle_seed: Option<u64>,
    seed: u64,
    start: Option<Network>,
}

impl Backprop {
    /// Four sigmoid hidden units, rate 0.5, 10,000 epochs, seed 0 and the rows in order.
    pub fn new() -> Backprop {
        Backprop {
            hidden: vec![4],
            activation: Activation::Sigmoid,
            rate: 0.5,
            epochs: 10_000,
            shuffle_seed: None,
            seed: 0,
            start: None,
        }
    }

    /// The width of each hidden layer. The default is `[4]`.
    pub fn hidden(&self, widths: &[usize]) -> Backprop {
        changed(self, |new| new.hidden = widths.to_vec())
    }

    /// The activation of the hidden units. The default is the sigmoid, which the output always uses.
    pub fn activation(&self, activation: Activation) -> Backprop {
        changed(self, |new| new.activation = activation)
    }

    /// The learning rate, above 0. The default is 0.5.
    pub fn rate(&self, rate: f64) -> Backprop {
        changed(self, |new| new.rate = rate)
    }

    /// The epochs to run, from 1 to 1,000,000. The default is 10,000.
    pub fn epochs(&self, epochs: usize) -> Backprop {
        changed(self, |new| new.epochs = epochs)
    }

    /// The seed for [`Network::random`]. The default is 0.
    pub fn seed(&self, seed: u64) -> Backprop {
        changed(self, |new| new.seed = seed)
    }

    /// Starts from this network, which then also decides the widths and the activation.
    pub fn start(&self, network: &Network) -> Backprop {
        changed(self, |new| new.start = Some(network.clone()))
    }

    /// Takes the rows in a new seeded order each epoch.
    pub fn shuffle(&self, seed: u64) -> Backprop {
        changed(self, |new| new.shuffle_seed = Some(seed))
    }

    /// Runs every epoch, unless the weights overflow.
    pub fn fit(&self, data: &Dataset) -> Result<NetworkFit> {
        validate_settings(self.rate, self.epochs)?;
        let inputs = data.feature_count();
        let start = match &self.start {
            Some(network) => network.clone(),
            None => Network::random(inputs, &self.hidden, self.activation, self.seed)?,
        };
        require_length("weights", inputs, start.input_count())?;
        let mut layers = start.to_matrices();
        let mut order = RowOrder::new(data.row_count(), self.shuffle_seed);
        let mut fit = NetworkFit {
            network: start.clone(),
            losses: Vec::new(),
            snapshots: vec![(0, start)],
            ending: Ending::OutOfEpochs,
        };
        for epoch in 1..=self.epochs {
            let loss = train_epoch(&mut layers, data, order.next_epoch(), self.rate);
            if !(loss.is_finite() && layers.iter().all(Layer::is_finite)) {
                fit.ending = Ending::Diverged { epoch };
                break;
            }
            fit.losses.push(loss);
            // Gaps that widen by a quarter keep the history small and the fast start in view.
            let (last_kept, _) = fit.snapshots[fit.snapshots.len() - 1];
            if epoch > last_kept + last_kept / 4 || epoch == self.epochs {
                let neurons = layers.iter().map(Layer::neurons).collect();
                fit.network = Network::new(neurons, fit.network.activation)?;
                fit.snapshots.push((epoch, fit.network.clone()));
            }
        }
        Ok(fit)
    }
}

impl Default for Backprop {
    fn default() -> Backprop {
        Backprop::new()
    }
}

/// A trained network, its history and how training ended.
#[derive(Clone, Debug, PartialEq)]
pub struct NetworkFit {
    /// The network at the end; after divergence, the last snapshot.
    pub network: Network,
    /// The squared errors of each epoch, summed as the epoch went.
    pub losses: Vec<f64>,
    /// The network after some epochs, from 0 (the start) to the last: about 40 for 10,000 epochs.
    pub snapshots: Vec<(usize, Network)>,
    /// [`Ending::OutOfEpochs`] or [`Ending::Diverged`].
    pub ending: Ending,
}

impl Classifier for NetworkFit {
    fn output(&self, x: &[f64]) -> Result<f64> {
        self.network.output(x)
    }
}
