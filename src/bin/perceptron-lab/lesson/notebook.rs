//! Reading and writing Jupyter's notebook format.

use serde_json::{Value, json};
use std::path::Path;

pub fn read(path: &Path) -> Option<Value> {
    serde_json::from_slice(&std::fs::read(path).ok()?).ok()
}

pub fn cells(notebook: &Value) -> &[Value] {
    notebook["cells"].as_array().map_or(&[], Vec::as_slice)
}

pub fn code_cells(notebook: &Value) -> impl Iterator<Item = &Value> {
    cells(notebook)
        .iter()
        .filter(|cell| cell["cell_type"] == "code")
}

pub fn outputs(cell: &Value) -> &[Value] {
    cell["outputs"].as_array().map_or(&[], Vec::as_slice)
}

pub fn has_tag(cell: &Value, tag: &str) -> bool {
    cell["metadata"]["tags"]
        .as_array()
        .is_some_and(|tags| tags.contains(&tag.into()))
}

pub fn source(cell: &Value) -> String {
    joined(&cell["source"])
}

pub fn html(cell: &Value) -> String {
    outputs(cell)
        .iter()
        .map(|output| joined(&output["data"]["text/html"]))
        .collect()
}

/// Everything that the cell printed or showed, as plain text.
pub fn printed(cell: &Value) -> String {
    let text = |output: &Value| joined(&output["text"]) + &joined(&output["data"]["text/plain"]);
    outputs(cell).iter().map(text).collect()
}

/// The format keeps text as one string or as a list of lines.
pub fn joined(text: &Value) -> String {
    match text {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        text => text.as_str().unwrap_or_default().to_owned(),
    }
}

pub fn lines(text: &str) -> Value {
    text.split_inclusive('\n').collect()
}

/// Joins each cell's printed text into one output, however the kernel happened to divide it.
pub fn settle_outputs(notebook: &mut Value) {
    let cells = notebook["cells"].as_array_mut().into_iter().flatten();
    for cell in cells.filter(|cell| cell["cell_type"] == "code") {
        let (printed, mut rest): (Vec<Value>, Vec<Value>) = outputs(cell)
            .iter()
            .cloned()
            .partition(|output| output["name"] == "stdout");
        if !printed.is_empty() {
            let text: String = printed
                .iter()
                .map(|output| joined(&output["text"]))
                .collect();
            rest.insert(
                0,
                json!({"output_type": "stream", "name": "stdout", "text": lines(&text)}),
            );
        }
        cell["outputs"] = rest.into();
    }
}

pub fn to_text(notebook: &Value) -> String {
    format!("{notebook:#}\n")
}
