//! Several charts as one.

use super::chart::{Body, Chart};
use crate::error::{Error, require_count};

const MAX_PANELS: usize = 64;

/// Up to 64 charts as one, since a cell shows only one value. They share a legend where they can.
pub fn figure(charts: &[Chart]) -> Chart {
    let columns = match charts.len() {
        count @ ..=3 => count,
        4 => 2,
        5 | 6 | 9 => 3,
        _ => 4,
    };
    let charts = require_count("charts", charts.len(), MAX_PANELS).map(|()| charts.to_vec());
    Chart::new(charts.map(|charts| Body::Figure { charts, columns }))
}

impl Chart {
    /// How many of a figure's charts stand side by side.
    pub fn columns(&self, columns: usize) -> Chart {
        let mut chart = self.clone();
        chart.body = chart.body.and_then(|body| {
            let Body::Figure { charts, .. } = body else {
                return Err(Error::WrongChart { method: "columns" });
            };
            require_count("columns", columns, MAX_PANELS)?;
            let columns = columns.min(charts.len());
            Ok(Body::Figure { charts, columns })
        });
        chart
    }
}
