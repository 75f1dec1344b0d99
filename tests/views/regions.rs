//! Regions and contours agree with the function that they show.

use crate::svg::{Svg, points};
use crate::{assert_says, gate, html, iris, text};
use perceptron_lab::{Species::*, *};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

#[test]
fn regions_with_holes_and_islands_have_the_colour_of_the_prediction() {
    let data = circles(40, 0.05, 1).unwrap();
    let fields: [fn(&[f64]) -> f64; 3] = [
        |x| (9.0 * x[0].hypot(x[1])).sin(),
        |x| (4.0 * x[0]).sin() * (4.0 * x[1]).sin(),
        |x| x[0] * x[0] - x[1] - 0.3,
    ];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    for field in fields {
        let svg = Svg::of(&regions_of(&data, |x| f64::from(field(x) >= 0.0)));
        assert!(svg.0.len() < 40_000);
        for _ in 0..150 {
            let probe = svg
                .edges()
                .map(|[near, far]| random.random_range(near + 1.0..far));
            let value = field(&svg.to_data(probe));
            let expected = svg.key_color(&format!("predicts {}", u8::from(value >= 0.0)));
            assert!(svg.color_at("area", probe) == expected || value.abs() < 0.06);
        }
    }
}

#[test]
fn the_edge_of_a_step_function_is_smooth() {
    let data = circles(40, 0.05, 1).unwrap();
    let svg = Svg::of(&regions_of(&data, |x| f64::from(x[0].hypot(x[1]) < 0.75)));
    let edge = points(svg.elements("outline", "polyline")[0]);
    assert!(edge.len() > 20);
    for [x, y] in edge.into_iter().map(|at| svg.to_data(at)) {
        assert!((x.hypot(y) - 0.75).abs() < 0.003);
    }
}

#[test]
fn a_surface_that_jumps_shows_its_extreme_bands_in_a_hole_too() {
    let data = gate(Gate::Xor);
    let ring = |x: &[f64]| f64::from((0.3..0.6).contains(&(x[0] - 0.5).hypot(x[1] - 0.5)));
    let svg = Svg::of(&surface_of(&data, ring, &[]));
    let high = Svg::of(&surface_of(&data, |_| 1.0, &[]));
    let at = |share: f64| svg.at([share, 0.5]);
    assert_eq!(
        svg.color_at("area", at(0.5)),
        svg.color_at("area", at(0.02))
    );
    assert_eq!(
        svg.color_at("area", at(0.75)),
        high.color_at("area", at(0.5))
    );
    assert_ne!(
        svg.color_at("area", at(0.75)),
        svg.color_at("area", at(0.5))
    );
}

#[test]
fn a_surface_draws_each_hidden_unit() {
    let hidden = vec![
        Neuron::new(&[9.0, 9.0], -4.5),
        Neuron::new(&[-9.0, -9.0], 13.5),
    ];
    let layers = vec![hidden, vec![Neuron::new(&[9.0, 9.0], -13.5)]];
    let chart = surface(
        &gate(Gate::Xor),
        &Network::new(layers, Activation::Sigmoid).unwrap(),
    );
    assert_eq!(Svg::of(&chart).elements("line", "polyline").len(), 2);
    assert_says(&chart, "Misclassified: 0 of 4");
    assert_says(&chart.x_range(-5.0, 5.0), "not computed");
}

#[test]
fn the_marked_lowest_loss_is_where_adaline_ends() {
    let raw = iris([Setosa, Versicolor]);
    let data = Standardizer::fit(&raw).unwrap().transform(&raw).unwrap();
    let path = |rate, data| {
        Adaline::new()
            .rate(rate)
            .epochs(2000)
            .fit(data)
            .unwrap()
            .path
    };
    let chart = descent(&data, &path(0.5, &data));
    assert_says(
        &chart,
        "lowest loss: (-0.08794, 0.5564). path: from (0, 0) to (-0.08794, 0.5564)",
    );
    assert!(!text(&chart).contains("outside"));
    assert_says(
        &chart.path(&path(1.2, &data), "fast"),
        "fast: partly outside",
    );

    let not = Gate::Not.table(1).unwrap();
    assert_says(&descent(&not, &path(0.5, &not)), "lowest loss: (-1, 1)");
    let twins = Dataset::new(&[[0.0, 0.0], [1.0, 1.0]], &[0.0, 1.0]).unwrap();
    assert_says(
        &descent(&twins, &path(0.5, &twins)),
        "lowest loss: (0.5, 0.5)",
    );
}

#[test]
fn a_million_points_stay_small_and_keep_a_rare_class() {
    let features = ndarray::Array2::from_shape_fn((1_000_000, 2), |(row, axis)| {
        (row % [997, 1009][axis]) as f64
    });
    let mut labels = vec![0.0; 1_000_000];
    labels[123_456] = 1.0;
    let chart = scatter(&Dataset::from_array(features, labels).unwrap());
    assert!(html(&chart).len() < 200_000);
    assert_says(&chart, "of the 1000000 points is drawn");
    assert_eq!(Svg::of(&chart).elements("samples", "polygon").len(), 1);
}
