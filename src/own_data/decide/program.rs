//! The linear program: find the average of signed rows that is nearest to zero.
//!
//! If that average is zero, its rows show the hulls overlapping. If it is not, the program's dual
//! values are a separating direction.

use microlp::{ComparisonOp, OptimizationDirection, Problem};
use ndarray::{Array1, Array2, Axis, aview1};
use std::time::{Duration, Instant};

/// A guard against a solver that stalls; data within the limits takes a small part of it.
const PATIENCE: Duration = Duration::from_secs(60);
/// The solver cannot tell a smaller distance from zero.
const TOLERANCE: f64 = 1e-9;

/// What the solver suggests. None of it is checked yet.
pub(super) struct Proposal {
    pub direction: Vec<f64>,
    /// The rows that the solver was given, those with the most weight in the average first.
    pub rows: Vec<usize>,
}

struct Solution {
    distance: f64,
    direction: Array1<f64>,
    weights: Vec<f64>,
}

/// Starts from a few rows, and adds those that the direction gets wrong, until it gets none wrong.
pub(super) fn solve(signed: &Array2<f64>) -> Proposal {
    let deadline = Instant::now() + PATIENCE;
    let batch = 100 + 3 * signed.ncols();
    let step = signed.nrows().div_ceil(batch);
    let mut rows: Vec<usize> = (0..signed.nrows()).step_by(step).collect();
    let mut direction = Vec::new();
    while let Some(solution) = solve_for(signed, &rows, deadline) {
        direction = solution.direction.to_vec();
        let mut by_weight: Vec<(f64, usize)> = solution.weights.into_iter().zip(rows).collect();
        by_weight.sort_by(|a, b| b.0.total_cmp(&a.0));
        rows = by_weight.into_iter().map(|(_, row)| row).collect();
        if solution.distance < TOLERANCE {
            break;
        }

        let mut heights = signed.dot(&solution.direction);
        rows.iter().for_each(|&row| heights[row] = f64::INFINITY);
        let too_low = |&row: &usize| heights[row] < solution.distance / 2.0;
        let mut worst: Vec<usize> = (0..signed.nrows()).filter(too_low).collect();
        if worst.is_empty() {
            break;
        }
        worst.sort_by(|&a, &b| heights[a].total_cmp(&heights[b]));
        rows.extend(worst.into_iter().take(batch));
    }
    Proposal { direction, rows }
}

fn solve_for(signed: &Array2<f64>, rows: &[usize], deadline: Instant) -> Option<Solution> {
    const NOT_NEGATIVE: (f64, f64) = (0.0, f64::INFINITY);
    let mut problem = Problem::new(OptimizationDirection::Minimize);
    problem.set_time_limit(deadline.checked_duration_since(Instant::now())?);
    let weights: Vec<_> = rows
        .iter()
        .map(|_| problem.add_var(0.0, NOT_NEGATIVE))
        .collect();
    for column in signed.select(Axis(0), rows).columns() {
        // The average's distance from zero in this column, if below and if above.
        let gaps = [1.0, -1.0].map(|side| (problem.add_var(1.0, NOT_NEGATIVE), side));
        let terms = weights.iter().copied().zip(column.iter().copied());
        problem.add_constraint(terms.chain(gaps), ComparisonOp::Eq, 0.0);
    }
    let total = weights.iter().map(|&weight| (weight, 1.0));
    problem.add_constraint(total, ComparisonOp::Eq, 1.0);

    let solution = problem.solve().ok()?.into_solution().ok()?;
    Some(Solution {
        distance: solution.objective(),
        direction: -&aview1(&solution.duals()?[..signed.ncols()]),
        weights: weights.iter().map(|&w| solution.var_value(w)).collect(),
    })
}
