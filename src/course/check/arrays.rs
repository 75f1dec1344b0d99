//! Whole tables at once, on ndarray: a perceptron's predictions, and a layer's forward pass.

use super::cases::Cases;
use super::exercise;
use super::slips::Slip;
use crate::exercise::attempt::attempt;
use crate::exercise::builder::failed;
use crate::exercise::feedback::Feedback;
use crate::language::{Text, text};
use crate::model::activation::Activation;
use ndarray::{Array1, Array2, array};

/// `(x, w, b)` to one label for each row of `x`.
pub type PredictAll = fn(&Array2<f64>, &Array1<f64>, f64) -> Array1<f64>;

/// `(x, w, b)` to the outputs, with a row for each sample and a column for each neuron.
pub type Forward = fn(&Array2<f64>, &Array2<f64>, &Array1<f64>) -> Array2<f64>;

type NeuronCase = (Array2<f64>, Array1<f64>, f64);
type LayerCase = (Array2<f64>, Array2<f64>, Array1<f64>);

const NAMES: [&str; 3] = ["x", "w", "b"];

/// Lesson 9: the label of every row of a table.
pub fn predict_all(answer: PredictAll) -> Feedback {
    use Slip::*;
    // The rows lie below, on and above the line.
    let mut cases = vec![(array![[0.0], [1.0], [2.0]], array![2.0], -2.0)];
    cases.extend(Cases::seeded(30, |cases, index| {
        let (samples, features) = (1 + index % 5, 2 + index % 3);
        let x = matrix(cases, samples, features);
        (x, cases.numbers(features).into(), cases.number())
    }));
    let title = text!("Predict a whole table", "표 전체 예측하기");
    let run = |(x, w, b): &NeuronCase| answer(x, w, *b);
    let misfit = cases.iter().find_map(|case @ (x, w, _)| {
        let inputs = format!("x: {:?}, w: {:?}", x.shape(), w.shape());
        let shape = attempt(&|| run(case).shape().to_vec());
        wrong_shape(&title, &inputs, shape, &[x.nrows()])
    });
    let slips = [
        Strict,
        NoBias,
        BiasSubtracted,
        BiasInEachWeight,
        NoStep,
        Opposite,
        SignedPrediction,
    ];
    misfit.unwrap_or_else(|| exercise(title, &NAMES, cases, labels, &slips).judge(run))
}

fn labels((x, w, b): &NeuronCase, slip: Slip) -> Array1<f64> {
    use Slip::*;
    let z = match slip {
        NoBias => x.dot(w),
        BiasSubtracted => x.dot(w) - *b,
        BiasInEachWeight => x.dot(&(w + *b)),
        _ => x.dot(w) + *b,
    };
    z.mapv(|z| match slip {
        Starter => 0.5,
        Strict => f64::from(z > 0.0),
        NoStep => z,
        Opposite => f64::from(z < 0.0),
        SignedPrediction => 2.0 * f64::from(z >= 0.0) - 1.0,
        _ => f64::from(z >= 0.0),
    })
}

/// Lesson 9: the outputs of a layer of sigmoid neurons, each of which is a column of `w`.
pub fn forward(answer: Forward) -> Feedback {
    use Slip::*;
    let mut cases = vec![(
        array![[1.0, 0.0]],
        array![[1.0, 2.0], [3.0, 4.0]],
        array![-1.0, 1.0],
    )];
    cases.extend(Cases::seeded(36, |cases, index| {
        let (samples, features, neurons) = (1 + index % 4, 2 + index % 3, 1 + index / 9);
        let x = matrix(cases, samples, features);
        let w = matrix(cases, features, neurons);
        (x, w, cases.numbers(neurons).into())
    }));
    let title = text!("A layer's forward pass", "층의 순전파");
    let run = |(x, w, b): &LayerCase| answer(x, w, b);
    let judge = |cases, slips| exercise(title.clone(), &NAMES, cases, outputs, slips).judge(run);

    // A transposed `w` panics unless it is square, so only those cases can show that mistake.
    let square = cases.iter().filter(|(_, w, _)| w.is_square()).cloned();
    let on_square = judge(square.collect(), &[Transposed]);
    if on_square.diagnosis() == Some(Transposed.described().0) {
        return on_square;
    }
    let misfit = cases.iter().find_map(|case @ (x, w, b)| {
        let inputs = format!("x: {:?}, w: {:?}, b: {:?}", x.shape(), w.shape(), b.shape());
        let shape = attempt(&|| run(case).shape().to_vec());
        wrong_shape(&title, &inputs, shape, &[x.nrows(), w.ncols()])
    });
    let slips = [
        NoBias,
        BiasSubtracted,
        BiasInEachWeight,
        BiasAfterActivation,
        NoSigmoid,
        StepForSigmoid,
        SigmoidMirrored,
    ];
    misfit.unwrap_or_else(|| judge(cases, &slips))
}

fn outputs((x, w, b): &LayerCase, slip: Slip) -> Array2<f64> {
    use Slip::*;
    let sigmoid = |z| Activation::Sigmoid.apply(z);
    let z = match slip {
        BiasAfterActivation => return x.dot(w).mapv(sigmoid) + b,
        Transposed => x.dot(&w.t()) + b,
        NoBias => x.dot(w),
        BiasSubtracted => x.dot(w) - b,
        BiasInEachWeight => x.dot(&(w + b)),
        _ => x.dot(w) + b,
    };
    z.mapv(|z| match slip {
        Starter => 0.0,
        NoSigmoid => z,
        StepForSigmoid => f64::from(z >= 0.0),
        SigmoidMirrored => sigmoid(-z),
        _ => sigmoid(z),
    })
}

fn matrix(cases: &mut Cases, rows: usize, columns: usize) -> Array2<f64> {
    Array2::from_shape_simple_fn((rows, columns), || cases.number())
}

/// Feedback on a result of the wrong shape, or on ndarray's panic over shapes. There the shapes say
/// more than the numbers would.
fn wrong_shape(
    title: &Text,
    inputs: &str,
    got: Result<Vec<usize>, String>,
    expected: &[usize],
) -> Option<Feedback> {
    let is_about_shapes = |message: &str| {
        let signs = [
            "not compatible",
            "IncompatibleShape",
            "could not broadcast",
            "rhs.len()",
        ];
        signs.iter().any(|sign| message.contains(sign))
    };
    let (id, explanation) = match got {
        Ok(shape) if shape != expected => (
            "wrong-shape",
            text!(
                "Your result has the shape `{shape:?}`, but it should have `{expected:?}`. Its first length is the number of samples.",
                "결과의 모양이 `{expected:?}`이어야 하는데 `{shape:?}`입니다. 첫 번째 길이는 샘플의 수와 같아야 합니다."
            ),
        ),
        Err(message) if is_about_shapes(&message) => (
            "shapes-do-not-fit",
            text!(
                "Your code stopped because two shapes do not fit. `.dot` needs as many columns on its left as rows on its right, while `*` and `+` go item by item. ndarray says: `{message}`",
                "두 배열의 모양이 맞지 않아 코드가 멈췄습니다. `.dot`은 왼쪽의 열 수와 오른쪽의 행 수가 같아야 하고, `*`와 `+`는 같은 자리의 원소끼리 계산합니다. ndarray의 메시지: `{message}`"
            ),
        ),
        _ => return None,
    };
    let note = text!(
        "The shapes of the inputs: `{inputs}`",
        "입력의 모양: `{inputs}`"
    );
    Some(failed(title.clone()).diagnosed(id, explanation).note(note))
}
