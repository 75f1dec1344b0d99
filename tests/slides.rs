//! Every lesson as slides, in Chromium at 1280 by 720, with the real kernel. Run with `--test-threads=1`.

pub mod support;

use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use support::browser::{Browser, key};
use support::lab::{Lab, POP_UPS, assert_saved_in_time, run_all};
use support::{Site, eventually, read_json};

const SHOWN: &str = "[data-slide=shown]";
const SLIDE_NUMBER: &str = "parseInt(all('.lab-slides-controls output')[0]?.textContent)";
/// The positions in the notebook of the cells that can be seen.
const SEEN: &str = "all('.lab-slides .jp-Cell').flatMap((cell, index) =>
    cell.checkVisibility({visibilityProperty: true}) ? [index] : [])";

/// What is cut off or too small on the current slide, once it has been drawn.
const FAULTS: &str = r#"(async () => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    const slide = all('.lab-slides .jp-WindowedPanel-outer')[0];
    const shown = selector => [...slide.querySelectorAll(selector)].filter(e => e.checkVisibility());
    const faults = [];
    const boxes = '.jp-RenderedHTMLCommon, .jp-OutputArea, .jp-OutputArea-output, .cm-scroller, pre';
    for (const box of [slide, ...shown(boxes)]) {
        const excess = Math.max(box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight);
        if (excess > 2 && getComputedStyle(box).overflow != 'visible')
            faults.push(`${box.className} hides ${excess} px`);
    }
    for (const cell of shown('.jp-Cell, .lab-chart')) {
        const {left, top, right, bottom} = cell.getBoundingClientRect();
        if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.push('off the screen');
    }
    // An exercise and its feedback are one cell, which no mark can split.
    const shrink = +getComputedStyle(slide).getPropertyValue('--slide-shrink');
    if (shrink < 0.99 && !shown('.lab-not-yet').length) faults.push(`it is shrunk to ${shrink.toFixed(2)}`);
    for (const chart of shown('.lab-chart')) {
        const scale = shrink * Math.min(chart.width / chart.naturalWidth, chart.height / chart.naturalHeight);
        if (!(scale >= 0.8)) faults.push(`a chart is shrunk to ${scale.toFixed(2)}`);
    }
    if (shown('.lab-replay').length != shown('.lab-replay-player').length) faults.push('a replay has no player');
    if (shown('mjx-merror').length || shown('.jp-RenderedMarkdown').some(e => e.innerText.includes('$')))
        faults.push('a formula is not typeset');
    if (all('.jp-Dialog').length) faults.push('a dialog is open');
    return faults.length ? `"${slide.innerText.trim().slice(0, 40)}": ${[...new Set(faults)]}` : null;
})()"#;

/// For each slide, and for each key press on it, the cells that the marks say are seen.
fn marked_slides(lesson: &Path) -> Vec<Vec<Vec<usize>>> {
    let mut slides: Vec<Vec<Vec<usize>>> = Vec::new();
    for (index, cell) in read_json(lesson)["cells"]
        .as_array()
        .unwrap()
        .iter()
        .enumerate()
    {
        match cell["metadata"]["slideshow"]["slide_type"].as_str() {
            Some("skip") => continue,
            Some("slide") => slides.push(vec![Vec::new()]),
            Some("fragment") => {
                let slide = slides.last_mut().unwrap();
                slide.push(slide.last().unwrap().clone());
            }
            _ => {}
        }
        slides.last_mut().unwrap().last_mut().unwrap().push(index);
    }
    slides
}

fn start_slides(browser: &Browser) {
    browser.press(&[key::ALT, 'r']);
    browser.until(&format!("all('{SHOWN} h1').length"));
}

fn click_control(browser: &Browser, name: &str) {
    browser.click(&format!("all('.lab-slides-controls [name={name}]')[0]"));
}

/// Presses Space until a cell that matches is shown.
fn advance_to(browser: &Browser, selector: &str) {
    eventually(selector, || {
        let arrived = browser.value(&format!("all('{SHOWN}{selector}').length")) != 0;
        if !arrived {
            browser.press(&[' ']);
        }
        arrived.then_some(())
    });
}

/// Replaces the selected cell's code, and runs it.
fn run_code(browser: &Browser, code: &str) {
    browser.click(&format!("all('{SHOWN}.jp-mod-active .cm-content')[0]"));
    browser.press(&[key::CONTROL, 'a']);
    browser.write(code);
    browser.press(&[key::SHIFT, key::ENTER]);
}

fn until_output(browser: &Browser, text: &str) {
    browser.until(&format!(
        "all('{SHOWN}.jp-mod-active .jp-OutputArea')[0].innerText.includes('{text}')"
    ));
}

/// Asks Jupyter's server, as the page does.
fn request(browser: &Browser, method: &str, path: &str) -> Value {
    browser.value(&format!(
        "fetch('/api/{path}', {{method: '{method}', headers: {{
            Authorization: 'token ' + JSON.parse(all('#jupyter-config-data')[0].textContent).token
        }}}}).then(reply => reply.status == 204 ? null : reply.json())"
    ))
}

#[test]
fn every_slide_follows_its_marks_fits_and_needs_no_network() {
    let site = Site::with_outputs();
    let mut faults = Vec::new();
    for lang in ["en", "ko"] {
        let lab = Lab::start(&site, lang);
        let browser = Browser::open(1280, 720);
        let source = "performance.setResourceTimingBufferSize(9999)";
        browser.devtools(
            "Page.addScriptToEvaluateOnNewDocument",
            json!({"source": source}),
        );
        for lesson in site.lessons(lang) {
            let name = format!("{lang}/{}", lesson.file_name().unwrap().display());
            let slides = marked_slides(&lesson);
            assert!(slides.len() >= 5, "{name} has {} slides", slides.len());
            lab.open(&browser, &name);
            start_slides(&browser);
            for (number, steps) in (1..).zip(slides) {
                for cells in steps {
                    browser.until(&format!("all('{SHOWN}').filter(cell => cell.innerText).length == all('{SHOWN}').length"));
                    assert_eq!(browser.value(SEEN), json!(cells), "{name}, slide {number}");
                    assert_eq!(browser.value(SLIDE_NUMBER), number, "{name}");
                    if let Some(fault) = browser.value(FAULTS).as_str() {
                        faults.push(format!("{name}, slide {number} {fault}"));
                    }
                    browser.press(&[' ']);
                }
            }
            let outside = "performance.getEntriesByType('resource').map(entry => entry.name)
                .filter(url => !url.startsWith(location.origin))";
            assert_eq!(browser.value(outside), json!([]), "{name}");

            browser.value(&format!("all('{SHOWN}')[0].style.minHeight = '1440px'"));
            assert!(
                browser.value(FAULTS).is_string(),
                "a planted overflow passed"
            );
            // Each kernel holds much memory, and leaving the page does not end it.
            for session in request(&browser, "GET", "sessions").as_array().unwrap() {
                let id = session["id"].as_str().unwrap();
                request(&browser, "DELETE", &format!("sessions/{id}"));
            }
        }
    }
    faults.dedup();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The steps of docs/presenting.md.
#[test]
fn a_teacher_presents_in_korean_during_run_all_and_edits_runs_and_stops_cells() {
    let site = Site::ready();
    let lesson = &site.lessons("ko")[2];
    let lab = Lab::start(&site, "ko");
    let browser = Browser::open(1280, 720);
    lab.open(&browser, "ko/02-learning.ipynb");
    browser.press(&[key::CONTROL, 's']);
    run_all(&browser);
    start_slides(&browser);
    let waiting = "all('.jp-InputPrompt').some(prompt => prompt.textContent.includes('*'))";
    assert_eq!(browser.value(waiting), true);
    browser.press(&[key::RIGHT]);
    browser.until(&format!("all('{SHOWN} .lab-chart').length && !{waiting}"));
    assert_eq!(browser.value(SLIDE_NUMBER), 2);
    let kernels = request(&browser, "GET", "kernels");
    assert_eq!(kernels.as_array().unwrap().len(), 1);
    assert_eq!(kernels[0]["connections"], 1);

    // This cell needs variables that Run All left in the kernel.
    advance_to(&browser, " .lab-replay-player");
    let slide = browser.value(SLIDE_NUMBER).as_u64().unwrap();
    let part = |name: &str| format!("all('{SHOWN} .lab-replay-{name}')[0]");
    browser.value(&format!("void (window.earlier = {})", part("player")));
    browser.press(&[key::SHIFT, key::ENTER]);
    browser.until(&format!("!earlier.isConnected && {}", part("player")));
    assert_eq!(browser.value(SLIDE_NUMBER), slide);

    let frame = || browser.value(&format!("+{}.dataset.frame", part("player")));
    let turns_and_returns = |forward: char, back: &[char]| {
        let before = (browser.value(SEEN), frame());
        browser.press(&[forward]);
        assert_ne!(browser.value(SEEN), before.0);
        browser.press(back);
        assert_eq!((browser.value(SEEN), frame()), before);
    };
    browser.click(&part("next"));
    browser.press(&[key::ENTER]);
    assert_eq!(frame(), 2);
    turns_and_returns(' ', &[key::SHIFT, ' ']);
    browser.drag(&part("slider"), 200);
    assert!(frame().as_u64() > Some(2));
    turns_and_returns(key::RIGHT, &[key::LEFT]);
    browser.click(&part("stage"));
    turns_and_returns(key::PAGE_DOWN, &[key::PAGE_UP]);

    run_code(&browser, "6 * 7");
    assert_saved_in_time(lesson, "6 * 7");
    until_output(&browser, "42");

    let stop_by_button = || click_control(&browser, "stop");
    let stop_by_keys = || (0..2).for_each(|_| browser.press(&['i']));
    for stop in [&stop_by_button as &dyn Fn(), &stop_by_keys] {
        run_code(&browser, "println!(\"{}\", 111 * 3); loop {};");
        until_output(&browser, "333");
        browser.until("all('.lab-slides-busy').length");
        stop();
        browser.until(&format!("!all('.lab-slides-busy').length && !{waiting}"));
        // The stop took the variables, and this brings them back.
        click_control(&browser, "earlier");
        browser.until(waiting);
        browser.until(&format!("!{waiting}"));
        run_code(&browser, "format!(\"bias {}\", before.bias)");
        until_output(&browser, "bias -1.25");
    }

    // A slide that holds too much shrinks. Beyond that it scrolls, to its result.
    run_code(&browser, &format!("{}6 * 9", "\n".repeat(34)));
    until_output(&browser, "54");
    let fault = browser.value(FAULTS).to_string();
    assert!(
        fault.contains(": it is shrunk to 0.8") && !fault.contains("hides"),
        "{fault}"
    );
    run_code(&browser, &format!("{}7 * 8", "\n".repeat(50)));
    until_output(&browser, "56");
    browser.until(&format!(
        "all('{SHOWN}.jp-mod-active .jp-OutputArea')[0].getBoundingClientRect().bottom <= innerHeight"
    ));
    assert_eq!(browser.value(SLIDE_NUMBER), slide);
    browser.press(&[' ']);
    assert_eq!(browser.value(SLIDE_NUMBER), slide + 1);
    assert_eq!(browser.value(POP_UPS), json!([]));
}

#[test]
fn the_slides_open_close_and_scale_and_stray_keys_change_nothing() {
    let site = Site::with_outputs();
    let lab = Lab::start(&site, "en");
    let browser = Browser::open(1280, 720);
    lab.open(&browser, "en/02-learning.ipynb");
    let cells = "all('.jp-Cell').map(cell => cell.classList.contains('jp-CodeCell'))";
    let drawn = read_json(&site.lessons("en")[2])["cells"]
        .as_array()
        .unwrap()
        .len();
    browser.until(&format!("{cells}.length == {drawn}"));
    let before = browser.value(cells);
    browser.click("all('[data-command=\"perceptron-lab:slides\"]')[0]");
    click_control(&browser, "next");
    let second = browser.value(SEEN);
    assert_eq!(browser.value(SLIDE_NUMBER), 2);

    "ddxmab".chars().for_each(|stray| browser.press(&[stray]));
    browser.press(&[key::ENTER]);
    browser.until("all('.jp-Notebook.jp-mod-editMode').length");
    for typed in [key::END, ' ', key::LEFT, key::ESCAPE, key::ENTER] {
        browser.press(&[typed]);
    }
    (0..6).for_each(|_| browser.press(&[key::DOWN]));
    assert_eq!(
        browser.value("all('.jp-Cell.jp-mod-active')[0].dataset.slide"),
        "shown"
    );
    assert_eq!(
        (browser.value(SEEN), browser.value(cells)),
        (second.clone(), before)
    );

    browser.click(&format!("all('{SHOWN} h2')[0]"));
    let chart_height = || {
        let height = format!("all('{SHOWN} .lab-chart')[0].getBoundingClientRect().height");
        browser.value(&height).as_f64().unwrap()
    };
    let small = chart_height();
    browser.resize(1920, 1200);
    eventually("a larger slide", || {
        ((chart_height() / small - 1.5).abs() < 0.01).then_some(())
    });
    assert_eq!(browser.value(FAULTS), Value::Null);

    browser.press(&['f']);
    browser.until("document.fullscreenElement");
    click_control(&browser, "leave");
    browser.until("!document.fullscreenElement");
    let in_the_notebook = "!all('[data-slide]').length && all('#jp-MainMenu')[0].checkVisibility({visibilityProperty: true})";
    for way_out in [&[key::ESCAPE][..], &[key::ALT, 'r']] {
        browser.until(in_the_notebook);
        browser.press(&[key::ALT, 'r']);
        browser.until(SLIDE_NUMBER);
        assert_eq!(browser.value(SEEN), second);
        browser.press(way_out);
    }
    browser.until(in_the_notebook);
}

#[test]
fn links_lead_to_headings_lessons_pages_and_new_tabs() {
    let site = Site::with_outputs();
    let lab = Lab::start(&site, "en");
    let lesson = &site.lessons("en")[2];
    let mut notebook = read_json(lesson);
    let links = format!(
        "\n\n[rule](#The-learning-rule) [glossary](glossary.md) [web](http://127.0.0.1:{}/api)",
        lab.port
    );
    notebook["cells"][0]["source"]
        .as_array_mut()
        .unwrap()
        .push(links.into());
    fs::write(lesson, notebook.to_string()).unwrap();
    let browser = Browser::open(1280, 720);
    lab.open(&browser, "en/02-learning.ipynb");
    start_slides(&browser);
    let follow = |text: &str| {
        browser.click(&format!(
            "all('{SHOWN} a').find(link => link.innerText == '{text}')"
        ));
    };
    let until_heading = |text: &str| {
        browser.until(&format!(
            "all('{SHOWN} :is(h1, h2)')[0]?.innerText.startsWith('{text}')"
        ));
    };

    follow("rule");
    until_heading("The learning rule");
    browser.press(&[key::HOME]);
    follow("lesson 1");
    until_heading("1. ");
    browser.press(&[' ']);
    assert_eq!(browser.value(SLIDE_NUMBER), 2);
    assert_eq!(browser.value(FAULTS), Value::Null);

    browser.press(&[key::ESCAPE]);
    browser.click("all('.lm-TabBar-tabLabel').find(tab => tab.innerText.startsWith('02-'))");
    start_slides(&browser);
    follow("glossary");
    browser.until(
        "!all('.lab-presenting').length && all('.jp-MarkdownViewer table')[0]?.checkVisibility()",
    );

    browser.click("all('.lm-TabBar-tabLabel').find(tab => tab.innerText.startsWith('02-'))");
    start_slides(&browser);
    follow("web");
    eventually("a new tab", || {
        let tabs = browser.devtools("Target.getTargets", json!({}));
        tabs.to_string().contains("/api\"").then_some(())
    });
    until_heading("2. ");
}

#[test]
fn slides_are_readable_in_the_light_and_the_dark_theme() {
    /// The lowest contrast ratio, as WCAG defines it, of prose, code, a replay and the controls.
    const CONTRAST: &str = r"Math.min(...all(':is([data-slide=shown] :is(p, .cm-line, .lab-replay-caption), .lab-slides-controls output)').map(text => {
        const channels = colour => colour.match(/[\d.]+/g).map(Number);
        const backgroundOf = box => channels(getComputedStyle(box).backgroundColor);
        let box = text;
        while (backgroundOf(box).length > 3) box = box.parentElement;
        const [behind, ink] = [backgroundOf(box), channels(getComputedStyle(text).color)];
        const mixed = behind.map((under, i) => under + (ink[i] - under) * (ink[3] ?? 1));
        const [a, b] = [behind, mixed].map(colour => colour.reduce(
            (sum, channel, i) => sum + [0.2126, 0.7152, 0.0722][i] * ((channel / 255 + 0.055) / 1.055) ** 2.4, 0.05));
        return Math.max(a / b, b / a);
    }))";
    let site = Site::with_outputs();
    let lab = Lab::start(&site, "en");
    let browser = Browser::open(1280, 720);
    let settings = "jupyter/config/lab/user-settings/@jupyterlab/apputils-extension/themes.jupyterlab-settings";
    let settings = site.tools.join(settings);
    fs::create_dir_all(settings.parent().unwrap()).unwrap();
    let usual = fs::read(&settings).unwrap_or("{}".into());
    for theme in ["JupyterLab Dark", "JupyterLab Light"] {
        fs::write(&settings, json!({"theme": theme}).to_string()).unwrap();
        lab.open(&browser, "en/02-learning.ipynb");
        browser.until("document.body.dataset.jpThemeName");
        fs::write(&settings, &usual).unwrap();
        assert_eq!(browser.value("document.body.dataset.jpThemeName"), theme);
        start_slides(&browser);
        for content in [" .lab-chart", " .lab-replay-player"] {
            advance_to(&browser, content);
            let contrast = browser.value(CONTRAST).as_f64().unwrap();
            assert!(contrast >= 4.5, "{theme}, {content}: {contrast}");
        }
    }
}
