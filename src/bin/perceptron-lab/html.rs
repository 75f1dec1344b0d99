//! Putting text into a page.

/// The text as it must be written between tags, or in a quoted attribute, to stay text.
pub fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    text.replace('"', "&quot;")
}
