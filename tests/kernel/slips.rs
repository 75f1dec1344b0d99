//! Beginners' slips in the real kernel, in both languages. The cells are in `slips/`.
//!
//! A case starts with `%% LINE | words of the English advice`. A line of `--` parts earlier cells
//! from the faulty one. A line `=> N text` gives the line that the advice must propose, and the cell
//! must then run; `-> N text` is a proposal that is only a part of the cure.

use crate::loaded;
use crate::support::CHECKOUT;
use crate::support::kernel::Kernel;

struct Case {
    line: String,
    words: String,
    cells: Vec<String>,
    proposal: Option<(bool, usize, String)>,
}

fn cases() -> Vec<Case> {
    let files = std::fs::read_dir(format!("{CHECKOUT}/tests/kernel/slips")).unwrap();
    let mut files: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    files.sort();
    let text: String = files
        .iter()
        .map(|file| std::fs::read_to_string(file).unwrap())
        .collect();
    let case = |block: &str| {
        let (heading, body) = block.trim_end().split_once('\n').unwrap();
        let (line, words) = heading.split_once(" | ").unwrap();
        let parted = body.split_once("\n=> ").or(body.split_once("\n-> "));
        let proposal = parted.map(|(_, proposal)| {
            let (number, text) = proposal.split_once(' ').unwrap();
            (
                body.contains("\n=> "),
                number.parse().unwrap(),
                text.to_owned(),
            )
        });
        let cells = parted.map_or(body, |(cells, _)| cells).split("\n--\n");
        Case {
            line: line.into(),
            words: words.into(),
            cells: cells.map(Into::into).collect(),
            proposal,
        }
    };
    text.split("%% ").skip(1).map(case).collect()
}

/// What is amiss in the kernel's answer to a case.
fn fault(kernel: &mut Kernel, case: &Case, lang: &str) -> Option<String> {
    // Hangul anywhere in a cell is what derails evcxr's own messages.
    let commented =
        |cell: &String| format!("{cell}\n{}", if lang == "ko" { "// 주석" } else { "" });
    let cells: Vec<String> = case.cells.iter().map(commented).collect();
    let (faulty, earlier) = cells.split_last().unwrap();
    earlier.iter().for_each(|cell| drop(kernel.run(cell)));
    let ran = kernel.attempt(faulty);
    let (advice, shown) = (&ran.problems, &ran.error);
    let (is_advised, place, write) = match lang {
        "en" => (
            advice.contains(&case.words),
            format!("ine {}, column", case.line),
            "Write:",
        ),
        _ => {
            let is_korean = advice.contains("니다") || advice.contains("세요");
            (
                is_korean && !advice.contains("영어 설명"),
                format!("{}번째 줄", case.line),
                "이렇게 고치세요:",
            )
        }
    };
    let is_proposed = match &case.proposal {
        Some((_, number, text)) => shown.contains(&format!("{write}\n{number:>3} | {text}\n")),
        None => !shown.contains(write),
    };
    let is_placed = case.line == "-" || shown.contains(&place);
    if !(ran.status == "error" && is_advised && is_placed && is_proposed)
        || shown.contains("unused variable")
        || ran.html.contains("unused variable")
    {
        return Some(format!("{faulty}\n{shown}"));
    }
    let (true, number, text) = case.proposal.as_ref().filter(|_| lang == "en")? else {
        return None;
    };
    let mut lines: Vec<&str> = faulty.lines().collect();
    lines[number - 1] = text;
    let mended = kernel.attempt(&lines.join("\n"));
    (mended.status != "ok").then(|| format!("{faulty}\nonce mended:\n{}", mended.error))
}

fn every_slip_is_explained(lang: &str) {
    let (mut kernel, cases) = (loaded(lang), cases());
    assert!(cases.len() >= 150);
    let faults: Vec<String> = cases
        .iter()
        .flat_map(|case| fault(&mut kernel, case, lang))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n=====\n"));
}

#[test]
fn every_slip_is_explained_in_english_and_its_proposal_works() {
    every_slip_is_explained("en");
}

#[test]
fn every_slip_is_explained_in_korean() {
    every_slip_is_explained("ko");
}

#[test]
fn further_errors_are_folded_and_a_learners_text_stays_text() {
    let ran = loaded("en").attempt("let a: f64 = \"one\";\nlet b: f64 = \"<script>\";");
    assert_eq!(ran.error.matches("error[").count(), 1);
    assert!(ran.html.starts_with("<details><summary>1 more error"));
    assert!(ran.html.contains("&lt;script>") && !ran.html.contains("<script>"));
}
