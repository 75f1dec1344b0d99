//! Counting a text's lines, and cutting it between lines into a piece for each core.

use crate::cores;
use std::ops::Range;

/// Fewer bytes than this are not worth a thread.
pub(super) const MIN_PIECE: usize = 250_000;

pub(super) struct Piece {
    pub bytes: Range<usize>,
    pub line_breaks: usize,
    /// Only a file that is not text has one.
    pub has_nul: bool,
}

pub(super) fn pieces(text: &str) -> Vec<Piece> {
    let (count, mut start) = (cores::parts(text.len(), MIN_PIECE), 0);
    let cut = |nth: usize| {
        let near = text.len() / count * nth;
        let line_end = text.as_bytes()[near..].iter().position(|&b| b == b'\n');
        let end = line_end
            .filter(|_| nth < count)
            .map_or(text.len(), |end| near + end + 1);
        std::mem::replace(&mut start, end)..end
    };
    cores::map((1..=count).map(cut), |bytes| Piece {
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
