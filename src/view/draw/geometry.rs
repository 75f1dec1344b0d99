//! Clipping and simplifying shapes. plotters would move a point that is off the plot to the edge,
//! which changes a line's slope.

pub type Point = [f64; 2];

/// The lower and upper end on each axis.
pub type Window = [[f64; 2]; 2];

pub fn corners([[left, right], [low, high]]: Window) -> [Point; 4] {
    [[left, low], [right, low], [right, high], [left, high]]
}

pub fn contains(window: Window, point: Point) -> bool {
    (0..2).all(|axis| (window[axis][0]..=window[axis][1]).contains(&point[axis]))
}

pub fn between(a: Point, b: Point, share: f64) -> Point {
    [0, 1].map(|axis| a[axis] + share * (b[axis] - a[axis]))
}

pub fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

pub fn distance_to_segment(point: Point, a: Point, b: Point) -> f64 {
    let along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]);
    let share = along / distance(a, b).powi(2).max(f64::MIN_POSITIVE);
    distance(point, between(a, b, share.clamp(0.0, 1.0)))
}

/// The points at which `normal · point + offset` is 0. The normal has length 1, or is 0 for a line
/// that lies nowhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub normal: Point,
    pub offset: f64,
}

impl Line {
    /// The distance of a point, which is positive on the side that the normal points to.
    fn distance(self, [x, y]: Point) -> f64 {
        self.normal[0] * x + self.normal[1] * y + self.offset
    }

    /// The same line, facing the other way.
    pub fn reversed(self) -> Line {
        let (normal, offset) = (self.normal.map(|part| -part), -self.offset);
        Line { normal, offset }
    }

    /// The parallel line this far behind it.
    pub fn moved_back(self, gap: f64) -> Line {
        let offset = self.offset + gap;
        Line { offset, ..self }
    }

    /// Where the segment passes from one side to the other, measured from the nearer end.
    fn crossing(self, a: Point, b: Point) -> Option<Point> {
        let (at_a, at_b) = (self.distance(a), self.distance(b));
        if at_a.abs() > at_b.abs() {
            return self.crossing(b, a);
        }
        (at_a.min(at_b) < 0.0 && at_a.max(at_b) > 0.0).then(|| between(a, b, at_a / (at_a - at_b)))
    }

    /// The part of a polygon that is not behind the line.
    pub fn clip(self, polygon: &[Point]) -> Vec<Point> {
        let mut kept = Vec::new();
        for (&a, &b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            kept.extend((self.distance(a) >= 0.0).then_some(a));
            kept.extend(self.crossing(a, b));
        }
        kept
    }

    /// Its two ends in the window, if it passes through.
    pub fn ends(self, window: Window) -> Option<[Point; 2]> {
        let corners = corners(window);
        let mut ends = (0..4).filter_map(|at| match self.distance(corners[at]) {
            0.0 => Some(corners[at]),
            _ => self.crossing(corners[at], corners[(at + 1) % 4]),
        });
        Some([ends.next()?, ends.next()?])
    }
}

pub fn clip_polygon(polygon: &[Point], [[left, right], [low, high]]: Window) -> Vec<Point> {
    let normals = [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]];
    let mut polygon = polygon.to_vec();
    for (normal, offset) in normals.into_iter().zip([-left, right, -low, high]) {
        polygon = Line { normal, offset }.clip(&polygon);
    }
    polygon
}

/// The stretches of a path that lie in the window.
pub fn clip_path(path: &[Point], window: Window) -> Vec<Vec<Point>> {
    let mut stretches: Vec<Vec<Point>> = Vec::new();
    for pair in path.windows(2) {
        // A segment is a polygon that goes there and back, so its ends may come out twice.
        let mut inside = clip_polygon(pair, window);
        inside.sort_by(|a, b| distance(*a, pair[0]).total_cmp(&distance(*b, pair[0])));
        let [from, .., to] = inside[..] else { continue };
        match stretches.last_mut() {
            Some(stretch) if stretch.last() == Some(&from) => stretch.push(to),
            _ => stretches.push(vec![from, to]),
        }
    }
    stretches
}

/// Drops the points that move a path by too little to see (Douglas and Peucker).
pub fn simplify(path: &[Point], pixel: &dyn Fn(Point) -> Point) -> Vec<Point> {
    let &[first, ref middle @ .., last] = path else {
        return path.to_vec();
    };
    let (from, to) = (pixel(first), pixel(last));
    let gap = |&at: &Point| distance_to_segment(pixel(at), from, to);
    let gaps = (1..).zip(middle.iter().map(gap));
    match gaps.max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((at, gap)) if gap > 0.3 => {
            let rest = simplify(&path[at..], pixel);
            [&simplify(&path[..=at], pixel), &rest[1..]].concat()
        }
        _ => vec![first, last],
    }
}

/// Keeps the two ends, the lowest and the highest point of each stretch, so no spike is lost.
pub fn thin(mut points: Vec<Point>, pixels_across: &dyn Fn(Point) -> f64) -> Vec<Point> {
    const ENOUGH: usize = 1200;
    let extremes = |stretch: &[Point]| {
        let by_height = |a: &usize, b: &usize| stretch[*a][1].total_cmp(&stretch[*b][1]);
        let (all, last) = (0..stretch.len(), stretch.len() - 1);
        let (low, high) = (all.clone().min_by(by_height), all.max_by(by_height));
        let mut kept: Vec<usize> = [0, last].into_iter().chain(low).chain(high).collect();
        kept.sort();
        kept.dedup();
        Vec::from_iter(kept.into_iter().map(|index| stretch[index]))
    };
    if points.len() > ENOUGH {
        let column = |point: &Point| (pixels_across(*point) / 2.0) as i32;
        let columns = points.chunk_by(|a, b| column(a) == column(b));
        points = columns.flat_map(extremes).collect();
    }
    // A path that swings from side to side has no long stretch in any column.
    if points.len() > ENOUGH {
        let stretches = points.chunks(points.len().div_ceil(ENOUGH / 4));
        points = stretches.flat_map(extremes).collect();
    }
    points
}
