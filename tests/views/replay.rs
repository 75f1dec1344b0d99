//! What a replay holds. The browser test drives the player itself.

use crate::svg::{Svg, between, points};
use crate::{assert_says, gate, html, iris, text};
use perceptron_lab::{Species::*, *};

fn recording() -> Perceptron {
    Perceptron::new().record_steps()
}

/// The caption of each frame in the script.
fn captions(replay: &Replay) -> Vec<String> {
    let page = html(replay);
    between(&page, "\"<b>", "</small>")
        .into_iter()
        .map(str::to_owned)
        .collect()
}

#[test]
fn a_short_run_has_every_step_with_its_arithmetic() {
    let and = gate(Gate::And);
    let replay = replay(&and, &recording().fit(&and).unwrap());
    let captions = captions(&replay);
    assert_eq!(captions.len(), 25);
    for line in [
        "Step 4 of 24",
        "z = 0 × 1 + 0 × 1 + (-1) = -1",
        "w = (0, 0) + 1 × 1 × (1, 1) = (1, 1)",
        "b = -1 + 1 × 1 = 0",
    ] {
        assert!(captions[4].contains(line), "{}", captions[4]);
    }
    assert!(!text(&replay).contains("Showing") && !html(&replay).contains("Your rule"));
}

#[test]
fn each_frame_fills_every_slot_and_has_its_steps_line_on_the_players_axes() {
    let and = gate(Gate::And);
    let fit = recording().fit(&and).unwrap();
    let page = html(&replay(&and, &fit));
    let call = between(&page, "parentElement, ", ");\n})();")[0];
    let (player, frames): (String, Vec<Vec<String>>) =
        serde_json::from_str(&format!("[{call}]")).unwrap();
    let stage = Svg(between(&player, "<svg", "</svg>")[0].to_owned());
    assert!(stage.elements("line", "polyline").is_empty());
    let mut checked = 0;
    for (frame, step) in frames[1..].iter().zip(&fit.steps) {
        assert_eq!(frame.len(), player.matches("lab-replay-slot").count());
        let above = Svg(frame[1].clone());
        let ring = stage.to_data(points(above.elements("rings", "circle")[0])[0]);
        assert!((0..2).all(|axis| (ring[axis] - step.x[axis]).abs() < 0.002));
        // The caption names the line only to say why it is not drawn.
        if !frame[2].contains("boundary now") {
            for end in points(above.elements("line", "polyline").last().unwrap()) {
                assert!(step.after.net_input(&stage.to_data(end)).unwrap().abs() < 0.01);
            }
            checked += 1;
        }
    }
    assert!(checked > 15, "{checked}");
}

#[test]
fn a_learners_rule_is_shown_as_it_acted() {
    let and = gate(Gate::And);
    let shown = |rule| {
        captions(&replay(
            &and,
            &recording()
                .epochs(2)
                .rate(0.1)
                .fit_with(&and, rule)
                .unwrap(),
        ))
    };
    let wrong = shown(|weights, bias, _, _, _| (vec![weights[0] + 7.0, weights[1]], bias));
    assert!(wrong[1].contains("w = (0, 0) + (7, 0) = (7, 0)") && wrong[1].contains("differs"));
    let idle = shown(|weights, bias, _, _, _| (weights.to_vec(), bias));
    assert!(idle[1].contains("No change") && idle[1].contains("differs"));
    let right = shown(|w, bias, x, target, rate| {
        let error = target - f64::from(w[0] * x[0] + w[1] * x[1] + bias >= 0.0);
        (
            vec![w[0] + error * x[0] * rate, w[1] + error * x[1] * rate],
            bias + rate * error,
        )
    });
    assert!(!right.concat().contains("differs"));
}

#[test]
fn a_long_run_keeps_its_few_updates() {
    let data = iris([Setosa, Versicolor]);
    let fit = recording().epochs(10).run_all_epochs().fit(&data).unwrap();
    let replay = replay(&data, &fit);
    let updates = captions(&replay)
        .into_iter()
        .filter(|caption| caption.contains("wrong"));
    assert_eq!(updates.count(), fit.total_updates());
    assert_says(&replay, "of 1000 steps. Those left out changed nothing");
}

#[test]
fn any_replay_is_small_repeatable_and_self_contained() {
    let (hard, noisy) = (
        iris([Versicolor, Virginica]),
        circles(1500, 0.3, 1).unwrap(),
    );
    let network = Backprop::new()
        .hidden(&[20])
        .activation(Activation::Tanh)
        .epochs(5);
    for (replay, end) in [
        (
            replay(&hard, &recording().epochs(400).fit(&hard).unwrap()),
            "Step 40000 of",
        ),
        (
            replay(&noisy, &recording().epochs(3).fit(&noisy).unwrap()),
            "Step 4500 of",
        ),
        (replay(&noisy, &network.fit(&noisy).unwrap()), "Epoch 5 of"),
        (
            replay(
                &gate(Gate::Xor),
                &Backprop::new().fit(&gate(Gate::Xor)).unwrap(),
            ),
            "Epoch 10000 of",
        ),
    ] {
        let page = replay.render(Lang::Ko).unwrap().html;
        assert!(page.len() < 250_000, "{end}: {}", page.len());
        assert_eq!(page, replay.render(Lang::Ko).unwrap().html);
        assert!(
            !page.contains(" id=")
                && page.matches("http").count() == page.matches("xmlns=").count()
        );
        assert!(page.split("<script>").next().unwrap().contains("<img"));
        assert!(captions(&replay).last().unwrap().starts_with(end));
        assert_says(&replay, "sample of");
    }
}

#[test]
fn a_replay_needs_steps_and_the_data_that_they_came_from() {
    let (and, or) = (gate(Gate::And), gate(Gate::Or));
    let error = |data, trainer: Perceptron| {
        replay(data, &trainer.fit(&and).unwrap())
            .render(Lang::En)
            .unwrap_err()
    };
    assert!(matches!(
        error(&and, Perceptron::new()),
        Error::NotRecorded { .. }
    ));
    assert_eq!(error(&or, recording()), Error::OtherData);
}
