//! The rows of buttons under a board.

use super::names::stone;
use crate::discord::Pad;
use crate::discord::button::Button;
use crate::discord::message::{Control, Style};
use crate::discord::pad::Arrow;
use crate::game::{Color, Point, Position, Zone};
use crate::render::text_width;

const ARROWS: [(Arrow, &str); 4] = [(Arrow::Left, "◀"), (Arrow::Up, "▲"), (Arrow::Down, "▼"), (Arrow::Right, "▶")];

const THIN_SPACE: &str = "\u{2009}";

/// In ems.
const EMOJI_WIDTH: f32 = 1.25;

/// What the keys do, and the one in the corner.
pub struct Keys<'a> {
    pub tap: &'a dyn Fn(Point) -> Button,
    pub pan: &'a dyn Fn(Arrow) -> Button,
    pub corner: Control,
    /// Keys outside it are disabled.
    pub zone: Zone,
}

pub fn pad_rows(position: &Position, pad: Pad, keys: Keys) -> Vec<Vec<Control>> {
    // Discord sizes each button to its label, so the labels are brought to one width.
    let width = pad.rows().flatten().map(|point| text_width(&point.label())).fold(EMOJI_WIDTH, f32::max);
    let key = |label: &str, own_width: f32, button| {
        let spaces = ((width - own_width) / text_width(THIN_SPACE)).round() as usize;
        Control::button(
            [&THIN_SPACE.repeat(spaces / 2), label, &THIN_SPACE.repeat(spaces.div_ceil(2))].concat(),
            button,
        )
    };
    let point_key = |point: Point| {
        let tap = (keys.tap)(point);
        match position.board().get(point) {
            // On blue or green, either stone shows in dark and light mode.
            Some(color) => {
                let style = if position.last_point() == Some(point) { Style::Green } else { Style::Blue };
                // Without the selector, some fonts draw it in the label's colour, which is white.
                key(&format!("{}\u{fe0f}", stone(color)), EMOJI_WIDTH, tap).style(style).disabled(true)
            }
            None => {
                let is_foul = position.to_move() == Color::Black && position.foul_at(point).is_some();
                let key = key(&point.label(), text_width(&point.label()), tap);
                key.style(if is_foul { Style::Red } else { Style::Grey })
                    .disabled(!keys.zone.holds(point, position.size()))
            }
        }
    };
    let arrow_key = |(arrow, label)| Control::button(label, (keys.pan)(arrow)).disabled(pad.panned(arrow) == pad);
    let controls = ARROWS.map(arrow_key).into_iter().chain([keys.corner]);
    pad.rows().map(|row| row.map(point_key).collect()).chain([controls.collect()]).collect()
}
