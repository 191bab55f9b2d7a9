//! Capital letters and digits, drawn once.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};

use super::canvas::{Pixel, Rect};
use super::mask::{Mask, opacity};
use super::sketch::Sketch;
use super::theme::Ink;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../fonts/Inter-SemiBold.otf")).expect("the built-in font is valid")
});

/// The height of the font's capitals, as a share of its line.
const CAP_HEIGHT: f32 = 0.6;

/// A text's width in ems. Other sans-serif fonts come close.
pub(crate) fn text_width(text: &str) -> f32 {
    let units: f32 = text.chars().map(|character| FONT.h_advance_unscaled(FONT.glyph_id(character))).sum();
    units / FONT.units_per_em().unwrap_or(1.0)
}

struct Glyph {
    character: char,
    advance: f32,
    mask: Mask,
}

/// The font at one size.
pub(super) struct Lettering {
    glyphs: Vec<Glyph>,
}

impl Lettering {
    pub fn new(line_height: f32) -> Self {
        let font = FONT.as_scaled(line_height);
        let draw = |character| {
            let mut glyph = font.scaled_glyph(character);
            glyph.position.y = (line_height * CAP_HEIGHT / 2.0).round();
            let (advance, outline) = (font.h_advance(glyph.id), font.outline_glyph(glyph)?);
            let bounds = outline.px_bounds();
            let (width, height) = (bounds.width() as usize, bounds.height() as usize);
            let mut opacities = vec![0; width * height];
            outline.draw(|x, y, cover| opacities[y as usize * width + x as usize] = opacity(cover));
            let area = Rect::sized(width as i32, height as i32).moved((bounds.min.x as i32, bounds.min.y as i32));
            Some(Glyph { character, advance: advance * 0.94, mask: Mask { area, opacities } })
        };
        Self { glyphs: ('0'..='9').chain('A'..='Z').chain(['-']).filter_map(draw).collect() }
    }

    /// Writes a text centred on a pixel.
    pub fn write<'a>(&'a self, sketch: &mut Sketch<'a>, text: &str, (x, y): Pixel, ink: Ink) {
        let glyphs = text.chars().filter_map(|character| self.glyphs.iter().find(|glyph| glyph.character == character));
        let mut pen = x as f32 - glyphs.clone().map(|glyph| glyph.advance).sum::<f32>() / 2.0 - 0.5;
        for glyph in glyphs {
            sketch.paint(&glyph.mask, (pen.round() as i32, y), ink);
            pen += glyph.advance;
        }
    }
}
