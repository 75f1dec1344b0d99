//! Text: its font, its width, and lines of it.

use super::block::Block;
use super::style::{INK, units};
use crate::view::words::printable;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{IntoFont, TextStyle};

/// Text sizes and the distance between lines, in pixels.
pub const TEXT: f64 = 17.0;
pub const SMALL_TEXT: f64 = 15.0;
pub const TITLE_TEXT: f64 = 19.0;
pub const LINE_HEIGHT: f64 = 24.0;

/// Text of this size, centred on its position.
pub fn font(size: f64) -> TextStyle<'static> {
    // plotters divides a font's size by 1.24.
    let font = ("sans-serif", f64::from(units(size)) * 1.24).into_font();
    font.color(&INK).pos(Pos::new(HPos::Center, VPos::Center))
}

/// The browser picks the font, so this allows for a wide one. plotters' own estimate counts
/// bytes, which makes Korean far too wide.
pub fn text_width(text: &str, size: f64) -> f64 {
    let ems = |c: char| match c {
        'i' | 'j' | 'l' | ' ' | '.' | ',' | ':' | '\'' => 0.32,
        'f' | 'r' | 't' | 'I' | '(' | ')' | '-' => 0.41,
        'm' | 'w' | 'M' | 'W' | '%' | '@' | '\u{1100}'.. => 1.0,
        'A'..='Z' | '=' | '+' | '<' | '>' | '&' | '#' => 0.8,
        _ => 0.64,
    };
    size * text.chars().map(ems).sum::<f64>()
}

/// A user's text made fit to draw: printable, and cut with an ellipsis if wider than `room`.
pub fn fitted(text: &str, size: f64, room: f64) -> String {
    let text = printable(text);
    if text_width(&text, size) <= room {
        return text;
    }
    let fits =
        |&(end, c): &(usize, char)| text_width(&text[..end + c.len_utf8()], size) + size <= room;
    let kept = text.char_indices().take_while(fits).map(|(_, c)| c);
    kept.chain(['…']).collect()
}

/// One line, at most `room` wide. It keeps to the left or the centre if the font is narrower.
pub fn line(text: &str, size: f64, room: f64, align: HPos) -> Block {
    let text = fitted(text, size, room);
    let width = text_width(&text, size);
    let x = match align {
        HPos::Left => 0.0,
        _ => width / 2.0,
    };
    Block::new(width, LINE_HEIGHT, move |area| {
        let style = font(size).pos(Pos::new(align, VPos::Center));
        area.draw_text(&text, &style, (units(x), units(LINE_HEIGHT / 2.0)))
    })
}

/// Centred lines, broken between words to fit the width.
pub fn paragraph(text: &str, size: f64, width: f64) -> Block {
    let room = width - 12.0;
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace().take(100) {
        match lines.last_mut() {
            Some(line) if text_width(&format!("{line} {word}"), size) <= room => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    let centred = |text: &String| line(text, size, room, HPos::Center);
    Block::column(lines.iter().map(centred).collect())
}
