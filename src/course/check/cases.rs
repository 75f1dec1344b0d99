//! Seeded inputs beyond those on the page.
//!
//! Every number is a multiple of a half, so sums are exact in any order and a point on the line
//! is on the line for every right answer.

use crate::data::dataset::Dataset;
use crate::data::gates::Gate;
use crate::model::neuron::Neuron;
use crate::random::Random;

pub(super) struct Cases(Random);

impl Cases {
    /// `count` cases. `make` also gets each one's index, by which it can vary their size.
    pub fn seeded<I>(count: usize, make: fn(&mut Cases, usize) -> I) -> Vec<I> {
        let mut cases = Cases(Random::new(1958));
        (0..count).map(|index| make(&mut cases, index)).collect()
    }

    pub fn number(&mut self) -> f64 {
        self.0.uniform(-6.0, 7.0).floor() / 2.0
    }

    pub fn numbers(&mut self, count: usize) -> Vec<f64> {
        (0..count).map(|_| self.number()).collect()
    }

    pub fn label(&mut self) -> f64 {
        self.0.uniform(0.0, 2.0).floor()
    }

    pub fn rate(&mut self) -> f64 {
        [0.25, 0.5, 2.0][self.0.uniform(0.0, 3.0) as usize]
    }

    pub fn neuron(&mut self, inputs: usize) -> Neuron {
        Neuron::new(&self.numbers(inputs), self.number())
    }

    /// Rows that a random line separates, or with random labels.
    pub fn data(&mut self, rows: usize, features: usize, separable: bool) -> Dataset {
        let line = self.neuron(features);
        let rows: Vec<Vec<f64>> = (0..rows).map(|_| self.numbers(features)).collect();
        let label = |x: &Vec<f64>| match separable {
            true => f64::from(line.z(x) >= 0.0),
            false => self.label(),
        };
        let labels: Vec<f64> = rows.iter().map(label).collect();
        Dataset::new(&rows, &labels).expect("finite rows with labels 0 and 1")
    }
}

pub(super) fn table(gate: Gate, inputs: usize) -> Dataset {
    gate.table(inputs).expect("a gate with few inputs")
}
