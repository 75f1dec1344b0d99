//! A drawing with its title, legend and notes, alone or in a grid.

use super::block::Block;
use super::legend::{Key, agree, legend};
use super::text::{SMALL_TEXT, TITLE_TEXT, paragraph};
use crate::language::{Lang, Text, text};
use crate::view::words::{in_each_language, sentences};

pub struct Panel {
    pub title: Text,
    pub drawing: Block,
    /// How much wider the drawing's left margin is than its right.
    pub inset: f64,
    pub keys: Vec<Key>,
    pub notes: Vec<Text>,
    /// The sentences of the alt text, between the title and the notes.
    pub facts: Vec<Text>,
}

impl Panel {
    pub fn new(drawing: Block, facts: Vec<Text>, notes: Vec<Text>) -> Panel {
        Panel {
            title: Text::default(),
            drawing,
            inset: 0.0,
            keys: Vec::new(),
            notes,
            facts,
        }
    }

    /// The panels in rows, under one legend where they agree.
    pub fn grid(mut panels: Vec<Panel>, columns: usize, notes: Vec<Text>, lang: Lang) -> Panel {
        let mut keys: Vec<Key> = panels.iter().flat_map(|panel| panel.keys.clone()).collect();
        match agree(&keys) {
            true => panels.iter_mut().for_each(|panel| panel.keys.clear()),
            false => keys.clear(),
        }
        let width = |column: usize| {
            let panels = panels.iter().skip(column).step_by(columns);
            panels.map(|panel| panel.drawing.width).fold(0.0, f64::max)
        };
        let row = |panels: &[Panel]| {
            let headings = panels.iter().map(|panel| panel.heading(lang).height);
            let tallest = headings.fold(0.0, f64::max);
            let cell = |column: usize| {
                let block = panels.get(column).map(|panel| panel.block(tallest, lang));
                let block = block.unwrap_or(Block::blank(0.0, 0.0));
                let room = width(column) - block.width;
                block.indented(room)
            };
            Block::row((0..columns).map(cell).collect())
        };
        let drawing = Block::column(panels.chunks(columns).map(row).collect());
        let facts = panels.iter().flat_map(Panel::all_facts).collect();
        Panel {
            keys,
            ..Panel::new(drawing, facts, notes)
        }
    }

    /// The SVG document and its alt text.
    pub fn finish(&self, lang: Lang) -> (String, String) {
        let alt = sentences(&self.all_facts(), lang);
        let whole = Block::column(vec![self.block(0.0, lang), Block::blank(0.0, 6.0)]);
        (whole.svg(&alt, lang), alt)
    }

    fn all_facts(&self) -> Vec<Text> {
        [std::slice::from_ref(&self.title), &self.facts, &self.notes].concat()
    }

    /// The title, centred over the plot.
    fn heading(&self, lang: Lang) -> Block {
        let (title, width) = (self.title.get(lang), self.drawing.width - self.inset);
        let size = match width {
            ..220.0 => SMALL_TEXT,
            _ => TITLE_TEXT,
        };
        let above = Block::blank(width, if title.is_empty() { 0.0 } else { 8.0 });
        Block::column(vec![above, paragraph(title, size, width)]).indented(self.inset)
    }

    /// Everything, with the drawing at least `top` pixels down.
    fn block(&self, top: f64, lang: Lang) -> Block {
        let width = self.drawing.width;
        let heading = Block::row(vec![self.heading(lang), Block::blank(0.0, top)]);
        let mut parts = vec![heading, self.drawing.clone(), legend(&self.keys, width)];
        let note = |note: &Text| paragraph(note.get(lang), SMALL_TEXT, width);
        parts.extend(self.notes.iter().map(note));
        Block::column(parts)
    }
}

/// Takes the panels' notes: once each if all have it, and otherwise with the panel's name.
pub fn gather_notes(panels: &mut [Panel]) -> Vec<Text> {
    let mut common = panels[0].notes.clone();
    common.retain(|note| panels.iter().all(|panel| panel.notes.contains(note)));
    let mut notes = common.clone();
    for (number, panel) in (1..).zip(panels) {
        let name = match panel.title == Text::default() {
            true => text!("chart {number}", "그림 {number}"),
            false => panel.title.clone(),
        };
        for note in panel.notes.drain(..).filter(|note| !common.contains(note)) {
            let named = |lang| format!("[{}] {}", name.get(lang), note.get(lang));
            notes.push(in_each_language(&named));
        }
    }
    notes
}
