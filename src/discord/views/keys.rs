//! The rows of buttons under a board.

use super::message::{Control, Keypad, Message, Style};
use super::names::stone;
use super::pad::Pad;
use super::preferences::Look;
use crate::discord::api::button::{Arrow, Button};
use crate::game::{Color, Point, Position, Zone};
use crate::render::{Tile, TileKind, text_width};
use crate::text::{Language, t};

const ARROWS: [(Arrow, &str); 4] = [(Arrow::Left, "◀"), (Arrow::Up, "▲"), (Arrow::Down, "▼"), (Arrow::Right, "▶")];

const THIN_SPACE: &str = "\u{2009}";

/// In ems.
const EMOJI_WIDTH: f32 = 1.43;

/// What the keys do, the one in the corner, and what an opening adds to the position.
pub struct Keys<'a> {
    pub tap: &'a dyn Fn(Point) -> Button,
    pub pan: &'a dyn Fn(Arrow) -> Button,
    pub corner: Control,
    pub zone: Zone,
    pub offered_fifths: &'a [Point],
}

/// "Pad F10–J6", the first key and the last, since a tile does not say which point it is.
pub fn corners(pad: Pad, language: Language) -> String {
    let (low, high) = pad.corners();
    let top_left = Point::new(low.column(), high.row());
    let bottom_right = Point::new(high.column(), low.row());
    t!(language, "pad-corners", point = top_left.label(), corner = bottom_right.label())
}

/// The pad of a private board, on which any free point may be tapped.
pub struct PracticePad<'a> {
    pub pad: Pad,
    pub tap: &'a dyn Fn(Point) -> Button,
    /// Also takes the bottom left that the arrow leads to.
    pub pan: &'a dyn Fn(Arrow, String) -> Button,
    pub corner: Control,
    /// A message has room for only one more control under a pad.
    pub below: Control,
}

impl PracticePad<'_> {
    /// The message's own rows are for the layout that has no pad.
    pub fn put_under(self, message: Message, position: &Position, look: Look) -> Message {
        let Self { pad, tap, pan, corner, below } = self;
        let pan = &|arrow| pan(arrow, pad.panned(arrow).corners().0.to_string());
        let mut rows =
            pad_rows(position, pad, Keys { tap, pan, corner, zone: Zone::Anywhere, offered_fifths: &[] }, look);
        rows.push(vec![below]);
        let text = format!("{}\n-# {}", message.text, corners(pad, look.language));
        Message { keypad: Some(Keypad { text, rows }), ..message }
    }
}

/// Each key has a name, and unless its readers want that, a tile to show in its place.
pub fn pad_rows(position: &Position, pad: Pad, keys: Keys, look: Look) -> Vec<Vec<Control>> {
    // Discord sizes each button to its label, so the labels are brought to one width.
    let width = pad.rows().flatten().map(|point| text_width(&point.label())).fold(EMOJI_WIDTH, f32::max);
    let thin_space = text_width(THIN_SPACE);
    let point_key = |point: Point| {
        let kind = tile_kind(position, point, &keys);
        let (label, own_width) =
            match (position.board().get(point), keys.offered_fifths.iter().position(|&at| at == point)) {
                // Without the selector, some fonts draw it in the label's colour, which is white.
                (Some(color), _) => (format!("{}\u{fe0f}", stone(color)), EMOJI_WIDTH),
                (None, Some(index)) => (('①'..='⑳').nth(index).unwrap_or('◎').into(), EMOJI_WIDTH),
                (None, None) => (point.label(), text_width(&point.label())),
            };
        let spaces = ((width - own_width) / thin_space).round() as usize;
        let label = [THIN_SPACE.repeat(spaces / 2), label, THIN_SPACE.repeat(spaces.div_ceil(2))].concat();
        let mut key =
            Control::button(label, (keys.tap)(point)).style(style_of(kind)).disabled(kind == TileKind::Closed);
        key.tile = (!look.named_keys).then_some(Tile { theme: look.theme, kind });
        key
    };
    let arrow_key = |(arrow, label)| Control::button(label, (keys.pan)(arrow)).disabled(pad.panned(arrow) == pad);
    let controls = ARROWS.map(arrow_key).into_iter().chain([keys.corner.clone()]);
    pad.rows().map(|row| row.map(point_key).collect()).chain([controls.collect()]).collect()
}

fn tile_kind(position: &Position, point: Point, keys: &Keys) -> TileKind {
    match (position.board().get(point), position.last_point() == Some(point)) {
        (Some(Color::Black), false) => TileKind::Black,
        (Some(Color::White), false) => TileKind::White,
        (Some(Color::Black), true) => TileKind::BlackLast,
        (Some(Color::White), true) => TileKind::WhiteLast,
        _ if keys.offered_fifths.contains(&point) => TileKind::Offered,
        _ if !keys.zone.holds(point, position.size()) => TileKind::Closed,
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
