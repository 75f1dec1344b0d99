//! Rosenblatt's perceptron: predict, and after a mistake move the weights by the sample.

use super::activation::Activation;
use super::classifier::Classifier;
use super::neuron::{Neuron, finite_sum};
use super::perceptron_fit::{PerceptronFit, Pocket, Step};
use super::training::{Ending, RowOrder, Start, changed, require_history, validate_settings};
use crate::data::dataset::Dataset;
use crate::error::Result;
use ndarray::{aview_mut1, aview1};
use std::collections::HashMap;

/// The learning rule, on one sample. It gives the net input from before the update.
fn learn(neuron: &mut Neuron, x: &[f64], target: f64, rate: f64) -> f64 {
    let (mut w, x) = (aview_mut1(&mut neuron.weights), aview1(x));
    let z = w.dot(&x) + neuron.bias;
    let error = target - Activation::Step.apply(z);
    if error != 0.0 {
        w.scaled_add(rate * error, &x); // w ← w + η e x
        neuron.bias += rate * error; //    b ← b + η e
    }
    z
}

/// Applies the rule, or a learner's own, to every sample, epoch after epoch.
fn train(settings: &Perceptron, data: &Dataset, own: Option<UpdateRule>) -> Result<PerceptronFit> {
    let mut history = History::begin(settings, data)?;
    let mut neuron = history.fit.start.clone();
    let mut order = RowOrder::new(data.row_count(), settings.shuffle_seed);
    for _ in 0..settings.epochs {
        history.require_room()?;
        for &row in order.next_epoch() {
            let (x, target) = data.sample(row);
            let z = match own {
                None => learn(&mut neuron, x, target, settings.rate),
                Some(rule) => learn_by(rule, &mut neuron, x, target, settings.rate)?,
            };
            history.after_sample(row, z, &neuron)?;
        }
        history.after_epoch(&neuron)?;
        if settings.stop_early && history.fit.ending != Ending::OutOfEpochs {
            break;
        }
    }
    Ok(history.fit)
}

/// A learner's own rule: `(weights, bias, x, target, rate)` to the new weights and bias.
pub type UpdateRule = fn(&[f64], f64, &[f64], f64, f64) -> (Vec<f64>, f64);

/// The settings for training a perceptron.
///
/// ```
/// use perceptron_lab::{Ending, Gate, Perceptron};
///
/// let fit = Perceptron::new().rate(1.0).epochs(1000).fit(&Gate::Xor.table(2)?)?;
/// assert_eq!(fit.ending, Ending::Cycling { epoch: 3, same_as: 2 });
/// # Ok::<(), perceptron_lab::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Perceptron {
    rate: f64,
    epochs: usize,
    shuffle_seed: Option<u64>,
    start: Start,
    stop_early: bool,
    count_misclassified: bool,
    record_steps: bool,
    keep_pocket: bool,
}

impl Perceptron {
    /// Rate 1, at most 100 epochs, a zero start and the rows in order.
    pub fn new() -> Perceptron {
        Perceptron {
            rate: 1.0,
            epochs: 100,
            shuffle_seed: None,
            start: Start::Zero,
            stop_early: true,
            count_misclassified: false,
            record_steps: false,
            keep_pocket: false,
        }
    }

    /// The learning rate, above 0. The default is 1.
    pub fn rate(&self, rate: f64) -> Perceptron {
        changed(self, |new| new.rate = rate)
    }

    /// The most epochs to run, from 1 to 1,000,000. The default is 100.
    pub fn epochs(&self, epochs: usize) -> Perceptron {
        changed(self, |new| new.epochs = epochs)
    }

    /// The starting weights. The default is [`Start::Zero`].
    pub fn start(&self, start: Start) -> Perceptron {
        changed(self, |new| new.start = start)
    }

    /// Takes the rows in a new seeded order each epoch.
    pub fn shuffle(&self, seed: u64) -> Perceptron {
        changed(self, |new| new.shuffle_seed = Some(seed))
    }

    /// Goes on to the last epoch even after converging or cycling.
    pub fn run_all_epochs(&self) -> Perceptron {
        changed(self, |new| new.stop_early = false)
    }

    /// Fills [`PerceptronFit::misclassified`], at the cost of one more pass each epoch.
    pub fn count_misclassified(&self) -> Perceptron {
        changed(self, |new| new.count_misclassified = true)
    }

    /// Fills [`PerceptronFit::steps`], which tables of updates and replays need.
    pub fn record_steps(&self) -> Perceptron {
        changed(self, |new| new.record_steps = true)
    }

    /// Keeps the best weights seen in [`PerceptronFit::pocket`], and predicts with those.
    pub fn pocket(&self) -> Perceptron {
        changed(self, |new| new.keep_pocket = true)
    }

    /// Trains with the perceptron rule: `w += rate * (target - prediction) * x`.
    pub fn fit(&self, data: &Dataset) -> Result<PerceptronFit> {
        train(self, data, None)
    }

    /// Trains with your own rule, which is called on every sample, right or wrong.
    pub fn fit_with(&self, data: &Dataset, rule: UpdateRule) -> Result<PerceptronFit> {
        train(self, data, Some(rule))
    }
}

impl Default for Perceptron {
    fn default() -> Perceptron {
        Perceptron::new()
    }
}

/// Like [`learn`], with a learner's rule, whose answer is checked.
fn learn_by(rule: UpdateRule, neuron: &mut Neuron, x: &[f64], t: f64, rate: f64) -> Result<f64> {
    let z = neuron.net_input(x)?;
    (neuron.weights, neuron.bias) = rule(&neuron.weights, neuron.bias, x, t, rate);
    neuron.require_inputs(x.len())?;
    Ok(z)
}

/// Watches the training loop, and fills in the fit.
struct History<'a> {
    settings: &'a Perceptron,
    data: &'a Dataset,
    fit: PerceptronFit,
    updates_this_epoch: usize,
    /// The epoch that ended on each set of weights.
    seen: HashMap<Vec<u64>, usize>,
}

impl<'a> History<'a> {
    fn begin(settings: &'a Perceptron, data: &'a Dataset) -> Result<History<'a>> {
        validate_settings(settings.rate, settings.epochs)?;
        let start = settings.start.neuron(data.feature_count())?;
        let mut history = History {
            settings,
            data,
            fit: PerceptronFit {
                neuron: start.clone(),
                start: start.clone(),
                rate: settings.rate,
                updates: Vec::new(),
                boundaries: Vec::new(),
                misclassified: Vec::new(),
                steps: Vec::new(),
                pocket: None,
                ending: Ending::OutOfEpochs,
            },
            updates_this_epoch: 0,
            seen: HashMap::from([(exact_bits(&start), 0)]),
        };
        history.offer_to_pocket(&start)?;
        Ok(history)
    }

    fn after_sample(&mut self, row: usize, net_input: f64, neuron: &Neuron) -> Result<()> {
        let prediction = Activation::Step.apply(finite_sum(net_input)?);
        if prediction != self.data.labels()[row] {
            self.updates_this_epoch += 1;
            let interval = self.data.row_count().div_ceil(1000);
            if self.settings.keep_pocket && self.updates_this_epoch.is_multiple_of(interval) {
                self.offer_to_pocket(neuron)?;
            }
        }
        if self.settings.record_steps {
            let (x, target) = self.data.sample(row);
            let last_step = self.fit.steps.last();
            let before = last_step.map_or(&self.fit.start, |step| &step.after);
            self.fit.steps.push(Step {
                epoch: self.fit.updates.len() + 1,
                row,
                x: x.to_vec(),
                target,
                net_input,
                prediction,
                before: before.clone(),
                after: neuron.clone(),
            });
        }
        Ok(())
    }

    fn after_epoch(&mut self, neuron: &Neuron) -> Result<()> {
        neuron.validate()?;
        let updates = std::mem::take(&mut self.updates_this_epoch);
        let epoch = self.fit.updates.len() + 1;
        if self.fit.ending == Ending::OutOfEpochs {
            // In a new order, the same weights need not lead to the same next epoch.
            let in_order = self.settings.shuffle_seed.is_none();
            // A learner's own rule may move the weights even when it makes no mistake.
            if updates == 0 && *neuron == self.fit.neuron {
                self.fit.ending = Ending::Converged { epoch };
            } else if in_order && let Some(same_as) = self.seen.insert(exact_bits(neuron), epoch) {
                self.fit.ending = Ending::Cycling { epoch, same_as };
            }
        }
        self.fit.neuron = neuron.clone();
        self.fit.updates.push(updates);
        self.fit.boundaries.push(neuron.clone());
        if self.settings.count_misclassified {
            let wrong = neuron.confusion(self.data)?.wrong();
            self.fit.misclassified.push(wrong);
        }
        self.offer_to_pocket(neuron)
    }

    fn offer_to_pocket(&mut self, neuron: &Neuron) -> Result<()> {
        if self.settings.keep_pocket {
            let misclassified = neuron.confusion(self.data)?.wrong();
            let best = self.fit.pocket.as_ref();
            if best.is_none_or(|best| misclassified < best.misclassified) {
                self.fit.pocket = Some(Pocket {
                    neuron: neuron.clone(),
                    misclassified,
                });
            }
        }
        Ok(())
    }

    /// Refuses to go on if the history of one more epoch would not fit.
    fn require_room(&self) -> Result<()> {
        let (epochs, features) = (self.fit.updates.len(), self.data.feature_count());
        if self.settings.record_steps {
            // A step holds three lists.
            let steps = self.fit.steps.len() + self.data.row_count();
            require_history("record_steps", 3 * steps + epochs, features)?;
        }
        require_history("epochs × features", epochs, features)
    }
}

/// Floats cannot be map keys, but their bits can.
fn exact_bits(neuron: &Neuron) -> Vec<u64> {
    // Adding 0.0 turns -0.0 into 0.0.
    neuron.numbers().map(|n| (n + 0.0).to_bits()).collect()
}
