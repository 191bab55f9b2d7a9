//! What a message can show as a picture.

use super::Pad;
use crate::coach::illustration::Illustration;
use crate::discord::api::File;
use crate::game::{Point, Position};
use crate::render::{
    BracketStage, CrosstableRow, EncodeError, Note, Scene, Theme, bracket, chances_chart, crosstable, rating_chart,
};

#[derive(Clone, Debug)]
pub enum Picture {
    Noted(Position, Theme, Option<Pad>, Vec<Note>),
    Ghost(Position, Theme, Point),
    Numbered(Position, Theme),
    Replay(Position, Theme),
    Ratings(Vec<f64>, Theme),
    /// Black's, and the moves to mark.
    Chances(Vec<u8>, Vec<usize>, Theme),
    Crosstable(Vec<CrosstableRow>, Theme),
    Bracket(Vec<BracketStage>, Theme),
}

fn framed(scene: Scene, pad: Option<Pad>) -> Scene {
    pad.map(Pad::corners).map_or(scene, |(bottom_left, top_right)| scene.window(bottom_left, top_right))
}

impl Picture {
    /// With `more` notes over the illustration's own.
    pub fn illustrated(
        illustration: &Illustration,
        more: impl IntoIterator<Item = Note>,
        theme: Theme,
        pad: Option<Pad>,
    ) -> Self {
        let Illustration { position, line, spans, ring, cross } = illustration;
        // The rows come first, so that they do not hide the numbers.
        let rows = spans.iter().map(|&(from, to)| Note::Row(from, to));
        let marks = cross.map(Note::Cross).into_iter().chain(ring.map(Note::Ring));
        let notes = rows.chain(Note::line(line, position.to_move())).chain(marks).chain(more);
        Self::Noted(position.clone(), theme, pad, notes.collect())
    }

    /// What it shows, unless it is a chart.
    pub fn position(&self) -> Option<&Position> {
        match self {
            Self::Noted(position, ..)
            | Self::Ghost(position, ..)
            | Self::Numbered(position, _)
            | Self::Replay(position, _) => Some(position),
            Self::Ratings(..) | Self::Chances(..) | Self::Crosstable(..) | Self::Bracket(..) => None,
        }
    }

    pub fn remove_pad(&mut self) {
        if let Self::Noted(_, _, pad, _) = self {
            *pad = None;
        }
    }

    pub fn draw(&self) -> Result<File, EncodeError> {
        let scene = |position, theme: &Theme| Scene::new(position).theme(*theme);
        let bytes = match self {
            Self::Noted(position, theme, pad, notes) => framed(scene(position, theme), *pad).notes(notes).png(),
            Self::Chances(chances, marked, theme) => chances_chart(chances, marked, *theme),
            Self::Ghost(position, theme, point) => scene(position, theme).ghost(*point).png(),
            Self::Numbered(position, theme) => scene(position, theme).numbered().png(),
            Self::Replay(position, theme) => scene(position, theme).gif(),
            Self::Ratings(ratings, theme) => rating_chart(ratings, *theme),
            Self::Crosstable(rows, theme) => crosstable(rows, *theme),
            Self::Bracket(stages, theme) => bracket(stages, *theme),
        }?;
        // Clients keep showing an old picture that has the same name.
        let extension = if matches!(self, Self::Replay(..)) { "gif" } else { "png" };
        Ok(File { name: format!("gomoku-{:012x}.{extension}", fastrand::u64(..1 << 48)), bytes: bytes.into() })
    }
}
