//! The shortest `w` with `row · w >= 1` for every signed row. Its margin, `1 / |w|`, is the widest.
//!
//! This is Goldfarb and Idnani's method: keep the rows that touch the margin, take in the row that
//! is furthest inside it, and let go of any row that then stops pushing. `w` only ever grows, and
//! is at each step the shortest for the rows kept, so it never overshoots the answer.

use super::basis::Basis;
use super::signed::length;
use ndarray::{Array1, Array2, ArrayView1};

/// If it cannot finish, it gives the rows that seem to contradict each other.
pub(super) fn solve(signed: &Array2<f64>) -> Result<Array1<f64>, Vec<usize>> {
    let mut search = Search {
        w: Array1::zeros(signed.ncols()),
        basis: Basis::default(),
        touching: Vec::new(),
    };
    // Data sets take a few steps for each dimension.
    for _ in 0..200 + 30 * signed.ncols() {
        let mut heights = signed.dot(&search.w);
        for &(row, _) in &search.touching {
            heights[row] = 1.0;
        }
        let (row, &lowest) = heights
            .iter()
            .enumerate()
            .min_by(|a, b| a.1.total_cmp(b.1))
            .expect("a data set has rows");
        let rounding = 4.0 * f64::EPSILON * signed.row(row).abs().dot(&search.w.abs());
        if lowest >= 1.0 - rounding.max(1e-12) {
            return Ok(search.w);
        }
        if search.take_in(row, signed.row(row)).is_none() {
            let touching = search.touching.iter().map(|&(row, _)| row);
            return Err([row].into_iter().chain(touching).collect());
        }
    }
    Err(Vec::new())
}

struct Search {
    w: Array1<f64>,
    /// The touching rows as vectors.
    basis: Basis,
    /// Each touching row, and how hard it pushes: `w` is the sum of these rows times their pushes.
    touching: Vec<(usize, f64)>,
}

impl Search {
    /// `None` if no step can bring the row out to the margin.
    fn take_in(&mut self, row: usize, vector: ArrayView1<f64>) -> Option<()> {
        let mut push = 0.0;
        loop {
            let parts = self.basis.split(vector);
            let relief = self.basis.amounts(&parts);
            let to_reach = (1.0 - vector.dot(&self.w)).max(0.0) / length(&parts.rest).powi(2);
            let to_release = (0..relief.len())
                .filter(|&at| relief[at] > 0.0)
                .map(|at| (at, self.touching[at].1 / relief[at]))
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .filter(|&(_, step)| step < to_reach);
            let step = to_release.map_or(to_reach, |(_, step)| step);
            if !step.is_finite() {
                return None;
            }

            self.w.scaled_add(step, &parts.rest);
            push += step;
            for ((_, other_push), relief) in self.touching.iter_mut().zip(relief) {
                *other_push = (*other_push - step * relief).max(0.0);
            }
            let Some((released, _)) = to_release else {
                self.basis.push(parts);
                self.touching.push((row, push));
                return Some(());
            };
            self.basis.remove(released);
            self.touching.remove(released);
        }
    }
}
