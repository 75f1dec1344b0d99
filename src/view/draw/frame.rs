//! A plot's frame: plotters' chart, with its mesh, ticks and the names of its axes.

use super::axis::{Axis, Scale};
use super::block::Block;
use super::geometry::{Point, Window, corners};
use super::style::{GREY, INK, Pen, units};
use super::svg::{Drawn, tag};
use super::text::{LINE_HEIGHT, SMALL_TEXT, TEXT, fitted, font, text_width};
use crate::language::Lang;
use plotters::prelude::*;

pub type Context<'svg> = ChartContext<'svg, SVGBackend<'svg>, Cartesian2d<Scale, Scale>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    BelowMesh,
    AboveMesh,
}

/// The window of positions that a plot shows, and its size in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub window: Window,
    pub size: Point,
}

impl Frame {
    /// Pixels from the plot's bottom left corner, up to its edges.
    pub fn pixel(&self, point: Point) -> Point {
        [0, 1].map(|axis| {
            let [low, high] = self.window[axis];
            ((point[axis] - low) / (high - low)).clamp(0.0, 1.0) * self.size[axis]
        })
    }

    /// What `paint` draws, on axes. Also tells how much wider the left margin is than the right.
    pub fn on_axes(
        &self,
        axes: &[Axis; 2],
        lang: Lang,
        paint: impl Fn(&mut Context, Depth) -> Drawn + 'static,
    ) -> (Block, f64) {
        let [width, height] = self.size;
        let scale = |axis: usize, ticks| axes[axis].scale(self.window[axis], ticks as usize, lang);
        let fitting = width / (widest_label(&scale(0, 8.0)) + 20.0);
        let mut across = scale(0, fitting.clamp(3.0, 10.0));
        let up = scale(1, (height / 40.0).max(4.0));
        let room = width / across.ticks.len() as f64;
        let left = widest_label(&up) + LINE_HEIGHT + 16.0;
        let right = (widest_label(&across).min(room) / 2.0).max(16.0);
        if !axes[0].categories.is_empty() {
            for (_, label) in &mut across.ticks {
                *label = fitted(label, SMALL_TEXT, room);
            }
        }
        let names = [0, 1].map(|at| fitted(axes[at].name.get(lang), TEXT, self.size[at] + 24.0));
        let [a, b, c, d] = corners(self.window).map(<(f64, f64)>::from);

        let block = Block::new(left + width + right, height + 64.0, move |area| {
            let mut chart = ChartBuilder::on(area)
                .margin_left(units(7.0))
                .margin_top(units(12.0))
                // plotters leaves out a plot's last unit, which would make equal scales differ.
                .margin_bottom(units(7.0) - 1)
                .margin_right(units(right) - 1)
                .x_label_area_size(units(45.0))
                .y_label_area_size(units(left - 7.0))
                .build_cartesian_2d(across.clone(), up.clone())?;
            paint(&mut chart, Depth::BelowMesh)?;
            tag(area, "g class='axes'")?;
            chart
                .configure_mesh()
                .x_labels(across.ticks.len())
                .y_labels(up.ticks.len())
                .x_label_formatter(&|&at| across.label(at))
                .y_label_formatter(&|&at| up.label(at))
                .label_style(font(SMALL_TEXT))
                .x_desc(&names[0])
                .y_desc(&names[1])
                .axis_desc_style(font(TEXT))
                .max_light_lines(0)
                .bold_line_style(INK.mix(0.09).stroke_width(units(1.0) as u32))
                // A border takes the place of the axes' lines. The marks still space the labels.
                .axis_style(TRANSPARENT)
                .set_all_tick_mark_size(units(3.5))
                .draw()?;
            let border = Pen::solid(GREY, 1.0).style();
            chart.draw_series(LineSeries::new([a, b, c, d, a], border))?;
            tag(area, "/g")?;
            paint(&mut chart, Depth::AboveMesh)
        });
        (block, (left - right).max(0.0))
    }
}

fn widest_label(scale: &Scale) -> f64 {
    let width = |(_, label): &(f64, String)| text_width(label, SMALL_TEXT);
    scale.ticks.iter().map(width).fold(0.0, f64::max)
}
