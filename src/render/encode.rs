//! PNG encoding, and the error that all encoders return.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use super::rect::Rect;
use super::theme::{Ink, Theme};

/// The encoder refused a picture.
#[derive(Debug, thiserror::Error)]
#[error("cannot encode the picture: {0}")]
pub struct EncodeError(String);

impl EncodeError {
    pub(super) fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// For pictures that are not boards, and so have neither a palette nor tiles.
pub(super) fn encode_png(image: &image::RgbImage) -> Result<Vec<u8>, EncodeError> {
    let mut bytes = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Level(2), FilterType::Up);
    image.write_with_encoder(encoder).map_err(EncodeError::new)?;
    Ok(bytes)
}

/// A PNG in the theme's palette, whose pixels `write` supplies.
pub(super) fn encode_indexed_png(
    theme: Theme,
    area: Rect,
    write: impl FnOnce(&mut png::Writer<&mut Vec<u8>>) -> Result<(), png::EncodingError>,
) -> Result<Vec<u8>, EncodeError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, area.columns().len() as u32, area.rows().len() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(theme.palette().colors.as_flattened());
    let mut opacities = vec![u8::MAX; Ink::Clear as usize];
    opacities.push(0);
    encoder.set_trns(opacities);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    let mut writer = encoder.write_header().map_err(EncodeError::new)?;
    write(&mut writer).and_then(|()| writer.finish()).map_err(EncodeError::new)?;
    Ok(bytes)
}
