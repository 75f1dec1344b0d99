//! Reads a chart as a person would: positions come from the tick labels.

use perceptron_lab::{Chart, Lang};

pub type Point = [f64; 2];

pub struct Svg(pub String);

/// Everything between each `start` and the next `end`.
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    let parts = text.split(start).skip(1);
    parts.map(|part| part.split(end).next().unwrap()).collect()
}

pub fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    between(element, &format!(" {name}='"), "'")[0]
}

pub fn number(element: &str, name: &str) -> f64 {
    attribute(element, name).parse().unwrap()
}

pub fn content(text_element: &str) -> &str {
    text_element.split_once('>').unwrap().1.trim()
}

/// In the SVG's units, ten to a pixel. A circle gives its centre, and a rectangle its corners.
pub fn points(element: &str) -> Vec<Point> {
    if element.contains(" cx=") {
        return vec![[number(element, "cx"), number(element, "cy")]];
    }
    if element.contains(" height=") {
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|name| number(element, name));
        let (right, bottom) = (x + width, y + height);
        return vec![[x, y], [right, y], [right, bottom], [x, bottom]];
    }
    let pair =
        |pair: &str| <[&str; 2]>::from(pair.split_once(',').unwrap()).map(|n| n.parse().unwrap());
    attribute(element, "points")
        .split_whitespace()
        .map(pair)
        .collect()
}

pub fn encloses(polygon: &[Point], [x, y]: Point) -> bool {
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let crossed = edges.filter(|(a, b)| {
        (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
    });
    crossed.count() % 2 == 1
}

impl Svg {
    pub fn of(chart: &Chart) -> Svg {
        Svg(chart.svg(Lang::En).unwrap())
    }

    /// The elements with this tag in the groups of this class.
    pub fn elements(&self, class: &str, tag: &str) -> Vec<&str> {
        let groups = between(&self.0, &format!("<g class='{class}'>"), "<g class=");
        let end = if tag == "text" { "</text>" } else { "/>" };
        let elements = |group| between(group, &format!("<{tag}"), end);
        groups.into_iter().flat_map(elements).collect()
    }

    /// Each tick's value and place.
    pub fn ticks(&self, axis: usize) -> Vec<(f64, f64)> {
        let (anchor, coordinate) = [("middle", "x"), ("end", "y")][axis];
        let labels = self.elements("axes", "text").into_iter();
        let labels = labels.filter(|label| attribute(label, "text-anchor") == anchor);
        let tick = |label| Some((content(label).parse().ok()?, number(label, coordinate)));
        labels.filter_map(tick).collect()
    }

    /// The SVG's units for one unit of the data.
    pub fn scale(&self, axis: usize) -> f64 {
        let ticks = self.ticks(axis);
        let (first, last) = (ticks[0], ticks[ticks.len() - 1]);
        (last.1 - first.1) / (last.0 - first.0)
    }

    pub fn to_data(&self, point: Point) -> Point {
        [0, 1].map(|axis| {
            let (value, place) = self.ticks(axis)[0];
            value + (point[axis] - place) / self.scale(axis)
        })
    }

    /// The plot's left and right edge, and its top and bottom.
    pub fn edges(&self) -> [[f64; 2]; 2] {
        let border = points(self.elements("axes", "polyline")[0]);
        [[border[0][0], border[2][0]], [border[2][1], border[0][1]]]
    }

    /// The place at these shares of the plot's width and height.
    pub fn at(&self, shares: Point) -> Point {
        let edges = self.edges();
        [0, 1].map(|axis| edges[axis][0] + shares[axis] * (edges[axis][1] - edges[axis][0]))
    }

    /// The colour of the last shape of this class that covers the point.
    pub fn color_at(&self, class: &str, point: Point) -> &str {
        let groups = between(&self.0, &format!("<g class='{class}'>"), "<g class=");
        let mut shapes = groups.into_iter().flat_map(fills);
        let top = shapes.rfind(|shape| encloses(&points(shape), point));
        attribute(top.expect("every point is painted"), "fill")
    }

    /// The colour of the swatch before this label in the legend.
    pub fn key_color(&self, label: &str) -> &str {
        let before = self.0.rsplit_once(&format!("\n{label}\n")).unwrap().0;
        attribute(fills(before).last().unwrap(), "fill")
    }
}

/// The polygons and rectangles, from back to front.
pub fn fills(svg: &str) -> Vec<&str> {
    let is_fill = |element: &&str| element.starts_with("polygon") || element.starts_with("rect");
    svg.split('<').filter(is_fill).collect()
}
