//! The models. Each is configured, then `fit` returns the model, its history and how it ended.
//! `perceptron.rs`, `adaline.rs` and `backprop.rs` each open with their learning rule.

pub(crate) mod activation;
pub(crate) mod adaline;
mod backprop;
pub(crate) mod classifier;
pub(crate) mod convex_hull;
pub(crate) mod gate_network;
pub(crate) mod loss_bowl;
pub(crate) mod network;
pub(crate) mod network_fit;
pub(crate) mod neuron;
pub(crate) mod normal_form;
pub(crate) mod perceptron;
pub(crate) mod perceptron_fit;
pub(crate) mod rule_check;
pub(crate) mod training;

pub use activation::Activation;
pub use adaline::{Adaline, AdalineFit, LinearUnit};
pub use classifier::{Classifier, Confusion};
pub use gate_network::{GateNetwork, WiredGate, Wiring};
pub use network::Network;
pub use network_fit::{Backprop, NetworkFit};
pub use neuron::Neuron;
pub use perceptron::{Perceptron, UpdateRule};
pub use perceptron_fit::{PerceptronFit, Pocket, Step};
pub use training::{Ending, Start};
