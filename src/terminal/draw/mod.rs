//! The screens, each a pure function of its state.

mod board;
mod menu;
mod panel;

use std::time::Instant;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};

use super::game_screen::GameScreen;
use crate::game::{Point, is_unsafe};
use crate::screens::{Language, t};
use board::Grid;

pub use menu::{item_at, menu};

/// The preferred and minimum widths of the panel beside the board.
const PANEL: u16 = 28;
const NARROW_PANEL: u16 = 16;

#[derive(Clone, Copy)]
pub struct Appearance {
    pub language: Language,
    pub has_color: bool,
    pub is_muted: bool,
}

/// Places the board, with the widest cells that fit, and the panel. The error is the minimum window size.
fn layout(area: Rect, game: &GameScreen) -> Result<(Grid, Rect), (u16, u16)> {
    let size = game.view.position.size();
    let wide = game.shows_scores.then_some((4, NARROW_PANEL));
    let fits = |&(cell, panel): &(u16, u16)| Grid::width_of(size, cell) + 1 + panel <= area.width;
    let height = Grid::height_of(size).max(panel::HEIGHT);
    let widest = wide.into_iter().chain([(3, PANEL), (2, PANEL)]).find(fits);
    let Some((cell, _)) = widest.filter(|_| height <= area.height) else {
        return Err((Grid::width_of(size, 2) + 1 + PANEL, height));
    };
    let board_width = Grid::width_of(size, cell) + 1;
    let panel_width = (area.width - board_width).min(PANEL + 8);
    let left = area.x + (area.width - board_width - panel_width) / 2;
    let top = area.y + area.height.saturating_sub(height.max(22)) / 2;
    Ok((Grid { left, top, cell, size }, Rect::new(left + board_width, top, panel_width, area.bottom() - top)))
}

/// `listening` is the address of this process's server.
pub fn game(frame: &mut Frame, game: &GameScreen, listening: Option<&str>, appearance: Appearance, now: Instant) {
    match layout(frame.area(), game) {
        Ok((grid, beside)) => {
            board::draw(frame.buffer_mut(), grid, game, appearance, game.highlights_win(now));
            panel::draw(frame, beside, game, listening, appearance);
        }
        Err(needed) => too_small(frame, needed, appearance),
    }
}

pub fn point_at(area: Rect, game: &GameScreen, (x, y): (u16, u16)) -> Option<Point> {
    layout(area, game).ok()?.0.point_at(x, y)
}

/// Ratatui puts a character that has no width, such as a direction mark, in the cell before it.
pub fn remove_unsafe(screen: &mut Buffer) {
    for cell in screen.content.iter_mut().filter(|cell| cell.symbol().contains(is_unsafe)) {
        let safe = cell.symbol().replace(is_unsafe, "");
        cell.set_symbol(if safe.is_empty() { " " } else { &safe });
    }
}

fn too_small(frame: &mut Frame, (width, height): (u16, u16), appearance: Appearance) {
    let text = t!(appearance.language, "term-too-small", size = format!("{width}×{height}"));
    frame.render_widget(Text::from_iter(wrapped(&text, frame.area().width)), frame.area());
}

/// Ratatui's own wrapping knows only spaces, and lets a wide character run over the edge.
fn wrapped(text: &str, width: u16) -> Vec<Line<'static>> {
    let options = textwrap::Options::new(width.into()).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(|line| Line::from(line.into_owned())).collect()
}
