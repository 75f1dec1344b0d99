//! Whether a step of training, perhaps by a learner's own rule, was the perceptron's.

use super::neuron::Neuron;
use super::perceptron_fit::Step;

/// What the step added to the weights and the bias, if the perceptron rule would not have.
pub(crate) fn change_against_rule(step: &Step, rate: f64) -> Option<Neuron> {
    let mut by_the_rule = step.before.clone();
    by_the_rule.nudge(rate * (step.target - step.prediction), &step.x);
    let numbers = |neuron: &Neuron| [&neuron.weights[..], &[neuron.bias]].concat();
    let [old, new, expected] = [&step.before, &step.after, &by_the_rule].map(numbers);
    // The same sum in another order may round differently.
    let agrees = |at: usize| {
        let rounding = 1e-9 * (expected[at] - old[at]).abs() + 1e-15 * old[at].abs();
        (new[at] - expected[at]).abs() <= rounding
    };
    if (0..old.len()).all(agrees) {
        return None;
    }
    let change: Vec<f64> = new.iter().zip(&old).map(|(new, old)| new - old).collect();
    let (bias, weights) = change.split_last()?;
    Some(Neuron::new(weights, *bias))
}
