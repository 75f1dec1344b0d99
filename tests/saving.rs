//! Edits reach the disk by themselves, in JupyterLab in Chromium. Run with `--test-threads=1`.

pub mod support;

use serde_json::json;
use std::fs;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;
use support::browser::{Browser, key};
use support::lab::{Lab, POP_UPS, assert_saved_in_time, run_all};
use support::{Site, assert_has, eventually, succeed};

const EDITOR: &str = "all('.jp-CodeCell .cm-content')[0]";
const WARNING: &str = "all('.lab-unsaved p')[0]";
/// Long enough for several attempts to save.
const A_WHILE: Duration = Duration::from_secs(3);

struct Learner {
    browser: Browser,
    lab: Lab,
    site: Site,
    lesson: String,
    file: PathBuf,
}

impl Learner {
    /// In lesson 2, with the cursor in a comment at the end of the first cell.
    fn editing(lang: &str) -> Learner {
        let site = Site::ready();
        let (lab, browser) = (Lab::start(&site, lang), Browser::open(1280, 720));
        let lesson = format!("{lang}/02-learning.ipynb");
        let file = site.course.join("notebooks").join(&lesson);
        lab.open(&browser, &lesson);
        start_a_comment(&browser, "first");
        assert_saved_in_time(&file, "// first");
        Learner {
            browser,
            lab,
            site,
            lesson,
            file,
        }
    }

    fn assert_undisturbed(&self) {
        assert_eq!(self.browser.value(POP_UPS), json!([]));
        self.assert_still_typing();
    }

    fn assert_still_typing(&self) {
        let has_focus = format!("document.activeElement == {EDITOR}");
        assert_eq!(self.browser.value(&has_focus), true);
    }
}

fn start_a_comment(browser: &Browser, text: &str) {
    browser.click(EDITOR);
    browser.press(&[key::CONTROL, key::END]);
    browser.write(&format!(" // {text}"));
}

fn set_latency(browser: &Browser, milliseconds: u32) {
    let slow = json!({"latency": milliseconds, "throughput": 10_000_000});
    browser.post(
        "chromium/network_conditions",
        json!({"network_conditions": slow}),
    );
}

#[test]
fn edits_are_saved_during_steady_typing_and_during_run_all() {
    let learner = Learner::editing("en");
    let Learner { browser, file, .. } = &learner;
    let numbers = "all('.jp-CodeCell')[0].querySelector('.cm-lineNumbers').innerText";
    assert_has(browser.value(numbers).as_str().unwrap(), "1\n2");

    for letter in "_and_never_pausing".chars() {
        browser.press(&[letter]);
        sleep(Duration::from_millis(200));
    }
    assert_has(&fs::read_to_string(file).unwrap(), "first_a");
    assert_saved_in_time(file, "first_and_never_pausing");
    learner.assert_undisturbed();

    run_all(browser);
    let is_running = "all('.jp-InputPrompt').some(prompt => prompt.textContent.includes('*'))";
    browser.until(is_running);
    start_a_comment(browser, "running");
    let mut edits = 0;
    while browser.value(is_running) == true {
        edits += 1;
        browser.write(&format!(" edit{edits}"));
        assert_saved_in_time(file, &format!("edit{edits}"));
    }
    assert!(edits > 1, "Run All ended too soon to tell");
    learner.assert_undisturbed();
}

#[test]
fn a_slow_network_ctrl_s_and_a_hidden_tab_lose_nothing_and_open_nothing() {
    let learner = Learner::editing("en");
    let Learner { browser, file, .. } = &learner;
    set_latency(browser, 200);
    for edit in 0..4 {
        browser.write(&format!(" slow{edit}"));
        assert_saved_in_time(file, &format!("slow{edit}"));
    }
    for edit in 0..6 {
        browser.write(&format!(" eager{edit}"));
        browser.press(&[key::CONTROL, 's']);
        sleep(Duration::from_millis(150));
    }
    eventually("the last Ctrl+S", || {
        fs::read_to_string(file)
            .ok()?
            .contains("eager5")
            .then_some(())
    });
    sleep(A_WHILE);
    learner.assert_undisturbed();

    browser.value(
        "document.addEventListener('visibilitychange', () => window.wasHidden ||= document.hidden)",
    );
    browser.write(" hidden");
    let tab = browser.new_tab();
    assert_saved_in_time(file, "eager5 hidden");
    browser.switch_to(&tab);
    assert_eq!(browser.value("window.wasHidden"), true);
    learner.assert_undisturbed();
}

#[test]
fn edits_outlive_ctrl_c_in_the_old_tab_and_in_the_new_one() {
    let Learner {
        browser,
        lab,
        site,
        lesson,
        file,
    } = Learner::editing("ko");
    let port = lab.port;
    drop(lab);
    // JupyterLab itself says that the server is gone, and this tells it to say so only once.
    browser.click("all('.jp-Dialog-checkbox')[0]");
    browser.click("all('.jp-Dialog-button')[0]");
    start_a_comment(&browser, "offline");
    browser.until(&format!(
        "{WARNING}?.textContent.includes('서버가 응답하지 않습니다')"
    ));

    let lab = Lab::start_on(&site, "ko", port);
    let old_tab = browser.new_tab();
    assert_saved_in_time(&file, "// first // offline");
    browser.visit(&lab.address(&format!("lab/tree/notebooks/{lesson}")));
    browser.until("all('.jp-Cell').length && !all('#jupyterlab-splash').length");
    start_a_comment(&browser, "again");
    assert_saved_in_time(&file, "// first // offline // again");
    assert_eq!(browser.value(POP_UPS), json!([]));

    browser.switch_to(&old_tab);
    browser.until(&format!(
        "{EDITOR}?.textContent.includes('// again') && !{WARNING}"
    ));
}

#[test]
fn a_file_changed_elsewhere_is_not_overwritten_until_the_learner_chooses() {
    let learner = Learner::editing("en");
    let Learner { browser, file, .. } = &learner;
    sleep(A_WHILE);
    succeed(&mut learner.site.launcher(&["reset", "2"]));
    let restored = fs::read(file).unwrap();
    browser.write(" mine");
    browser.until(&format!(
        "{WARNING}?.textContent.includes('changed elsewhere')"
    ));
    sleep(A_WHILE);
    assert_eq!(browser.value("all('.jp-Dialog').length"), 0);
    learner.assert_still_typing();
    assert!(fs::read(file).unwrap() == restored);

    browser.click("all('.lab-unsaved button')[0]");
    browser.click("all('.jp-Dialog .jp-mod-warn')[0]");
    assert_saved_in_time(file, "// first mine");
    browser.until(&format!("!{POP_UPS}.length"));
    start_a_comment(browser, "onward");
    assert_saved_in_time(file, "// onward");
    learner.assert_undisturbed();
}

#[test]
fn a_save_that_the_server_refuses_is_reported_once_and_can_be_tried_again() {
    let learner = Learner::editing("en");
    let Learner { browser, file, .. } = &learner;
    sleep(A_WHILE);
    // Not even root can write into a folder that is gone.
    let folder = file.parent().unwrap();
    let moved = folder.with_extension("moved");
    fs::rename(folder, &moved).unwrap();
    browser.write(" refused");
    browser.until(&format!(
        "{WARNING}?.textContent.includes('could not write')"
    ));
    let dialog = "all('.jp-Dialog').find(dialog => dialog.textContent.includes('Save Error'))";
    eventually("JupyterLab's own report", || {
        let is_the_report = browser.value(&format!("Boolean({dialog})")) == true;
        browser.click("all('.jp-Dialog-button')[0]");
        is_the_report.then_some(())
    });
    sleep(A_WHILE);
    assert_eq!(browser.value(&format!("Boolean({dialog})")), false);

    fs::rename(&moved, folder).unwrap();
    browser.until(&format!(
        "{WARNING}?.textContent.includes('could not write')"
    ));
    browser.click("all('.lab-unsaved button')[0]");
    assert_saved_in_time(file, "// first refused");
    browser.until(&format!("!{WARNING}"));
}

#[test]
fn a_save_that_hangs_is_reported_until_it_ends() {
    let learner = Learner::editing("en");
    let Learner { browser, file, .. } = &learner;
    set_latency(browser, 7000);
    browser.write(" stalled");
    browser.until(&format!(
        "{WARNING}?.textContent.includes('does not answer')"
    ));
    set_latency(browser, 0);
    browser.until(&format!("!{WARNING}"));
    assert_saved_in_time(file, "// first stalled");
    learner.assert_undisturbed();
}
