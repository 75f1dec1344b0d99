//! Multiple-choice questions, answered with letters.

use crate::exercise::feedback::{Feedback, Verdict};
use crate::language::{Lang, Text, text};

/// The marking of a quiz. Its questions and options stand in the notebook's prose.
///
/// ```
/// use perceptron_lab::Quiz;
///
/// let quiz = Quiz::new("Gates").question('b', &["XOR needs two lines.", "One line is enough."]);
/// assert!(quiz.judge(&['b']).passed());
/// ```
#[derive(Clone, Debug)]
pub struct Quiz {
    title: Text,
    questions: Vec<(char, Vec<Text>)>,
}

impl Quiz {
    /// A quiz with no questions yet.
    pub fn new(title: impl Into<Text>) -> Quiz {
        Quiz {
            title: title.into(),
            questions: Vec::new(),
        }
    }

    /// Adds a question: its right letter, and what to say to each option from `a` on.
    pub fn question(mut self, right: char, replies: &[impl Into<Text> + Clone]) -> Quiz {
        let replies = replies.iter().cloned().map(Into::into).collect();
        self.questions.push((right, replies));
        self
    }

    /// Marks one letter for each question, in either case. `'?'` means unanswered.
    pub fn judge(&self, answers: &[char]) -> Feedback {
        let (asked, given) = (self.questions.len(), answers.len());
        if asked == 0 || asked != given {
            let note = text!(
                "Give one letter for each question (questions: {asked}, letters: {given}).",
                "문제마다 답을 하나씩 적어 주세요(문제 {asked}개, 답 {given}개)."
            );
            return Feedback::new(self.title.clone(), Verdict::Failed)
                .diagnosed("wrong-length", note);
        }
        let questions = self.questions.iter().zip(answers);
        let marked: Vec<(Verdict, Text)> = questions
            .map(|((right, replies), &answer)| mark(answer, *right, replies))
            .collect();
        let count = |verdict| marked.iter().filter(|(own, _)| *own == verdict).count();
        let worst = [Verdict::Failed, Verdict::NotYet]
            .into_iter()
            .find(|&verdict| count(verdict) > 0);
        let mut feedback = Feedback::new(self.title.clone(), worst.unwrap_or(Verdict::Passed));
        feedback.score = count(Verdict::Passed) as f64 / asked as f64;
        for (number, (_, reply)) in (1..).zip(&marked) {
            let (en, ko) = (reply.get(Lang::En), reply.get(Lang::Ko));
            feedback = feedback.note(text!("{number}. {en}", "{number}. {ko}"));
        }
        feedback
    }
}

fn mark(answer: char, right: char, replies: &[Text]) -> (Verdict, Text) {
    if answer == '?' {
        let note = text!("Not answered yet.", "아직 답하지 않았습니다.");
        return (Verdict::NotYet, note);
    }
    let letter = answer.to_ascii_lowercase();
    let mut options = ('a'..='z').zip(replies);
    let Some((_, reply)) = options.find(|(option, _)| *option == letter) else {
        let letters = ('a'..='z').take(replies.len()).map(String::from);
        let letters = Vec::from_iter(letters).join(", ");
        let note = text!(
            "{answer:?} is not an option. Choose from {letters}.",
            "보기에 없는 답입니다({answer:?}). {letters} 중에서 골라 주세요."
        );
        return (Verdict::Failed, note);
    };
    let (en, ko) = (reply.get(Lang::En), reply.get(Lang::Ko));
    if answer.eq_ignore_ascii_case(&right) {
        let note = text!("✓ ({letter}) Right. {en}", "✓ ({letter}) 맞습니다. {ko}");
        (Verdict::Passed, note)
    } else {
        let note = text!("✗ ({letter}) {en}", "✗ ({letter}) {ko}");
        (Verdict::Failed, note)
    }
}
