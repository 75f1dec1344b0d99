//! Words for a cell that was stopped, or whose result cannot be trusted.

use super::report::Report;
use super::rules;
use crate::lesson::Lang;

/// Why the process that holds the variables has ended.
pub enum Stop {
    Interrupt,
    /// With the limit, in megabytes.
    Flood(usize),
    /// With evcxr's words.
    Crash(String),
}

const MOST_NAMES: usize = 6;

pub fn stopped(stop: &Stop, variables: &[&str], lang: Lang) -> Report {
    let (name, cause) = match stop {
        Stop::Interrupt => ("Stopped", lang.pick("You stopped this cell.", "셀의 실행을 중지했습니다.").into()),
        Stop::Flood(limit) => (
            "Stopped",
            lang.pick(
                format!("This cell was stopped, because it had printed over {limit} MB and was still going. Check that its loop ends, or print less often."),
                format!("출력이 {limit} MB를 넘었는데도 끝나지 않아 셀을 중지했습니다. 반복문이 끝나는지 확인하거나 출력 횟수를 줄이세요."),
            ),
        ),
        Stop::Crash(words) => ("Crash", rules::for_error(words, None, lang).map_or(words.clone(), |advice| advice.words)),
    };
    let mut names = variables[..variables.len().min(MOST_NAMES)].join(", ");
    names += if variables.len() > MOST_NAMES {
        ", …"
    } else {
        ""
    };
    let loss = match variables.is_empty() {
        true => lang.pick(
            "Nothing from other cells was lost. Mend this cell if it needs it, and run it again.".into(),
            "다른 셀에서 만든 것은 그대로 남아 있습니다. 필요하면 이 셀을 고친 뒤 다시 실행하세요.".into(),
        ),
        false => lang.pick(
            format!("Your text and the functions of other cells are kept, but the variables are gone: {names}.\nTo get them back, click this cell and choose Run > Run All Above Selected Cell."),
            format!("써 둔 코드와 다른 셀의 함수는 남아 있지만, 변수는 사라졌습니다: {names}\n변수를 되살리려면 이 셀을 클릭하고 메뉴에서 실행 > 위의 모든 셀 실행을 고르세요."),
        ),
    };
    Report::new(name, cause).then([loss])
}

/// A `?` met an error with these words.
pub fn gave_up(words: &str, lang: Lang) -> Report {
    let note = lang.pick(
        "The cell stopped at a call that ends in `?`, so its new variables were not made.",
        "`?`가 붙은 호출에서 셀이 멈췄습니다. 이 셀의 새 변수는 만들어지지 않았습니다.",
    );
    Report::new("Error", words.trim()).then([note.into()])
}

/// A check has judged an old version of `name`.
pub fn outdated(name: &str, lang: Lang) -> Report {
    let words = lang.pick(
        format!("Not checked: the cell with `{name}` failed when it last ran, or no longer defines `{name}`. Mend that cell and run it, then check again."),
        format!("검사하지 않았습니다. `{name}` 정의가 있던 셀이 마지막 실행에서 실패했거나, 그 셀에서 정의가 없어졌습니다. 그 셀을 고쳐 실행한 뒤 다시 검사하세요."),
    );
    Report::new("NotChecked", words)
}

/// Stands where the middle of a long output would.
pub fn cut(lang: Lang) -> &'static str {
    lang.pick(
        "[The rest is too long to show. Its last lines appear when the cell ends; ■ stops it.]",
        "[출력이 너무 길어 줄였습니다. 마지막 몇 줄은 셀이 끝나면 나옵니다. 멈추려면 ■ 버튼을 누르세요.]",
    )
}
