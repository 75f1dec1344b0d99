//! The quizzes of lessons 0 to 2.

use super::judge;
use crate::Feedback;

/// Lesson 0: cells and Rust.
pub fn start(answers: [char; 2]) -> Feedback {
    let replies = [
        // Which version of an edited function runs?
        [
            "The kernel does not watch the screen. Think about when a cell's text reaches it.",
            "커널은 화면을 지켜보지 않습니다. 셀의 내용이 언제 커널에 전달되는지 생각해 보세요.",
            "The kernel knows only what you have run, so run a cell after each edit.",
            "커널은 실행한 코드만 압니다. 셀을 고친 뒤에는 꼭 다시 실행하세요.",
            "Saving writes the notebook to a file. It sends nothing to the kernel.",
            "저장은 노트북을 파일에 기록할 뿐, 커널에는 아무것도 보내지 않습니다.",
        ],
        // What survives an interrupt?
        [
            "That is how Python's kernel behaves. Here an interrupt ends the process that runs your code, and its memory goes with it.",
            "Python 커널이라면 그렇습니다. 여기서는 중지하면 코드를 실행하던 프로세스가 끝나고, 그 메모리도 함께 사라집니다.",
            "That describes a restart. An interrupt is gentler, because the kernel itself keeps running.",
            "그것은 커널을 재시작했을 때의 일입니다. 중지할 때는 커널 자체가 계속 살아 있습니다.",
            "Functions and constants stay. Run the cells with `let` again to get the variables back.",
            "함수와 상수는 남습니다. 변수는 `let`이 있는 셀을 다시 실행하면 돌아옵니다.",
        ],
    ];
    let title = ["Quiz: cells and Rust", "퀴즈: 셀과 Rust"];
    judge(title, "bc", &replies, &answers)
}

/// The two questions before lesson 1.
pub fn warm_up(answers: [char; 2]) -> Feedback {
    let replies = [
        // What is computed before the activation?
        [
            "That number is the net input z. The activation then turns it into 0 or 1.",
            "이 값이 순입력 z입니다. 활성화 함수가 이 값을 0 또는 1로 바꿉니다.",
            "An average treats every input alike. A neuron must be able to make one input count for more than another.",
            "평균은 모든 입력을 똑같이 취급합니다. 뉴런은 어떤 입력을 다른 입력보다 더 중요하게 여길 수 있어야 합니다.",
            "That is the error. It is used for learning, and exists only after a prediction has been made.",
            "그것은 오차입니다. 오차는 학습에 쓰이며, 예측을 마친 뒤에야 구할 수 있습니다.",
        ],
        // What does linearly separable mean?
        [
            "That is about fitting a line to points. Two round clouds can be linearly separable too.",
            "그것은 점들에 직선을 맞추는 이야기입니다. 둥글게 퍼진 두 무리도 직선으로 가를 수 있으면 선형 분리가 가능합니다.",
            "That is not enough. A ring around a disc shares no point with it, yet they are not linearly separable.",
            "그것만으로는 부족합니다. 원판과 그것을 둘러싼 고리는 겹치는 점이 없지만 선형 분리가 불가능합니다.",
            "One such line is enough. With more features it becomes a plane or a hyperplane.",
            "그런 직선이 하나만 있으면 됩니다. 특성이 더 많으면 직선 대신 평면이나 초평면이 됩니다.",
        ],
    ];
    let title = ["Before you start", "시작하기 전에"];
    judge(title, "ac", &replies, &answers)
}

/// Lesson 1: one neuron.
pub fn neuron(answers: [char; 2]) -> Feedback {
    let replies = [
        // What does a higher bias do?
        [
            "The line is always at right angles to the weight vector, and that has not changed.",
            "결정 경계는 항상 가중치 벡터와 수직인데, 가중치 벡터는 바뀌지 않았습니다.",
            "Every z rises by the same amount, so more points reach 0.",
            "모든 점의 z가 똑같이 커지므로 0 이상이 되는 점이 늘어납니다.",
            "That is what raising a threshold does. The bias is not the threshold: look at its sign in z.",
            "그것은 임계값을 키웠을 때의 일입니다. 편향과 임계값은 다릅니다. z의 식에서 부호를 살펴보세요.",
        ],
        // What does doubling the weights and bias do?
        [
            "Every z doubles and keeps its sign, so many sets of weights draw the same line.",
            "모든 z가 2배가 되어도 부호는 그대로입니다. 그래서 같은 직선을 나타내는 가중치는 무수히 많습니다.",
            "Doubling does not always make a number larger. Try it on a point where z is negative.",
            "2배로 한다고 항상 커지는 것은 아닙니다. z가 음수인 점에서 계산해 보세요.",
            "The slope of the line is -w₁/w₂. Work it out before and after.",
            "직선의 기울기는 -w₁/w₂입니다. 2배로 하기 전과 후의 기울기를 구해 보세요.",
        ],
    ];
    let title = ["Quiz: one neuron", "퀴즈: 뉴런 하나"];
    judge(title, "ba", &replies, &answers)
}

/// Lesson 2: the learning rule.
pub fn learning(answers: [char; 3]) -> Feedback {
    let replies = [
        // What does a missed positive change?
        [
            "Each weight's change is multiplied by its own input. Look at the two inputs again.",
            "가중치의 변화량에는 그 가중치의 입력이 곱해집니다. 두 입력을 다시 보세요.",
            "The error is the target minus the prediction. Which way must z move for this sample?",
            "오차는 정답에서 예측을 뺀 값입니다. 이 샘플을 맞히려면 z가 어느 쪽으로 움직여야 할까요?",
            "The error is +1, and a weight moves only where its input is not 0.",
            "오차는 +1이고, 입력이 0이 아닌 가중치만 움직입니다.",
        ],
        // What does the rate do from a zero start?
        [
            "Each step is larger, but so is everything that the earlier steps built. Does any z change its sign?",
            "한 걸음이 커지지만 앞선 걸음들이 쌓아 놓은 값도 그만큼 커집니다. 부호가 바뀌는 z가 있을까요?",
            "Every z is ten times as large and keeps its sign, so each decision is the same.",
            "모든 z가 10배가 될 뿐 부호는 같으므로 판단도 모두 같습니다.",
            "That happens in gradient descent. On separable data the perceptron converges at any positive rate.",
            "그것은 경사 하강법에서 생기는 일입니다. 선형 분리 가능한 데이터라면 퍼셉트론은 양수인 어떤 학습률에서도 수렴합니다.",
        ],
        // What shows convergence?
        [
            "Then one set of weights got every sample right, and nothing will change again.",
            "그 에포크에서는 같은 가중치로 모든 샘플을 맞혔으므로 앞으로도 바뀔 것이 없습니다.",
            "Updates within an epoch can cancel each other, with mistakes all along the way.",
            "계속 틀리면서도 한 에포크 안의 업데이트가 서로 상쇄될 수 있습니다.",
            "One sample says nothing about the others, which the latest update may have spoiled.",
            "샘플 하나로는 나머지를 알 수 없습니다. 직전의 업데이트 때문에 다른 샘플을 틀리게 되었을 수도 있습니다.",
        ],
    ];
    let title = ["Quiz: learning", "퀴즈: 학습"];
    judge(title, "cba", &replies, &answers)
}
