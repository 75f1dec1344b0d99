//! A learner's first minutes, in JupyterLab in Chromium. Run with `--test-threads=1`.

pub mod support;

use std::process::Command;
use support::browser::{Browser, key};
use support::lab::{Lab, POP_UPS, run_all};
use support::{Site, assert_has, eventually, succeed};

const CHART: &str = "all('.jp-OutputArea img').some(image => image.naturalWidth > 300)";
const FIRST_PROMPT: &str = "all('.jp-CodeCell .jp-InputPrompt')[0].textContent";
const KERNEL_IDLE: &str = "all('.jp-Notebook-ExecutionIndicator[data-status=idle]').length";

/// Tall enough for JupyterLab to draw a whole lesson at once.
fn browser_at(address: &str) -> Browser {
    let browser = Browser::open(1280, 24_000);
    browser.visit(address);
    browser.until(&format!(
        "{KERNEL_IDLE} && all('.jp-CodeCell .cm-content').length >= 10"
    ));
    browser
}

fn kernel_processes(site: &Site) -> String {
    let processes = succeed(Command::new("ps").args(["-e", "-ww", "-o", "args"]));
    let ours = processes
        .lines()
        .filter(|line| line.starts_with(site.tools.to_str().unwrap()));
    ours.collect::<Vec<_>>().join("\n")
}

#[test]
fn the_first_lesson_opens_unrun_runs_and_stops_cleanly() {
    let site = Site::ready();
    for (lang, file_menu) in [("en", "File"), ("ko", "파일")] {
        let lab = Lab::start(&site, lang);
        let without_token = ureq::get(format!("http://127.0.0.1:{}/api/contents", lab.port)).call();
        assert!(matches!(without_token, Err(ureq::Error::StatusCode(403))));
        let sockets = succeed(Command::new("ss").args(["-Hltn", &format!("sport = {}", lab.port)]));
        assert!(
            sockets.lines().all(|socket| socket.contains("127.0.0.1:")),
            "{sockets}"
        );

        let browser = browser_at(&lab.url);
        assert_has(
            browser.value("location.pathname").as_str().unwrap(),
            &format!("{lang}/00-start-here"),
        );
        assert_has(
            browser
                .value("all('.lm-MenuBar-item')[0].textContent")
                .as_str()
                .unwrap(),
            file_menu,
        );
        assert_eq!(browser.value("all('.jp-OutputArea-output').length"), 0);
        run_all(&browser);
        browser.until(&format!("{FIRST_PROMPT} == '[1]:'"));
        browser.until(&format!("{CHART} && all('.lab-incomplete').length"));
        assert_eq!(
            browser.value("all('[data-mime-type=\"application/vnd.jupyter.stderr\"]').length"),
            0
        );
        assert_eq!(browser.value(POP_UPS).to_string(), "[]");

        // Ctrl-C must also end a cell that never would.
        browser.click("all('.jp-CodeCell .cm-content').pop()");
        browser.press(&[key::CONTROL, 'a']);
        "println!(\"spin\"); loop {};"
            .chars()
            .for_each(|character| browser.press(&[character]));
        browser.press(&[key::SHIFT, key::ENTER]);
        browser
            .until("all('.jp-OutputArea pre').some(output => output.textContent.includes('spin'))");
        assert_has(&kernel_processes(&site), "evcxr_jupyter");
        drop(lab);
        eventually("every process to end", || {
            kernel_processes(&site).is_empty().then_some(())
        });
    }
}

#[test]
fn the_stop_button_ends_a_loop_once_and_an_error_ends_run_all() {
    let site = Site::ready();
    let lab = Lab::start(&site, "ko");
    let browser = browser_at(&lab.url);
    let cell = |index: usize| format!("all('.jp-CodeCell')[{index}]");
    let run = |index: usize, code: &str| {
        browser.click(&format!("{}.querySelector('.cm-content')", cell(index)));
        browser.press(&[key::CONTROL, 'a']);
        browser.write(code);
        browser.press(&[key::CONTROL, key::ENTER]);
    };
    let output = |index| format!("{}.querySelector('.jp-OutputArea').innerText", cell(index));
    let until_shown =
        |index, text: &str| browser.until(&format!("{}.includes('{text}')", output(index)));
    let stop = || browser.click("all('[data-command=\"notebook:interrupt-kernel\"]')[0]");

    run(2, "let kept = 41; kept");
    until_shown(2, "41");
    stop();
    run(3, "kept + 1");
    until_shown(3, "42");

    let pause = "std::thread::sleep(std::time::Duration::from_millis(2))";
    run(3, &format!("loop {{ println!(\"again\"); {pause}; }}"));
    until_shown(3, "출력이 너무 길어");
    stop();
    stop();
    until_shown(3, "변수는 사라졌습니다: kept");
    run(4, "print!(\"next\");");
    until_shown(4, "next");
    assert_eq!(browser.value(&format!("{}.trim()", output(4))), "next");

    run(3, "let 값: f64 = 1;");
    until_shown(3, "1번째 줄, 14번째 글자");
    run_all(&browser);
    browser.until(&format!(
        "{CHART} && {KERNEL_IDLE} && !document.body.innerText.includes('[*]:')"
    ));
    assert_eq!(browser.value("all('.lab-incomplete').length"), 0);
    assert_eq!(browser.value(POP_UPS).to_string(), "[]");
}

#[test]
fn replays_step_play_and_leave_each_other_alone() {
    let site = Site::ready();
    let lab = Lab::start(&site, "en");
    let browser = browser_at(&lab.address("lab/tree/notebooks/en/02-learning.ipynb"));
    run_all(&browser);
    let (saved, live) = (
        &site.lessons("en")[2],
        "all('.lab-replay-player').length >= 2",
    );
    browser.until(live);
    // What the learner has run and saved is trusted when it is opened again.
    eventually("the last cell's output to be saved", || {
        let text = std::fs::read_to_string(saved).unwrap();
        text.contains("lab-incomplete").then_some(())
    });
    browser.until("!all('.jp-mod-dirty').length");
    browser.post("refresh", serde_json::json!({}));
    browser.until(live);
    let frames = || {
        browser
            .value("all('.lab-replay-player').slice(0, 2).map(player => +player.dataset.frame)")
            .to_string()
    };
    let caption = || browser.value("all('.lab-replay-caption')[0].textContent");
    let at_start = caption();

    browser.click("all('.lab-replay-next')[0]");
    browser.press(&[key::RIGHT]);
    assert_eq!(frames(), "[2,0]");
    assert_ne!(caption(), at_start);
    browser.click("all('.lab-replay-back')[0]");
    assert_eq!(frames(), "[1,0]");

    browser.click("all('.lab-replay-play')[1]");
    browser.until("all('.lab-replay-player')[1].dataset.frame >= 2");
    assert!(frames().starts_with("[1,"));

    browser.click("all('.lab-replay-slider')[0]");
    browser.press(&[key::END]);
    browser.until("all('.lab-replay-player')[0].dataset.frame == all('.lab-replay-slider')[0].max");
}

#[test]
fn an_untrusted_notebook_shows_charts_and_key_frames() {
    let site = Site::ready();
    let lesson = std::fs::read_to_string(site.edition_of(&site.lessons("ko")[2])).unwrap();
    let changed = lesson.replacen("\"cell-0\"", "\"from-a-classmate\"", 1);
    std::fs::write(site.course.join("notebooks/ko/untrusted.ipynb"), changed).unwrap();
    let lab = Lab::start(&site, "ko");
    let browser = browser_at(&lab.address("lab/tree/notebooks/ko/untrusted.ipynb"));
    browser.until("all('.lab-replay-strip img').filter(image => image.naturalWidth && image.offsetWidth).length == 2");
    assert_eq!(browser.value("all('.lab-replay-player').length"), 0);
}
