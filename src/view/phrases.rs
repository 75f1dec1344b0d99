//! What charts, tables and replays all say about a model.

use super::words::{brief, list};
use crate::language::{Text, text};
use crate::model::neuron::Neuron;
use crate::model::perceptron_fit::PerceptronFit;
use crate::model::training::Ending;

pub(super) fn weights_and_bias(neuron: &Neuron) -> Text {
    let (weights, bias) = (list(&neuron.weights), brief(neuron.bias));
    text!(
        "weights {weights}, bias {bias}",
        "가중치 {weights}, 편향 {bias}"
    )
}

pub(super) fn perceptron_ending(fit: &PerceptronFit) -> Text {
    match fit.ending {
        Ending::Converged { epoch } => text!(
            "Converged: epoch {epoch} had no mistakes.",
            "수렴했습니다. {epoch}번째 에포크에서 하나도 틀리지 않았습니다."
        ),
        Ending::Cycling { epoch, same_as: 0 } => text!(
            "Cycling: epoch {epoch} made mistakes and ended on the starting weights, so more epochs would only repeat it.",
            "순환합니다. {epoch}번째 에포크에서 틀린 샘플이 있는데도 가중치가 시작할 때와 같으므로, 더 학습해도 같은 과정이 되풀이됩니다."
        ),
        Ending::Cycling { epoch, same_as } => text!(
            "Cycling: epoch {epoch} made mistakes and ended on the same weights as epoch {same_as}, so more epochs would only repeat it.",
            "순환합니다. {epoch}번째 에포크에서 틀린 샘플이 있는데도 가중치가 {same_as}번째 에포크가 끝났을 때와 같으므로, 더 학습해도 같은 과정이 되풀이됩니다."
        ),
        Ending::Diverged { epoch } => diverged(epoch),
        Ending::OutOfEpochs => {
            let epochs = fit.updates.len();
            text!(
                "Out of epochs: epoch {epochs} still had mistakes. This does not tell whether a separating line exists.",
                "에포크를 모두 썼습니다. {epochs}번째 에포크에도 틀린 샘플이 있었습니다. 이것만으로는 선형 분리 가능 여부를 알 수 없습니다."
            )
        }
    }
}

pub(super) fn descent_ending(ending: Ending, losses: &[f64]) -> Text {
    let epochs = losses.len();
    match ending {
        Ending::Converged { epoch } => text!(
            "Converged: the weights stopped moving at epoch {epoch}.",
            "수렴했습니다. {epoch}번째 에포크에서 가중치가 더 움직이지 않았습니다."
        ),
        Ending::Diverged { epoch } => diverged(epoch),
        Ending::Cycling { .. } | Ending::OutOfEpochs => text!(
            "Ran every epoch, up to epoch {epochs}.",
            "정해진 에포크 {epochs}회를 모두 학습했습니다."
        ),
    }
}

fn diverged(epoch: usize) -> Text {
    text!(
        "Diverged: training stopped at epoch {epoch}. Lower the rate or standardise the features.",
        "발산해서 {epoch}번째 에포크에서 멈췄습니다. 학습률을 낮추거나 특성을 표준화해 보세요."
    )
}
