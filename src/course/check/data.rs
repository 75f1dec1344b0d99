//! Working with real data: choosing features, keeping the best weights, and standardising.

use super::cases::{Cases, table};
use super::training::Run;
use super::{Slip, exercise, judge_value};
use crate::data::dataset::Dataset;
use crate::data::gates::Gate;
use crate::data::iris::{Iris, Measure, Species};
use crate::error::Result;
use crate::exercise::builder::{failed, not_yet, refused};
use crate::exercise::checkable::{Checkable, Checked};
use crate::exercise::feedback::{Feedback, Verdict};
use crate::language::{Text, text};
use crate::model::classifier::Classifier;
use crate::model::neuron::Neuron;
use crate::model::perceptron::Perceptron;
use crate::view::chart::Chart;
use crate::view::plane::boundary;

/// Lesson 5: two measurements that separate setosa from versicolor, but not within 100 epochs.
pub fn slow_pair(answer: fn() -> [Measure; 2]) -> Feedback {
    let title = text!("The slow pair", "느린 특성 쌍");
    judge_value(title, answer, &|title, pair| {
        train_on(title.clone(), pair).unwrap_or_else(|error| refused(title, &error))
    })
}

fn train_on(title: Text, pair: [Measure; 2]) -> Result<Feedback> {
    if pair[0] == pair[1] {
        let note = text!(
            "You named one measurement twice. Choose two different ones.",
            "같은 측정값을 두 번 적었습니다. 서로 다른 두 가지를 골라 주세요."
        );
        return Ok(failed(title).diagnosed("same-measure", note));
    }
    if pair == [Measure::SepalLength, Measure::PetalLength] {
        return Ok(not_yet(title));
    }
    let data = Iris::load().select([Species::Setosa, Species::Versicolor], &pair)?;
    let fit = Perceptron::new().epochs(10_000).fit(&data)?;
    let epochs = fit.updates.len();
    let feedback = if fit.converged() && epochs > 100 {
        Feedback::new(title, Verdict::Passed).note(text!(
            "This pair needs {epochs} epochs. Running out of epochs does not show that data is inseparable.",
            "이 쌍은 {epochs} 에포크 만에야 수렴합니다. 에포크를 다 썼다고 해서 선형 분리가 불가능한 것은 아닙니다."
        ))
    } else {
        let note = text!(
            "This pair converges in only {epochs} epochs. See how much room the line has.",
            "이 쌍은 {epochs} 에포크 만에 수렴합니다. 직선이 지나갈 틈이 얼마나 넓은지 보세요."
        );
        failed(title).diagnosed("converges-quickly", note)
    };
    Ok(feedback.picture(boundary(&data, &fit.neuron).no_vector()))
}

/// Lesson 6: `pocket(data, epochs)`, the best weights seen after any update, from zero at rate 1.
pub fn pocket(answer: fn(&Dataset, usize) -> Neuron) -> Feedback {
    use Slip::*;
    let mut cases = vec![(table(Gate::Xor, 2), 3), (table(Gate::And, 2), 2)];
    cases.extend(Cases::seeded(40, |cases, index| {
        (
            cases.data(5 + index % 10, 2 + index / 30, false),
            1 + index % 4,
        )
    }));
    let slips = [
        LastWeights,
        KeepsWorst,
        RecordNotLowered,
        RecordNotLoweredOnTies,
        ComparedWithPrevious,
        EpochEndsOnly,
    ];
    let title = text!("The pocket rule", "포켓 규칙");
    exercise(title, &["data", "epochs"], cases, pocketed, &slips)
        .picture(|(data, _), kept| kept.chart(data))
        .judge(|(data, epochs)| Kept::new(answer(data, *epochs), data))
}

/// Weights that are judged only by the rows they misclassify, so that a tie may go either way.
struct Kept {
    neuron: Neuron,
    wrong: Result<usize>,
}

impl Kept {
    fn new(neuron: Neuron, data: &Dataset) -> Kept {
        let wrong = neuron.confusion(data).map(|confusion| confusion.wrong());
        Kept { neuron, wrong }
    }

    fn chart(&self, data: &Dataset) -> Chart {
        boundary(data, &self.neuron)
    }
}

impl Checkable for Kept {
    fn checked(&self) -> Checked {
        match &self.wrong {
            Ok(wrong) => Checked::named("confusion(data).wrong()", wrong),
            Err(_) => self.wrong.checked(),
        }
    }
}

fn pocketed((data, epochs): &(Dataset, usize), slip: Slip) -> Kept {
    let run = Run::new(data, 1.0, *epochs, slip);
    let seen = match slip {
        Slip::EpochEndsOnly => run.epoch_ends,
        _ => run.after_updates,
    };
    let count = |kept: &Kept| *kept.wrong.as_ref().expect("small finite weights");
    let mut best = Kept::new(run.start, data);
    let mut record = count(&best);
    for neuron in seen {
        let candidate = Kept::new(neuron, data);
        let wrong = count(&candidate);
        let better = match slip {
            Slip::LastWeights => true,
            Slip::KeepsWorst => wrong > record,
            Slip::RecordNotLoweredOnTies => wrong <= record,
            _ => wrong < record,
        };
        if better {
            best = candidate;
        }
        record = match slip {
            Slip::RecordNotLowered | Slip::RecordNotLoweredOnTies => record,
            Slip::ComparedWithPrevious => wrong,
            _ => count(&best),
        };
    }
    best
}

/// Lesson 7: `standardize(training, values)`, the values on the scale of the training values.
pub fn standardize(answer: fn(&[f64], &[f64]) -> Vec<f64>) -> Feedback {
    use Slip::*;
    let mut cases = vec![(vec![1.0, 5.0], vec![3.0, 9.0])];
    cases.extend(Cases::seeded(30, |cases, index| {
        // 4 lies beyond the seeded numbers, so no list is constant.
        let mut list = |count| [cases.numbers(count), vec![4.0]].concat();
        (list(2 + index % 7), list(1 + index % 4))
    }));
    let slips = [
        Variance,
        SampleDeviation,
        SquaresNotAveraged,
        FittedOnValues,
        NotCentred,
        MeanDividedAlone,
        NotScaled,
    ];
    let title = text!("Standardise a feature", "특성 표준화하기");
    exercise(title, &["training", "values"], cases, standardized, &slips)
        .judge(|(training, values)| answer(training, values))
}

fn standardized((training, values): &(Vec<f64>, Vec<f64>), slip: Slip) -> Vec<f64> {
    let measured = match slip {
        Slip::FittedOnValues => values,
        _ => training,
    };
    let n = measured.len() as f64;
    let mean = measured.iter().sum::<f64>() / n;
    let squares: f64 = measured.iter().map(|v| (v - mean).powi(2)).sum();
    let scale = match slip {
        Slip::Variance => squares / n,
        Slip::SampleDeviation => (squares / (n - 1.0)).sqrt(),
        Slip::SquaresNotAveraged => squares.sqrt(),
        Slip::NotScaled => 1.0,
        _ => (squares / n).sqrt(),
    };
    let rescaled = |v: &f64| match slip {
        Slip::Starter => *v,
        Slip::NotCentred => v / scale,
        Slip::MeanDividedAlone => v - mean / scale,
        _ => (v - mean) / scale,
    };
    values.iter().map(rescaled).collect()
}
