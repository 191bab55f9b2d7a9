//! Colours. A theme's palette and its blends are worked out once, so drawing only looks bytes up.

use std::sync::OnceLock;

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Theme {
    /// Warm kaya wood.
    #[default]
    Wood,
    /// Slate blue, for dark rooms.
    Night,
    /// Black on white, with heavy lines.
    Contrast,
}

/// What a colour is used for.
#[derive(Clone, Copy, Debug, strum::VariantArray)]
pub(super) enum Ink {
    Board,
    /// The board inside the pad's window.
    Highlight,
    Grid,
    Label,
    Black,
    BlackRim,
    Shine,
    White,
    WhiteRim,
    /// The last move, the winning line and forbidden points.
    Mark,
    Window,
    /// Transparent.
    Clear,
}

const INKS: &[Ink] = <Ink as strum::VariantArray>::VARIANTS;

/// How many steps there are from clear to opaque.
pub(super) const OPAQUE: u8 = 12;

/// The pairs of inks that get blended, and how many intermediate colours the palette has for each.
const RAMPS: [(Ink, Ink, u8); 24] = {
    use Ink::*;
    [
        (Board, Black, 11),
        (Highlight, Black, 11),
        (Board, White, 3),
        (Highlight, White, 3),
        (Black, White, 11),
        (Black, Shine, 11),
        (White, WhiteRim, 11),
        (Black, BlackRim, 5),
        (Board, WhiteRim, 3),
        (Highlight, WhiteRim, 3),
        (Board, BlackRim, 3),
        (Highlight, BlackRim, 3),
        (Board, Grid, 3),
        (Highlight, Grid, 3),
        (Board, Label, 5),
        (Board, Mark, 5),
        (Highlight, Mark, 5),
        (Black, Mark, 5),
        (White, Mark, 5),
        (Board, Window, 5),
        (Highlight, Window, 5),
        (Board, Highlight, 1),
        (Black, Window, 2),
        (White, Window, 2),
    ]
};

type Rgb = [u8; 3];

impl Theme {
    pub(crate) const ALL: [Self; 3] = [Self::Wood, Self::Night, Self::Contrast];

    fn color(self, ink: Ink) -> Rgb {
        let [wood, night, contrast]: [u32; 3] = match ink {
            Ink::Board => [0xe2b86f, 0x3c4a5e, 0xffffff],
            Ink::Highlight => [0xf1d59b, 0x51637c, 0xfff4b8],
            Ink::Grid => [0x7b5a2b, 0x93a3b9, 0x3a3a3a],
            Ink::Label => [0x43290b, 0xe3eaf4, 0x000000],
            Ink::Black => [0x17171a, 0x08090c, 0x000000],
            Ink::BlackRim => [0x0c0c0e, 0x7d8ba1, 0x000000],
            Ink::Shine => [0x66676e, 0x5a606c, 0x000000],
            Ink::White => [0xfdfcf7, 0xf4f6fa, 0xffffff],
            Ink::WhiteRim => [0x8a7d66, 0x8f9aad, 0x000000],
            Ink::Mark => [0xdc2b20, 0xff8a3d, 0xe60050],
            Ink::Window => [0x2f55d4, 0x6fd3ff, 0x0033cc],
            // Far from every blend, so that none is rounded to it.
            Ink::Clear => [0x00ff00; 3],
        };
        let [_, red, green, blue] = [wood, night, contrast][self as usize].to_be_bytes();
        [red, green, blue]
    }

    pub(super) fn pixel(self, ink: Ink) -> image::Rgb<u8> {
        image::Rgb(self.color(ink))
    }

    /// For a letter on `Ink::Window`, which is light in the night theme alone.
    pub(super) fn ink_on_window(self) -> Ink {
        if self == Self::Night { Ink::Black } else { Ink::White }
    }

    /// Flat stones with thick rims, and no shading.
    pub(super) fn is_high_contrast(self) -> bool {
        self == Self::Contrast
    }

    pub(super) fn palette(self) -> &'static Palette {
        static PALETTES: [OnceLock<Palette>; Theme::ALL.len()] = [const { OnceLock::new() }; Theme::ALL.len()];
        PALETTES[self as usize].get_or_init(|| Palette::new(self))
    }
}

/// For each opacity, what each colour becomes under one ink.
pub(super) type Blend = [[u8; 256]; OPAQUE as usize + 1];

/// The inks come first, so an ink's number is its index.
pub(super) struct Palette {
    pub colors: Vec<Rgb>,
    blends: Vec<Blend>,
}

impl Palette {
    fn new(theme: Theme) -> Self {
        let mut colors: Vec<Rgb> = INKS.iter().map(|&ink| theme.color(ink)).collect();
        for (from, to, steps) in RAMPS {
            colors.extend((1..=steps).map(|step| mix(theme.color(from), theme.color(to), step, steps + 1)));
        }
        let blend = |&ink: &Ink| {
            let mut blend: Blend = [std::array::from_fn(|index| index as u8); _];
            for opacity in 1..=OPAQUE {
                for (index, &under) in colors.iter().enumerate() {
                    blend[usize::from(opacity)][index] =
                        nearest(&colors, mix(under, theme.color(ink), opacity, OPAQUE));
                }
            }
            blend
        };
        Self { blends: INKS.iter().map(blend).collect(), colors }
    }

    pub fn blend(&self, ink: Ink) -> &Blend {
        &self.blends[ink as usize]
    }
}

fn mix(from: Rgb, to: Rgb, part: u8, whole: u8) -> Rgb {
    let part = u32::from(part);
    let whole = u32::from(whole);
    std::array::from_fn(|i| ((u32::from(from[i]) * (whole - part) + u32::from(to[i]) * part) / whole) as u8)
}

/// A plain loop, since this runs a million times before a theme's first picture.
fn nearest(colors: &[Rgb], [red, green, blue]: Rgb) -> u8 {
    let square = |one: u8, other: u8| u32::from(one.abs_diff(other)) * u32::from(one.abs_diff(other));
    let mut best = (u32::MAX, 0);
    for (index, color) in colors.iter().enumerate() {
        let distance = square(color[0], red) + square(color[1], green) + square(color[2], blue);
        if distance < best.0 {
            best = (distance, index);
        }
    }
    best.1 as u8
}
