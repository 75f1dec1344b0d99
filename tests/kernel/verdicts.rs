//! A verdict is about the code that was last run, and never about an older version of it.

use crate::loaded;
use crate::support::assert_has;

const RIGHT: &str =
    "fn dot(a: &[f64], b: &[f64]) -> f64 { (0..a.len()).map(|i| a[i] * b[i]).sum() }";
const CHECK: &str = "check::dot(dot)";
const PROGRESS: &str = "progress(&[check::dot(dot)])";

#[test]
fn an_answer_that_fails_or_is_gone_withdraws_its_pass() {
    let mut kernel = loaded("ko");
    for broken in [
        RIGHT.replace("b[i]", "b"),
        RIGHT.replace(" }", ""),
        "def dot(a, b):\n    return 0".into(),
        RIGHT.replace("fn", "Fn"),
        RIGHT.replace("dot", "dott"),
    ] {
        let passed = kernel.attempt_in("answer", &format!("{RIGHT}\n{CHECK}"));
        assert_has(&passed.html, "lab-passed");
        assert_has(&kernel.run(PROGRESS).html, "lab-complete");

        let together = kernel.attempt_in("answer", &format!("{broken}\n{CHECK}"));
        assert_eq!(together.status, "error", "{broken}");
        for verdict in [CHECK, PROGRESS] {
            let ran = kernel.attempt(verdict);
            assert_eq!((&*ran.status, &*ran.html), ("error", ""), "{broken}");
            assert_has(&ran.error, "검사하지 않았습니다. `dot`");
        }
    }
}

#[test]
fn a_helper_that_fails_withdraws_only_the_verdicts_that_rest_on_it() {
    let mut kernel = loaded("en");
    let helper = "fn times(a: f64, b: f64) -> f64 { a * b }";
    kernel.run(helper);
    kernel.run(&RIGHT.replace("a[i] * b[i]", "times(a[i], b[i])"));
    kernel.run("fn nor() -> Neuron { Neuron::new(&[-1.0, -1.0], 0.5) }");
    kernel.attempt(&helper.replace("a * b", "a * 2"));

    assert_has(&kernel.attempt(CHECK).error, "the cell with `times` failed");
    assert_has(&kernel.run("check::nor(nor)").html, "lab-passed");
    assert_eq!(kernel.run("times(2.0, 3.0)").text, "6.0");
    kernel.run(helper);
    assert_has(&kernel.run(CHECK).html, "lab-passed");
}

#[test]
fn an_answer_that_was_stopped_has_no_verdict() {
    let mut kernel = loaded("en");
    kernel.run(RIGHT);
    let flood = "fn dot(a: &[f64], b: &[f64]) -> f64 { loop { println!(\"{a:?} {b:?}\"); } }";
    assert_has(
        &kernel.attempt(&format!("{flood}\n{CHECK}")).error,
        "stopped",
    );
    assert_has(&kernel.attempt(PROGRESS).error, "Not checked");
}
