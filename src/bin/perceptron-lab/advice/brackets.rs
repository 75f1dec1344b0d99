//! Brackets and quotes that do not pair up. rustc finds these in evcxr's lines, far from the cause.

use crate::syntax::{Token, tokens};

/// The token to blame, and what is wrong with it in the words that slips/syntax.toml matches.
pub fn fault(cell: &str) -> Option<(Token<'_>, String)> {
    let tokens = tokens(cell);
    if let Some(&last) = tokens.iter().find(|token| token.is_unclosed()) {
        if !last.is_string() {
            return Some((last, "unclosed comment".into()));
        }
        // A missing quote turns every later string inside out.
        let runs_on = tokens
            .iter()
            .find(|token| token.is_string() && token.text.contains('\n'));
        return Some((*runs_on.unwrap_or(&last), "unclosed quote".into()));
    }
    let token = unpaired(cell, &tokens)?;
    if let Some(heading) = heading_without_brace(cell, &tokens, token) {
        return Some((heading, "no opening brace".into()));
    }
    let state = if token.opens() { "unclosed" } else { "spare" };
    Some((
        token,
        format!("{state} {} needs {}", token.text, partner(token.text)),
    ))
}

fn unpaired<'a>(cell: &str, tokens: &[Token<'a>]) -> Option<Token<'a>> {
    let count = |text: &str| tokens.iter().filter(|token| token.text == text).count();
    let outnumbers = |token: &Token| count(token.text) > count(partner(token.text));
    let (mut open, mut misaligned): (Vec<Token>, Option<Token>) = (Vec::new(), None);
    let mut unpaired = None;
    for &token in tokens
        .iter()
        .filter(|token| token.opens() || token.closes())
    {
        if token.opens() {
            open.push(token);
            continue;
        }
        match open.pop() {
            // The indentation shows which pair the learner meant.
            Some(opener) if partner(opener.text) == token.text => {
                if token.text == "}" && indent(cell, opener) != indent(cell, token) {
                    misaligned.get_or_insert(if outnumbers(&token) { token } else { opener });
                }
            }
            opener => {
                unpaired = opener
                    .filter(|own| outnumbers(own) || !outnumbers(&token))
                    .or(Some(token));
                break;
            }
        }
    }
    let unpaired = unpaired.or(open.pop())?;
    misaligned
        .filter(|own| own.text == unpaired.text)
        .or(Some(unpaired))
}

/// The `for`, `if` or the like that a spare `}` stands under, if no `{` follows it on its line.
fn heading_without_brace<'a>(cell: &str, tokens: &[Token<'a>], spare: Token) -> Option<Token<'a>> {
    let is_above = |own: &&Token| {
        own.start < line_start(cell, spare) && indent(cell, **own) <= indent(cell, spare)
    };
    let last = tokens
        .iter()
        .rfind(is_above)
        .filter(|last| spare.text == "}" && !["{", "}", ";"].contains(&last.text))?;
    let first = tokens
        .iter()
        .find(|own| own.start >= line_start(cell, *last) && own.text != "}")?;
    ["for", "if", "else", "while", "loop", "fn"]
        .contains(&first.text)
        .then_some(*first)
}

fn line_start(cell: &str, token: Token) -> usize {
    cell[..token.start].rfind('\n').map_or(0, |at| at + 1)
}

fn indent(cell: &str, token: Token) -> usize {
    let line = &cell[line_start(cell, token)..];
    line.len() - line.trim_start().len()
}

fn partner(bracket: &str) -> &'static str {
    match bracket {
        "(" => ")",
        ")" => "(",
        "[" => "]",
        "]" => "[",
        "{" => "}",
        _ => "{",
    }
}
