//! A game as a GIF. Each frame holds only the pixels that changed.

use super::board::{self, Overlays};
use super::canvas::Canvas;
use super::draw_list::DrawList;
use super::rect::Rect;
use super::scene::Scene;
use crate::game::Point;

/// No theme's palette reaches this index.
const UNCHANGED: u8 = u8::MAX;

// Hundredths of a second.
const MOVE_DELAY: u16 = 53;
const FLASH_DELAY: u16 = 35;
const HOLD_DELAY: u16 = 250;

/// The shortest delay that browsers keep to. It is too short to see.
pub(super) const INSTANT_DELAY: u16 = 2;

const FLASHES: usize = 3;

struct GifWriter {
    encoder: gif::Encoder<Vec<u8>>,
    /// What the viewer sees after the frames so far.
    shown: Canvas,
}

pub(super) fn encode(scene: Scene) -> Result<Vec<u8>, gif::EncodingError> {
    let game = scene.position;
    let whole = board::frame(scene.position.size());
    let mut palette = scene.theme.palette().colors.clone();
    palette.resize(256, [0; 3]);
    let mut encoder = gif::Encoder::new(Vec::new(), whole.right as u16, whole.bottom as u16, palette.as_flattened())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut writer = GifWriter { encoder, shown: Canvas::of(&DrawList::default(), scene.theme, whole) };
    writer.shown.pixels.fill(UNCHANGED);

    let bounds_of = |points: &mut dyn Iterator<Item = Point>| {
        points.map(|point| board::stone_bounds(game.size(), point)).reduce(Rect::joined)
    };
    let line = bounds_of(&mut game.winning_line().iter().copied());
    writer.add_frame(scene, whole, true, if line.is_some() { 2 * FLASH_DELAY } else { HOLD_DELAY })?;
    writer.flash(scene, line)?;

    let mut position = game.after(0);
    let played =
        bounds_of(&mut game.moves().iter().filter_map(|next| next.point()).chain(game.winning_line().iter().copied()));
    writer.add_frame(Scene { position: &position, ..scene }, played.unwrap_or(whole), true, MOVE_DELAY)?;
    for &next in game.moves() {
        let marked = position.last_point();
        // This cannot fail, since the moves were legal when they were played.
        position.play_recorded(next).ok();
        let scene = Scene { position: &position, ..scene };
        // The last move loses its mark in a frame of its own. A frame that also held the new stone would have to
        // cover all that lies between the two.
        if let Some(area) = bounds_of(&mut marked.into_iter()) {
            writer.add_frame(scene, area, false, next.point().map_or(MOVE_DELAY, |_| INSTANT_DELAY))?;
        }
        if let Some(area) = bounds_of(&mut next.point().into_iter().chain(position.winning_line().iter().copied())) {
            writer.add_frame(scene, area, true, MOVE_DELAY)?;
        }
    }
    writer.encoder.into_inner()
}

impl GifWriter {
    fn flash(&mut self, scene: Scene, line: Option<Rect>) -> Result<(), gif::EncodingError> {
        let Some(line) = line else { return Ok(()) };
        for flash in 1..=FLASHES {
            self.add_frame(scene, line, false, FLASH_DELAY)?;
            self.add_frame(scene, line, true, if flash == FLASHES { HOLD_DELAY } else { FLASH_DELAY })?;
        }
        Ok(())
    }

    fn add_frame(
        &mut self,
        scene: Scene,
        area: Rect,
        winning_line: bool,
        delay: u16,
    ) -> Result<(), gif::EncodingError> {
        let mut patch =
            Canvas::of(&board::draw_list(scene, Overlays { winning_line, hints: false }), scene.theme, area);
        for y in area.rows() {
            let shown = &mut self.shown.pixels[self.shown.area.span(area, y)];
            for (new, old) in patch.pixels[area.span(area, y)].iter_mut().zip(shown) {
                let before = std::mem::replace(old, *new);
                *new = if before == *new { UNCHANGED } else { *new };
            }
        }
        self.encoder.write_frame(&gif::Frame {
            delay,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: area.left as u16,
            top: area.top as u16,
            width: area.columns().len() as u16,
            height: area.rows().len() as u16,
            buffer: patch.pixels.into(),
            ..gif::Frame::default()
        })
    }
}
