//! One point of a board as a small picture of its own, for a key of the pad.

use std::sync::LazyLock;

use image::{Rgb, RgbImage};
use strum::VariantArray;

use super::board::star_points;
use super::canvas::Canvas;
use super::draw_list::DrawList;
use super::encode::{EncodeError, encode_png};
use super::mask::Mask;
use super::rect::Rect;
use super::stone::StoneMasks;
use super::theme::{Ink, Theme};
use crate::game::{Color, Point, Size};

/// Part of each tile's name. Raise it when the tiles' look changes, since an upload is never replaced.
const VERSION: u8 = 2;

/// A tile is shown at about a sixth of this size, so its lines and marks are heavier than a board's.
const SIDE: i32 = 128;
const CENTER: (i32, i32) = (SIDE / 2, SIDE / 2);
const LINE_HALF_WIDTH: i32 = 4;

/// How far a grid line reaches from the centre. Lines that reach the tile's edge make it look like a window.
const ARM: i32 = 28;

static STONE: LazyLock<StoneMasks> = LazyLock::new(|| StoneMasks::new(58.0));

/// What a point shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TileKind {
    Empty,
    Black,
    White,
    BlackLast,
    WhiteLast,
    Foul,
    /// A fifth move that is on offer.
    Offered,
    /// A point outside the opening's zone.
    Closed,
    Star,
    Top,
    Bottom,
    Left,
    Right,
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl TileKind {
    /// A free point: on an edge, in a corner, on a star, or plain.
    pub fn free(point: Point, size: Size) -> Self {
        let is_left = point.column() == 0;
        let is_right = point.column() == size.width() - 1;
        match (point.row(), is_left, is_right) {
            (0, true, _) => Self::BottomLeft,
            (0, _, true) => Self::BottomRight,
            (0, ..) => Self::Bottom,
            (row, true, _) if row == size.height() - 1 => Self::TopLeft,
            (row, _, true) if row == size.height() - 1 => Self::TopRight,
            (row, ..) if row == size.height() - 1 => Self::Top,
            (_, true, _) => Self::Left,
            (_, _, true) => Self::Right,
            _ if star_points(size).contains(&point) => Self::Star,
            _ => Self::Empty,
        }
    }

    /// How far the two grid lines reach.
    fn grid(self) -> Rect {
        use TileKind::*;
        let end = |is_edge: bool, otherwise: i32| if is_edge { SIDE / 2 } else { otherwise };
        Rect {
            left: end(matches!(self, Left | TopLeft | BottomLeft), SIDE / 2 - ARM),
            top: end(matches!(self, Top | TopLeft | TopRight), SIDE / 2 - ARM),
            right: end(matches!(self, Right | TopRight | BottomRight), SIDE / 2 + ARM),
            bottom: end(matches!(self, Bottom | BottomLeft | BottomRight), SIDE / 2 + ARM),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tile {
    pub theme: Theme,
    pub kind: TileKind,
}

impl Tile {
    pub fn of_theme(theme: Theme) -> impl Iterator<Item = Self> {
        TileKind::VARIANTS.iter().map(move |&kind| Self { theme, kind })
    }

    /// Every tile, those of the default theme first.
    pub fn all() -> impl Iterator<Item = Self> {
        Theme::ALL.into_iter().flat_map(Self::of_theme)
    }

    /// `wood_black_last_2`
    pub fn name(self) -> String {
        format!("{}_{}_{VERSION}", self.theme, <&str>::from(self.kind))
    }

    pub fn png(self) -> Result<Vec<u8>, EncodeError> {
        let frame = Rect::sized(SIDE, SIDE);
        let grid = self.kind.grid();
        let star = Mask::disc(17.0);
        let cross = Mask::cross(34.0, 24.0);
        let ring = Mask::ring(53.0, 14.0);
        let mut list = DrawList::default();
        list.fill(frame, Ink::Highlight);
        list.line((grid.left, CENTER.1), (grid.right, CENTER.1), LINE_HALF_WIDTH, Ink::Grid);
        list.line((CENTER.0, grid.top), (CENTER.0, grid.bottom), LINE_HALF_WIDTH, Ink::Grid);
        match self.kind {
            TileKind::Black | TileKind::BlackLast => STONE.draw(&mut list, self.theme, CENTER, Color::Black),
            TileKind::White | TileKind::WhiteLast => STONE.draw(&mut list, self.theme, CENTER, Color::White),
            TileKind::Foul => list.paint(&cross, CENTER, Ink::Mark),
            TileKind::Star => list.paint(&star, CENTER, Ink::Grid),
            TileKind::Offered => {
                list.paint(&STONE.ghost, CENTER, Ink::Black);
                list.paint(&ring, CENTER, Ink::Window);
            }
            _ => {}
        }
        if matches!(self.kind, TileKind::BlackLast | TileKind::WhiteLast) {
            list.paint(&STONE.last_move, CENTER, Ink::Mark);
        }
        let indices = Canvas::of(&list, self.theme, frame).pixels;
        let color =
            |x: u32, y: u32| Rgb(self.theme.palette().colors[usize::from(indices[(y * SIDE as u32 + x) as usize])]);
        let mut image = RgbImage::from_fn(SIDE as u32, SIDE as u32, color);
        if self.kind == TileKind::Closed {
            image.iter_mut().for_each(|channel| *channel /= 2);
        }
        encode_png(&image)
    }
}
