//! One plotters document a chart, and the few tags that its SVG backend cannot write.

use super::style::units;
use crate::language::Lang;
use crate::view::words::escape;
use plotters::coord::Shift;
use plotters::prelude::*;

pub type Area<'svg> = DrawingArea<SVGBackend<'svg>, Shift>;
pub type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// Starts a text that stands in for a tag. `printable` keeps it out of every real text.
const STAND_IN: char = '\u{1}';

/// Puts `<{tag}>` into the document. plotters has no groups, and its own dashed line is an element
/// a dash, which is too large for a replay.
pub fn tag(area: &Area, tag: &str) -> Drawn {
    let style = TextStyle::from(("sans-serif", 0));
    area.draw_text(&format!("{STAND_IN}{tag}"), &style, (0, 0))
}

/// What `draw` draws on an opaque background of this size in pixels.
pub fn document(size: [f64; 2], draw: &dyn Fn(&Area) -> Drawn, alt: &str, lang: Lang) -> String {
    let [width, height] = size.map(f64::ceil);
    let (right, bottom) = (units(width) as u32, units(height) as u32);
    let mut svg = String::new();
    let root = SVGBackend::with_string(&mut svg, (right, bottom)).into_drawing_area();
    let drawn = root.fill(&WHITE).and_then(|()| draw(&root));
    drawn.expect("writing to a string cannot fail");
    drop(root);

    // plotters' opening tag has no place for a language, or for a size other than its units.
    let (_, content) = svg.split_once('\n').unwrap_or_default();
    let lang = if lang == Lang::Ko { "ko" } else { "en" };
    let (alt, content) = (escape(alt), with_tags(content));
    // Single quotes need no backslashes in a script or in a notebook's JSON.
    let mut content = content.replace('"', "'");
    for default in [" opacity='1'", " stroke='none'"] {
        content = content.replace(default, "");
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' xml:lang='{lang}' role='img' width='{width}' \
         height='{height}' viewBox='0 0 {right} {bottom}' stroke-linejoin='round'>\
         <desc>{alt}</desc>\n{content}"
    )
}

/// Replaces each stand-in's `<text>` element with its tag.
fn with_tags(mut rest: &str) -> String {
    let mut svg = String::with_capacity(rest.len());
    while let Some((before, after)) = rest.split_once(STAND_IN) {
        let tag;
        (tag, rest) = after.split_once("\n</text>\n").unwrap_or_default();
        svg += before.rsplit_once("<text").unwrap_or_default().0;
        svg += &format!("<{}>", tag.replace("&apos;", "'"));
    }
    svg + rest
}
