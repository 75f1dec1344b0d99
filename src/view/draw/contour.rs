//! The contours of any function of a point, by marching squares.

use super::geometry::{Point, Window, between, clip_path};
use super::shape::Shape;
use super::style::Pen;
use crate::error::Result;
use plotters::style::RGBColor;
use std::collections::BTreeMap;

/// Nodes along each side of the grid. A detail much smaller than a cell can be missed.
const NODES: usize = 68;

pub type Field<'a> = &'a dyn Fn(Point) -> Result<f64>;

/// Paints a function in bands. `levels` rise, each with the pen for its contour if that is drawn,
/// and `colors` has one more: for below the first level, and for from each level up.
pub fn bands(
    field: Field,
    window: Window,
    levels: &[(f64, Option<Pen>)],
    colors: &[RGBColor],
) -> Result<Vec<Shape>> {
    let value = |node| match is_rim(node) {
        true => Ok(f64::MIN),
        false => field(place(node, window)),
    };
    let values: Vec<f64> = (0..NODES * NODES).map(value).collect::<Result<_>>()?;
    let mut shapes = vec![Shape::Rectangle(window, colors[0].into())];
    let mut areas = Vec::new();
    for (level, &(height, pen)) in levels.iter().enumerate() {
        for path in contours(field, window, &values, height)? {
            if let Some(pen) = pen {
                let stretches = clip_path(&path, window).into_iter();
                shapes.extend(stretches.map(|stretch| Shape::Outline(stretch, pen)));
            }
            let area = signed_area(&path, window);
            // Outermost first leaves no seams. Where a jump makes contours coincide, the band that
            // is really inside comes last.
            let order = (-area.abs(), area.signum() * level as f64);
            let color = colors[level + usize::from(area > 0.0)];
            areas.push((order, Shape::Area(path, color.into())));
        }
    }
    areas.sort_by(|a, b| a.0.partial_cmp(&b.0).expect("areas are finite"));
    shapes.extend(areas.into_iter().map(|(_, shape)| shape));
    Ok(shapes)
}

/// The outermost ring of nodes counts as lower than every level, so every contour closes.
fn is_rim(node: usize) -> bool {
    let is_end = |step: usize| step == 0 || step == NODES - 1;
    is_end(node % NODES) || is_end(node / NODES)
}

fn place(node: usize, [[left, right], [low, high]]: Window) -> Point {
    let [x, y] = [node % NODES, node / NODES].map(|step| (step as f64 - 1.5) / (NODES - 4) as f64);
    [left + x * (right - left), low + y * (high - low)]
}

/// The closed paths along which the function, with these values at the nodes, crosses `height`.
fn contours(field: Field, window: Window, values: &[f64], height: f64) -> Result<Vec<Vec<Point>>> {
    // Halving finds the crossing even where the function jumps, so edges are not jagged.
    let crossing = |edge: [usize; 2]| {
        let mut ends = edge.map(|node| place(node, window));
        for _ in 0..if is_rim(edge[1]) { 0 } else { 6 } {
            let middle = between(ends[0], ends[1], 0.5);
            ends[usize::from(field(middle)? < height)] = middle;
        }
        Ok(between(ends[0], ends[1], 0.5))
    };
    let mut paths = Vec::new();
    let mut next = links(&|node| values[node] >= height);
    while let Some((start, mut edge)) = next.pop_first() {
        let mut path = vec![crossing(start)?, crossing(edge)?];
        while let Some(following) = next.remove(&edge) {
            edge = following;
            path.push(crossing(edge)?);
        }
        paths.push(path);
    }
    Ok(paths)
}

/// For each edge `[high node, low node]` of the grid, the next such edge along its contour,
/// going with the high side on the left.
fn links(is_high: &dyn Fn(usize) -> bool) -> BTreeMap<[usize; 2], [usize; 2]> {
    let mut next = BTreeMap::new();
    for cell in (0..NODES * (NODES - 1)).filter(|cell| cell % NODES < NODES - 1) {
        let corner = |nth: usize| cell + [0, 1, NODES + 1, NODES][nth % 4];
        for exit in (0..4).filter(|&nth| is_high(corner(nth)) && !is_high(corner(nth + 1))) {
            let entry = (exit + 2..).find(|&nth| is_high(corner(nth)));
            let entry = entry.expect("the exit's own corner is high");
            let edge = [corner(exit), corner(exit + 1)];
            next.insert(edge, [corner(entry), corner(entry - 1)]);
        }
    }
    next
}

/// Positive for an anticlockwise path. Measured in windows, so that it cannot overflow.
fn signed_area(path: &[Point], window: Window) -> f64 {
    let scaled = |at: Point| {
        [0, 1].map(|axis| (at[axis] - path[0][axis]) / (window[axis][1] - window[axis][0]))
    };
    let slice = |[ax, ay]: Point, [bx, by]: Point| ax * by - ay * bx;
    let slices = path.windows(2);
    slices
        .map(|ends| slice(scaled(ends[0]), scaled(ends[1])))
        .sum()
}
