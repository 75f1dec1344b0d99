//! The loop round the learning rule: when it stops, and what it records.

use super::cases::{Cases, table};
use super::neuron::prediction;
use super::{Slip, exercise};
use crate::data::dataset::Dataset;
use crate::data::gates::Gate;
use crate::exercise::attempt::attempt;
use crate::exercise::feedback::Feedback;
use crate::language::text;
use crate::model::neuron::Neuron;
use crate::model::perceptron::Perceptron;
use crate::view::plane::{boundaries, boundary};

/// Data, a rate and the most epochs to run.
type Case = (Dataset, f64, usize);

/// The separable cases all converge within this many epochs.
const ENOUGH_EPOCHS: usize = 12;

/// Lesson 2: `train(data, rate, max_epochs)` from zero, which also reports whether it converged.
pub fn train(answer: fn(&Dataset, f64, usize) -> (Neuron, bool)) -> Feedback {
    use Slip::*;
    let slips = [
        [
            StopsAtRightSample,
            EpochEndsAtRightSample,
            EpochEndsAtUpdate,
        ],
        [LastSampleDecides, WeightsRepeat, NoRate],
        [NeverConverges, AlwaysConverges, NoLimit],
        [EpochTooMany, EpochTooFew, OneEpoch],
    ];
    let judge = |cases| {
        let title = text!("The training loop", "학습 반복문");
        let names = ["data", "rate", "max_epochs"];
        exercise(title, &names, cases, trained, slips.as_flattened())
            .picture(|(data, ..), (neuron, _)| boundary(data, neuron))
            .judge(|(data, rate, max_epochs)| answer(data, *rate, *max_epochs))
    };
    let mut cases = Vec::new();
    for (data, needed) in separable() {
        // With one epoch too few, the line is right but unconfirmed, and either report is fair.
        for (rate, max_epochs) in [(1.0, 1), (1.0, needed), (0.5, 2), (0.25, 20)] {
            if max_epochs + 1 != needed {
                cases.push((data.clone(), rate, max_epochs));
            }
        }
    }
    // A loop that ignores its limit is caught here, before it meets data that would hang it.
    let on_separable = judge(cases.clone());
    if !on_separable.passed() {
        return on_separable;
    }
    for gate in [Gate::Xor, Gate::Xnor] {
        cases.extend([(table(gate, 2), 1.0, 9), (table(gate, 3), 0.5, 20)]);
    }
    judge(cases)
}

/// Lesson 2: `lines_by_epoch(data)`, the neuron after each epoch until training converges.
pub fn lines_by_epoch(answer: fn(&Dataset) -> Vec<Neuron>) -> Feedback {
    use Slip::*;
    let slips = [
        [
            RecordedBefore,
            StartRecorded,
            EachUpdate,
            EachSample,
            OneEpoch,
        ],
        [
            LastEpochMissing,
            LastWeights,
            LastSampleDecides,
            EpochEndsAtUpdate,
            EpochEndsAtRightSample,
        ],
    ];
    let cases = separable().into_iter().map(|(data, _)| data).collect();
    let title = text!("The boundary after each epoch", "에포크별 결정 경계");
    let feedback = exercise(title, &["data"], cases, recorded, slips.as_flattened())
        .picture(|data, lines| boundaries(data, lines))
        .judge(answer);
    let and = table(Gate::And, 2);
    match feedback.passed().then(|| attempt(&|| answer(&and))) {
        Some(Ok(lines)) => feedback.picture(boundaries(&and, &lines)),
        _ => feedback,
    }
}

/// Gates and seeded data, each with the epochs that it needs.
fn separable() -> Vec<(Dataset, usize)> {
    let gates = [Gate::And, Gate::Or, Gate::Nand].map(|gate| table(gate, 2));
    let seeded = Cases::seeded(16, |cases, index| cases.data(6, 2 + index % 2, true));
    let with_epochs = |data| {
        let fit = Perceptron::new().epochs(ENOUGH_EPOCHS).fit(&data).ok()?;
        fit.converged().then_some((data, fit.updates.len()))
    };
    let all = gates.into_iter().chain(seeded);
    all.filter_map(with_epochs).collect()
}

fn trained(&(ref data, rate, max_epochs): &Case, slip: Slip) -> (Neuron, bool) {
    let epochs = match slip {
        Slip::NoLimit => max_epochs.max(ENOUGH_EPOCHS),
        Slip::EpochTooMany => max_epochs + 1,
        Slip::EpochTooFew => max_epochs - 1,
        _ => max_epochs,
    };
    let rate = if slip == Slip::NoRate { 1.0 } else { rate };
    let mut run = Run::new(data, rate, epochs, slip);
    let converged = match slip {
        Slip::NeverConverges => false,
        Slip::AlwaysConverges => true,
        _ => run.converged,
    };
    (run.epoch_ends.pop().unwrap_or(run.start), converged)
}

fn recorded(data: &Dataset, slip: Slip) -> Vec<Neuron> {
    let run = Run::new(data, 1.0, 100, slip);
    let (ends, last) = (run.epoch_ends, run.last_epoch);
    match slip {
        Slip::RecordedBefore => [&[run.start], &ends[..last]].concat(),
        Slip::StartRecorded => [vec![run.start], ends].concat(),
        Slip::EachUpdate => run.after_updates,
        Slip::EachSample => run.after_samples,
        Slip::LastEpochMissing => ends[..last].to_vec(),
        Slip::LastWeights => ends[last..].to_vec(),
        _ => ends,
    }
}

/// Training from zero as a learner's loop would do it, with every neuron that it passed through.
pub(super) struct Run {
    pub start: Neuron,
    pub after_updates: Vec<Neuron>,
    pub epoch_ends: Vec<Neuron>,
    after_samples: Vec<Neuron>,
    /// The index of the last epoch that ran.
    last_epoch: usize,
    converged: bool,
}

impl Run {
    pub fn new(data: &Dataset, rate: f64, epochs: usize, slip: Slip) -> Run {
        let mut neuron = Neuron::new(&vec![0.0; data.feature_count()], 0.0);
        let mut run = Run {
            start: neuron.clone(),
            after_updates: Vec::new(),
            epoch_ends: Vec::new(),
            after_samples: Vec::new(),
            last_epoch: 0,
            converged: false,
        };
        let epochs = match slip {
            Slip::Starter => 0,
            Slip::OneEpoch => 1,
            _ => epochs,
        };
        for epoch in 0..epochs {
            run.converged = run.epoch(&mut neuron, data, rate, slip);
            run.epoch_ends.push(neuron.clone());
            run.last_epoch = epoch;
            if run.converged {
                break;
            }
        }
        run
    }

    /// Trains for one epoch, and says whether the loop takes that for convergence.
    fn epoch(&mut self, neuron: &mut Neuron, data: &Dataset, rate: f64, slip: Slip) -> bool {
        let before = neuron.clone();
        let mut clean = true;
        for (x, target) in data.samples() {
            let error = target - prediction(&neuron.weights, neuron.bias, x, Slip::Correct);
            let right = error == 0.0;
            if !right {
                neuron.nudge(rate * error, x);
                self.after_updates.push(neuron.clone());
            }
            self.after_samples.push(neuron.clone());
            clean = right && (clean || slip == Slip::LastSampleDecides);
            match (slip, right) {
                (Slip::StopsAtRightSample, true) => return true,
                (Slip::EpochEndsAtRightSample, true) | (Slip::EpochEndsAtUpdate, false) => break,
                _ => {}
            }
        }
        clean || (slip == Slip::WeightsRepeat && *neuron == before)
    }
}
