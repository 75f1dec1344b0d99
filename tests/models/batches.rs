//! The passes of backpropagation on several samples and several outputs at once.
//! They are private, so `src/model/backprop.rs` includes this file: run it with `cargo test --lib`.

use super::{Layer, backward, descend, forward};
use crate::model::activation::Activation::{Sigmoid, Tanh};
use crate::model::neuron::Neuron;
use crate::random::Random;
use ndarray::Array2;

#[test]
fn a_step_on_a_batch_goes_down_the_gradient_of_its_summed_loss() {
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let mut matrix = |shape| Array2::from_shape_simple_fn(shape, || random.uniform(-1.0, 1.0));
        let (samples, outputs) = (1 + seed as usize % 4, 1 + seed as usize % 3);
        let (x, targets) = (matrix((samples, 3)), matrix((samples, outputs)));
        // A row for each neuron: its bias, then its weights.
        let start = [matrix((5, 4)), matrix((outputs, 6))];
        let after_forward = |numbers: &[Array2<f64>; 2]| {
            let mut layers = [(0, Tanh), (1, Sigmoid)].map(|(depth, activation)| {
                let rows = numbers[depth].outer_iter().map(|row| row.to_vec());
                let neurons = Vec::from_iter(rows.map(|row| Neuron::new(&row[1..], row[0])));
                Layer::new(&neurons, activation, samples)
            });
            forward(&mut layers, x.view());
            layers
        };
        let mut stepped = after_forward(&start);
        backward(&mut stepped, targets.view());
        descend(&mut stepped, x.view(), 1.0);

        for (depth, layer) in stepped.iter().enumerate() {
            for ((unit, place), before) in start[depth].indexed_iter() {
                let loss = |change: f64| {
                    let mut numbers = start.clone();
                    numbers[depth][[unit, place]] += change;
                    (&after_forward(&numbers)[1].y - &targets).pow2().sum() / 2.0
                };
                let slope = (loss(1e-6) - loss(-1e-6)) / 2e-6;
                let after = match place {
                    0 => layer.b[unit],
                    _ => layer.w[[place - 1, unit]],
                };
                assert!((before - slope - after).abs() < 1e-8, "seed {seed}");
            }
        }
    }
}
