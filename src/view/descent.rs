//! Adaline's path over the contours of its loss.

use super::chart::Chart;
use super::curves::{Curve, add_curve};
use super::draw::axis::require_drawable;
use super::draw::contour::bands;
use super::draw::geometry::{Point, distance};
use super::draw::shape::Shape;
use super::draw::style::{INK, Pen, tint};
use super::layer::Layer;
use super::overlays::add_mark;
use super::plane::require_flat;
use super::plot::Plot;
use super::words::list;
use crate::data::dataset::Dataset;
use crate::error::{Error, Result, require_length, require_some};
use crate::language::{Text, text};
use crate::model::loss_bowl::Bowl;
use crate::model::neuron::Neuron;
use plotters::style::RGBColor;

const BANDS: usize = 8;

/// A path of weights, as in `fit.path`, over the contours of Adaline's loss on this data.
///
/// With one feature the axes are the weight and the bias. With two they are the two weights, and
/// the contours take the best bias for each pair.
///
/// ```
/// use perceptron_lab::*;
///
/// let data = Gate::And.table(2)?;
/// let [slow, fast] = [0.1, 0.5].map(|rate| Adaline::new().rate(rate).fit(&data));
/// descent(&data, &slow?.path).label("0.1").path(&fast?.path, "0.5").svg(Lang::En)?;
/// # Ok::<(), Error>(())
/// ```
pub fn descent(data: &Dataset, path: &[Neuron]) -> Chart {
    Chart::of(landscape(data, path)).path(path, text!("path", "경로"))
}

impl Chart {
    /// Adds another path to a [`descent`] chart.
    pub fn path(&self, path: &[Neuron], label: impl Into<Text>) -> Chart {
        let label = label.into();
        self.edit("path", &|plot| {
            let weights = plot.weights.ok_or(Error::WrongChart { method: "path" })?;
            let points = places(path, weights)?;
            let [from, to] = [points[0], points[points.len() - 1]].map(|point| list(&point));
            let detail = text!("from {from} to {to}", "{from}에서 {to}까지");
            add_curve(plot, "path", Curve(points, detail), &label)
        })
    }
}

fn places(path: &[Neuron], weights: usize) -> Result<Vec<Point>> {
    require_some("path", path.len())?;
    let place = |neuron: &Neuron| {
        require_length("weights", weights, neuron.weights.len())?;
        let up = *neuron.weights.get(1).unwrap_or(&neuron.bias);
        let point = [neuron.weights[0], up];
        require_drawable("path", &point).map(|()| point)
    };
    path.iter().map(place).collect()
}

fn landscape(data: &Dataset, path: &[Neuron]) -> Result<Plot> {
    let weights = require_flat(data)?;
    let start = places(path, weights)?[0];
    let bowl = Bowl::new(data);
    require_drawable("loss", bowl.curvature.as_flattened())?;
    let lowest = bowl.lowest(start);
    // The start decides the scale, so that a path that diverges leaves the plot.
    let size = distance(lowest, [0.0; 2]);
    let reach = match distance(start, lowest) {
        reach if reach > 1e-9 * size + 1e-100 => 1.35 * reach,
        _ => size.max(1.0),
    };
    let window = lowest.map(|centre| [centre - reach, centre + reach]);
    let rise = |point: Point| Ok(bowl.rise([point[0] - lowest[0], point[1] - lowest[1]]));
    let highest = bowl.rise([reach, reach]).max(bowl.rise([reach, -reach]));
    require_drawable("loss", &[highest, reach, size])?;
    let pen = Some(Pen::solid(tint(INK, 0.35), 1.0));
    let level = |band| (highest * (band as f64 / BANDS as f64).powi(3), pen);
    let levels = Vec::from_iter((1..BANDS).map(level));
    let shade = |band| tint(RGBColor(70, 100, 130), 0.05 * band as f64);
    let colors = Vec::from_iter((0..BANDS).map(shade));
    let bands = bands(&rise, window, &levels, &colors)?;

    let about = text!(
        "Gradient descent on the contours of the loss",
        "손실 등고선 위의 경사 하강 경로"
    );
    let names = match weights {
        1 => [text!("weight", "가중치"), text!("bias", "편향")],
        _ => [1, 2].map(|n| text!("weight w{n}", "가중치 w{n}")),
    };
    let scale = match weights {
        1 => text!("loss, low to high", "손실(진할수록 큼)"),
        _ => text!(
            "loss at the best bias, low to high",
            "편향이 최적일 때의 손실(진할수록 큼)"
        ),
    };
    let mut plot = Plot::new(about, names);
    plot.weights = Some(weights);
    plot.add_computed(bands.into_iter().map(Layer::unnamed).collect(), window);
    plot.add(Shape::Colors(colors), scale);
    add_mark(&mut plot, &lowest, text!("lowest loss", "손실 최소점"))?;
    plot.add(Shape::Rings(vec![start], INK), text!("start", "시작점"));
    Ok(plot)
}
