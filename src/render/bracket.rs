//! A knockout's bracket. A name that the font cannot write is replaced by its number in the standings.

use image::RgbImage;
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::rect::Rect;

use super::crosstable::{CELL_TEXT, WON};
use super::encode::{EncodeError, encode_png};
use super::font::{fitted, write_centered};
use super::theme::{Ink, Theme};

/// With more in a column, a phone would show them too small.
const TIES_A_COLUMN: usize = 8;
const MOST_COLUMNS: usize = 4;

const BOX_WIDTH: i32 = 250;
const POINTS_WIDTH: i32 = 60;
const SIDE_HEIGHT: i32 = 52;
const COLUMN_WIDTH: i32 = BOX_WIDTH + 32;
const ROW_HEIGHT: i32 = 2 * SIDE_HEIGHT + 22;
const MARGIN: i32 = 16;
const LINE: i32 = 4;
const TEXT_HEIGHT: f32 = 42.0;

/// One player of a tie. It is empty for a bye, and while the player is not known.
#[derive(Clone, Debug, Default)]
pub(crate) struct BracketSide {
    /// The number in the standings, and the name.
    pub player: Option<(usize, String)>,
    pub points: String,
    pub has_won: bool,
}

pub(crate) type BracketStage = Vec<[BracketSide; 2]>;

/// A PNG of the last four stages as a tree. While an earlier stage is played, it shows that stage's ties alone.
pub(crate) fn bracket(stages: &[BracketStage], theme: Theme) -> Result<Vec<u8>, EncodeError> {
    let is_open = |stage: &&BracketStage| stage.iter().any(|tie| tie.iter().all(|side| !side.has_won));
    let large = stages.iter().find(is_open).filter(|stage| stage.len() > TIES_A_COLUMN);
    let columns: Vec<&[[BracketSide; 2]]> = match large {
        Some(stage) => stage.chunks(TIES_A_COLUMN).collect(),
        None => stages[stages.len().saturating_sub(MOST_COLUMNS)..].iter().map(Vec::as_slice).collect(),
    };
    let inner_height = columns.first().map_or(1, |column| column.len()) as i32 * ROW_HEIGHT;
    // A narrow picture would be stretched to the screen's width.
    let width = 2 * MARGIN + (columns.len().max(3) as i32 - 1) * COLUMN_WIDTH + BOX_WIDTH;
    let mut image = RgbImage::from_pixel(width as u32, (2 * MARGIN + inner_height) as u32, theme.pixel(Ink::Board));
    let rect = |left, top, width: i32, height: i32| Rect::at(left, top).of_size(width as u32, height as u32);
    let ink = theme.pixel(Ink::Label);
    for (column, ties) in (0..).zip(&columns) {
        let (left, step) = (MARGIN + column * COLUMN_WIDTH, inner_height / ties.len().max(1) as i32);
        for (row, tie) in (0..).zip(*ties) {
            let middle = MARGIN + row * step + step / 2;
            if large.is_none() && column > 0 {
                let reach = (COLUMN_WIDTH - BOX_WIDTH) / 2;
                for (from, at) in [(2 * reach, middle - step / 4), (2 * reach, middle + step / 4), (reach, middle)] {
                    draw_filled_rect_mut(&mut image, rect(left - from, at - LINE / 2, reach + LINE / 2, LINE), ink);
                }
                draw_filled_rect_mut(&mut image, rect(left - reach - LINE / 2, middle - step / 4, LINE, step / 2), ink);
            }
            for (top, side) in [middle - SIDE_HEIGHT - 1, middle + 1].into_iter().zip(tie) {
                let (fill, color) = if side.has_won { (WON, CELL_TEXT) } else { (theme.pixel(Ink::Highlight), ink) };
                draw_filled_rect_mut(&mut image, rect(left, top, BOX_WIDTH, SIDE_HEIGHT), fill);
                let room = BOX_WIDTH - POINTS_WIDTH;
                let name = side
                    .player
                    .as_ref()
                    .map(|(number, name)| fitted(name, TEXT_HEIGHT, room - MARGIN).unwrap_or(format!("#{number}")));
                for (text, x) in [(&name.unwrap_or_default(), room / 2), (&side.points, room + POINTS_WIDTH / 2)] {
                    write_centered(&mut image, text, (left + x, top + SIDE_HEIGHT / 2), TEXT_HEIGHT, color);
                }
            }
        }
    }
    encode_png(&image)
}
