//! The part of a cell that defines things.

use super::{Token, tokens};
use std::ops::Range;

const KEYWORDS: [&str; 11] = [
    "const",
    "enum",
    "fn",
    "impl",
    "macro_rules",
    "mod",
    "static",
    "struct",
    "trait",
    "type",
    "use",
];

/// The cell's items, without its statements and the kernel's commands. A cell whose brackets or
/// quotes do not match is kept whole, so that the compiler says what is wrong with it.
pub fn text(cell: &str) -> String {
    let tokens = tokens(cell);
    let count = |is: fn(&Token) -> bool| tokens.iter().filter(|token| is(token)).count();
    if count(|token| token.opens()) != count(|token| token.closes())
        || tokens.iter().any(Token::is_unclosed)
    {
        return cell[tokens[0].start..].to_owned();
    }
    let items: Vec<&str> = ranges(cell).into_iter().map(|item| &cell[item]).collect();
    items.join("\n\n")
}

/// Where the cell's items are.
pub fn ranges(cell: &str) -> Vec<Range<usize>> {
    let mut outer = tokens(cell);
    outer.retain(|token| token.depth == 0);
    let (mut items, mut rest) = (Vec::new(), outer.as_slice());
    while let [first, ..] = rest {
        let before = cell[..first.start].trim_end_matches([' ', '\t']);
        let may_start = before.is_empty() || before.ends_with(['\n', ';', '}', '/']);
        let length = item_length(rest).filter(|_| may_start);
        if let Some(length) = length {
            items.push(first.start..rest[length - 1].range().end);
        }
        rest = &rest[length.unwrap_or(1)..];
    }
    items
}

/// How many of the tokens belong to the item that they start with, if they start with one.
fn item_length(tokens: &[Token]) -> Option<usize> {
    let lead_ins = ["#", "[", "]", "pub", "(", ")", "unsafe"];
    let mut words = tokens.iter().map(|token| token.text);
    let keyword = words.find(|word| !lead_ins.contains(word))?;
    if !KEYWORDS.contains(&keyword) || tokens[0].opens() {
        return None;
    }
    let is_value = ["const", "static", "type", "use"].contains(&keyword);
    let needs_semicolon = is_value && words.next() != Some("fn");
    let ends = |token: &Token| token.text == ";" || !needs_semicolon && token.text == "}";
    let end = tokens.iter().position(ends);
    Some(end.map_or(tokens.len(), |end| end + 1))
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    const ITEMS: [&str; 10] = [
        "fn plain(x: &[f64; 2]) -> f64 {\n    x[0] // 닫지 않은 { 괄호\n}",
        "#[allow(unused)] // a \" in a comment\npub(crate) fn marked<'a>(x: &'a str) {}",
        "const ANSWERS: [char; 3] = ['}', '\\'', '가'];",
        "const fn early() -> usize { 'outer: loop { break 'outer 1 } }",
        "const ORIGIN: Point = Point { x: 0.0 };",
        "#[derive(Clone)]\nstruct Pair(f64, f64);",
        "impl Pair { fn text() -> &'static str { \"}\\\"\" } }",
        "fn raw() -> &'static str { r#\"\"}\\\"# /* /* } */ } */ }",
        "use std::{f64::consts::E, fmt};",
        "macro_rules! twice { ($x:expr) => { 2.0 * $x }; }",
    ];
    const STATEMENTS: [&str; 7] = [
        "let rule: fn(f64) -> f64 = plain;",
        "loop { fn inner() {} }",
        "println!(\"\nfn not_one() {{}}\");",
        "#[allow(unused)]\nlet x = Point { x: 1.0 };",
        "train(&data, 1.0, 10)",
        "// fn commented_out() {",
        "/* const OLD: u8 = 1; */",
    ];

    #[test]
    fn any_mix_of_items_and_statements_gives_exactly_the_items() {
        for seed in 0..500 {
            let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
            let (mut cell, mut items) = (String::from(":clear\n!echo it's (\n"), Vec::new());
            for _ in 0..random.random_range(0..8) {
                let pick = random.random_range(0..ITEMS.len() + STATEMENTS.len());
                items.extend(ITEMS.get(pick));
                cell += ITEMS.iter().chain(&STATEMENTS).nth(pick).unwrap();
                cell += "\n";
            }
            let items: Vec<&str> = items;
            assert_eq!(super::text(&cell), items.join("\n\n"), "in:\n{cell}");
        }
    }

    #[test]
    fn a_cell_cut_off_anywhere_keeps_its_first_item() {
        let cell = ITEMS.join("\n");
        for (end, _) in cell.char_indices().skip(ITEMS[0].len()) {
            assert!(super::text(&cell[..end]).starts_with(ITEMS[0]));
        }
        assert_eq!(super::text(":vars\nfn open() {"), "fn open() {");
    }
}
