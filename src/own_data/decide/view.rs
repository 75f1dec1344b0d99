//! Showing the evidence in words, numbers and a chart.

use super::margin::{Margin, NoMargin};
use super::verdict::{Overlap, Separability, Undecided};
use crate::data::dataset::Dataset;
use crate::error::Result;
use crate::language::{Lang, Text, error_in_words, text};
use crate::model::neuron::Neuron;
use crate::own_data::words::{listed, shorten};
use crate::view::chart::Chart;
use crate::view::output::{Output, View, problem};
use crate::view::plane::{boundary, scatter};
use crate::view::table::Table;
use crate::view::words::brief;

impl View for Separability {
    fn render(&self, lang: Lang) -> Result<Output> {
        match self {
            Separability::Separable(neuron) => line_table(neuron).render(lang),
            Separability::Inseparable(overlap) => overlap.render(lang),
            Separability::Undecided(reason) => {
                let table = Table::new(&[text!("Undecided", "판정하지 못했습니다")]);
                table.note(reason.message()).render(lang)
            }
        }
    }
}

fn line_table(neuron: &Neuron) -> Table {
    let weights = listed(neuron.weights.iter().copied().map(in_full));
    Table::new(&[text!("weights", "가중치"), text!("bias", "편향")])
        .row(&[&format!("({weights})"), &in_full(neuron.bias)])
        .title(text!("Linearly separable", "선형 분리 가능합니다"))
        .note(text!(
            "This neuron was tried on every row, and classifies them all rightly.",
            "이 뉴런으로 모든 행을 예측해 보았고, 하나도 틀리지 않았습니다."
        ))
}

/// Every digit, because a rounded line may no longer pass through a thin gap.
fn in_full(number: f64) -> String {
    format!("{number:?}").trim_end_matches(".0").to_owned()
}

impl View for Overlap {
    fn render(&self, lang: Lang) -> Result<Output> {
        let mut table = Table::new(&[
            text!("class", "클래스"),
            text!("sample", "샘플 번호"),
            text!("features", "특성"),
            text!("share", "비율"),
        ]);
        for (class, parts) in self.classes.iter().zip(&self.weights) {
            for part in parts {
                table.push(&[
                    &shorten(class.name.get(lang)),
                    &(part.row + 1),
                    &part.x,
                    &part.weight,
                ]);
            }
        }
        let point = listed(self.point.iter().map(|&x| brief(x)));
        let why = text!(
            "Mix either class's samples in these shares and you get the same point, ({point}). It lies in both convex hulls, so a separating line would have to put it on both sides.",
            "어느 클래스의 샘플이든 이 비율대로 섞으면 같은 점이 나옵니다: ({point}). 이 점은 두 클래스의 볼록 껍질에 모두 속하므로, 두 클래스를 가르는 직선이 있다면 이 점이 직선의 양쪽에 동시에 있어야 합니다."
        );
        let title = text!("Not linearly separable", "선형 분리가 불가능합니다");
        table.title(title).note(why).max_rows(12).render(lang)
    }
}

impl Separability {
    /// The evidence over `data`, which has one or two features: the classes' hulls, with the
    /// separating line or with the point that lies in both.
    pub fn chart(&self, data: &Dataset) -> Chart {
        match self {
            Separability::Separable(neuron) => boundary(data, neuron).no_vector().hulls(),
            Separability::Inseparable(overlap) => {
                let label = text!("in both hulls", "두 볼록 껍질에 모두 속하는 점");
                scatter(data).hulls().mark(&overlap.point, label)
            }
            Separability::Undecided(_) => scatter(data).hulls(),
        }
    }
}

impl Undecided {
    /// Why there is no answer, and what to try.
    pub fn message(&self) -> Text {
        let (features, numbers) = (Separability::MAX_FEATURES, Separability::MAX_NUMBERS);
        match self {
            Undecided::TooLarge => text!(
                "Separability is decided for up to {features} features, and for rows × features up to {numbers}. Choose fewer features or rows. Training still works.",
                "선형 분리 가능 여부는 특성 {features}개, 행 수 × 특성 수 {numbers}까지만 판정합니다. 특성이나 행을 줄여 주세요. 학습은 그대로 할 수 있습니다."
            ),
            Undecided::Unproved => text!(
                "Neither a separating line nor a point in both hulls passed its check. The classes may all but touch, or a feature may be computed from others; if one is, leave it out.",
                "두 클래스를 가르는 직선도, 두 볼록 껍질에 모두 속하는 점도 검증을 통과하지 못했습니다. 두 클래스가 거의 맞닿아 있거나, 다른 특성으로 계산한 특성이 있을 수 있습니다. 그런 특성이 있다면 빼고 다시 해 보세요."
            ),
        }
    }
}

impl View for Margin {
    fn render(&self, lang: Lang) -> Result<Output> {
        let headers = [
            text!("margin γ", "마진 γ"),
            "R".into(),
            text!("bound (R/γ)²", "상한 (R/γ)²"),
        ];
        let most = match self.most_updates() {
            most @ ..1e9 => most.to_string(),
            most => format!("{most:e}"),
        };
        Table::new(&headers)
            .row(&[&self.gamma, &self.radius, &self.bound])
            .note(text!(
                "From zero weights, the perceptron makes at most {most} updates. γ and R are measured with a constant 1 appended to each input.",
                "가중치 0에서 시작하면 퍼셉트론의 업데이트는 많아야 {most}번입니다. γ와 R은 각 입력에 상수 1을 덧붙여서 잰 값입니다."
            ))
            .render(lang)
    }
}

impl Margin {
    /// The widest-margin line over `data`, which has one or two features, with its empty band.
    ///
    /// The band is measured among the features alone, so it reaches further than γ.
    pub fn chart(&self, data: &Dataset) -> Chart {
        boundary(data, &self.neuron).margin(&self.neuron, self.half_width())
    }
}

impl NoMargin {
    /// Why there is no margin.
    pub fn message(&self) -> Text {
        match self {
            NoMargin::Inseparable => text!(
                "The classes are not linearly separable, so there is no margin and no bound on the updates.",
                "선형 분리가 불가능한 데이터이므로 마진도, 업데이트 횟수의 상한도 없습니다."
            ),
            NoMargin::Undecided(reason) => reason.message(),
            NoMargin::Imprecise => text!(
                "The classes are separable, but the margin is too thin beside R to measure. Standardising the features may widen it.",
                "선형 분리는 가능하지만 R에 비해 마진이 너무 좁아서 잴 수 없습니다. 특성을 표준화하면 마진이 넓어질 수 있습니다."
            ),
        }
    }
}

impl View for NoMargin {
    fn render(&self, lang: Lang) -> Result<Output> {
        Ok(problem(self.message().get(lang)))
    }
}

error_in_words!(NoMargin);
