//! The convex hull of points in the plane, by Andrew's monotone chain.

/// The hull's corners, anticlockwise, with the first repeated at the end.
pub(crate) fn convex_hull(mut points: Vec<[f64; 2]>) -> Vec<[f64; 2]> {
    points.sort_by(|a, b| a.partial_cmp(b).expect("points are finite"));
    // Scaled, so that products of huge or tiny coordinates keep their sign.
    let [width, height] = [0, 1].map(|axis| {
        let sizes = points.iter().map(|point| point[axis].abs());
        sizes.fold(f64::MIN_POSITIVE, f64::max)
    });
    let turns_left = |corners: [[f64; 2]; 3]| {
        let [a, b, c] = corners.map(|[x, y]| [x / width, y / height]);
        (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])
    };
    let mut hull = Vec::new();
    for _lower_then_upper in 0..2 {
        let start = hull.len();
        for &point in &points {
            while let [.., a, b] = hull[start..]
                && !turns_left([a, b, point])
            {
                hull.pop();
            }
            hull.push(point);
        }
        points.reverse();
    }
    hull.dedup();
    hull
}
