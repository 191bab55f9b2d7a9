//! The board, in box-drawing lines.

use ratatui::buffer::Buffer;
use ratatui::style::{Color as Ink, Style};

use super::Appearance;
use crate::coach::illustration::Illustration;
use crate::engine::classic_score;
use crate::game::{Color, Point, Position, Size, Task};
use crate::terminal::coach::Note;
use crate::terminal::game_screen::GameScreen;
use crate::terminal::words::letter;

/// The row numbers, and a space.
const MARGIN: u16 = 3;

// From the 256-colour cube, which terminal themes leave alone, so the board looks the same in dark and light.
const WOOD: Ink = Ink::Indexed(137);
const LINES: Ink = Ink::Indexed(94);
const BLACK: Ink = Ink::Indexed(16);
const WHITE: Ink = Ink::Indexed(231);
const RED: Ink = Ink::Indexed(124);
const CURSOR: Ink = Ink::Indexed(33);

#[derive(Clone, Copy)]
pub struct Grid {
    pub left: u16,
    pub top: u16,
    /// The columns that each point takes.
    pub cell: u16,
    pub size: Size,
}

impl Grid {
    pub fn width_of(size: Size, cell: u16) -> u16 {
        MARGIN + u16::from(size.width()) * cell
    }

    pub fn height_of(size: Size) -> u16 {
        u16::from(size.height()) + 2
    }

    pub fn point_at(self, x: u16, y: u16) -> Option<Point> {
        let column = x.checked_sub(self.left + MARGIN)? / self.cell;
        let from_top = y.checked_sub(self.top + 1)?;
        let row = u16::from(self.size.height() - 1).checked_sub(from_top)?;
        Some(Point::new(column.try_into().ok()?, row as u8)).filter(|&point| self.size.contains(point))
    }

    /// The first column of a point's cell, and its row.
    fn place(self, point: Point) -> (u16, u16) {
        (
            self.left + MARGIN + u16::from(point.column()) * self.cell,
            self.top + u16::from(self.size.height() - point.row()),
        )
    }
}

/// A stone's sign and colour. Without colour, a filled circle would look white on a dark terminal.
pub fn stone(color: Color, appearance: Appearance) -> (char, Style) {
    match (appearance.has_color, color) {
        (false, _) => (letter(color), Style::new().bold()),
        (true, Color::Black) => ('●', Style::new().fg(BLACK).bg(WOOD)),
        (true, Color::White) => ('●', Style::new().fg(WHITE).bg(WOOD)),
    }
}

pub fn draw(buffer: &mut Buffer, grid: Grid, game: &GameScreen, appearance: Appearance, highlights_win: bool) {
    let position = game.shown();
    let ink = |ink| if appearance.has_color { Style::new().fg(ink).bg(WOOD) } else { Style::new() };
    let letters: String = ('A'..)
        .take(grid.size.width().into())
        .map(|letter| format!(" {letter:0$}", usize::from(grid.cell) - 1))
        .collect();
    for y in [grid.top, grid.top + Grid::height_of(grid.size) - 1] {
        buffer.set_string(grid.left, y, format!("   {letters}"), ink(BLACK));
    }
    let is_playing = game.replay.is_none() && game.view.is_running() && !game.view.you.is_empty();
    let cursor = is_playing.then_some(game.cursor);
    for point in grid.size.points() {
        let (x, y) = grid.place(point);
        if point.column() == 0 {
            buffer.set_string(grid.left, y, format!("{:2} ", point.row() + 1), ink(BLACK));
        }
        buffer.set_string(x, y, lines_through(point, grid), ink(LINES));
        let is_foul = position.outcome().is_none() && position.foul_at(point).is_some();
        let noted = game.note.as_ref().and_then(|note| noted_sign(note, point));
        let (sign, style) = match position.board().get(point) {
            Some(color) => stone(color, appearance),
            None if noted.is_some() => noted.map_or_else(Default::default, |(sign, color)| (sign, ink(color).bold())),
            None if game.view.fifths.contains(&point) => (offer_sign(&game.view.fifths, point), ink(BLACK).bold()),
            None if matches!(game.view.task, Some(Task::Place(zone)) if !zone.holds(point, grid.size)) => {
                ('·', ink(LINES))
            }
            None if is_foul => ('×', ink(RED).bold()),
            None if game.hint == Some(point) => ('*', ink(WHITE).bold()),
            None => (crossing(point, grid.size), ink(LINES)),
        };
        let score = score_text(&position, point, grid.cell)
            .filter(|_| game.shows_scores && !is_foul && game.hint != Some(point));
        let mut put = |offset: u16, text: String, style| buffer.set_string(x + offset, y, text, style);
        match score {
            Some(score) => put(1, score, ink(BLACK)),
            None => put(1, sign.into(), style),
        }
        let is_last = position.last_point() == Some(point);
        if grid.cell > 2 && !game.shows_scores && (is_last || cursor == Some(point)) {
            let [open, close] = if cursor == Some(point) { ['[', ']'] } else { ['(', ')'] };
            put(0, open.into(), ink(if is_last { RED } else { BLACK }).bold());
            put(2, close.into(), ink(if is_last { RED } else { BLACK }).bold());
        }
        let is_named = game.note.as_ref().is_some_and(|note| note.illustration.names(point));
        let is_won = highlights_win && position.winning_line().contains(&point);
        let highlight = match (is_won || is_named, cursor == Some(point)) {
            (false, false) if is_last && (grid.cell == 2 || game.shows_scores) => Style::new().underlined(),
            (false, false) => continue,
            _ if !appearance.has_color => Style::new().reversed(),
            (true, _) => Style::new().bg(RED),
            (false, true) => Style::new().bg(CURSOR),
        };
        let width = if grid.cell == 2 { 1 } else { 3 };
        buffer.set_style(ratatui::layout::Rect::new(x + u16::from(grid.cell != 3), y, width, 1), highlight);
    }
}

/// A stone of the note's line by its number, the point to play, or one of the engine's moves.
fn noted_sign(note: &Note, point: Point) -> Option<(char, Ink)> {
    let Illustration { position, line, ring, cross, .. } = &note.illustration;
    let inks = if position.to_move() == Color::Black { [BLACK, WHITE] } else { [WHITE, BLACK] };
    let numbered = ('1'..='9').zip(inks.into_iter().cycle()).zip(line).map(|(sign, &at)| (at, sign));
    let lettered = note.candidates.iter().map(|&(at, letter)| (at, (letter, inks[0])));
    let marks = [ring.map(|at| (at, ('*', WHITE))), cross.map(|at| (at, ('×', RED)))].into_iter().flatten();
    numbered.chain(lettered).chain(marks).find_map(|(at, sign)| (at == point).then_some(sign))
}

/// Its number in one column: 1 to 9, and then letters.
fn offer_sign(offers: &[Point], point: Point) -> char {
    offers
        .iter()
        .position(|&offer| offer == point)
        .and_then(|index| char::from_digit(index as u32 + 1, 36))
        .unwrap_or('?')
}

fn crossing(point: Point, size: Size) -> char {
    let side = |at: u8, length: u8| usize::from(at > 0) + usize::from(at == length - 1);
    let signs = [['└', '┴', '┘'], ['├', '┼', '┤'], ['┌', '┬', '┐']];
    signs[side(point.row(), size.height())][side(point.column(), size.width())]
}

/// A cell's stretch of its row's line, which stops at the outermost points.
fn lines_through(point: Point, grid: Grid) -> String {
    let is_outside =
        |offset| (offset == 0 && point.column() == 0) || (offset > 1 && point.column() == grid.size.width() - 1);
    (0..grid.cell).map(|offset| if is_outside(offset) { ' ' } else { '─' }).collect()
}

/// The classic table's score in the space that a cell has: itself, its thousands, or its number of digits.
fn score_text(position: &Position, point: Point, cell: u16) -> Option<String> {
    // Scores up to 4 are hidden: four lone stones give that much, so it tells the player nothing.
    let score =
        position.board().get(point).is_none().then(|| classic_score(position, point)).filter(|&score| score > 4)?;
    Some(match (cell, score) {
        (4, ..1000) => score.to_string(),
        (4, _) => format!("{}k", score / 1000),
        _ => (score.ilog10() + 1).to_string(),
    })
}
