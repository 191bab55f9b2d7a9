//! One file for each format. To add one, implement `Reader` and list it in `recognising`.

mod contest;
mod diagram;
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
use super::source::{Offset, Source};
use super::tree_builder::TreeBuilder;

pub(crate) use link::gomocalc_link;

pub(super) trait Reader: Sync {
    /// Whether the bytes are meant to be in this format, even if they are damaged.
    fn recognises(&self, source: &Source) -> bool;

    /// Where each game starts. There is at least one, and it lasts until the next.
    fn find_games(&self, _: &Source) -> Result<Vec<Offset>, RecordError> {
        Ok(vec![0])
    }

    /// Reads the main line, and finds any fault that refuses the game.
    fn read(&self, source: &Source, game: Range<usize>) -> Result<Draft, RecordError>;

    /// None for a format without variations.
    fn tree_reader(&self) -> Option<TreeReader> {
        None
    }
}

/// Gives the builder all the moves and comments of a game whose main line has been read.
pub(super) type TreeReader = fn(&Source, Range<usize>, &Draft, &mut TreeBuilder);

/// The formats with the plainest marks are asked first.
pub(super) fn recognising(source: &Source) -> Option<&'static dyn Reader> {
    let readers: [&dyn Reader; 10] = [
        &renlib::RenLib,
        &contest::Contest,
        &pos::Pos,
        &sgf::Sgf,
        &link::Link,
        &diagram::Diagram,
        &playok::PlayOk,
        &piskvork::Piskvork,
        &sav::Sav,
        &list::List,
    ];
    readers.into_iter().find(|reader| reader.recognises(source))
}
