//! A neuron's boundary in the plane, written so that `z` is the distance from it.

use super::neuron::Neuron;

/// The weights of a neuron with one or two inputs, scaled to length 1, and the bias scaled alike.
/// Weights of 0 have no boundary: every point is infinitely far inside the side of the prediction.
pub(crate) fn normal_form(neuron: &Neuron) -> ([f64; 2], f64) {
    let weights = [neuron.weights[0], *neuron.weights.get(1).unwrap_or(&0.0)];
    let largest = weights[0].abs().max(weights[1].abs());
    if largest == 0.0 {
        let side = if neuron.bias >= 0.0 { 1.0 } else { -1.0 };
        return (weights, side * f64::INFINITY);
    }
    // In two steps, because the length of huge weights would overflow.
    let length = (weights[0] / largest).hypot(weights[1] / largest);
    let scaled = |number: f64| number / largest / length;
    (weights.map(scaled), scaled(neuron.bias))
}
