use crate::{Random, assert_close, gate, numbers, refused};
use perceptron_lab::Activation::*;
use perceptron_lab::{Backprop, Classifier, Dataset, Ending, Gate, Network, Neuron};

#[test]
fn gradients_agree_with_finite_differences() {
    for (seed, activation) in (0..80).zip([Sigmoid, Tanh, Relu, Step].into_iter().cycle()) {
        let mut random = Random::new(seed);
        let hidden: Vec<usize> = (0..random.count(0, 3))
            .map(|_| random.count(1, 5))
            .collect();
        let (inputs, target) = (random.count(1, 10), random.count(0, 1) as f64);
        let network = Network::random(inputs, &hidden, activation, seed).unwrap();
        let x = random.numbers(inputs);
        for (depth, layer) in network.gradient(&x, target).unwrap().iter().enumerate() {
            for (unit, slopes) in layer.iter().enumerate() {
                // The place after the last weight is the bias.
                let loss = |place: usize, change: f64| {
                    let mut layers = network.layers().to_vec();
                    let Neuron { weights, bias } = &mut layers[depth][unit];
                    *weights.get_mut(place).unwrap_or(bias) += change;
                    let output = Network::new(layers, activation).unwrap().output(&x);
                    (output.unwrap() - target).powi(2) / 2.0
                };
                let slope = |place| (loss(place, 1e-6) - loss(place, -1e-6)) / 2e-6;
                let measured: Vec<f64> = (0..=slopes.weights.len()).map(slope).collect();
                assert_close(&numbers(slopes), &measured, 1e-8);
            }
        }
    }
}

#[test]
fn a_training_step_goes_down_the_gradient() {
    let data = Dataset::new(&[[0.5, -1.5]], &[1.0]).unwrap();
    let flat = |layers: &[Vec<Neuron>]| -> Vec<f64> {
        layers.iter().flatten().flat_map(numbers).collect()
    };
    for (seed, activation) in (0..12).zip([Sigmoid, Tanh, Relu].into_iter().cycle()) {
        let start = Network::random(2, &[3, 2], activation, seed).unwrap();
        let slopes = flat(&start.gradient(&[0.5, -1.5], 1.0).unwrap());
        let pairs = flat(start.layers()).into_iter().zip(slopes);
        let expected: Vec<f64> = pairs.map(|(weight, slope)| weight - 0.7 * slope).collect();
        let fit = Backprop::new().start(&start).rate(0.7).epochs(1).fit(&data);
        assert_close(&flat(fit.unwrap().network.layers()), &expected, 1e-14);
    }
}

#[test]
fn snapshots_are_few_and_true() {
    let (xor, settings) = (gate(Gate::Xor), Backprop::new().shuffle(2));
    let fit = settings.fit(&xor).unwrap();
    assert!((20..=50).contains(&fit.snapshots.len()));
    assert_eq!(fit.snapshots.last(), Some(&(10_000, fit.network.clone())));
    let (epoch, network) = &fit.snapshots[15];
    assert_eq!(&settings.epochs(*epoch).fit(&xor).unwrap().network, network);
}

#[test]
fn an_overflow_ends_training_and_leaves_the_last_sound_network() {
    let huge = Dataset::new(&[[1e308, 1e308]], &[1.0]).unwrap();
    for activation in [Sigmoid, Tanh, Relu, Step] {
        let layers = [&[1.0, 1.0][..], &[1.0]].map(|weights| vec![Neuron::new(weights, 0.0)]);
        let start = Network::new(layers.to_vec(), activation).unwrap();
        let fit = Backprop::new().start(&start).fit(&huge).unwrap();
        assert_eq!(fit.ending, Ending::Diverged { epoch: 1 });
        assert_eq!((&fit.network, fit.losses.len()), (&start, 0));
        refused!(start.gradient(&[1e308, 1e308], 1.0), Overflow);
    }
}

#[test]
fn the_sigmoid_stays_finite_far_out() {
    assert_eq!(
        [-1e308, 0.0, 1e308].map(|z| Sigmoid.apply(z)),
        [0.0, 0.5, 1.0]
    );
}

#[test]
fn bad_input_is_refused() {
    let (unit, xor) = (Neuron::new(&[1.0, 1.0], 0.0), gate(Gate::Xor));
    let network = |layers| Network::new(layers, Sigmoid);
    refused!(network(vec![]), Empty { .. });
    refused!(network(vec![vec![], vec![unit.clone()]]), Empty { .. });
    refused!(network(vec![vec![unit.clone(); 2]]), Length { .. });
    refused!(network(vec![vec![unit.clone()]; 2]), Length { .. });
    for width in [0, usize::MAX] {
        refused!(
            Backprop::new().hidden(&[width]).fit(&xor),
            OutOfRange { .. }
        );
    }
    refused!(
        Backprop::new().hidden(&[5000, 5000]).fit(&xor),
        TooLarge { .. }
    );
    let wide = Network::random(3, &[2], Tanh, 0).unwrap();
    refused!(Backprop::new().start(&wide).fit(&xor), Length { .. });
    refused!(wide.output(&[0.0]), Length { .. });
    refused!(wide.gradient(&[0.0; 3], f64::NAN), NotFinite { .. });
}
