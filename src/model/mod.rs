//! The models. Each is configured, then `fit` returns the model, its history and how it ended.

mod activation;
mod adaline;
mod backprop;
mod classifier;
mod dot;
mod gate_network;
mod network;
mod neuron;
mod perceptron;
mod perceptron_fit;
mod training;
mod whole_table;

pub use activation::Activation;
pub use adaline::{Adaline, AdalineFit, LinearUnit};
pub use backprop::{Backprop, NetworkFit};
pub use classifier::{Classifier, Confusion};
pub use gate_network::{GateNetwork, WiredGate, Wiring};
pub use network::Network;
pub use neuron::Neuron;
pub use perceptron::{Perceptron, UpdateRule};
pub use perceptron_fit::{PerceptronFit, Pocket, Step};
pub use training::{Ending, Start};
