//! Backpropagation: the chain rule, a layer at a time. Each row of a matrix is one sample.

use super::activation::Activation;
use super::neuron::Neuron;
use crate::data::dataset::Dataset;
use ndarray::{Array1, Array2, ArrayView2, Axis, aview1};

/// Each layer gives `y = f(x · W + b)`, and that is the next layer's `x`.
fn forward<'a>(layers: &'a mut [Layer], mut x: ArrayView2<'a, f64>) {
    for layer in layers {
        layer.y.fill(0.0);
        add_product(&mut layer.y, 1.0, x, layer.w.view());
        for mut y in layer.y.outer_iter_mut() {
            y.zip_mut_with(&layer.b, |y, b| *y = fire(layer.f, *y + b));
        }
        x = layer.y.view();
    }
}

/// At the output `δ = (y - t) f′`, and below it `δ = (δ · Wᵀ of the layer above) f′`.
fn backward(layers: &mut [Layer], targets: ArrayView2<f64>) {
    let mut above: Option<&Layer> = None;
    for layer in layers.iter_mut().rev() {
        let Layer { delta, y, f, .. } = layer;
        if let Some(above) = above {
            delta.fill(0.0);
            add_product(delta, 1.0, above.delta.view(), above.w.t());
        } else {
            delta.assign(y);
            *delta -= &targets;
        }
        delta.zip_mut_with(y, |delta, &y| *delta *= f.slope_at_output(y));
        above = Some(layer);
    }
}

/// `W ← W - η xᵀ · δ` and `b ← b - η δ`, summed over the samples.
fn descend<'a>(layers: &'a mut [Layer], mut x: ArrayView2<'a, f64>, rate: f64) {
    for layer in layers {
        add_product(&mut layer.w, -rate, x.t(), layer.delta.view());
        for delta in layer.delta.outer_iter() {
            layer.b.scaled_add(-rate, &delta);
        }
        x = layer.y.view();
    }
}

/// Takes one step for each of these rows, and gives the sum of their squared errors.
pub(super) fn train_epoch(layers: &mut [Layer], data: &Dataset, rows: &[usize], rate: f64) -> f64 {
    let mut loss = 0.0;
    for &row in rows {
        let (x, target) = data.sample(row);
        forward(layers, one_row(x));
        backward(layers, one_row(&[target]));
        descend(layers, one_row(x), rate);
        loss += (layers[layers.len() - 1].y[[0, 0]] - target).powi(2);
    }
    loss
}

/// A layer as matrices, with room for its latest results, so that training never allocates.
pub(super) struct Layer {
    /// The weights: a row for each input, and a column for each neuron.
    w: Array2<f64>,
    /// Each neuron's bias.
    b: Array1<f64>,
    f: Activation,
    /// Each neuron's output.
    y: Array2<f64>,
    /// The derivative of half the squared error with respect to each neuron's net input.
    delta: Array2<f64>,
}

impl Layer {
    /// For batches of so many `samples`.
    pub fn new(neurons: &[Neuron], activation: Activation, samples: usize) -> Layer {
        let shape = (neurons[0].weights.len(), neurons.len());
        Layer {
            w: Array2::from_shape_fn(shape, |(input, unit)| neurons[unit].weights[input]),
            b: neurons.iter().map(|neuron| neuron.bias).collect(),
            f: activation,
            y: Array2::zeros((samples, neurons.len())),
            delta: Array2::zeros((samples, neurons.len())),
        }
    }

    pub fn neurons(&self) -> Vec<Neuron> {
        let units = self.w.columns().into_iter().zip(&self.b);
        units.map(|(w, &b)| Neuron::new(&w.to_vec(), b)).collect()
    }

    pub fn is_finite(&self) -> bool {
        self.w.iter().chain(&self.b).all(|n| n.is_finite())
    }
}

/// The gradient on one sample is where a step uphill at rate 1 leads from zero weights.
pub(super) fn gradient(mut layers: Vec<Layer>, x: &[f64], target: f64) -> Vec<Vec<Neuron>> {
    forward(&mut layers, one_row(x));
    backward(&mut layers, one_row(&[target]));
    for layer in &mut layers {
        layer.w.fill(0.0);
        layer.b.fill(0.0);
    }
    descend(&mut layers, one_row(x), -1.0);
    layers.iter().map(Layer::neurons).collect()
}

/// `sum += scale * a.dot(&b)`. On one sample, `dot` would spend most of its time preparing.
fn add_product(sum: &mut Array2<f64>, scale: f64, a: ArrayView2<f64>, b: ArrayView2<f64>) {
    for i in 0..a.nrows() {
        for k in 0..a.ncols() {
            sum.row_mut(i).scaled_add(scale * a[[i, k]], &b.row(k));
        }
    }
}

/// An overflowed sum may have the wrong sign. It gives NaN, which reaches the loss and ends training.
fn fire(f: Activation, z: f64) -> f64 {
    if z.is_finite() { f.apply(z) } else { f64::NAN }
}

fn one_row(numbers: &[f64]) -> ArrayView2<'_, f64> {
    aview1(numbers).insert_axis(Axis(0))
}

#[cfg(test)]
#[path = "../../tests/models/batches.rs"]
mod batches;
