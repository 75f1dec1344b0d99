//! A shape with its words.

use super::draw::frame::Frame;
use super::draw::geometry::{Point, contains};
use super::draw::legend::Key;
use super::draw::shape::Shape;
use super::words::labelled;
use crate::language::{Lang, Text, text};

/// A shape, its name in the legend, and its numbers for the alt text. Either may be empty.
#[derive(Clone, Debug)]
pub struct Layer {
    pub shape: Shape,
    pub label: Text,
    pub detail: Text,
}

impl Layer {
    pub fn new(shape: Shape, label: Text) -> Layer {
        Layer {
            shape,
            label,
            detail: Text::default(),
        }
    }

    pub fn unnamed(shape: Shape) -> Layer {
        Layer::new(shape, Text::default())
    }

    pub fn key(&self, lang: Lang) -> Option<Key> {
        let label = self.label.get(lang);
        // An unnamed curve must not seem to be the named one of another panel.
        let is_curve = matches!(self.shape, Shape::Curve(..));
        (is_curve || !label.is_empty()).then(|| Key::new(&self.shape, label))
    }

    /// Why the shape cannot be seen, or not all of it.
    fn caveat(&self, frame: &Frame) -> Option<Text> {
        let inside = |&point: &Point| contains(frame.window, point);
        let caveat = match self.shape {
            Shape::Line(line, _) if line.normal == [0.0; 2] => text!(
                "no line, as the weights are zero",
                "가중치가 모두 0이어서 직선이 없습니다"
            ),
            Shape::Line(line, _) if line.ends(frame.window).is_some() => return None,
            Shape::Mark(point, _) if inside(&point) => return None,
            Shape::Line(..) | Shape::Mark(..) => {
                text!("outside the plot", "그래프 범위 밖에 있습니다")
            }
            Shape::Value(..) => return None,
            _ if self.shape.points().iter().all(inside) => return None,
            _ => text!(
                "partly outside the plot",
                "일부가 그래프 범위 밖에 있습니다"
            ),
        };
        Some(labelled(&self.label, &caveat))
    }
}

pub fn caveats(layers: &[Layer], frame: &Frame) -> Vec<Text> {
    let mut caveats = Vec::from_iter(layers.iter().filter_map(|layer| layer.caveat(frame)));
    caveats.dedup();
    caveats
}

pub fn shapes(layers: &[Layer]) -> Vec<Shape> {
    layers.iter().map(|layer| layer.shape.clone()).collect()
}
