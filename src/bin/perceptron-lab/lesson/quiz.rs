//! A quiz, whose replies and key stand beside its options in the lesson's source.

use anyhow::{Context, Result, ensure};

/// Starts the reply under an option. In English, that of the right option goes on with [`RIGHT`].
const REPLY: &str = "  > ";
const RIGHT: &str = "✓ ";

#[derive(Clone)]
pub struct Quiz {
    name: String,
    title: [String; 2],
    questions: Vec<Question>,
}

#[derive(Clone)]
pub struct Question {
    right: char,
    /// For each option, in English and Korean.
    replies: Vec<[String; 2]>,
}

impl Question {
    /// Takes the replies out of a cell's prose, if it is a question.
    pub fn take_from(prose: [&mut String; 2]) -> Result<Option<Question>> {
        let [en, ko] = prose.map(|prose| {
            let (replies, rest): (Vec<&str>, Vec<&str>) =
                prose.lines().partition(|line| line.starts_with(REPLY));
            let replies: Vec<String> = replies
                .iter()
                .map(|line| line[REPLY.len()..].into())
                .collect();
            *prose = rest.join("\n");
            (prose.matches("\n- **").count(), replies)
        });
        let ((options, en), (ko_options, ko)) = (en, ko);
        if en.is_empty() && ko.is_empty() {
            return Ok(None);
        }
        let rights: Vec<(char, &String)> = ('a'..)
            .zip(&en)
            .filter(|(_, reply)| reply.starts_with(RIGHT))
            .collect();
        ensure!(
            [en.len(), ko.len(), ko_options] == [options; 3] && rights.len() == 1,
            "each option needs a reply in each language, and one English reply starts with {RIGHT}"
        );
        let replies = en
            .iter()
            .zip(ko)
            .map(|(en, ko)| [en.trim_start_matches(RIGHT).into(), ko]);
        Ok(Some(Question {
            right: rights[0].0,
            replies: replies.collect(),
        }))
    }
}

impl Quiz {
    /// Reads `NAME CONSTANT «Title|제목»`, and returns with the quiz the source of its exercise.
    pub fn parse(body: &str, questions: Vec<Question>) -> Result<(Quiz, String)> {
        let (heading, comments) = body.split_at(body.find('\n').unwrap_or(body.len()));
        let parts = || {
            let (name, rest) = heading.split_once(' ')?;
            let (constant, title) = rest.split_once(" «")?;
            Some((name, constant, title.strip_suffix('»')?.split_once('|')?))
        };
        let (name, constant, (en, ko)) =
            parts().context("a quiz starts with `NAME CONSTANT «Title|제목»`")?;
        ensure!(!questions.is_empty(), "a quiz needs questions above it");
        let key: Vec<char> = questions.iter().map(|question| question.right).collect();
        let (declaration, blank) = (
            format!("const {constant}: [char; {}]", key.len()),
            vec!['?'; key.len()],
        );
        let exercise = format!(
            "// «Replace each ? with a letter, in the order of the questions.|\
            문제 순서대로 ? 자리에 답의 알파벳을 적으세요.»{comments}\n\
            //% starter\n{declaration} = {blank:?};\n//% solution\n{declaration} = {key:?};\n//% end\n\n\
            //% check\nquiz::{name}({constant})"
        );
        let (name, title) = (name.into(), [en.into(), ko.into()]);
        Ok((
            Quiz {
                name,
                title,
                questions,
            },
            exercise,
        ))
    }

    fn function(&self) -> String {
        let text = |[en, ko]: &[String; 2]| format!("Text::new({en:?}, {ko:?})");
        let question = |Question { right, replies }: &Question| {
            let replies: String = replies
                .iter()
                .map(|reply| format!("            {},\n", text(reply)))
                .collect();
            format!("        .question({right:?}, &[\n{replies}        ])\n")
        };
        format!(
            "\n/// {}.\npub fn {}(answers: [char; {}]) -> Feedback {{\n    Quiz::new({})\n{}        .judge(&answers)\n}}\n",
            self.title[0],
            self.name,
            self.questions.len(),
            text(&self.title),
            self.questions.iter().map(question).collect::<String>(),
        )
    }

    /// The crate's module of quizzes. A learner's folder has the crate, and not the lessons' source.
    pub fn module<'a>(quizzes: impl Iterator<Item = &'a Quiz>) -> String {
        let heading = "//! The course's quizzes. `build` writes this file from notebooks/source; edit them there.\n\n\
            use crate::exercise::feedback::Feedback;\nuse crate::exercise::questions::Quiz;\nuse crate::language::Text;\n";
        quizzes.fold(heading.to_owned(), |module, quiz| module + &quiz.function())
    }
}
