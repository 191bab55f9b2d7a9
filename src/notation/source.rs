//! A record's bytes, as the readers see them.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};

use super::{Hints, Place};

/// A format is told by so many bytes.
const BEGINNING: usize = 4096;

/// In bytes, of one game in a format without variations. No more of a line is looked at, since reading text takes many
/// times its length in memory.
pub(super) const LONGEST_PLAIN_GAME: usize = 256 * 1024;

pub(super) struct Source<'a> {
    /// Without a byte-order mark.
    pub bytes: Cow<'a, [u8]>,
    pub hints: Hints<'a>,
    /// Whether it was typed or sent as text, and is no file.
    pub is_typed: bool,
    /// Whether the bytes are known to be UTF-8, whatever they or the hints say.
    is_unicode: bool,
    /// False if nobody is told where a fault is. To count the lines for each fault of a large file would take long.
    pub places_faults: bool,
}

impl<'a> Source<'a> {
    pub fn of_file(bytes: &'a [u8], hints: Hints<'a>) -> Self {
        let mark = Encoding::for_bom(bytes);
        let bytes = match mark {
            Some((encoding, length)) if encoding == UTF_8 => bytes[length..].into(),
            Some((encoding, _)) => encoding.decode(bytes).0.into_owned().into_bytes().into(),
            None => bytes.into(),
        };
        Self { bytes, hints, is_typed: false, is_unicode: mark.is_some(), places_faults: true }
    }

    pub fn of_text(text: &'a str, hints: Hints<'a>) -> Self {
        let bytes = text.trim_start_matches('\u{feff}').as_bytes().into();
        Self { bytes, hints, is_typed: true, is_unicode: true, places_faults: true }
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
        self.decode(at_most(self.bytes.trim_ascii_start(), BEGINNING), UTF_8)
    }

    /// The lines of a part that are not blank.
    pub fn lines(&self, part: Range<usize>) -> impl Iterator<Item = Line<'_>> {
        let lines = self.bytes[part.clone()].split_inclusive(|byte| b"\r\n".contains(byte));
        let placed = lines.scan(part.start, |offset, bytes| {
            let start = std::mem::replace(offset, *offset + bytes.len());
            Some(Line { start, text: self.decode(at_most(bytes.trim_ascii(), LONGEST_PLAIN_GAME), UTF_8) })
        });
        placed.filter(|line| !line.text.trim().is_empty())
    }

    /// The line of the byte at an offset.
    pub fn place(&self, offset: usize) -> Place {
        Place::Line(
            self.bytes.iter().take(if self.places_faults { offset } else { 0 }).filter(|&&byte| byte == b'\n').count()
                + 1,
        )
    }

    /// The last line of a part that is not blank.
    pub fn last_place(&self, part: Range<usize>) -> Place {
        self.place(self.bytes[..part.end].trim_ascii_end().len())
    }

    /// Whether a part is too long to be one game in a format without variations.
    pub fn is_too_long(&self, part: Range<usize>) -> bool {
        self.bytes[part].trim_ascii().len() > LONGEST_PLAIN_GAME
    }
}

/// The first so many bytes.
pub(super) fn at_most(bytes: &[u8], most: usize) -> &[u8] {
    &bytes[..bytes.len().min(most)]
}

/// An offset in a source. It is small, since a file may hold millions of games.
pub(super) type Offset = u32;

pub(super) struct Line<'a> {
    /// Its offset in the source.
    pub start: usize,
    /// Without the space around it.
    pub text: Cow<'a, str>,
}
