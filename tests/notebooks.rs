//! Every edition in the real kernel, and proof that this test can fail.

pub mod support;

use std::fs;
use std::process::Command;
use support::{CHECKOUT, Site, assert_has, fail, succeed};
use tempfile::TempDir;

const LESSON: &str = "%% en\n# Planted\nIt prints ⟦42⟧.\n%% ko\n# 심은 것\n⟦42⟧입니다.\n%% setup\n\
    %% code\n6 * 7\n%% code\nscatter(&Gate::And.table(2)?)\n";

fn build(arguments: &[&str]) -> Command {
    let mut launcher = Site::usual().launcher(&["build"]);
    launcher.args(arguments).current_dir(CHECKOUT);
    launcher
}

/// A notebooks folder with one small lesson.
struct Planted(TempDir);

impl Planted {
    fn with(source: &str) -> Planted {
        let planted = Planted(TempDir::new().unwrap());
        fs::create_dir(planted.0.path().join("source")).unwrap();
        planted.write(source);
        planted
    }

    fn write(&self, source: &str) {
        fs::write(self.0.path().join("source/01-planted.md"), source).unwrap();
    }

    fn build(&self, arguments: &[&str]) -> Command {
        let mut launcher = build(arguments);
        launcher.arg("--notebooks").arg(self.0.path());
        launcher
    }
}

/// Also shows that every starter is "not yet" and every solution passes.
#[test]
fn every_edition_runs_cleanly_and_matches_what_is_saved() {
    let printed = succeed(&mut build(&["--check"]));
    for run in [
        "en/00-start-here.ipynb",
        "ko/07-adaline.ipynb",
        "ko/02-learning.ipynb, solved",
        "ko/glossary.md",
    ] {
        assert_has(&printed, &format!("ok      {run}"));
    }
}

#[test]
fn a_panic_stderr_a_missing_chart_and_a_wrong_number_each_fail() {
    let cells = "%% code\nif true { panic!(\"planted\"); };\n\
        %% code\neprintln!(\"a warning\");\n\
        %% code\nlet x: u8 = \"text\";\n%% code\nGate::Not.table(2)\n";
    let source = LESSON
        .replace("scatter(&Gate::And.table(2)?)", "")
        .replace("6 * 7", "6 * 70")
        + cells;
    let printed = fail(&mut Planted::with(&source).build(&[]));
    for fault in [
        "panic: planted",
        "a warning",
        "mismatched types",
        "must show an error",
        "no cell shows a chart",
        "says \"42\"",
    ] {
        assert_has(&printed, fault);
    }
}

#[test]
fn an_edition_with_stale_prose_or_stale_numbers_fails() {
    let planted = Planted::with(LESSON);
    succeed(&mut planted.build(&[]));
    planted.write(&LESSON.replace("It prints", "It shows"));
    let korean = planted.0.path().join("ko/01-planted.ipynb");
    fs::write(
        &korean,
        fs::read_to_string(&korean)
            .unwrap()
            .replace("\"42\"", "\"41\""),
    )
    .unwrap();

    let printed = fail(&mut planted.build(&["--check"]));
    assert_has(
        &printed,
        "FAILED  en/01-planted.ipynb: 01-planted.ipynb is out of date",
    );
    assert_has(
        &printed,
        "FAILED  ko/01-planted.ipynb: 01-planted.ipynb is out of date",
    );
    assert_has(&printed, "ok      ko/01-planted.ipynb, solved");
}

#[test]
fn a_missing_translation_or_check_fails() {
    let exercise = "%% exercise\n//% starter\n//% solution\n//% end";
    for (source, fault) in [
        ("%% en\nOnly English\n%% code\n1", "no `%% ko` translation"),
        ("%% code\n// «only English»", "has no translation"),
        (exercise, "at last `//% check`"),
    ] {
        assert_has(&fail(&mut Planted::with(source).build(&[])), fault);
    }
}
