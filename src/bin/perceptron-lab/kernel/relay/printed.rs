//! What a cell prints, read from the tap's files and cut to a length that a browser can take.

use super::tap;
use crate::advice::stops;
use crate::files;
use crate::lesson::Lang;
use anyhow::Result;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// A cell that prints more than this is stopped.
pub const FLOOD_MEGABYTES: usize = 5;
const FLOOD_BYTES: usize = FLOOD_MEGABYTES * 1_000_000;
/// How much of its start and of its end a long output shows, in lines and in bytes.
const HEAD: (usize, usize) = (200, 20_000);
const TAIL: (usize, usize) = (10, 1_000);

/// The cell that installs the tap.
pub fn tap_cell(folder: &Path, lang: Lang) -> String {
    let source = include_str!("tap.rs");
    format!("{{ mod tap {{\n{source}\n}} tap::start({folder:?}, \"{lang}\").unwrap(); }};")
}

/// What befell a cell that compiled.
pub enum Mishap {
    /// With the report of the panic.
    Panic(String),
    /// Those that a check caught, or that were in other threads. The cell ran to its end.
    CaughtPanics(Vec<String>),
    /// A `?` ended it, with the error's words.
    Question(String),
}

/// Text to show, each with the name of its stream.
pub type Texts = Vec<(&'static str, String)>;

pub struct Printed {
    folder: PathBuf,
    streams: [Stream; 2],
    panics: Stream,
    lang: Lang,
}

impl Printed {
    /// Discards whatever was printed before now.
    pub fn begin(folder: &Path, lang: Lang) -> Result<Printed> {
        files::remove(&folder.join(tap::ENDING))?;
        let stream = |name| Stream::emptied(folder, name);
        Ok(Printed {
            folder: folder.to_owned(),
            streams: [stream(tap::STDOUT)?, stream(tap::STDERR)?],
            panics: stream(tap::PANIC)?,
            lang,
        })
    }

    /// Adds what evcxr itself has to say.
    pub fn add(&mut self, name: &str, text: &str) {
        let stream = &mut self.streams[usize::from(name == tap::STDERR)];
        stream.bytes.extend(text.bytes());
    }

    pub fn is_flood(&self) -> bool {
        self.streams.iter().any(|own| own.bytes.len() > FLOOD_BYTES)
    }

    /// The whole lines that had come by the previous call. The delay keeps back the words of a
    /// failed `?`, which come just before its marker and belong in an error.
    pub fn so_far(&mut self) -> Result<Texts> {
        let mut texts = Vec::new();
        for stream in &mut self.streams {
            if !self.folder.join(tap::ENDING).exists() {
                let unshown = &stream.bytes[stream.shown..];
                let unshown = &unshown[..unshown.len().min(2 * HEAD.1)];
                let last_line = unshown.iter().rposition(|&byte| byte == b'\n');
                let ready = last_line.map_or(0, |at| at + 1);
                let ready = if unshown.len() > HEAD.1 {
                    unshown.len()
                } else {
                    ready
                };
                texts.push((stream.name, stream.head(ready, self.lang)));
            }
            stream.read()?;
        }
        Ok(texts)
    }

    /// All that is still to be shown, once the cell has ended.
    pub fn finish(mut self) -> Result<(Texts, Option<Mishap>)> {
        let ending = files::read(&self.folder.join(tap::ENDING))?.unwrap_or_default();
        self.panics.read()?;
        let panics = String::from_utf8_lossy(&self.panics.bytes);
        let mut panics: Vec<String> = panics.split_terminator('\0').map(clipped).collect();
        self.streams.iter_mut().try_for_each(Stream::read)?;
        let stderr = &mut self.streams[1];
        let mishap = match str::from_utf8(&ending)? {
            tap::PANICKED => panics.pop().map(Mishap::Panic),
            tap::GAVE_UP => {
                let start = stderr.bytes.len().saturating_sub(HEAD.1).max(stderr.shown);
                let words = stderr.bytes.split_off(start);
                Some(Mishap::Question(String::from_utf8_lossy(&words).into()))
            }
            _ => (!panics.is_empty()).then_some(Mishap::CaughtPanics(panics)),
        };
        let rest = |stream: &mut Stream| (stream.name, stream.rest(self.lang));
        Ok((self.streams.iter_mut().map(rest).collect(), mishap))
    }
}

/// The start of a text that may be of any length.
pub fn clipped(text: &str) -> String {
    match text.floor_char_boundary(HEAD.1) {
        end if end < text.len() => format!("{} …", &text[..end]),
        _ => text.to_owned(),
    }
}

struct Stream {
    name: &'static str,
    file: File,
    bytes: Vec<u8>,
    shown: usize,
    is_cut: bool,
}

impl Stream {
    fn emptied(folder: &Path, name: &'static str) -> Result<Stream> {
        let file = files::lock_file(&folder.join(name))?;
        file.set_len(0)?;
        Ok(Stream {
            name,
            file,
            bytes: Vec::new(),
            shown: 0,
            is_cut: false,
        })
    }

    fn read(&mut self) -> Result<()> {
        let room = (2 * FLOOD_BYTES).saturating_sub(self.bytes.len());
        (&self.file)
            .take(room as u64)
            .read_to_end(&mut self.bytes)?;
        Ok(())
    }

    /// Up to `ready` more bytes, as far as they belong to the head.
    fn head(&mut self, ready: usize, lang: Lang) -> String {
        if self.is_cut || ready == 0 {
            return String::new();
        }
        let ready = &self.bytes[..self.shown + ready];
        let lines = ready[..ready.len().min(HEAD.1)].split_inclusive(|&byte| byte == b'\n');
        let end: usize = lines.take(HEAD.0).map(<[u8]>::len).sum();
        let text = String::from_utf8_lossy(&ready[self.shown..end]).into_owned();
        (self.shown, self.is_cut) = (end, end < ready.len());
        match self.is_cut {
            true => format!("{}\n{}\n", whole_characters(&text), stops::cut(lang)),
            false => text,
        }
    }

    fn rest(&mut self, lang: Lang) -> String {
        let head = self.head(self.bytes.len() - self.shown, lang);
        let start = self.bytes.len().saturating_sub(TAIL.1).max(self.shown);
        let end = String::from_utf8_lossy(&self.bytes[start..]);
        let lines: Vec<&str> = whole_characters(&end).split_inclusive('\n').collect();
        head + &lines[lines.len().saturating_sub(TAIL.0)..].concat()
    }
}

fn whole_characters(cut: &str) -> &str {
    cut.trim_matches(char::REPLACEMENT_CHARACTER)
}
