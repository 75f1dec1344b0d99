//! The sigmoid's derivative, and one step of backpropagation.

use super::cases::Cases;
use super::{Slip, exercise};
use crate::exercise::attempt::attempt;
use crate::exercise::feedback::{Feedback, Verdict};
use crate::language::text;
use crate::model::activation::Activation;
use crate::model::neuron::Neuron;
use crate::view::chart::Chart;
use crate::view::curves::activations;

/// `(hidden, output, x, target, rate)` to the new hidden neurons and the new output neuron.
pub type TrainStep = fn(&[Neuron], &Neuron, &[f64], f64, f64) -> (Vec<Neuron>, Neuron);

type Case = (Vec<Neuron>, Neuron, Vec<f64>, f64, f64);

/// Lesson 4: the derivative of the sigmoid at the net input `z`.
pub fn sigmoid_derivative(answer: fn(f64) -> f64) -> Feedback {
    use Slip::*;
    let mut cases = vec![0.0, 1.0, -1.0, 6.0, -6.0];
    cases.extend(Cases::seeded(30, |cases, _| {
        cases.number() + cases.number() / 16.0
    }));
    let rule = |&z: &f64, slip| match slip {
        Starter => 0.0,
        NotDifferentiated => sigmoid(z),
        NetInputAsOutput => slope(z),
        Negated => -slope(sigmoid(z)),
        FactorMissing => 1.0 - sigmoid(z),
        InnerDerivativeMissing => -sigmoid(z).powi(2),
        _ => slope(sigmoid(z)),
    };
    let slips = [
        NotDifferentiated,
        NetInputAsOutput,
        Negated,
        FactorMissing,
        InnerDerivativeMissing,
    ];
    let title = text!("The sigmoid's derivative", "시그모이드의 도함수");
    let feedback = exercise(title, &["z"], cases, rule, &slips).judge(|&z| answer(z));
    match attempt(&|| under_sigmoid(answer)) {
        Ok(chart) if feedback.verdict() != Verdict::NotYet => feedback.picture(chart),
        _ => feedback,
    }
}

/// The learner's derivative with the curve whose steepness it should follow.
fn under_sigmoid(derivative: fn(f64) -> f64) -> Chart {
    let zs: Vec<f64> = (-32..=32).map(|step| f64::from(step) / 8.0).collect();
    let values: Vec<f64> = zs.iter().copied().map(derivative).collect();
    let label = text!("your derivative", "내가 구한 도함수");
    activations(&[Activation::Sigmoid]).series(&zs, &values, label)
}

/// Lesson 4: one step of gradient descent on half the squared error of one sample.
pub fn train_step(answer: TrainStep) -> Feedback {
    use Slip::*;
    let hidden = vec![Neuron::new(&[1.0], -1.0)];
    let mut cases = vec![(hidden, Neuron::new(&[2.0], -1.0), vec![2.0], 0.0, 2.0)];
    cases.extend(Cases::seeded(24, |cases, index| {
        let (inputs, width) = (2 + index % 2, 2 + index % 3);
        let hidden = (0..width).map(|_| cases.neuron(inputs)).collect();
        let (output, x) = (cases.neuron(width), cases.numbers(inputs));
        (hidden, output, x, cases.label(), cases.rate())
    }));
    let slips = [
        NoOutputSlope,
        NoHiddenSlope,
        NoSlopes,
        SigmoidTwice,
        UpdatedWeights,
        NoOutputWeight,
        HiddenFixed,
        Reversed,
        NoRate,
        NoInput,
        BiasFixed,
        HiddenBiasFixed,
        OutputBiasFixed,
    ];
    let names = ["hidden", "output", "x", "target", "rate"];
    let title = text!("One whole training step", "학습 한 단계 전체");
    exercise(title, &names, cases, stepped, &slips)
        .judge(|(hidden, output, x, target, rate)| answer(hidden, output, x, *target, *rate))
}

fn stepped(case: &Case, slip: Slip) -> (Vec<Neuron>, Neuron) {
    use Slip::*;
    let &(ref hidden, ref output, ref x, target, rate) = case;
    let h: Vec<f64> = hidden.iter().map(|unit| sigmoid(unit.z(x))).collect();
    let y = sigmoid(output.z(&h));
    let step = match slip {
        Starter => 0.0,
        Reversed => rate,
        NoRate => -1.0,
        _ => -rate,
    };
    let slope_unless = |left_out: Slip, at: f64| match slip {
        _ if slip == left_out || slip == NoSlopes => 1.0,
        SigmoidTwice => slope(sigmoid(at)),
        _ => slope(at),
    };
    let moved_unless = |bias_fixed: Slip, neuron: &Neuron, delta: f64, inputs: &[f64]| {
        let mut moved = neuron.clone();
        moved.nudge(step * delta, inputs);
        if slip == bias_fixed || slip == BiasFixed {
            moved.bias = neuron.bias;
        }
        moved
    };

    let output_delta = (y - target) * slope_unless(NoOutputSlope, y);
    let new_output = moved_unless(OutputBiasFixed, output, output_delta, &h);
    let ones = vec![1.0; x.len()];
    let inputs = if slip == NoInput { &ones } else { x };
    let new_unit = |j: usize| {
        let weight = match slip {
            UpdatedWeights => new_output.weights[j],
            NoOutputWeight => 1.0,
            HiddenFixed => 0.0,
            _ => output.weights[j],
        };
        let delta = output_delta * weight * slope_unless(NoHiddenSlope, h[j]);
        moved_unless(HiddenBiasFixed, &hidden[j], delta, inputs)
    };
    ((0..hidden.len()).map(new_unit).collect(), new_output)
}

fn sigmoid(z: f64) -> f64 {
    Activation::Sigmoid.apply(z)
}

fn slope(output: f64) -> f64 {
    Activation::Sigmoid.slope_at_output(output)
}
