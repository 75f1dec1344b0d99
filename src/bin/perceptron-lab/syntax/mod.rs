//! Reading a cell as Rust, whether or not it compiles.

pub mod items;

use rustc_lexer::{LiteralKind, TokenKind};
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// In bytes, from the start of the cell.
    pub start: usize,
    /// How many brackets are open round it. A bracket itself stands outside its pair.
    pub depth: usize,
}

impl Token<'_> {
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn opens(&self) -> bool {
        ["(", "[", "{"].contains(&self.text)
    }

    pub fn closes(&self) -> bool {
        [")", "]", "}"].contains(&self.text)
    }

    pub fn is_word(&self) -> bool {
        self.kind == TokenKind::Ident
    }

    pub fn is_string(&self) -> bool {
        let TokenKind::Literal { kind, .. } = self.kind else {
            return false;
        };
        matches!(kind, LiteralKind::Str { .. } | LiteralKind::RawStr { .. })
    }

    pub fn is_quoted(&self) -> bool {
        let is_literal = matches!(self.kind, TokenKind::Literal { .. });
        is_literal && self.text.contains(['"', '\''])
    }

    /// Whether it is a string or a comment that runs on to the end of the cell.
    pub fn is_unclosed(&self) -> bool {
        use LiteralKind::{RawStr, Str};
        match self.kind {
            TokenKind::BlockComment { terminated }
            | TokenKind::Literal {
                kind: Str { terminated } | RawStr { terminated, .. },
                ..
            } => !terminated,
            _ => false,
        }
    }
}

/// The cell's tokens, without spaces, closed comments and the kernel's commands at its top.
pub fn tokens(cell: &str) -> Vec<Token<'_>> {
    let is_preamble = |line: &&str| {
        let line = line.trim_start();
        line.is_empty() || line.starts_with([':', '!']) || line.starts_with("//")
    };
    let preamble = cell.split_inclusive('\n').take_while(is_preamble);
    let (mut start, mut depth): (usize, usize) = (preamble.map(str::len).sum(), 0);
    let mut tokens = Vec::new();
    while start < cell.len() {
        let lexed = || rustc_lexer::first_token(&cell[start..]);
        let rustc_lexer::Token { kind, len } =
            single_quoted_text(cell, start).unwrap_or_else(lexed);
        let mut token = Token {
            kind,
            text: &cell[start..start + len],
            start,
            depth,
        };
        token.depth = depth.saturating_sub(token.closes().into());
        depth = token.depth + usize::from(token.opens());
        start += len;
        let comment = TokenKind::BlockComment { terminated: true };
        if ![TokenKind::Whitespace, TokenKind::LineComment, comment].contains(&kind) {
            tokens.push(token);
        }
    }
    tokens
}

/// Python's `'two words'` as one token. Rust would see a lifetime, and a quote that swallows code.
fn single_quoted_text(cell: &str, start: usize) -> Option<rustc_lexer::Token> {
    let line = cell[start..].strip_prefix('\'')?.lines().next()?;
    let (text, after) = line.split_once('\'')?;
    let is_value = cell[..start].trim_end().ends_with(['(', '[', ',', '=']);
    let is_text = !text.contains('\\') && !after.starts_with(char::is_alphanumeric);
    let (kind, len) = (LiteralKind::Char { terminated: true }, text.len() + 2);
    let kind = TokenKind::Literal {
        kind,
        suffix_start: len,
    };
    (is_value && is_text).then_some(rustc_lexer::Token { kind, len })
}

/// The functions, constants and types that a cell defines for later cells, or tries to.
pub fn defined(cell: &str) -> Vec<&str> {
    let keywords = ["fn", "def", "const", "static", "struct", "enum"];
    let names = |pair: &[Token]| {
        let is_name = pair[1].is_word() && !keywords.contains(&pair[1].text);
        pair[0].depth == 0 && keywords.contains(&pair[0].text) && is_name
    };
    let tokens = tokens(cell);
    let pairs = tokens.windows(2).filter(|pair| names(pair));
    pairs.map(|pair| pair[1].text).collect()
}

/// The variables that a cell leaves for later cells.
pub fn variables(cell: &str) -> Vec<Token<'_>> {
    let (mut variables, mut in_pattern) = (Vec::new(), false);
    for token in tokens(cell) {
        if token.depth == 0 && ["let", "=", ":", ";"].contains(&token.text) {
            in_pattern = token.text == "let";
        } else if in_pattern && token.is_word() && !["mut", "_"].contains(&token.text) {
            variables.push(token);
        }
    }
    variables
}

/// The names that code takes from its surroundings: no field, method or name that it gives itself.
pub fn mentioned(code: &str) -> Vec<&str> {
    let tokens = tokens(code);
    let before = |word: &Token| code[..word.start].trim_end();
    let is_own = |word: &&Token| {
        let after = &code[word.range().end..];
        let follows = |keyword| before(word).ends_with(keyword);
        follows("let") || follows("let mut") || after.starts_with(':') && !after.starts_with("::")
    };
    let words = || tokens.iter().filter(|token| token.is_word());
    let own: Vec<&str> = words().filter(is_own).map(|word| word.text).collect();
    let is_part = |word: &Token| {
        let before = before(word);
        before.ends_with("::") || before.ends_with('.') && !before.ends_with("..")
    };
    let free = words().filter(|word| !is_part(word) && !own.contains(&word.text));
    free.map(|word| word.text).collect()
}

#[cfg(test)]
mod tests {
    const CELL: &str = ":dep a\nstruct Line; // fn hidden() {\nimpl Line { fn at(x: f64) { let y = x; } }\n\
        let (mut low, 높이): (f64, f64) = span(0..top); const fn one() {}\nfit.predict(check::dot, low)";

    #[test]
    fn only_the_outermost_names_count() {
        assert_eq!(super::defined(CELL), ["Line", "one"]);
        let variables = super::variables(CELL).into_iter().map(|name| name.text);
        assert_eq!(Vec::from_iter(variables), ["low", "높이"]);
    }

    #[test]
    fn methods_paths_and_own_names_are_not_mentions() {
        let mentioned = super::mentioned(CELL);
        for name in ["span", "top", "fit", "check"] {
            assert!(mentioned.contains(&name), "{name}");
        }
        for name in ["predict", "dot", "x", "y", "hidden", "dep"] {
            assert!(!mentioned.contains(&name), "{name}");
        }
    }
}
