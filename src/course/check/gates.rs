//! Gates made by hand. Any weights or wiring that give the truth table pass.

use super::cases::table;
use super::{Slip, judge_value};
use crate::data::gates::Gate;
use crate::error::{Result, require_finite, require_length};
use crate::exercise::attempt::attempt;
use crate::exercise::builder::Exercise;
use crate::exercise::builder::{failed, not_yet, panicked, refused};
use crate::exercise::feedback::Feedback;
use crate::language::{Text, text};
use crate::model::classifier::Classifier;
use crate::model::gate_network::GateNetwork;
use crate::model::neuron::Neuron;
use crate::view::plane::boundary;

/// Lesson 1: a neuron that makes NOR.
pub fn nor(answer: fn() -> Neuron) -> Feedback {
    let title = text!("NOR by hand", "NOR 직접 만들기");
    judge_value(title, answer, &|title, neuron| {
        judge_neuron(title, Gate::Nor, 2, &neuron)
    })
}

/// Lesson 3: a neuron that makes the majority of three inputs.
pub fn majority(answer: fn() -> Neuron) -> Feedback {
    let title = text!("Majority of three", "세 입력의 다수결");
    judge_value(title, answer, &|title, neuron| {
        judge_neuron(title, Gate::Majority, 3, &neuron)
    })
}

/// Lesson 3: XOR from gates that all behave as NAND.
pub fn xor_from_nand(answer: fn() -> Result<GateNetwork>) -> Feedback {
    let title = text!("XOR from NAND alone", "NAND만으로 XOR 만들기");
    judge_value(title, answer, &|title, network| {
        let network = match network {
            Ok(network) => network,
            Err(error) => return refused(title, &error),
        };
        let gates = network.layers().concat();
        if let Some(gate) = gates.iter().find(|gate| !is_nand(&gate.neuron)) {
            let name = &gate.name;
            let note = text!(
                "Gate \"{name}\" is not a NAND: it must give 0 when all its inputs are 1, and only then.",
                "\"{name}\" 게이트가 NAND가 아닙니다. NAND는 입력이 모두 1일 때만 0을 냅니다."
            );
            return failed(title).diagnosed("not-nand", note);
        }
        // This explains any wrong table only if the gate that was left out makes XOR.
        let last_gate = |x: &Vec<f64>| Ok(network.layer_outputs(x)?.concat().pop().unwrap_or(0.0));
        let xor = table(Gate::Xor, 2);
        let is_wired = xor
            .samples()
            .all(|(x, target)| last_gate(&x.to_vec()) == Result::Ok(target));
        let output = |x: &Vec<f64>| network.predict(x);
        let too_early: Option<Behaviour> = is_wired.then_some((Slip::OutputTooEarly, &output));
        let mut exercise = truth(title, Gate::Xor, 2, too_early.as_slice());
        if gates.len() == 1 {
            exercise = exercise.starter(|x| Ok(output_of(Gate::Nand, x)));
        }
        exercise.judge(output)
    })
}

/// Lesson 3: a third input `feature(x1, x2)`, and a neuron that makes XOR with its help.
pub fn xor_feature(feature: fn(f64, f64) -> f64, answer: fn() -> Neuron) -> Feedback {
    let title = text!("XOR with one more feature", "특성을 하나 더해 XOR 풀기");
    judge_value(title, answer, &|title, neuron| {
        let corners = [(0.0, 0.0), (1.0, 1.0), (0.0, 1.0), (1.0, 0.0)];
        let values = match attempt(&|| corners.map(|(x1, x2)| feature(x1, x2))) {
            Ok(values) => values,
            Err(message) => return panicked(title, &message),
        };
        if let Err(error) = fits(&neuron, 3).and(require_finite("feature", &values)) {
            return refused(title, &error);
        }
        if is_blank(&neuron) && values == [0.0; 4] {
            return not_yet(title);
        }
        let extended = |x: &[f64]| {
            let corner = corners.iter().position(|&corner| corner == (x[0], x[1]));
            [x[0], x[1], values[corner.expect("a row of the table")]]
        };
        let output = |x: &Vec<f64>| neuron.predict(&extended(x));
        let tie = |x: &Vec<f64>| Ok(on_the_line(Gate::Xor, x, neuron.z(&extended(x))));
        // A linear function has the same sum on both diagonals of the square.
        let [a, b, c, d] = values;
        let is_linear = (a + b - c - d).abs() <= 1e-12 * (a.abs() + b.abs() + c.abs());
        // The first two flaws rule XOR out, so they explain whatever the neuron gives.
        let flaw: Behaviour = if is_linear {
            (Slip::LinearFeature, &output)
        } else if neuron.weights[2] == 0.0 {
            (Slip::FeatureUnused, &output)
        } else {
            (Slip::OnTheLine, &tie)
        };
        truth(title, Gate::Xor, 2, &[flaw]).judge(output)
    })
}

pub(super) fn judge_neuron(title: Text, gate: Gate, inputs: usize, neuron: &Neuron) -> Feedback {
    if let Err(error) = fits(neuron, inputs) {
        return refused(title, &error);
    }
    if is_blank(neuron) {
        return not_yet(title);
    }
    let tie = |x: &Vec<f64>| Ok(on_the_line(gate, x, neuron.z(x)));
    let slips: [Behaviour; 2] = [(Slip::OnTheLine, &tie), (Slip::AlwaysOne, &|_| Ok(1.0))];
    truth(title, gate, inputs, &slips)
        .judge(|x| neuron.predict(x))
        .picture(boundary(&table(gate, inputs), neuron))
}

/// A mistake, and what a gate that has it gives on a row.
type Behaviour<'a> = (Slip, &'a dyn Fn(&Vec<f64>) -> Result<f64>);

/// A truth table as an exercise. It knows the `first` mistakes, and then the other common gates.
fn truth(
    title: Text,
    gate: Gate,
    inputs: usize,
    first: &[Behaviour],
) -> Exercise<Vec<f64>, Result<f64>> {
    let others: [Behaviour; 5] = [
        (Slip::Opposite, &|x| Ok(1.0 - output_of(gate, x))),
        (Slip::MakesAnd, &|x| Ok(output_of(Gate::And, x))),
        (Slip::MakesOr, &|x| Ok(output_of(Gate::Or, x))),
        (Slip::MakesNand, &|x| Ok(output_of(Gate::Nand, x))),
        (Slip::MakesNor, &|x| Ok(output_of(Gate::Nor, x))),
    ];
    let rows = table(gate, inputs).rows();
    let mut exercise = Exercise::new(title, &["x"], rows, |x| Ok(output_of(gate, x)));
    for (slip, wrong) in first.iter().chain(&others) {
        let (id, explanation) = slip.described();
        exercise = exercise.mistake(id, explanation, wrong);
    }
    exercise
}

fn output_of(gate: Gate, x: &[f64]) -> f64 {
    let row = x.iter().fold(0, |row, &bit| 2 * row + bit as usize);
    table(gate, x.len()).labels()[row]
}

/// The gate's output, except that a net input of 0 gives 1.
fn on_the_line(gate: Gate, x: &[f64], z: f64) -> f64 {
    output_of(gate, x).max(f64::from(z == 0.0))
}

fn fits(neuron: &Neuron, inputs: usize) -> Result<()> {
    require_length("weights", inputs, neuron.weights.len())?;
    neuron.validate()
}

fn is_blank(neuron: &Neuron) -> bool {
    neuron.bias == 0.0 && neuron.weights.iter().all(|&weight| weight == 0.0)
}

/// If dropping any one input turns 0 into 1, every weight is negative, so dropping more does too.
fn is_nand(neuron: &Neuron) -> bool {
    let inputs = neuron.weights.len();
    let without = |dropped| Vec::from_iter((0..inputs).map(|i| f64::from(i != dropped)));
    (0..=inputs).all(|i| neuron.predict(&without(i)) == Ok(f64::from(i < inputs)))
}
