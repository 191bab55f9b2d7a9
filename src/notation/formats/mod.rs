//! One file for each format. To add one, implement `Reader` and list it in `recognising`.

mod contest;
mod link;
pub(super) mod list;
pub(super) mod piskvork;
mod playok;
mod pos;
pub(super) mod renlib;
mod sav;
pub(super) mod sgf;

use std::ops::Range;

use super::RecordError;
use super::draft::Draft;
use super::source::Source;

pub(crate) use link::gomocalc_link;

pub(super) trait Reader {
    /// Whether the bytes are meant to be in this format, even if they are damaged.
    fn recognises(&self, source: &Source) -> bool;

    /// Where each game is. There is at least one.
    fn find_games(&self, source: &Source) -> Result<Vec<Range<usize>>, RecordError> {
        Ok(vec![source.all()])
    }

    fn read(&self, source: &Source, game: Range<usize>) -> Result<Draft, RecordError>;
}

/// The formats with the plainest marks are asked first.
pub(super) fn recognising(source: &Source) -> Option<&'static dyn Reader> {
    let readers: [&dyn Reader; 9] = [
        &renlib::RenLib,
        &contest::Contest,
        &pos::Pos,
        &sgf::Sgf,
        &link::Link,
        &playok::PlayOk,
        &piskvork::Piskvork,
        &sav::Sav,
        &list::List,
    ];
    readers.into_iter().find(|reader| reader.recognises(source))
}
