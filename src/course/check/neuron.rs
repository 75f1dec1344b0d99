//! What one neuron computes: a dot product, a net input and a prediction.

use super::cases::Cases;
use super::{Slip, exercise};
use crate::data::dataset::Dataset;
use crate::exercise::feedback::Feedback;
use crate::language::text;
use crate::model::neuron::Neuron;
use crate::view::chart::Chart;
use crate::view::plane::boundary;

/// Weights, a bias and a sample.
type Case = (Vec<f64>, f64, Vec<f64>);

/// A learner's function of weights, a bias and a sample.
type OfNeuron = fn(&[f64], f64, &[f64]) -> f64;

/// Lesson 0: `dot(a, b)`.
///
/// ```
/// let feedback = perceptron_lab::check::dot(|a, b| a[a.len() - 1] * b[b.len() - 1]);
/// assert_eq!(feedback.diagnosis(), Some("last-term-only"));
/// ```
pub fn dot(answer: fn(&[f64], &[f64]) -> f64) -> Feedback {
    use Slip::*;
    let mut cases = vec![(vec![2.0], vec![3.0]), (vec![1.0, 2.0], vec![3.0, 4.0])];
    cases.extend(Cases::seeded(30, |cases, index| {
        (cases.numbers(3 + index % 7), cases.numbers(3 + index % 7))
    }));
    let rule = |(a, b): &(Vec<f64>, Vec<f64>), slip| match slip {
        Starter => 0.0,
        _ => weighted_sum(a, 0.0, b, slip),
    };
    let slips = [LastTermOnly, FirstSkipped, LastSkipped, Added];
    exercise(
        text!("A dot product", "내적"),
        &["a", "b"],
        cases,
        rule,
        &slips,
    )
    .judge(|(a, b)| answer(a, b))
}

/// Lesson 1: `predict(weights, bias, x)`, which gives 0 or 1.
pub fn predict(answer: OfNeuron) -> Feedback {
    use Slip::*;
    let rule = |(weights, bias, x): &Case, slip| match slip {
        Starter => 0.5,
        _ => prediction(weights, *bias, x, slip),
    };
    let slips = [Strict, NoStep, Opposite, SignedPrediction, BiasInEachWeight];
    let slips = [&slips[..], &SUM_SLIPS].concat();
    exercise(text!("Predict", "예측하기"), &NAMES, cases(), rule, &slips)
        .picture(|(weights, bias, x), _| sample_chart(weights, *bias, x))
        .judge(|(weights, bias, x)| answer(weights, *bias, x))
}

/// Lesson 5: `net_input(weights, bias, x)`, whose starter adds the bias to every weight.
pub fn net_input(answer: OfNeuron) -> Feedback {
    let rule = |(weights, bias, x): &Case, slip| match slip {
        Slip::Starter => weighted_sum(weights, *bias, x, Slip::BiasInEachWeight),
        _ => weighted_sum(weights, *bias, x, slip),
    };
    let title = text!("Find the bug", "버그 찾기");
    exercise(title, &NAMES, cases(), rule, &SUM_SLIPS)
        .judge(|(weights, bias, x)| answer(weights, *bias, x))
}

const NAMES: [&str; 3] = ["weights", "bias", "x"];
const SUM_SLIPS: [Slip; 6] = [
    Slip::NoBias,
    Slip::BiasInEachTerm,
    Slip::BiasSubtracted,
    Slip::LastTermOnly,
    Slip::FirstSkipped,
    Slip::LastSkipped,
];

fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for bias in [-1.0, -2.0, 1.0] {
        for x in [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]] {
            cases.push((vec![1.0, 2.0], bias, x.to_vec()));
        }
    }
    cases.extend(Cases::seeded(90, |cases, index| {
        let (weights, x) = (cases.numbers(2 + index % 4), cases.numbers(2 + index % 4));
        // On the line, just below it, just above it, or anywhere.
        let on_line = -weighted_sum(&weights, 0.0, &x, Slip::Correct);
        let near = [0.0, -1.0 / 64.0, 1.0 / 64.0].get(index % 9);
        let bias = near.map_or(cases.number(), |offset| on_line + offset);
        (weights, bias, x)
    }));
    cases
}

/// The line, and the sample marked with the label that it should get.
fn sample_chart(weights: &[f64], bias: f64, x: &[f64]) -> Chart {
    let sample = Dataset::new(&[x], &[prediction(weights, bias, x, Slip::Correct)]);
    boundary(
        &sample.expect("a finite sample"),
        &Neuron::new(weights, bias),
    )
    .title(text!("What this neuron should do", "이 뉴런의 올바른 동작"))
}

pub(super) fn weighted_sum(weights: &[f64], bias: f64, x: &[f64], slip: Slip) -> f64 {
    let count = x.len();
    let terms = match slip {
        Slip::LastTermOnly => count - 1..count,
        Slip::FirstSkipped => 1..count,
        Slip::LastSkipped => 0..count - 1,
        _ => 0..count,
    };
    let term = |i: usize| match slip {
        Slip::Added => weights[i] + x[i],
        Slip::BiasInEachWeight => (weights[i] + bias) * x[i],
        Slip::BiasInEachTerm => weights[i] * x[i] + bias,
        _ => weights[i] * x[i],
    };
    let sum: f64 = terms.map(term).sum();
    match slip {
        Slip::NoBias | Slip::BiasInEachWeight | Slip::BiasInEachTerm => sum,
        Slip::BiasSubtracted => sum - bias,
        _ => sum + bias,
    }
}

pub(super) fn prediction(weights: &[f64], bias: f64, x: &[f64], slip: Slip) -> f64 {
    let z = weighted_sum(weights, bias, x, slip);
    match slip {
        Slip::NoStep => z,
        Slip::Strict => f64::from(z > 0.0),
        Slip::Opposite => f64::from(z < 0.0),
        Slip::SignedPrediction | Slip::SignedBoth => 2.0 * f64::from(z >= 0.0) - 1.0,
        _ => f64::from(z >= 0.0),
    }
}
