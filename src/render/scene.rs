//! What a picture of a board shows.

use super::notes::Note;
use super::theme::Theme;
use crate::game::{Point, Position};

/// A position, and what is marked on it.
///
/// The last move, the winning line and renju's forbidden points are always shown.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Scene<'a> {
    pub(super) position: &'a Position,
    pub(super) theme: Theme,
    /// The bottom left and top right of the part that is outlined.
    pub(super) window: Option<(Point, Point)>,
    pub(super) ghost: Option<Point>,
    pub(super) numbered: bool,
    pub(super) notes: &'a [Note],
}

impl<'a> Scene<'a> {
    /// The position in the default theme.
    pub fn new(position: &'a Position) -> Self {
        Self { position, theme: Theme::default(), window: None, ghost: None, numbered: false, notes: &[] }
    }

    /// In other colours.
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// With each move's number on its stone.
    pub fn numbered(self) -> Self {
        Self { numbered: true, ..self }
    }

    /// With the points between two corners outlined, and with clear space at the right: a phone shows
    /// a picture at its full width, and a square one would push the text above it out of sight.
    #[doc(hidden)]
    pub fn window(self, bottom_left: Point, top_right: Point) -> Self {
        Self { window: Some((bottom_left, top_right)), ..self }
    }

    /// With a faint stone where the mover means to play.
    pub(crate) fn ghost(self, point: Point) -> Self {
        Self { ghost: Some(point), ..self }
    }

    pub(crate) fn notes(self, notes: &'a [Note]) -> Self {
        Self { notes, ..self }
    }
}
