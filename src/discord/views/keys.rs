//! The rows of buttons under a board.

use super::layout::with_board;
use super::pad::Arrow;
use super::{Control, Keypad, Look, Message, Pad, Style, stone};
use crate::discord::api::Button;
use crate::game::{Color, Point};
use crate::render::{Tile, TileKind, text_width};
use crate::screens::{Board, Language, t};

const ARROWS: [(Arrow, &str); 4] = [(Arrow::Left, "◀"), (Arrow::Up, "▲"), (Arrow::Down, "▼"), (Arrow::Right, "▶")];

const THIN_SPACE: &str = "\u{2009}";

/// In ems.
const EMOJI_WIDTH: f32 = 1.43;

/// "Framed: F10 to J6", the first key and the last, since a tile does not say which point it is.
pub fn corners(pad: Pad, language: Language) -> String {
    let (low, high) = pad.corners();
    let top_left = Point::new(low.column(), high.row());
    let bottom_right = Point::new(high.column(), low.row());
    t!(language, "pad-corners", point = top_left.label(), corner = bottom_right.label())
}

/// Puts a pad under a private board, with `corner` beside its arrows. A message has room for only one more control
/// `below` that. The message's own rows stay for the layout that has no pad.
pub fn with_pad(
    message: Message,
    board: &Board,
    pad: Pad,
    corner: Control,
    below: Option<Control>,
    look: Look,
) -> Message {
    let message = with_board(message, Some(board), Some(pad), look);
    let text = format!("{}\n-# {}", message.text, corners(pad, look.language));
    Message { keypad: Some(Keypad { text, rows: pad_rows(board, pad, corner, below, look) }), ..message }
}

/// Each key has a name, and unless its readers want that, a tile to show in its place.
pub fn pad_rows(board: &Board, pad: Pad, corner: Control, below: Option<Control>, look: Look) -> Vec<Vec<Control>> {
    let Some(target) = &board.target else { return Vec::new() };
    let position = board.position();
    // Discord sizes each button to its label, so the labels are brought to one width.
    let width = pad.rows().flatten().map(|point| text_width(&point.label())).fold(EMOJI_WIDTH, f32::max);
    let thin_space = text_width(THIN_SPACE);
    let point_key = |point: Point| {
        let kind = tile_kind(board, point);
        let (label, own_width) =
            match (position.board().get(point), board.offered_fifths.iter().position(|&at| at == point)) {
                // Without the selector, some fonts draw it in the label's colour, which is white.
                (Some(color), _) => (format!("{}\u{fe0f}", stone(color)), EMOJI_WIDTH),
                (None, Some(index)) => (('①'..='⑳').nth(index).unwrap_or('◎').into(), EMOJI_WIDTH),
                (None, None) => (point.label(), text_width(&point.label())),
            };
        let spaces = ((width - own_width) / thin_space).round() as usize;
        let label = [THIN_SPACE.repeat(spaces / 2), label, THIN_SPACE.repeat(spaces.div_ceil(2))].concat();
        let mut key = Control::button(label, Button::Tap(target.clone(), point))
            .style(style_of(kind))
            .disabled(kind == TileKind::Closed);
        key.tile = (!look.named_keys).then_some(Tile { theme: look.theme, kind });
        key
    };
    let arrow_key = |(arrow, label)| {
        let panned = pad.panned(arrow);
        Control::button(label, Button::Pan(target.clone(), Some(panned.corners().0))).disabled(panned == pad)
    };
    let controls = Message::default().row(ARROWS.map(arrow_key).into_iter().chain([corner])).row(below);
    pad.rows().map(|row| row.map(point_key).collect()).chain(controls.rows).collect()
}

fn tile_kind(board: &Board, point: Point) -> TileKind {
    let position = board.position();
    match (position.board().get(point), position.last_point() == Some(point)) {
        (Some(Color::Black), false) => TileKind::Black,
        (Some(Color::White), false) => TileKind::White,
        (Some(Color::Black), true) => TileKind::BlackLast,
        (Some(Color::White), true) => TileKind::WhiteLast,
        _ if board.offered_fifths.contains(&point) => TileKind::Offered,
        _ if !board.zone.holds(point, position.size()) => TileKind::Closed,
        _ if position.to_move() == Color::Black && position.foul_at(point).is_some() => TileKind::Foul,
        _ => TileKind::free(point, position.size()),
    }
}

/// A named key's colour. On blue or green, either stone shows in dark and light mode.
fn style_of(kind: TileKind) -> Style {
    match kind {
        TileKind::Black | TileKind::White | TileKind::Offered => Style::Blue,
        TileKind::BlackLast | TileKind::WhiteLast => Style::Green,
        TileKind::Foul => Style::Red,
        _ => Style::Grey,
    }
}
