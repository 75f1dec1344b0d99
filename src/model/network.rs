//! A layered network of neurons with slopes.

use super::activation::Activation;
use super::backprop::{self, Layer};
use super::classifier::Classifier;
use super::neuron::{Neuron, finite_sum};
use crate::error::{Result, require_at_most, require_count};
use crate::error::{require_finite, require_length, require_some};
use crate::random::Random;

const MAX_WIDTH: usize = 10_000;
const MAX_WEIGHTS: usize = 1_000_000;

/// Hidden layers of any width and depth, then one sigmoid output.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    layers: Vec<Vec<Neuron>>,
    pub(super) activation: Activation,
}

impl Network {
    /// A network with these layers. Every neuron reads the whole layer before it, and the last
    /// layer is a single neuron. `activation` is that of the hidden layers.
    pub fn new(layers: Vec<Vec<Neuron>>, activation: Activation) -> Result<Network> {
        require_some("layers", layers.len())?;
        let mut inputs = layers[0].first().map_or(0, |neuron| neuron.weights.len());
        for layer in &layers {
            require_some("layer", layer.len())?;
            for neuron in layer {
                neuron.require_inputs(inputs)?;
            }
            inputs = layer.len();
        }
        require_length("output layer", 1, inputs)?;
        Ok(Network { layers, activation })
    }

    /// A network of at most a million weights, each drawn uniformly from -1 to 1.
    pub fn random(
        inputs: usize,
        hidden: &[usize],
        activation: Activation,
        seed: u64,
    ) -> Result<Network> {
        let widths = [&[inputs], hidden, &[1]].concat();
        for &width in &widths {
            require_count("layer width", width, MAX_WIDTH)?;
        }
        let weight_count = widths.windows(2).map(|pair| pair[0] * pair[1]).sum();
        require_at_most("weights", MAX_WEIGHTS, weight_count)?;
        let mut random = Random::new(seed);
        let mut neuron = |inputs| Neuron {
            weights: (0..inputs).map(|_| random.uniform(-1.0, 1.0)).collect(),
            bias: random.uniform(-1.0, 1.0),
        };
        let layer = |pair: &[usize]| (0..pair[1]).map(|_| neuron(pair[0])).collect();
        Network::new(widths.windows(2).map(layer).collect(), activation)
    }

    /// The neurons, from the first hidden layer to the output.
    pub fn layers(&self) -> &[Vec<Neuron>] {
        &self.layers
    }

    /// The number of inputs.
    pub fn input_count(&self) -> usize {
        self.layers[0][0].weights.len()
    }

    /// What each neuron gives, layer by layer.
    pub fn layer_outputs(&self, x: &[f64]) -> Result<Vec<Vec<f64>>> {
        require_length("x", self.input_count(), x.len())?;
        require_finite("x", x)?;
        let mut outputs: Vec<Vec<f64>> = Vec::new();
        for (layer, activation) in self.layers.iter().zip(self.activations()) {
            let inputs = outputs.last().map_or(x, Vec::as_slice);
            let fire = |neuron: &Neuron| Ok(activation.apply(finite_sum(neuron.z(inputs))?));
            outputs.push(layer.iter().map(fire).collect::<Result<_>>()?);
        }
        Ok(outputs)
    }

    /// The derivative of half the squared error on one sample with respect to every weight and
    /// bias, laid out like [`Network::layers`].
    pub fn gradient(&self, x: &[f64], target: f64) -> Result<Vec<Vec<Neuron>>> {
        require_finite("target", &[target])?;
        // This refuses a sample that does not fit, or that overflows.
        self.output(x)?;
        Ok(backprop::gradient(self.to_matrices(), x, target))
    }

    /// The layers in the form that training works on.
    pub(super) fn to_matrices(&self) -> Vec<Layer> {
        let layers = self.layers.iter().zip(self.activations());
        layers.map(|(units, f)| Layer::new(units, f, 1)).collect()
    }

    fn activations(&self) -> impl Iterator<Item = Activation> {
        std::iter::repeat_n(self.activation, self.layers.len() - 1).chain([Activation::Sigmoid])
    }
}

impl Classifier for Network {
    fn output(&self, x: &[f64]) -> Result<f64> {
        Ok(self.layer_outputs(x)?[self.layers.len() - 1][0])
    }
}
