//! A record's bytes, as the readers see them.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};

use super::{Hints, Place};

/// A format is told by so many bytes.
const BEGINNING: usize = 4096;

pub(super) struct Source<'a> {
    /// Without a byte-order mark.
    pub bytes: Cow<'a, [u8]>,
    pub hints: Hints<'a>,
    /// Whether it was typed or sent as text, and is no file.
    pub is_typed: bool,
    /// Whether the bytes are known to be UTF-8, whatever they or the hints say.
    is_unicode: bool,
}

impl<'a> Source<'a> {
    pub fn of_file(bytes: &'a [u8], hints: Hints<'a>) -> Self {
        let is_unicode = Encoding::for_bom(bytes).is_some();
        let bytes = if is_unicode { UTF_8.decode(bytes).0.into_owned().into_bytes().into() } else { bytes.into() };
        Self { bytes, hints, is_typed: false, is_unicode }
    }

    pub fn of_text(text: &'a str, hints: Hints<'a>) -> Self {
        Self { bytes: text.trim_start_matches('\u{feff}').as_bytes().into(), hints, is_typed: true, is_unicode: true }
    }

    pub fn all(&self) -> Range<usize> {
        0..self.bytes.len()
    }

    /// `own` is the encoding that the file names, or that is usual in its format.
    pub fn decode<'b>(&self, bytes: &'b [u8], own: &'static Encoding) -> Cow<'b, str> {
        let encoding = if self.is_unicode { UTF_8 } else { self.hints.encoding.map_or(own, |asked| asked.0) };
        encoding.decode_without_bom_handling(bytes).0
    }

    /// The first few thousand bytes after any space.
    pub fn beginning(&self) -> Cow<'_, str> {
        let bytes = self.bytes.trim_ascii_start();
        self.decode(&bytes[..bytes.len().min(BEGINNING)], UTF_8)
    }

    /// The lines of a part that are not blank.
    pub fn lines(&self, part: Range<usize>) -> impl Iterator<Item = Line<'_>> {
        let lines = self.bytes[part.clone()].split_inclusive(|byte| b"\r\n".contains(byte));
        let placed = lines.scan(part.start, |offset, bytes| {
            let start = std::mem::replace(offset, *offset + bytes.len());
            Some(Line { start, text: self.decode(bytes.trim_ascii(), UTF_8) })
        });
        placed.filter(|line| !line.text.trim().is_empty())
    }

    /// The line of the byte at an offset.
    pub fn place(&self, offset: usize) -> Place {
        Place::Line(self.bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count() + 1)
    }

    /// The last line of a part that is not blank.
    pub fn last_place(&self, part: Range<usize>) -> Place {
        self.place(self.bytes[..part.end].trim_ascii_end().len())
    }

    /// The parts that start at these offsets.
    pub fn split_at(&self, starts: &[usize]) -> Vec<Range<usize>> {
        let ends = starts.iter().copied().skip(1).chain([self.bytes.len()]);
        starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
    }
}

pub(super) struct Line<'a> {
    /// Its offset in the source.
    pub start: usize,
    /// Without the space around it.
    pub text: Cow<'a, str>,
}
