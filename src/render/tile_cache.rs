//! A board's PNG, joined from tiles that were drawn and compressed once.
//!
//! A tile is known by the strokes that touch it, so the few hundred looks that a point can have
//! serve every game, and a picture that needs no new tile touches no pixel.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::Arc;

use foldhash::quality::FixedState;
use parking_lot::Mutex;

use super::canvas::Canvas;
use super::deflate::{self, Bits, Code, DISTANCES, LONGEST_COPY, Stream, Token};
use super::draw_list::Sketch;
use super::rect::Rect;
use super::theme::Theme;

/// A theme forgets its tiles when it has this many, which take about 5 MB.
const MOST_TILES: usize = 2048;

/// PNG's filters. Each row of pixels is sent as its difference from the one above, which is mostly
/// zero; but a tile's first row is sent as it is, so that it does not depend on another tile.
const AS_IT_IS: u8 = 0;
const FROM_ABOVE: u8 = 2;

/// A shorter stretch is cheaper to send again than to point back at.
const WORTH_A_COPY: usize = 4;

const ADLER_MODULUS: u64 = 65_521;

/// Where a picture is cut: after a margin, at every `step`, up to the far margin.
#[derive(Clone, Copy)]
pub(super) struct Cuts {
    pub frame: Rect,
    pub margin: i32,
    pub step: i32,
}

impl Cuts {
    /// Which column, or row, of tiles holds a pixel.
    fn index(self, pixel: i32) -> usize {
        ((pixel - self.margin + self.step) / self.step) as usize
    }

    fn columns(self) -> usize {
        self.index(self.frame.right - 1) + 1
    }

    fn count(self) -> usize {
        self.columns() * (self.index(self.frame.bottom - 1) + 1)
    }

    fn tile(self, column: usize, row: usize) -> Rect {
        let start = |index: usize| (self.margin + (index as i32 - 1) * self.step).max(0);
        let right = start(column + 1).min(self.frame.right);
        let bottom = start(row + 1).min(self.frame.bottom);
        Rect { left: start(column), top: start(row), right, bottom }
    }

    fn tiles(self) -> impl Iterator<Item = Rect> {
        (0..self.count()).map(move |at| self.tile(at % self.columns(), at / self.columns()))
    }

    /// For each tile, a hash of all that is drawn on it, wherever it lies.
    fn looks(self, sketch: &Sketch<'static>) -> Vec<u64> {
        let hasher = FixedState::default();
        let columns = self.columns();
        let mut looks: Vec<u64> =
            self.tiles().map(|tile| hasher.hash_one((tile.columns().len(), tile.rows().len()))).collect();
        for stroke in &sketch.strokes {
            let Some(touched) = stroke.area.overlap(self.frame) else { continue };
            for row in self.index(touched.top)..=self.index(touched.bottom - 1) {
                for column in self.index(touched.left)..=self.index(touched.right - 1) {
                    let tile = self.tile(column, row);
                    let look = &mut looks[row * columns + column];
                    let area = if stroke.mask.is_some() { Some(stroke.area) } else { stroke.area.overlap(tile) };
                    // The masks live for ever, so an address names one.
                    let mask = stroke.mask.map(std::ptr::from_ref);
                    *look = hasher.hash_one((
                        *look,
                        area.map(|area| area.moved((-tile.left, -tile.top))),
                        mask,
                        stroke.ink as u8,
                    ));
                }
            }
        }
        looks
    }
}

/// One row of a tile, from its first byte that is not zero to its last.
struct Stretch {
    start: u16,
    length: u16,
    /// Where it lies in the tile's `bits`.
    bits: Range<u16>,
    hash: u64,
}

/// A stretch in a row of the picture, and how many zeros came before it.
struct Sent {
    hash: u64,
    x: usize,
    gap: usize,
}

#[derive(Default)]
struct Tile {
    rows: Vec<Stretch>,
    bits: Vec<Bits>,
    /// The sums of its bytes, and of each times its column and times its row, for zlib's checksum.
    sum: u64,
    sum_by_column: u64,
    sum_by_row: u64,
}

/// A tile's rows as the filters leave them.
fn filtered(theme: Theme, sketch: &Sketch, tile: Rect) -> Vec<Vec<u8>> {
    let pixels = Canvas::of(sketch, theme, tile).pixels;
    let width = tile.columns().len();
    let above = std::iter::repeat_n(&0, width).chain(&pixels);
    let bytes: Vec<u8> = pixels.iter().zip(above).map(|(pixel, above)| pixel.wrapping_sub(*above)).collect();
    bytes.chunks(width).map(Vec::from).collect()
}

fn stretch_of(row: &[u8]) -> Range<usize> {
    let is_set = |&byte: &u8| byte != 0;
    let start = row.iter().position(is_set).unwrap_or(0);
    let end = row.iter().rposition(is_set).map_or(0, |last| last + 1);
    start..end
}

fn tokens(bytes: &[u8], mut emit: impl FnMut(Token)) {
    bytes.chunk_by(u8::eq).for_each(|same| deflate::run(same[0], same.len(), &mut emit));
}

impl Tile {
    fn new(rows: &[Vec<u8>], code: &Code) -> Self {
        let mut tile = Self::default();
        for (y, row) in (0..).zip(rows) {
            let start = stretch_of(row).start;
            let bytes = &row[stretch_of(row)];
            let mut stream = Stream::default();
            let first = tile.bits.len() as u16;
            tokens(bytes, |token| stream.put(code.token(token)));
            if !bytes.is_empty() {
                tile.bits.extend(stream.into_bits());
            }
            let bits = first..tile.bits.len() as u16;
            let hash = FixedState::default().hash_one(bytes);
            tile.rows.push(Stretch { start: start as u16, length: bytes.len() as u16, bits, hash });
            for (x, &byte) in (0..).zip(row) {
                let byte = u64::from(byte);
                tile.sum += byte;
                tile.sum_by_column += x * byte;
                tile.sum_by_row += y * byte;
            }
        }
        tile
    }
}

/// One theme's tiles, and the code that they are compressed in.
pub(super) struct Mosaic {
    theme: Theme,
    code: Code,
    tiles: Mutex<HashMap<u64, Arc<Tile>, FixedState>>,
}

impl Mosaic {
    /// With a code that suits pictures like this one.
    pub fn new(theme: Theme, sample: &Sketch<'static>, cuts: Cuts) -> Self {
        let mut seen = Vec::new();
        for row in cuts.tiles().flat_map(|tile| filtered(theme, sample, tile)) {
            tokens(&row[stretch_of(&row)], |token| seen.push(token));
        }
        // What joining the tiles adds: filters, gaps, and copies of about a tile or two.
        for y in 0..cuts.frame.rows().len() {
            let lengths = [LONGEST_COPY, cuts.step as usize, cuts.step as usize - y % 16, 3 + y % 160];
            seen.extend(lengths.map(Token::Again).repeat(3).into_iter().chain([Token::Byte(FROM_ABOVE)]));
        }
        Self { theme, code: Code::fitted(&seen), tiles: Mutex::default() }
    }

    /// The picture's pixels as a PNG holds them: filtered, in a zlib stream.
    pub fn compress(&self, sketch: &Sketch<'static>, cuts: Cuts) -> Vec<u8> {
        let tiles: Vec<(Rect, Arc<Tile>)> =
            cuts.tiles().zip(cuts.looks(sketch)).map(|(area, look)| (area, self.tile(look, sketch, area))).collect();
        let mut stream = self.code.begin();
        let mut sent = Vec::new();
        for band in tiles.chunks(cuts.columns()) {
            for y in 0..band[0].1.rows.len() {
                stream.put(self.code.token(Token::Byte(if y == 0 { AS_IT_IS } else { FROM_ABOVE })));
                self.join_row(&mut stream, band, y, cuts.frame.columns().len(), &mut sent);
            }
        }
        self.code.end(stream, checksum(&tiles, cuts.frame))
    }

    /// A stretch that has been in the row already is copied from there, with the zeros before it if
    /// the twin has as many. `sent` is only lent, to save making it for each row.
    fn join_row(&self, stream: &mut Stream, band: &[(Rect, Arc<Tile>)], y: usize, width: usize, sent: &mut Vec<Sent>) {
        // The copy that the next stretch may lengthen.
        let mut length = 0;
        let mut distance = 0;
        let mut done = 0;
        sent.clear();
        for (area, tile) in band.iter().filter(|(_, tile)| tile.rows[y].length > 0) {
            let stretch = &tile.rows[y];
            let x = area.left as usize + usize::from(stretch.start);
            let own = usize::from(stretch.length);
            let gap = x - done;
            let mut from = 0;
            let mut covers_gap = false;
            for twin in sent.iter().rev().filter(|twin| twin.hash == stretch.hash && DISTANCES.contains(&(x - twin.x)))
            {
                from = x - twin.x;
                covers_gap = twin.gap >= gap;
                if covers_gap {
                    break;
                }
            }
            if covers_gap && length > 0 && from == distance && length + gap + own <= LONGEST_COPY {
                length += gap + own;
            } else {
                self.code.copy(stream, length, distance);
                length = 0;
                distance = from;
                if from == 0 || own < WORTH_A_COPY {
                    self.code.zeros(stream, gap);
                    tile.bits[stretch.bits.start.into()..stretch.bits.end.into()]
                        .iter()
                        .for_each(|&bits| stream.put(bits));
                } else if covers_gap && gap + own <= LONGEST_COPY {
                    length = gap + own;
                } else {
                    self.code.zeros(stream, gap);
                    length = own;
                }
            }
            sent.push(Sent { hash: stretch.hash, x, gap });
            done = x + own;
        }
        self.code.copy(stream, length, distance);
        self.code.zeros(stream, width - done);
    }

    fn tile(&self, look: u64, sketch: &Sketch, area: Rect) -> Arc<Tile> {
        if let Some(tile) = self.tiles.lock().get(&look) {
            return tile.clone();
        }
        let tile = Arc::new(Tile::new(&filtered(self.theme, sketch, area), &self.code));
        let mut tiles = self.tiles.lock();
        if tiles.len() >= MOST_TILES {
            tiles.clear();
        }
        tiles.insert(look, tile.clone());
        tile
    }
}

/// Adler-32 is a sum of the bytes, and a sum of each times its distance from the end.
fn checksum(tiles: &[(Rect, Arc<Tile>)], frame: Rect) -> u32 {
    let stride = frame.right as u64 + 1;
    let length = stride * frame.bottom as u64;
    let mut plain = 1;
    let mut weighted = length;
    for (area, tile) in tiles {
        let start = area.top as u64 * stride + 1 + area.left as u64;
        plain += tile.sum;
        weighted += tile.sum * (length - start) - tile.sum_by_column - tile.sum_by_row * stride;
        // Each row starts with a filter byte, which is counted with the leftmost tile.
        if area.left == 0 {
            for y in area.top + 1..area.bottom {
                plain += u64::from(FROM_ABOVE);
                weighted += u64::from(FROM_ABOVE) * (length - y as u64 * stride);
            }
        }
    }
    (((weighted % ADLER_MODULUS) << 16) | (plain % ADLER_MODULUS)) as u32
}
