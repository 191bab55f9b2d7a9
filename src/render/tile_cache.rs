//! A board's PNG, joined from tiles that were drawn and compressed once.
//!
//! A tile's key is a hash of the drawing operations that overlap it. A point has only a few hundred
//! appearances, so all games share the tiles, and a picture whose tiles are all cached draws no pixels.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::Arc;

use foldhash::quality::FixedState;
use parking_lot::Mutex;

use super::canvas::Canvas;
use super::deflate::{self, BitWriter, Bits, DISTANCES, HuffmanCode, LONGEST_COPY, Token};
use super::draw_list::DrawList;
use super::rect::Rect;
use super::theme::Theme;

/// A theme's cache is cleared when it holds this many tiles, which take about 4 MB.
const MAX_TILES: usize = 2048;

/// The joined rows of tiles are cleared at this many, which take about 2 MB. Those without stones are alike in most
/// pictures.
const MAX_BANDS: usize = 1024;

/// PNG's filters. Each row of pixels is sent as its difference from the one above, which is mostly
/// zero; but a tile's first row is sent as it is, so that it does not depend on another tile.
const FILTER_NONE: u8 = 0;
const FILTER_UP: u8 = 2;

/// A shorter span takes fewer bits to write again than as a back-reference.
const MIN_COPY_LENGTH: usize = 4;

const ADLER_MODULUS: u64 = 65_521;

/// How a picture is divided into tiles: after a margin, at every `step`, up to the far margin.
#[derive(Clone, Copy)]
pub(super) struct TileGrid {
    pub frame: Rect,
    pub margin: i32,
    pub step: i32,
}

impl TileGrid {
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

    /// For each tile, a hash of what is drawn on it. The hash does not depend on the tile's position.
    fn tile_hashes(self, list: &DrawList<'static>) -> Vec<u64> {
        let hasher = FixedState::default();
        let columns = self.columns();
        let mut tile_hashes: Vec<u64> =
            self.tiles().map(|tile| hasher.hash_one((tile.columns().len(), tile.rows().len()))).collect();
        for op in &list.ops {
            let Some(touched) = op.area.overlap(self.frame) else { continue };
            // The masks are static, so a mask's address identifies it.
            let look = hasher.hash_one((op.mask.map(std::ptr::from_ref), op.ink as u8));
            for row in self.index(touched.top)..self.index(touched.bottom - 1) + 1 {
                for column in self.index(touched.left)..self.index(touched.right - 1) + 1 {
                    let tile = self.tile(column, row);
                    let area = if op.mask.is_some() { op.area } else { op.area.overlap(tile).unwrap_or(tile) };
                    let Rect { left, top, right, bottom } = area.moved((-tile.left, -tile.top));
                    let tile_hash = &mut tile_hashes[row * columns + column];
                    *tile_hash =
                        hasher.hash_one((*tile_hash ^ look, left as i16, top as i16, right as i16, bottom as i16));
                }
            }
        }
        tile_hashes
    }
}

/// One row of a tile, from its first byte that is not zero to its last.
struct Span {
    start: u16,
    length: u16,
    /// Where it lies in the tile's `bits`.
    bits: Range<u16>,
    hash: u64,
}

/// A span already written in the current row. `gap` is the number of zeros before it.
struct WrittenSpan {
    hash: u64,
    x: usize,
    gap: usize,
}

#[derive(Default)]
struct CompressedTile {
    rows: Vec<Span>,
    bits: Vec<Bits>,
    /// The sums of its bytes, and of each times its column and times its row, for zlib's checksum.
    sum: u64,
    sum_by_column: u64,
    sum_by_row: u64,
}

/// A tile's rows after PNG filtering.
fn filtered_rows(theme: Theme, list: &DrawList, tile: Rect) -> Vec<Vec<u8>> {
    let pixels = Canvas::of(list, theme, tile).pixels;
    let width = tile.columns().len();
    let above = std::iter::repeat_n(&0, width).chain(&pixels);
    let bytes: Vec<u8> = pixels.iter().zip(above).map(|(pixel, above)| pixel.wrapping_sub(*above)).collect();
    bytes.chunks(width).map(Vec::from).collect()
}

fn nonzero_range(row: &[u8]) -> Range<usize> {
    let is_set = |&byte: &u8| byte != 0;
    let start = row.iter().position(is_set).unwrap_or(0);
    let end = row.iter().rposition(is_set).map_or(0, |last| last + 1);
    start..end
}

fn tokens(bytes: &[u8], mut emit: impl FnMut(Token)) {
    bytes.chunk_by(u8::eq).for_each(|same| deflate::run(same[0], same.len(), &mut emit));
}

impl CompressedTile {
    fn new(rows: &[Vec<u8>], code: &HuffmanCode) -> Self {
        let mut tile = Self::default();
        for (y, row) in (0..).zip(rows) {
            let start = nonzero_range(row).start;
            let bytes = &row[nonzero_range(row)];
            let mut stream = BitWriter::default();
            let first = tile.bits.len() as u16;
            tokens(bytes, |token| stream.put(code.token(token)));
            if !bytes.is_empty() {
                tile.bits.extend(stream.into_bits());
            }
            let bits = first..tile.bits.len() as u16;
            let hash = FixedState::default().hash_one(bytes);
            tile.rows.push(Span { start: start as u16, length: bytes.len() as u16, bits, hash });
            for (x, &byte) in (0..).zip(row) {
                let byte = u64::from(byte);
                tile.sum += byte;
                tile.sum_by_column += x * byte;
                tile.sum_by_row += y * byte;
            }
        }
        tile.rows.shrink_to_fit();
        tile.bits.shrink_to_fit();
        tile
    }
}

/// One row of tiles, joined.
struct Band {
    stream: BitWriter,
    checksum: Checksum,
}

/// One theme's tiles, and the code that they are compressed in.
pub(super) struct TileCache {
    theme: Theme,
    code: HuffmanCode,
    tiles: Mutex<HashMap<u64, Arc<CompressedTile>, FixedState>>,
    /// By a hash of their tiles' hashes.
    bands: Mutex<HashMap<u64, Arc<Band>, FixedState>>,
}

impl TileCache {
    /// An empty cache, with a Huffman code fitted to `sample`.
    pub fn new(theme: Theme, sample: &DrawList<'static>, grid: TileGrid) -> Self {
        let mut seen = Vec::new();
        for row in grid.tiles().flat_map(|tile| filtered_rows(theme, sample, tile)) {
            tokens(&row[nonzero_range(&row)], |token| seen.push(token));
        }
        // What joining the tiles adds: filters, gaps, and copies of about a tile or two.
        for y in 0..grid.frame.rows().len() {
            let lengths = [LONGEST_COPY, grid.step as usize, grid.step as usize - y % 16, 3 + y % 160];
            seen.extend(lengths.map(Token::Repeat).repeat(3).into_iter().chain([Token::Byte(FILTER_UP)]));
        }
        Self { theme, code: HuffmanCode::fitted(&seen), tiles: Mutex::default(), bands: Mutex::default() }
    }

    /// The picture's pixels as a PNG holds them: filtered, in a zlib stream.
    pub fn compress(&self, list: &DrawList<'static>, grid: TileGrid) -> Vec<u8> {
        let mut stream = self.code.begin();
        let mut checksum = Checksum::default();
        for (row, hashes) in grid.tile_hashes(list).chunks(grid.columns()).enumerate() {
            let tile = |(column, &tile_hash)| {
                let area = grid.tile(column, row);
                (area, self.tile(tile_hash, list, area))
            };
            let join = || self.join(&Vec::from_iter(hashes.iter().enumerate().map(tile)), grid.frame.columns().len());
            let band = cached(&self.bands, MAX_BANDS, FixedState::default().hash_one(hashes), join);
            stream.append(&band.stream);
            checksum = checksum.then(band.checksum);
        }
        self.code.end(stream, checksum.adler32())
    }

    fn join(&self, tiles: &[(Rect, Arc<CompressedTile>)], width: usize) -> Band {
        let mut stream = BitWriter::default();
        let mut written = Vec::new();
        for y in 0..tiles[0].1.rows.len() {
            stream.put(self.code.token(Token::Byte(if y == 0 { FILTER_NONE } else { FILTER_UP })));
            self.write_row(&mut stream, tiles, y, width, &mut written);
        }
        stream.shrink_to_fit();
        Band { stream, checksum: Checksum::of_band(tiles, width) }
    }

    /// Writes one row of pixels. A span that occurred earlier in the row becomes a back-reference, which
    /// also covers the zeros before it if the earlier span has at least as many. `written` is scratch
    /// space, passed in to avoid an allocation for each row.
    fn write_row(
        &self,
        stream: &mut BitWriter,
        band: &[(Rect, Arc<CompressedTile>)],
        y: usize,
        width: usize,
        written: &mut Vec<WrittenSpan>,
    ) {
        // The pending back-reference, which the next span may extend.
        let mut length = 0;
        let mut distance = 0;
        let mut written_to = 0;
        written.clear();
        for (area, tile) in band.iter().filter(|(_, tile)| tile.rows[y].length > 0) {
            let span = &tile.rows[y];
            let x = area.left as usize + usize::from(span.start);
            let span_length = usize::from(span.length);
            let gap = x - written_to;
            let mut from = 0;
            let mut covers_gap = false;
            for earlier in
                written.iter().rev().filter(|earlier| earlier.hash == span.hash && DISTANCES.contains(&(x - earlier.x)))
            {
                from = x - earlier.x;
                covers_gap = earlier.gap >= gap;
                if covers_gap {
                    break;
                }
            }
            if covers_gap && length > 0 && from == distance && length + gap + span_length <= LONGEST_COPY {
                length += gap + span_length;
            } else {
                self.code.copy(stream, length, distance);
                length = 0;
                distance = from;
                if from == 0 || span_length < MIN_COPY_LENGTH {
                    self.code.zeros(stream, gap);
                    tile.bits[span.bits.start.into()..span.bits.end.into()].iter().for_each(|&bits| stream.put(bits));
                } else if covers_gap && gap + span_length <= LONGEST_COPY {
                    length = gap + span_length;
                } else {
                    self.code.zeros(stream, gap);
                    length = span_length;
                }
            }
            written.push(WrittenSpan { hash: span.hash, x, gap });
            written_to = x + span_length;
        }
        self.code.copy(stream, length, distance);
        self.code.zeros(stream, width - written_to);
    }

    fn tile(&self, tile_hash: u64, list: &DrawList, area: Rect) -> Arc<CompressedTile> {
        cached(&self.tiles, MAX_TILES, tile_hash, || {
            CompressedTile::new(&filtered_rows(self.theme, list, area), &self.code)
        })
    }
}

/// Makes the value if the cache lacks it. A cache that holds `most` is cleared first.
fn cached<T>(
    cache: &Mutex<HashMap<u64, Arc<T>, FixedState>>,
    most: usize,
    key: u64,
    make: impl FnOnce() -> T,
) -> Arc<T> {
    if let Some(value) = cache.lock().get(&key) {
        return value.clone();
    }
    let value = Arc::new(make());
    let mut cache = cache.lock();
    if cache.len() >= most {
        cache.clear();
    }
    cache.insert(key, value.clone());
    value
}

/// What zlib's Adler-32 needs to know of some bytes: their sum, and the sum of each times its distance from the end.
#[derive(Clone, Copy, Default)]
struct Checksum {
    length: u64,
    plain: u64,
    weighted: u64,
}

impl Checksum {
    fn of_band(tiles: &[(Rect, Arc<CompressedTile>)], width: usize) -> Self {
        let (stride, rows) = (width as u64 + 1, tiles[0].1.rows.len() as u64);
        let mut sums = Self { length: stride * rows, ..Self::default() };
        // Each row starts with a filter byte, which is 0 in the first.
        for y in 1..rows {
            sums.plain += u64::from(FILTER_UP);
            sums.weighted += u64::from(FILTER_UP) * (sums.length - y * stride);
        }
        for (area, tile) in tiles {
            let from_end = sums.length - 1 - area.left as u64;
            sums.plain += tile.sum;
            sums.weighted += tile.sum * from_end - tile.sum_by_column - tile.sum_by_row * stride;
        }
        sums
    }

    fn then(self, next: Self) -> Self {
        let weighted = self.weighted + self.plain * next.length + next.weighted;
        Self { length: self.length + next.length, plain: self.plain + next.plain, weighted }
    }

    fn adler32(self) -> u32 {
        ((((self.weighted + self.length) % ADLER_MODULUS) << 16) | ((self.plain + 1) % ADLER_MODULUS)) as u32
    }
}
