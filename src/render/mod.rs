//! A scene becomes a PNG, and a game a GIF.
//!
//! ```
//! use gomoku::notation::{Hints, read};
//! use gomoku::render::{Scene, Theme};
//!
//! let position = read(b"h8 i9 j8", Hints::default())?;
//! let png = Scene::new(&position).theme(Theme::Night).numbered().png()?;
//! assert!(png.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod canvas;
mod chart;
mod font;
mod mask;
mod replay;
mod theme;

use crate::game::{Point, Position};
use canvas::Canvas;

pub use theme::Theme;

pub(crate) use chart::rating_chart;
pub(crate) use font::text_width;

/// The encoder refused a picture.
#[derive(Debug, thiserror::Error)]
#[error("cannot encode the picture: {0}")]
pub struct EncodeError(String);

impl EncodeError {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// A position, and what is marked on it.
///
/// The last move, the winning line and renju's forbidden points are always shown.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Scene<'a> {
    position: &'a Position,
    theme: Theme,
    /// The bottom left and top right of the part that is outlined.
    window: Option<(Point, Point)>,
    ghost: Option<Point>,
    numbered: bool,
}

impl<'a> Scene<'a> {
    /// The position in the default theme.
    pub fn new(position: &'a Position) -> Self {
        Self { position, theme: Theme::default(), window: None, ghost: None, numbered: false }
    }

    /// In other colours.
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// With each move's number on its stone.
    pub fn numbered(self) -> Self {
        Self { numbered: true, ..self }
    }

    /// With the points between two corners outlined.
    #[doc(hidden)]
    pub fn window(self, bottom_left: Point, top_right: Point) -> Self {
        Self { window: Some((bottom_left, top_right)), ..self }
    }

    /// With a faint stone where the mover means to play.
    pub(crate) fn ghost(self, point: Point) -> Self {
        Self { ghost: Some(point), ..self }
    }

    /// A still picture.
    pub fn png(self) -> Result<Vec<u8>, EncodeError> {
        let mut canvas = Canvas::new(self.theme, board::frame(self.position.size()));
        board::draw(&mut canvas, self, board::Emphasis::STILL);
        canvas.png()
    }

    /// The whole game, move by move. It opens on the last position, for viewers that do not animate.
    pub fn gif(self) -> Result<Vec<u8>, EncodeError> {
        replay::encode(self).map_err(EncodeError::new)
    }
}

#[cfg(test)]
mod tests;
