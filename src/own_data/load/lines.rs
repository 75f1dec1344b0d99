//! Counting a text's lines, and cutting it between lines into pieces for the cores.

use crate::cores;
use std::ops::Range;

/// About this many bytes go to a core at a time.
const PIECE: usize = 500_000;

pub(super) struct Piece {
    pub bytes: Range<usize>,
    pub line_breaks: usize,
    /// Only a file that is not text has one.
    pub has_nul: bool,
}

pub(super) fn pieces(text: &str) -> Vec<Piece> {
    let cut = |start: usize| {
        let beyond = text.as_bytes().get(start + PIECE..).unwrap_or_default();
        let line_end = beyond.iter().position(|&byte| byte == b'\n');
        start..line_end.map_or(text.len(), |end| start + PIECE + end + 1)
    };
    let next = |last: &Range<usize>| (last.end < text.len()).then(|| cut(last.end));
    cores::map(std::iter::successors(Some(cut(0)), next), |bytes| Piece {
        line_breaks: line_breaks(&text[bytes.clone()]),
        has_nul: text[bytes.clone()].bytes().min() == Some(0),
        bytes,
    })
}

/// The line, from 1, of the byte at `offset`.
pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + line_breaks(&text[..offset])
}

/// The number of line ends, whether they are LF, CRLF or CR.
pub(super) fn line_breaks(text: &str) -> usize {
    let (bytes, next) = (
        text.as_bytes(),
        text.as_bytes().get(1..).unwrap_or_default(),
    );
    let ends_line = |(&a, &b): (&u8, &u8)| u8::from((a == b'\n') | (a == b'\r') & (b != b'\n'));
    // Sums that fit in a byte let the processor count many bytes at once.
    let count = |(a, b): (&[u8], &[u8])| a.iter().zip(b).map(ends_line).fold(0, u8::wrapping_add);
    let counts = bytes.chunks(224).zip(next.chunks(224)).map(count);
    counts.map(usize::from).sum::<usize>() + usize::from(text.ends_with(['\n', '\r']))
}
