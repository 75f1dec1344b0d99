//! Judging a function by what it returns on a list of cases.

use super::attempt::attempt;
use crate::error::Error;
use crate::exercise::checkable::{Checkable, Checked};
use crate::exercise::feedback::{Feedback, Verdict};
use crate::language::{Text, text};
use crate::view::chart::Chart;

/// Cases of type `I`, the right result `O` for each, and the mistakes that learners make.
///
/// ```
/// use perceptron_lab::Exercise;
///
/// let square = Exercise::new("Square", &["x"], vec![2.0, 3.0, -1.5], |x| x * x)
///     .starter(|_| 0.0)
///     .mistake("doubled", "You doubled x.", |x| 2.0 * x);
/// assert!(square.judge(|x: &f64| x.powi(2)).passed());
/// assert_eq!(square.judge(|x| x + x).diagnosis(), Some("doubled"));
/// ```
pub struct Exercise<I, O> {
    cases: Vec<I>,
    draw: Option<fn(&I, &O) -> Chart>,
    key: Key,
}

impl<I: Checkable, O: Checkable> Exercise<I, O> {
    /// An exercise whose right result comes from `solution`. A case is one argument or a tuple of
    /// them, and `names` are what the feedback calls them.
    pub fn new(
        title: impl Into<Text>,
        names: &[&str],
        cases: Vec<I>,
        solution: impl Fn(&I) -> O,
    ) -> Self {
        let written = |case: &I| arguments(names, case.checked());
        let key = Key {
            title: title.into(),
            inputs: cases.iter().map(written).collect(),
            expected: results(&cases, &solution),
            starter: None,
            mistakes: Vec::new(),
        };
        let draw = None;
        Exercise { cases, draw, key }
    }

    /// What the untouched starter returns. An answer that behaves like it gets "not yet".
    pub fn starter(mut self, starter: impl Fn(&I) -> O) -> Self {
        self.key.starter = Some(results(&self.cases, &starter));
        self
    }

    /// A known mistake. It is named only if the answer agrees with `wrong` on every case.
    pub fn mistake(
        mut self,
        id: &'static str,
        explanation: impl Into<Text>,
        wrong: impl Fn(&I) -> O,
    ) -> Self {
        let results = results(&self.cases, &wrong);
        self.key.mistakes.push((id, explanation.into(), results));
        self
    }

    /// Draws the failing case, from its input and the learner's result.
    pub fn picture(mut self, draw: fn(&I, &O) -> Chart) -> Self {
        self.draw = Some(draw);
        self
    }

    /// Calls the learner's `answer` once on each case.
    pub fn judge(&self, answer: impl Fn(&I) -> O) -> Feedback {
        self.run(&answer)
    }

    fn run(&self, answer: &dyn Fn(&I) -> O) -> Feedback {
        let (mut outputs, mut got) = (Vec::new(), Vec::new());
        for case in &self.cases {
            let output = attempt(&|| answer(case));
            got.push(output.as_ref().map(O::checked).map_err(String::clone));
            outputs.push(output.ok());
        }
        let Some(at) = self.key.smallest_failure(&got) else {
            return self.key.success();
        };
        let feedback = self.key.failure(&got, at);
        match (feedback.verdict(), self.draw, &outputs[at]) {
            (Verdict::Failed, Some(draw), Some(output)) => {
                feedback.picture(draw(&self.cases[at], output))
            }
            _ => feedback,
        }
    }
}

fn results<I, O: Checkable>(cases: &[I], function: &dyn Fn(&I) -> O) -> Vec<Checked> {
    cases.iter().map(|case| function(case).checked()).collect()
}

/// One line for each argument.
fn arguments(names: &[&str], case: Checked) -> String {
    match (names, case) {
        ([name], case) => format!("{name} = {case}"),
        (_, Checked::Tuple(values)) if values.len() == names.len() => {
            let line = |(name, value)| format!("{name} = {value}");
            Vec::from_iter(names.iter().zip(values).map(line)).join("\n")
        }
        (_, case) => case.to_string(),
    }
}

/// A learner's result, or the message of a panic.
type Got = Result<Checked, String>;

/// The answer key. It has no type parameters, so the judging is compiled only once.
struct Key {
    title: Text,
    inputs: Vec<String>,
    expected: Vec<Checked>,
    starter: Option<Vec<Checked>>,
    mistakes: Vec<(&'static str, Text, Vec<Checked>)>,
}

impl Key {
    /// The failing case that is shortest to write down; the earliest, if several tie.
    fn smallest_failure(&self, got: &[Got]) -> Option<usize> {
        let failing = (0..got.len()).filter(|&at| !agrees(&got[at], &self.expected[at]));
        failing.min_by_key(|&at| self.inputs[at].len())
    }

    fn success(&self) -> Feedback {
        match self.inputs.len() {
            0 => refused(self.title.clone(), &Error::Empty { name: "cases" }),
            count => Feedback::new(self.title.clone(), Verdict::Passed).note(text!(
                "Right in all {count} cases.",
                "{count}가지 경우에서 모두 맞았습니다."
            )),
        }
    }

    fn failure(&self, got: &[Got], at: usize) -> Feedback {
        let behaves_like = |known: &[Checked]| got.iter().zip(known).all(|(a, b)| agrees(a, b));
        let mistake = self.mistakes.iter().find(|known| behaves_like(&known.2));
        let title = self.title.clone();
        let feedback = if self.starter.as_deref().is_some_and(behaves_like) {
            not_yet(title).note(text!(
                "A case to think about:",
                "다음 경우를 생각해 보세요."
            ))
        } else {
            let feedback = match mistake {
                Some((id, explanation, _)) => failed(title).diagnosed(id, explanation.clone()),
                None => self.symptom(&got[at], &self.expected[at]),
            };
            feedback.note(text!(
                "The smallest case that fails:",
                "틀린 경우 가운데 가장 간단한 것입니다."
            ))
        };
        let result = got[at].as_ref().map_or("—".into(), Checked::to_string);
        feedback.case(vec![
            (text!("input", "입력"), self.inputs[at].clone()),
            (
                text!("expected", "올바른 결과"),
                self.expected[at].to_string(),
            ),
            (text!("yours", "내 결과"), result),
        ])
    }

    /// Says only what is plain from the result itself.
    fn symptom(&self, got: &Got, expected: &Checked) -> Feedback {
        let title = self.title.clone();
        match got {
            Err(message) => panicked(title, message),
            Ok(Checked::Refused(error)) => refused(title, error),
            Ok(result) if !result.is_finite() => failed(title).diagnosed(
                "not-finite",
                text!(
                    "Your result holds NaN or an infinity. These come from dividing by 0, from the root of a negative number, or from overflow.",
                    "결과에 NaN이나 무한대가 있습니다. 0으로 나누거나, 음수의 제곱근을 구하거나, 값이 너무 커질 때 생깁니다."
                ),
            ),
            Ok(result) => match result.unequal_lengths(expected) {
                Some((got, expected)) => failed(title).diagnosed(
                    "wrong-length",
                    text!(
                        "A list in your result has length {got}, but it should have length {expected}.",
                        "결과의 목록에는 값이 {expected}개 있어야 하는데 {got}개가 있습니다."
                    ),
                ),
                None => failed(title),
            },
        }
    }
}

fn agrees(got: &Got, known: &Checked) -> bool {
    got.as_ref().is_ok_and(|result| result.agrees(known))
}

pub(crate) fn failed(title: Text) -> Feedback {
    Feedback::new(title, Verdict::Failed)
}

pub(crate) fn not_yet(title: Text) -> Feedback {
    Feedback::new(title, Verdict::NotYet).note(text!(
        "Your answer still behaves like the starter. Edit it, and run it again.",
        "아직 처음 주어진 코드와 똑같이 동작합니다. 코드를 고친 뒤 다시 실행하세요."
    ))
}

pub(crate) fn panicked(title: Text, message: &str) -> Feedback {
    let message = message.replace('`', "'");
    let note = text!(
        "Your code stopped with a panic: `{message}`",
        "코드가 실행 도중에 멈췄습니다(패닉): `{message}`"
    );
    failed(title).diagnosed("panic", note)
}

pub(crate) fn refused(title: Text, error: &Error) -> Feedback {
    failed(title).diagnosed("invalid", error.message())
}
