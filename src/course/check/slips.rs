//! The mistakes that the checks know, each with its id and what the learner is told.

use crate::language::Text;

macro_rules! slips {
    ($($($slip:ident)|+ => $id:literal, $en:literal, $ko:literal;)*) => {
        /// One way to get a rule wrong. Slips that share an id are variants of one mistake.
        #[derive(Clone, Copy, PartialEq)]
        pub(super) enum Slip {
            /// The rule as it should be.
            Correct,
            /// What the untouched starter does.
            Starter,
            $($($slip,)+)*
        }

        impl Slip {
            pub fn described(self) -> (&'static str, Text) {
                let (id, en, ko) = match self {
                    Slip::Correct | Slip::Starter => unreachable!("not a mistake"),
                    $($(Slip::$slip)|+ => ($id, $en, $ko),)*
                };
                (id, Text::new(en, ko))
            }
        }
    };
}

slips! {
    // Sums and predictions.
    LastTermOnly => "last-term-only",
        "Only the last product is left in your sum. Each turn of the loop replaces the total.",
        "합에 마지막 곱만 남아 있습니다. 반복할 때마다 합계를 덮어쓰고 있습니다.";
    FirstSkipped | LastSkipped => "item-skipped",
        "Your sum misses the item at one end. Indices start at 0, and a range such as `0..n` already stops before `n`.",
        "한쪽 끝의 값이 합에서 빠집니다. 번호는 0부터 시작하고, `0..n` 범위는 이미 `n` 바로 앞에서 끝납니다.";
    Added => "added-not-multiplied",
        "You add the two items of each pair, where a dot product multiplies them.",
        "짝이 되는 두 값을 곱하지 않고 더하고 있습니다.";
    Strict => "strict-comparison",
        "You are right except where z is exactly 0. Which side does a point on the line belong to?",
        "z가 정확히 0일 때만 틀립니다. 직선 위의 점은 어느 쪽에 속하기로 했나요?";
    NoBias => "bias-left-out",
        "The bias plays no part in your z: your results are those of a bias of 0.",
        "z에 편향이 빠져 있어서 편향이 0일 때와 같은 결과가 나옵니다.";
    BiasInEachWeight => "bias-in-each-weight",
        "You add the bias to every weight, so it gets multiplied by the inputs.",
        "편향을 가중치마다 더하고 있어서 편향에도 입력이 곱해집니다.";
    BiasInEachTerm | BiasMovedForEachInput => "bias-in-loop",
        "The bias is handled once for each input, but a neuron has only one. Look at what your loop or `map` repeats.",
        "편향은 뉴런에 하나뿐인데 입력의 개수만큼 되풀이해서 반영됩니다. 반복문이나 `map` 안에 무엇이 들어 있는지 살펴보세요.";
    BiasSubtracted => "bias-as-threshold",
        "You treat the bias as a threshold. The two have opposite signs.",
        "편향을 임계값처럼 쓰고 있습니다. 둘은 부호가 반대입니다.";
    NoStep => "step-left-out",
        "You return z itself. A prediction is a label, so one more step is needed.",
        "z를 그대로 돌려주고 있습니다. 예측은 0 또는 1이어야 하므로 한 단계가 더 필요합니다.";
    Opposite => "outputs-swapped",
        "Every output is the opposite of what it should be: 0 and 1 have changed places.",
        "모든 출력이 정반대입니다. 0과 1이 서로 뒤바뀌었습니다.";
    SignedPrediction | SignedTarget | SignedBoth => "signed-labels",
        "You use the labels -1 and 1. The rules of this course are written for the labels 0 and 1.",
        "클래스를 -1과 1로 나타내고 있습니다. 이 강의의 규칙은 0과 1을 기준으로 합니다.";

    // Updates.
    Reversed => "sign-reversed",
        "Your step has the right size but goes the wrong way, so the error grows. Look at the order of a subtraction, or at a sign.",
        "움직이는 크기는 맞지만 방향이 반대여서 오차가 커집니다. 뺄셈의 순서나 부호를 살펴보세요.";
    BiasFixed | HiddenBiasFixed | OutputBiasFixed => "bias-not-updated",
        "The weights are right, but a bias never moves. A bias has to learn too.",
        "가중치는 맞지만 움직이지 않는 편향이 있습니다. 편향도 함께 학습해야 합니다.";
    WeightsFixed => "weights-not-updated",
        "The bias is right, but the weights that you return have not moved.",
        "편향은 맞지만 돌려준 가중치가 그대로입니다.";
    NoRate | NoRateInWeights | NoRateInBias => "rate-left-out",
        "Your result is right only at rate 1: the rate is missing from at least one change.",
        "학습률이 1일 때만 맞습니다. 학습률이 반영되지 않은 곳이 있습니다.";
    NoInput => "input-left-out",
        "A weight moves by the same amount whatever its input is. Should it move when its input is 0?",
        "입력이 얼마이든 가중치가 똑같이 움직입니다. 입력이 0인 가중치도 움직여야 할까요?";
    AlwaysBySide | AlwaysByTarget => "updates-when-right",
        "You change the weights even when the prediction is right. The change must depend on the prediction as well as the target.",
        "예측이 맞았을 때도 가중치를 바꿉니다. 변화량은 정답뿐 아니라 예측에 따라서도 달라져야 합니다.";
    AlwaysUp => "direction-ignored",
        "You push z up after every mistake, but there are two kinds of mistake.",
        "틀릴 때마다 z를 키우기만 합니다. 그런데 틀리는 방식은 두 가지입니다.";
    Overwritten => "weights-overwritten",
        "You return the change alone, so all that was learned before is lost.",
        "변화량만 돌려주고 있어서 지금까지 학습한 값이 사라집니다.";

    // The training loop.
    StopsAtRightSample | EpochEndsAtRightSample => "stops-at-first-right",
        "You stop at the first sample that is predicted rightly. The samples after it may still be wrong.",
        "샘플 하나를 맞히자마자 멈춥니다. 그 뒤의 샘플은 여전히 틀릴 수 있습니다.";
    EpochEndsAtUpdate => "epoch-cut-short",
        "After an update you skip the rest of the epoch. Look for an early `break`, or for `||`, which skips its right side once the left is true.",
        "한 번 업데이트하면 그 에포크의 나머지 샘플을 건너뜁니다. `break`의 위치를 살펴보세요. `||`도 왼쪽이 참이면 오른쪽을 실행하지 않습니다.";
    LastSampleDecides => "last-sample-decides",
        "Only the last sample of an epoch decides whether you stop. Earlier mistakes are forgotten.",
        "멈출지 말지를 에포크의 마지막 샘플만으로 정합니다. 그 앞에서 틀린 것은 잊어버립니다.";
    WeightsRepeat => "weights-repeat",
        "You report convergence when an epoch ends on the weights it began with. Updates can cancel each other, so that proves nothing.",
        "에포크 전후의 가중치가 같으면 수렴했다고 판단합니다. 업데이트가 서로 상쇄될 수도 있으므로 그것은 수렴의 증거가 아닙니다.";
    NeverConverges => "never-converges",
        "The weights are right, but you never report convergence. Is the result ever set, and does each epoch count its updates afresh?",
        "가중치는 맞지만 수렴했다고 한 번도 알리지 않습니다. 결과를 바꾸는 곳이 있나요? 업데이트 횟수는 에포크마다 새로 세나요?";
    AlwaysConverges => "always-converges",
        "You report convergence even when the epochs ran out first.",
        "수렴하기 전에 에포크를 다 썼을 때도 수렴했다고 알립니다.";
    NoLimit => "limit-ignored",
        "You train on past `max_epochs`. On data that no line separates, that would never end.",
        "`max_epochs`를 넘겨서 계속 학습합니다. 선형 분리가 불가능한 데이터라면 영원히 끝나지 않습니다.";
    EpochTooMany | EpochTooFew => "epochs-off-by-one",
        "Your limit on the epochs is off by one. Look at both ends of the range.",
        "에포크 수의 한도가 1만큼 어긋납니다. 범위의 양 끝을 살펴보세요.";
    OneEpoch => "one-epoch",
        "You always stop after the first epoch.",
        "항상 첫 에포크만 학습하고 멈춥니다.";
    RecordedBefore | StartRecorded => "start-recorded",
        "Your list begins with the untrained weights. A line belongs in it only after an epoch.",
        "목록이 학습 전의 가중치로 시작합니다. 직선은 에포크가 끝난 뒤에만 기록합니다.";
    EachUpdate | EachSample => "recorded-too-often",
        "You record lines in the middle of an epoch. Look at which loop the recording is in.",
        "에포크 도중에도 직선을 기록합니다. 기록하는 코드가 어느 반복문 안에 있는지 살펴보세요.";
    LastEpochMissing => "last-epoch-missing",
        "The last epoch, the one without an update, is missing from your list.",
        "업데이트가 없는 마지막 에포크가 목록에서 빠졌습니다.";
    LastWeights => "last-weights-only",
        "You return only the last weights, and nothing from earlier in training.",
        "학습 도중의 가중치는 남기지 않고 마지막 가중치만 돌려줍니다.";

    // Backpropagation.
    NotDifferentiated => "not-differentiated",
        "That is the sigmoid itself. Its derivative says how steep it is.",
        "시그모이드 자체를 돌려주고 있습니다. 도함수는 그 곡선이 얼마나 가파른지를 나타냅니다.";
    NetInputAsOutput => "net-input-as-output",
        "Your formula expects the sigmoid's output, but you give it the net input z.",
        "시그모이드의 출력을 넣어야 하는 식에 순입력 z를 넣고 있습니다.";
    Negated => "derivative-negated",
        "The size is right but the sign is not: the sigmoid always rises. The exponent -z brings a sign of its own.",
        "크기는 맞지만 부호가 반대입니다. 시그모이드는 항상 증가합니다. 지수 -z를 미분할 때도 부호가 하나 나옵니다.";
    FactorMissing | InnerDerivativeMissing => "factor-missing",
        "You have one factor of the derivative, and the other is missing. Far out on either side, the curve is flat.",
        "도함수의 두 인수 가운데 하나가 빠졌습니다. 곡선은 양쪽 끝으로 갈수록 평평해져야 합니다.";
    NoOutputSlope | NoHiddenSlope | NoSlopes => "derivative-left-out",
        "A delta lacks the sigmoid's derivative. The chain rule takes one for each sigmoid that it passes through.",
        "델타에 시그모이드의 도함수가 빠졌습니다. 연쇄 법칙에서는 시그모이드를 지날 때마다 도함수를 한 번씩 곱합니다.";
    SigmoidTwice => "sigmoid-twice",
        "You take the derivative at a neuron's output as if that were its net input, so the sigmoid is applied twice.",
        "뉴런의 출력을 순입력인 것처럼 도함수에 넣고 있어서 시그모이드가 두 번 적용됩니다.";
    UpdatedWeights => "updated-weights-used",
        "Your hidden deltas use output weights that were already updated. The gradient belongs to the weights that made the prediction.",
        "은닉층의 델타를 이미 업데이트한 출력 가중치로 계산합니다. 그레이디언트는 예측에 쓴 가중치에서 구해야 합니다.";
    NoOutputWeight => "output-weight-left-out",
        "Your hidden deltas ignore how strongly the output neuron listens to each hidden unit.",
        "출력 뉴런이 각 은닉 뉴런을 얼마나 반영하는지가 은닉층의 델타에서 빠졌습니다.";
    HiddenFixed => "hidden-not-updated",
        "The output neuron is right, but the hidden layer has not moved yet.",
        "출력 뉴런은 맞지만 은닉층이 아직 그대로입니다.";

    // The pocket.
    KeepsWorst => "keeps-worst",
        "Your pocket keeps the weights with the most mistakes.",
        "가장 많이 틀린 가중치를 포켓에 보관하고 있습니다.";
    RecordNotLowered | RecordNotLoweredOnTies => "record-not-updated",
        "You compare with the starting weights every time. When the pocket changes, so must the count to beat.",
        "매번 처음의 가중치와 비교하고 있습니다. 포켓이 바뀌면 비교 기준이 되는 수도 바뀌어야 합니다.";
    ComparedWithPrevious => "compared-with-previous",
        "You compare with the weights just before, and not with the best so far.",
        "지금까지 가장 좋았던 가중치가 아니라 바로 앞의 가중치와 비교하고 있습니다.";
    EpochEndsOnly => "epoch-ends-only",
        "You look at the weights only when an epoch ends, and miss better ones along the way.",
        "에포크가 끝날 때만 가중치를 살펴보므로 도중에 나온 더 좋은 가중치를 놓칩니다.";

    // Standardising.
    Variance => "variance-for-deviation",
        "You divide by the variance, which is in squared units. The deviation has the units of the values.",
        "표준편차가 아니라 분산으로 나누고 있습니다. 분산의 단위는 원래 값의 단위를 제곱한 것입니다.";
    SampleDeviation => "sample-deviation",
        "You divide the squares by n - 1, as when estimating from a sample. This exercise asks for the population deviation.",
        "제곱의 합을 n - 1로 나눈 표본 표준편차를 쓰고 있습니다. 이 문제에서는 모표준편차를 씁니다.";
    SquaresNotAveraged => "squares-not-averaged",
        "Your variance is a sum, so it grows with the number of values.",
        "분산을 합으로만 구하고 있어서 값의 개수가 많을수록 커집니다.";
    FittedOnValues => "fitted-on-new-values",
        "You measure the new values themselves. They must be put on the scale that training used.",
        "새 값들로 평균과 표준편차를 구하고 있습니다. 새 값도 학습할 때 쓴 눈금에 맞춰야 합니다.";
    NotCentred | MeanDividedAlone => "not-centred",
        "The training mean does not come out as 0. Look at what is subtracted, and at the brackets.",
        "`training`의 평균을 넣어도 0이 나오지 않습니다. 무엇을 빼는지, 괄호는 맞는지 살펴보세요.";
    NotScaled => "not-scaled",
        "The values are centred, but their spread is unchanged.",
        "중심은 옮겼지만 값이 퍼진 정도는 그대로입니다.";

    // Layers.
    Transposed => "weights-transposed",
        "You read each row of `w` as a neuron, but here each column is one. That runs only while `w` is square.",
        "`w`의 각 행을 뉴런 하나로 보고 있습니다. 여기서는 각 열이 뉴런 하나입니다. 지금 코드는 `w`가 정사각 행렬일 때만 실행됩니다.";
    BiasAfterActivation => "bias-after-activation",
        "You add the bias after the sigmoid. It is a part of the net input.",
        "시그모이드를 적용한 뒤에 편향을 더하고 있습니다. 편향은 순입력의 일부입니다.";
    NoSigmoid => "sigmoid-left-out",
        "You return the net inputs. Each still has to pass through the sigmoid.",
        "순입력을 그대로 돌려주고 있습니다. 원소마다 시그모이드를 적용해야 합니다.";
    StepForSigmoid => "step-for-sigmoid",
        "You apply the step function. This layer's outputs lie between 0 and 1.",
        "계단 함수를 적용하고 있습니다. 이 층의 출력은 0과 1 사이의 값이어야 합니다.";
    SigmoidMirrored => "sigmoid-mirrored",
        "Your sigmoid falls as z rises. Look at the sign of the exponent.",
        "z가 커질수록 시그모이드의 값이 작아집니다. 지수의 부호를 살펴보세요.";

    // Gates.
    OnTheLine => "point-on-the-line",
        "Every row that you get wrong lies exactly on your boundary, and z = 0 gives 1.",
        "틀린 행은 모두 정확히 결정 경계 위에 있습니다. z = 0이면 출력은 1입니다.";
    MakesAnd => "makes-and",
        "You have made AND: it gives 1 only when every input is 1.",
        "모든 입력이 1일 때만 1을 내는 AND를 만들었습니다.";
    MakesOr => "makes-or",
        "You have made OR: it gives 1 whenever any input is 1.",
        "입력이 하나라도 1이면 1을 내는 OR을 만들었습니다.";
    MakesNand => "makes-nand",
        "You have made NAND: it gives 0 only when every input is 1.",
        "모든 입력이 1일 때만 0을 내는 NAND를 만들었습니다.";
    MakesNor => "makes-nor",
        "You have made NOR: it gives 1 only when every input is 0.",
        "모든 입력이 0일 때만 1을 내는 NOR을 만들었습니다.";
    AlwaysOne => "always-one",
        "You give 1 on every row, so z is never below 0. How are the bias and the threshold related?",
        "모든 행에서 1을 냅니다. z가 한 번도 음수가 되지 않는다는 뜻입니다. 편향과 임계값은 어떤 관계였나요?";
    OutputTooEarly => "output-too-early",
        "Some of your gates never reach the output. Which gate does `.outputs` name?",
        "출력에 이어지지 않는 게이트가 있습니다. `.outputs`에 어느 게이트를 적었는지 살펴보세요.";
    LinearFeature => "linear-feature",
        "On these four rows your feature is a weighted sum of x1 and x2 plus a constant. The neuron can already compute that, so no weights will work.",
        "네 행에서 이 특성은 x1과 x2의 가중합에 상수를 더한 것과 같습니다. 뉴런이 이미 계산할 수 있는 값이므로 어떤 가중치로도 풀리지 않습니다.";
    FeatureUnused => "feature-unused",
        "Your feature can do the job, but its weight is 0, so the neuron never sees it.",
        "특성은 잘 만들었지만 그 가중치가 0이어서 뉴런에 반영되지 않습니다.";
}
