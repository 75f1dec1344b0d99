//! Adaline's loss over two coordinates: the weight and the bias for one feature, and for two
//! features the weights, each pair with its best bias.

use crate::data::dataset::Dataset;

/// The loss is a quadratic in the two coordinates, so five means of products describe it.
pub(crate) struct Bowl {
    pub curvature: [[f64; 2]; 2],
    pull: [f64; 2],
}

impl Bowl {
    pub fn new(data: &Dataset) -> Bowl {
        let rows = data.row_count() as f64;
        let means = data.features().sum_axis(ndarray::Axis(0)) / rows;
        let (mut curvature, mut pull) = ([[0.0; 2]; 2], [0.0; 2]);
        for (x, target) in data.samples() {
            // The best bias has the same effect as centring the features.
            let inputs = match *x {
                [first, second] => [first - means[0], second - means[1]],
                _ => [x[0], 1.0],
            };
            for axis in 0..2 {
                curvature[axis][0] += inputs[axis] * inputs[0] / rows;
                curvature[axis][1] += inputs[axis] * inputs[1] / rows;
                pull[axis] += inputs[axis] * target / rows;
            }
        }
        Bowl { curvature, pull }
    }

    /// How far the loss lies above its lowest, at this offset from the lowest point.
    pub fn rise(&self, [x, y]: [f64; 2]) -> f64 {
        let [[a, b], [_, c]] = self.curvature;
        (a * x * x + 2.0 * b * x * y + c * y * y) / 2.0
    }

    /// The lowest point; in a valley with a level floor, the one nearest to `start`.
    pub fn lowest(&self, start: [f64; 2]) -> [f64; 2] {
        let ([[a, b], [_, c]], [p, q]) = (self.curvature, self.pull);
        let determinant = a * c - b * b;
        if determinant > 1e-12 * a * c {
            return [(c * p - b * q) / determinant, (a * q - b * p) / determinant];
        }
        let [x, y] = start;
        let steepness = (a + c).max(f64::MIN_POSITIVE);
        [
            x + (p - a * x - b * y) / steepness,
            y + (q - b * x - c * y) / steepness,
        ]
    }
}
