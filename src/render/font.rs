//! Capital letters and digits.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};
use image::{GrayImage, RgbImage};
use imageproc::drawing::{draw_text_mut, text_size};

use super::draw_list::DrawList;
use super::mask::{COVERED, Mask};
use super::rect::Pixel;
use super::theme::Ink;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../fonts/Inter-SemiBold.otf")).expect("the built-in font is valid")
});

/// The height of the font's line, in ems.
const LINE_HEIGHT: f32 = 1.21;

/// Letters stand this much closer than the font sets them, so that two digits fit on a stone.
const TRACKING: f32 = 0.94;

/// A text's width in ems. Other sans-serif fonts come close.
pub(crate) fn text_width(text: &str) -> f32 {
    static WIDTHS: LazyLock<Vec<(char, f32)>> = LazyLock::new(|| {
        let width = |character: char| text_size(1000.0 * LINE_HEIGHT, &*FONT, &character.to_string()).0 as f32 / 1000.0;
        characters().chain(['\u{2009}']).map(|character| (character, width(character))).collect()
    });
    let width = |character| WIDTHS.iter().find(|&&(known, _)| known == character).map_or(1.0, |&(_, width)| width);
    text.chars().map(width).sum()
}

fn characters() -> impl Iterator<Item = char> {
    ('0'..='9').chain('A'..='Z')
}

/// Writes a text centred on a pixel. The font's capitals stand in the middle of its line.
pub(super) fn write_centered(image: &mut RgbImage, text: &str, (x, y): Pixel, line_height: f32, color: image::Rgb<u8>) {
    let (width, height) = text_size(line_height, &*FONT, text);
    draw_text_mut(image, color, x - width as i32 / 2, y - height as i32 / 2, line_height, &*FONT, text);
}

/// The text, cut short to at most this width. None if the font lacks one of its characters.
pub(super) fn fitted(text: &str, line_height: f32, width: i32) -> Option<String> {
    let characters = Vec::from_iter(text.chars());
    let cuts = (1..characters.len()).rev().map(|length| String::from_iter(&characters[..length]) + "…");
    let fits = |text: &String| text_size(line_height, &*FONT, text).0 as i32 <= width;
    let is_known = characters.iter().all(|&character| FONT.glyph_id(character).0 != 0);
    [text.into()].into_iter().chain(cuts).find(fits).filter(|_| is_known)
}

/// The font at one size, as a mask for each character.
pub(super) struct Glyphs(Vec<(char, Mask)>);

impl Glyphs {
    pub fn new(line_height: f32) -> Self {
        let draw = |character: char| {
            let text = character.to_string();
            let (width, height) = text_size(line_height, &*FONT, &text);
            let mut cover = GrayImage::new(width, height);
            draw_text_mut(&mut cover, COVERED, 0, 0, line_height, &*FONT, &text);
            (character, Mask::new(&cover, (0, -(height as i32) / 2)))
        };
        Self(characters().map(draw).collect())
    }

    /// Writes a text centred on a pixel.
    pub fn write<'a>(&'a self, list: &mut DrawList<'a>, text: &str, (x, y): Pixel, ink: Ink) {
        let masks = text.chars().filter_map(|character| self.0.iter().find(|(known, _)| *known == character));
        // imageproc rounds a width up, and adds a pixel.
        let advance = |mask: &Mask| (mask.opacities.width() as f32 - 1.5) * TRACKING;
        let mut pen = x as f32 - masks.clone().map(|(_, mask)| advance(mask)).sum::<f32>() / 2.0 - 0.5;
        for (_, mask) in masks {
            list.paint(mask, (pen.round() as i32, y), ink);
            pen += advance(mask);
        }
    }
}
