//! The perceptron's learning rule, and a line learned with it.

use super::cases::{Cases, table};
use super::gates::judge_neuron;
use super::neuron::{prediction, weighted_sum};
use super::{Slip, exercise, judge_value};
use crate::data::gates::Gate;
use crate::exercise::builder::failed;
use crate::exercise::feedback::Feedback;
use crate::language::text;
use crate::model::neuron::Neuron;
use crate::model::perceptron::UpdateRule;
use crate::view::plane::boundary;

/// Weights, a bias, a sample, its target and a rate.
type Case = (Vec<f64>, f64, Vec<f64>, f64, f64);

/// Lesson 2: `update(weights, bias, x, target, rate)`, which gives the new weights and bias.
pub fn update(answer: UpdateRule) -> Feedback {
    use Slip::*;
    let mut cases = Vec::new();
    for rate in [1.0, 0.5] {
        for bias in [-2.0, -1.0, 1.0] {
            for target in [1.0, 0.0] {
                cases.push((vec![1.0, 1.0], bias, vec![1.0, 0.0], target, rate));
            }
        }
    }
    cases.extend(Cases::seeded(60, |cases, index| {
        let Neuron { weights, bias } = cases.neuron(2 + index % 4);
        let x = cases.numbers(weights.len());
        (weights, bias, x, cases.label(), cases.rate())
    }));
    let slips = [
        [Strict, NoBias, BiasInEachWeight, BiasMovedForEachInput],
        [Reversed, BiasFixed, WeightsFixed, Overwritten],
        [NoRate, NoRateInWeights, NoRateInBias, NoInput],
        [AlwaysBySide, AlwaysByTarget, AlwaysUp, BiasInEachTerm],
        [SignedPrediction, SignedTarget, SignedBoth, BiasSubtracted],
    ];
    let names = ["weights", "bias", "x", "target", "rate"];
    let title = text!("One update", "업데이트 한 번");
    exercise(title, &names, cases, updated, slips.as_flattened())
        .judge(|(weights, bias, x, target, rate)| answer(weights, *bias, x, *target, *rate))
}

fn updated(&(ref weights, bias, ref x, target, rate): &Case, slip: Slip) -> (Vec<f64>, f64) {
    use Slip::*;
    let prediction = prediction(weights, bias, x, slip);
    let side = 2.0 * target - 1.0;
    let error = match slip {
        Starter => 0.0,
        Reversed => prediction - target,
        SignedTarget | SignedBoth => side - prediction,
        AlwaysBySide => side,
        AlwaysByTarget => target,
        AlwaysUp => (target - prediction).abs(),
        _ => target - prediction,
    };
    let weight = |(weight, input): (&f64, &f64)| match slip {
        WeightsFixed => *weight,
        NoRate | NoRateInWeights => weight + error * input,
        NoInput => weight + rate * error,
        Overwritten => rate * error * input,
        _ => weight + rate * error * input,
    };
    let new_bias = match slip {
        BiasFixed => bias,
        NoRate | NoRateInBias => bias + error,
        BiasMovedForEachInput => bias + rate * error * x.len() as f64,
        Overwritten => rate * error,
        _ => bias + rate * error,
    };
    (weights.iter().zip(x).map(weight).collect(), new_bias)
}

/// Lesson 2: any neuron that makes NAND, with its net input on each row of the truth table.
pub fn learn_nand(answer: fn() -> (Neuron, Vec<f64>)) -> Feedback {
    let title = text!("Learn NAND", "NAND 학습하기");
    judge_value(title, answer, &|title, (neuron, net_inputs)| {
        let line = judge_neuron(title.clone(), Gate::Nand, 2, &neuron);
        if !line.passed() {
            return line;
        }
        let nand = table(Gate::Nand, 2);
        if net_inputs.iter().all(|&z| z == 0.0) {
            let note = text!(
                "Your line makes NAND. Now verify it: compute z for each row.",
                "직선은 NAND를 바르게 나타냅니다. 이제 행마다 z를 계산하여 검증하세요."
            );
            let feedback = failed(title).diagnosed("not-verified", note);
            return feedback.picture(boundary(&nand, &neuron));
        }
        let rule = |(neuron, rows): &(Neuron, Vec<Vec<f64>>), slip| -> Vec<f64> {
            let z = |x: &Vec<f64>| weighted_sum(&neuron.weights, neuron.bias, x, slip);
            rows.iter().map(z).collect()
        };
        let case = vec![(neuron.clone(), nand.rows())];
        let slips = [Slip::NoBias, Slip::BiasSubtracted, Slip::BiasInEachWeight];
        let sums = exercise(title, &["model", "x"], case, rule, &slips);
        let sums = sums.judge(|_| net_inputs.clone());
        if sums.passed() { line } else { sums }
    })
}
