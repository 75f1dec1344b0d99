//! Layout. A document's size depends on its words, so parts are measured first and drawn later,
//! each on a drawing area of its own.

use super::style::units;
use super::svg::{Area, Drawn, document, tag};
use crate::language::Lang;
use std::rc::Rc;

/// Something to draw, and the pixels that it takes.
#[derive(Clone)]
pub struct Block {
    pub width: f64,
    pub height: f64,
    draw: Rc<dyn Fn(&Area) -> Drawn>,
}

impl Block {
    pub fn new(width: f64, height: f64, draw: impl Fn(&Area) -> Drawn + 'static) -> Block {
        Block {
            width,
            height,
            draw: Rc::new(draw),
        }
    }

    pub fn blank(width: f64, height: f64) -> Block {
        Block::new(width, height, |_| Ok(()))
    }

    /// One below another, centred.
    pub fn column(blocks: Vec<Block>) -> Block {
        let width = blocks.iter().map(|block| block.width).fold(0.0, f64::max);
        let height = blocks.iter().map(|block| block.height).sum();
        Block::new(width, height, move |area| {
            let mut top = 0.0;
            for block in &blocks {
                block.draw_at(area, (width - block.width) / 2.0, top)?;
                top += block.height;
            }
            Ok(())
        })
    }

    /// Side by side, level at the top.
    pub fn row(blocks: Vec<Block>) -> Block {
        let width = blocks.iter().map(|block| block.width).sum();
        let height = blocks.iter().map(|block| block.height).fold(0.0, f64::max);
        Block::new(width, height, move |area| {
            let mut left = 0.0;
            for block in &blocks {
                block.draw_at(area, left, 0.0)?;
                left += block.width;
            }
            Ok(())
        })
    }

    /// The same with room on its left.
    pub fn indented(self, room: f64) -> Block {
        Block::row(vec![Block::blank(room, 0.0), self])
    }

    /// The same in an SVG group of this class.
    pub fn grouped(self, class: &'static str) -> Block {
        Block::new(self.width, self.height, move |area| {
            tag(area, &format!("g class='{class}'"))?;
            (self.draw)(area)?;
            tag(area, "/g")
        })
    }

    fn draw_at(&self, area: &Area, left: f64, top: f64) -> Drawn {
        let size = (units(self.width), units(self.height));
        (self.draw)(&area.clone().shrink((units(left), units(top)), size))
    }

    pub fn svg(&self, alt: &str, lang: Lang) -> String {
        let draw = |area: &Area| self.draw_at(area, 0.0, 0.0);
        document([self.width, self.height], &draw, alt, lang)
    }
}
