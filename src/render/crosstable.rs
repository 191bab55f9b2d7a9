//! A tournament's games as a table of numbers. Names can be in any script, so they stay in the message.

use image::{Rgb, RgbImage};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::rect::Rect;

use super::encode::{EncodeError, encode_png};
use super::font::write_centered;
use super::theme::{Ink, Theme};

/// With more on a line, a phone would show them too small.
const CELLS_A_LINE: usize = 7;

const CELL_WIDTH: i32 = 100;
const CELL_HEIGHT: i32 = 64;
const GAP: i32 = 6;
const MARGIN: i32 = 12;
const TEXT_HEIGHT: f32 = 44.0;

pub(super) const WON: Rgb<u8> = Rgb([22, 110, 62]);
const DRAWN: Rgb<u8> = Rgb([92, 96, 106]);
const LOST: Rgb<u8> = Rgb([178, 44, 48]);
pub(super) const CELL_TEXT: Rgb<u8> = Rgb([255, 255, 255]);

#[derive(Clone, Debug)]
pub(crate) struct CrosstableRow {
    pub number: usize,
    /// None for a round that the player missed.
    pub games: Vec<Option<CrosstableCell>>,
    pub points: String,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct CrosstableCell {
    /// The number of the opponent's row; none for a bye.
    pub opponent: Option<usize>,
    /// None while the game runs.
    pub half_points: Option<u32>,
}

impl CrosstableCell {
    /// "+3" for a win against number 3. The sign is for those who cannot tell the colours apart.
    pub fn label(self) -> String {
        let sign = match (self.half_points, self.opponent) {
            (Some(2), _) => "+",
            (Some(1), _) => "=",
            (Some(_), Some(_)) => "−",
            (Some(_), None) => "·",
            (None, _) => "",
        };
        format!("{sign}{}", self.opponent.map(|number| number.to_string()).unwrap_or_default())
    }

    fn color(self) -> Option<Rgb<u8>> {
        match self.half_points? {
            2 => Some(WON),
            1 => Some(DRAWN),
            _ => self.opponent.map(|_| LOST),
        }
    }
}

/// A PNG with a line for each row, or several if it has many games. Above them stand the numbers of the rounds.
pub(crate) fn crosstable(rows: &[CrosstableRow], theme: Theme) -> Result<Vec<u8>, EncodeError> {
    let most_games = rows.iter().map(|row| row.games.len()).max().unwrap_or(0);
    // A narrow picture would be stretched to the screen's width, and so be too tall.
    let columns = most_games.clamp(5, CELLS_A_LINE) as i32 + 2;
    let height_of = |row: &CrosstableRow| row.games.len().div_ceil(CELLS_A_LINE).max(1) as i32 * CELL_HEIGHT + GAP;
    let width = 2 * MARGIN + columns * CELL_WIDTH;
    let headings_height = most_games.div_ceil(CELLS_A_LINE).max(1) as i32 * CELL_HEIGHT;
    let height = 2 * MARGIN + headings_height + rows.iter().map(height_of).sum::<i32>();
    let mut image = RgbImage::from_pixel(width as u32, height as u32, theme.pixel(Ink::Board));

    let rounds =
        (0..most_games).map(|index| (1 + index % CELLS_A_LINE, index / CELLS_A_LINE, format!("R{}", index + 1)));
    for (column, line, text) in rounds.chain([(0, 0, "#".into()), (columns as usize - 1, 0, "Pts".into())]) {
        let center = (column as i32 * CELL_WIDTH + CELL_WIDTH / 2, line as i32 * CELL_HEIGHT + CELL_HEIGHT / 2);
        write_centered(&mut image, &text, (MARGIN + center.0, MARGIN + center.1), TEXT_HEIGHT, theme.pixel(Ink::Label));
    }
    let mut top = MARGIN + headings_height;
    for row in rows {
        let band = Rect::at(MARGIN, top).of_size((width - 2 * MARGIN) as u32, (height_of(row) - GAP) as u32);
        draw_filled_rect_mut(&mut image, band, theme.pixel(Ink::Highlight));
        let mut draw_cell = |column: i32, line: i32, text: &str, fill: Option<Rgb<u8>>| {
            let left = MARGIN + column * CELL_WIDTH;
            let top = top + line * CELL_HEIGHT;
            if let Some(fill) = fill {
                let cell = Rect::at(left + GAP / 2, top + GAP / 2);
                draw_filled_rect_mut(
                    &mut image,
                    cell.of_size((CELL_WIDTH - GAP) as u32, (CELL_HEIGHT - GAP) as u32),
                    fill,
                );
            }
            let color = fill.map_or(theme.pixel(Ink::Label), |_| CELL_TEXT);
            write_centered(&mut image, text, (left + CELL_WIDTH / 2, top + CELL_HEIGHT / 2), TEXT_HEIGHT, color);
        };
        draw_cell(0, 0, &format!("{}.", row.number), None);
        draw_cell(columns - 1, 0, &row.points, None);
        for (index, game) in row.games.iter().enumerate().filter_map(|(index, game)| Some((index, (*game)?))) {
            draw_cell(1 + (index % CELLS_A_LINE) as i32, (index / CELLS_A_LINE) as i32, &game.label(), game.color());
        }
        top += height_of(row);
    }
    encode_png(&image)
}
