//! Rosenblatt's learning rule and the loop around it.

use super::neuron::finite_sum;
use super::training::{RowOrder, require_history, validate_settings};
use crate::error::require_length;
use crate::{
    Activation, Classifier, Dataset, Ending, Neuron, PerceptronFit, Pocket, Result, Start, Step,
};
use std::collections::HashMap;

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
    start: Start,
    shuffle_seed: Option<u64>,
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
            start: Start::Zero,
            shuffle_seed: None,
            stop_early: true,
            count_misclassified: false,
            record_steps: false,
            keep_pocket: false,
        }
    }

    /// The learning rate, above 0. The default is 1.
    pub fn rate(&self, rate: f64) -> Perceptron {
        Perceptron {
            rate,
            ..self.clone()
        }
    }

    /// The most epochs to run, from 1 to 1,000,000. The default is 100.
    pub fn epochs(&self, epochs: usize) -> Perceptron {
        Perceptron {
            epochs,
            ..self.clone()
        }
    }

    /// The starting weights. The default is [`Start::Zero`].
    pub fn start(&self, start: Start) -> Perceptron {
        Perceptron {
            start,
            ..self.clone()
        }
    }

    /// Takes the rows in a new seeded order each epoch.
    pub fn shuffle(&self, seed: u64) -> Perceptron {
        Perceptron {
            shuffle_seed: Some(seed),
            ..self.clone()
        }
    }

    /// Goes on to the last epoch even after converging or cycling.
    pub fn run_all_epochs(&self) -> Perceptron {
        Perceptron {
            stop_early: false,
            ..self.clone()
        }
    }

    /// Fills [`PerceptronFit::misclassified`], at the cost of one more pass each epoch.
    pub fn count_misclassified(&self) -> Perceptron {
        Perceptron {
            count_misclassified: true,
            ..self.clone()
        }
    }

    /// Fills [`PerceptronFit::steps`], which tables of updates and replays need.
    pub fn record_steps(&self) -> Perceptron {
        Perceptron {
            record_steps: true,
            ..self.clone()
        }
    }

    /// Keeps the best weights seen in [`PerceptronFit::pocket`], and predicts with those.
    pub fn pocket(&self) -> Perceptron {
        Perceptron {
            keep_pocket: true,
            ..self.clone()
        }
    }

    /// Trains with the perceptron rule: `w += rate * (target - prediction) * x`.
    pub fn fit(&self, data: &Dataset) -> Result<PerceptronFit> {
        self.train(data, |neuron, x, target, prediction| {
            if prediction != target {
                neuron.nudge(self.rate * (target - prediction), x);
            }
            Ok(())
        })
    }

    /// Trains with your own rule, which is called on every sample, right or wrong.
    pub fn fit_with(&self, data: &Dataset, rule: UpdateRule) -> Result<PerceptronFit> {
        self.train(data, |neuron, x, target, _| {
            (neuron.weights, neuron.bias) =
                rule(&neuron.weights, neuron.bias, x, target, self.rate);
            require_length("weights", x.len(), neuron.weights.len())?;
            neuron.validate()
        })
    }

    fn train(
        &self,
        data: &Dataset,
        learn: impl Fn(&mut Neuron, &[f64], f64, f64) -> Result<()>,
    ) -> Result<PerceptronFit> {
        validate_settings(self.rate, self.epochs)?;
        let mut neuron = self.start.neuron(data.feature_count())?;
        let mut fit = PerceptronFit::starting_at(&neuron, self.rate);
        if self.keep_pocket {
            fit.pocket = Some(Pocket::holding(&neuron, data)?);
        }
        let mut order = RowOrder::new(data.row_count(), self.shuffle_seed);
        let mut seen = HashMap::from([(exact_bits(&neuron), 0)]);

        for epoch in 1..=self.epochs {
            self.require_room(&fit, data)?;
            let mut updates = 0;
            for (row, upcoming) in order.next_epoch_looking_ahead(data) {
                let (x, target) = data.sample(row);
                // Before the net input, which otherwise waits in memory and slows every row.
                let before = self.record_steps.then(|| neuron.clone());
                let net_input = finite_sum(neuron.z_fetching(x, upcoming))?;
                let prediction = Activation::Step.apply(net_input);
                learn(&mut neuron, x, target, prediction)?;

                if prediction != target {
                    updates += 1;
                    if let Some(pocket) = &mut fit.pocket {
                        pocket.after_update(updates, &neuron, data)?;
                    }
                }
                if let Some(before) = before {
                    let (x, after) = (x.to_vec(), neuron.clone());
                    fit.steps.push(Step {
                        epoch,
                        row,
                        x,
                        target,
                        net_input,
                        prediction,
                        before,
                        after,
                    });
                }
            }
            // A learner's own rule may move the weights even when it makes no mistake.
            let at_rest = updates == 0 && neuron == *fit.boundaries.last().unwrap_or(&fit.start);
            self.close_epoch(&mut fit, updates, &neuron, data)?;

            if fit.ending == Ending::OutOfEpochs {
                // In a new order, the same weights need not lead to the same next epoch.
                let in_order = self.shuffle_seed.is_none();
                if at_rest {
                    fit.ending = Ending::Converged { epoch };
                } else if in_order && let Some(same_as) = seen.insert(exact_bits(&neuron), epoch) {
                    fit.ending = Ending::Cycling { epoch, same_as };
                }
            }
            if self.stop_early && fit.ending != Ending::OutOfEpochs {
                break;
            }
        }
        fit.neuron = neuron;
        Ok(fit)
    }

    fn close_epoch(
        &self,
        fit: &mut PerceptronFit,
        updates: usize,
        neuron: &Neuron,
        data: &Dataset,
    ) -> Result<()> {
        neuron.validate()?;
        fit.updates.push(updates);
        fit.boundaries.push(neuron.clone());
        if self.count_misclassified {
            fit.misclassified.push(neuron.confusion(data)?.wrong());
        }
        match &mut fit.pocket {
            Some(pocket) => pocket.offer(neuron, data),
            None => Ok(()),
        }
    }

    /// Refuses the next epoch if its history would not fit.
    fn require_room(&self, fit: &PerceptronFit, data: &Dataset) -> Result<()> {
        let steps = if self.record_steps {
            fit.steps.len() + data.row_count()
        } else {
            0
        };
        // A step holds three lists.
        let lists = 3 * steps + fit.boundaries.len();
        let name = if self.record_steps {
            "record_steps"
        } else {
            "epochs × features"
        };
        require_history(name, lists, data.feature_count())
    }
}

impl Default for Perceptron {
    fn default() -> Perceptron {
        Perceptron::new()
    }
}

/// Floats cannot be map keys, but their bits can.
fn exact_bits(neuron: &Neuron) -> Vec<u64> {
    let numbers = neuron.weights.iter().chain([&neuron.bias]);
    // Adding 0.0 turns -0.0 into 0.0.
    numbers.map(|number| (number + 0.0).to_bits()).collect()
}
