//! Just enough of deflate (RFC 1951) to join pieces that were compressed earlier. No library does
//! that: the pieces must share one Huffman code, and meet in the middle of a byte.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const SYMBOLS: usize = 286;
const END_OF_BLOCK: usize = 256;

const SHORTEST_COPY: usize = 3;
pub(super) const LONGEST_COPY: usize = 258;

/// Room for a board's picture, so that its stream need not grow.
const USUAL_WORDS: usize = 12_000;

/// The distances that the code has, besides 1.
pub(super) const DISTANCES: std::ops::RangeInclusive<usize> = 5..=1024;

/// The code length of each distance symbol. Distance 1 takes one bit. Of the sixteen ranges in `DISTANCES`,
/// those that hold the width of one to four tiles have the shortest codes.
const DISTANCE_LENGTHS: [u8; 20] = [1, 0, 0, 0, 7, 7, 7, 7, 7, 7, 3, 7, 3, 7, 3, 6, 6, 6, 7, 7];

/// Up to 32 bits, the first of them lowest.
#[derive(Clone, Copy, Default)]
pub(super) struct Bits {
    value: u32,
    count: u32,
}

impl Bits {
    fn new(value: usize, count: u32) -> Self {
        Self { value: value as u32, count }
    }

    fn then(self, next: Self) -> Self {
        Self { value: self.value | next.value << self.count, count: self.count + next.count }
    }
}

#[derive(Default)]
pub(super) struct BitWriter {
    /// Little-endian.
    words: Vec<[u8; 4]>,
    pending: u64,
    pending_count: u32,
}

impl BitWriter {
    pub fn put(&mut self, bits: Bits) {
        self.pending |= u64::from(bits.value) << self.pending_count;
        self.pending_count += bits.count;
        if self.pending_count >= u32::BITS {
            self.words.push((self.pending as u32).to_le_bytes());
            self.pending >>= u32::BITS;
            self.pending_count -= u32::BITS;
        }
    }

    pub fn append(&mut self, other: &Self) {
        let (mut pending, count) = (self.pending, self.pending_count);
        self.words.extend(other.words.iter().map(|&word| {
            let both = pending | u64::from(u32::from_le_bytes(word)) << count;
            pending = both >> u32::BITS;
            (both as u32).to_le_bytes()
        }));
        self.pending = pending;
        self.put(Bits { value: other.pending as u32, count: other.pending_count });
    }

    pub fn shrink_to_fit(&mut self) {
        self.words.shrink_to_fit();
    }

    pub fn into_bits(self) -> impl Iterator<Item = Bits> {
        let rest = Bits { value: self.pending as u32, count: self.pending_count };
        self.words.into_iter().map(|word| Bits { value: u32::from_le_bytes(word), count: u32::BITS }).chain([rest])
    }
}

#[derive(Clone, Copy)]
pub(super) enum Token {
    Byte(u8),
    /// The byte before, this many times more.
    Repeat(usize),
}

/// The tokens for one byte, `count` times.
pub(super) fn run(byte: u8, count: usize, mut emit: impl FnMut(Token)) {
    let Some(mut left) = count.checked_sub(1) else { return };
    emit(Token::Byte(byte));
    while left >= SHORTEST_COPY {
        emit(Token::Repeat(left.min(LONGEST_COPY)));
        left -= left.min(LONGEST_COPY);
    }
    (0..left).for_each(|_| emit(Token::Byte(byte)));
}

/// A copy's length as a symbol, and the bits that follow it.
fn length_symbol(length: usize) -> (usize, Bits) {
    if length == LONGEST_COPY {
        (SYMBOLS - 1, Bits::default())
    } else {
        symbol_and_extra_bits(length - SHORTEST_COPY, 2, END_OF_BLOCK + 1)
    }
}

/// Deflate's symbol for a number encodes its highest set bit and the next `kept` bits. The rest follow unencoded.
fn symbol_and_extra_bits(number: usize, kept: u32, first_symbol: usize) -> (usize, Bits) {
    let extra = (number | 1 << kept).ilog2() - kept;
    (first_symbol + ((extra as usize) << kept) + (number >> extra), Bits::new(number & ((1 << extra) - 1), extra))
}

pub(super) struct HuffmanCode {
    lengths: Vec<u8>,
    symbols: Vec<Bits>,
    /// By the copy's length.
    copies: Vec<Bits>,
    distances: Vec<Bits>,
}

impl HuffmanCode {
    /// A code optimised for these tokens, which can still encode all others.
    pub fn fitted(sample: &[Token]) -> Self {
        // With this minimum count no code grows past deflate's 15 bits.
        let mut counts = [1 + sample.len() / 4000; SYMBOLS];
        for &token in sample {
            let symbol = match token {
                Token::Byte(byte) => byte.into(),
                Token::Repeat(length) => length_symbol(length).0,
            };
            counts[symbol] += 1;
        }
        let lengths = huffman_lengths(&counts);
        let symbols = canonical_codes(&lengths);
        let copy = |length: usize| {
            let (symbol, extra) = length_symbol(length.max(SHORTEST_COPY));
            symbols[symbol].then(extra)
        };
        Self {
            copies: (0..=LONGEST_COPY).map(copy).collect(),
            distances: canonical_codes(&DISTANCE_LENGTHS),
            symbols,
            lengths,
        }
    }

    pub fn token(&self, token: Token) -> Bits {
        match token {
            Token::Byte(byte) => self.symbols[usize::from(byte)],
            Token::Repeat(length) => self.copies[length].then(self.distances[0]),
        }
    }

    pub fn zeros(&self, stream: &mut BitWriter, count: usize) {
        // Nearly every gap is one byte and one repeat, and a picture has thousands of gaps.
        if (SHORTEST_COPY + 1..=LONGEST_COPY + 1).contains(&count) {
            stream.put(self.symbols[0]);
            stream.put(self.token(Token::Repeat(count - 1)));
        } else {
            run(0, count, |token| stream.put(self.token(token)));
        }
    }

    /// Writes a back-reference. `length` is 0, which writes nothing, or at least 3. `distance` is in `DISTANCES`.
    pub fn copy(&self, stream: &mut BitWriter, length: usize, distance: usize) {
        if length == 0 {
            return;
        }
        let (symbol, extra) = symbol_and_extra_bits(distance - 1, 1, 0);
        stream.put(self.copies[length]);
        stream.put(self.distances[symbol].then(extra));
    }

    /// Begins a zlib stream whose only block uses this code.
    pub fn begin(&self) -> BitWriter {
        let mut stream = BitWriter { words: Vec::with_capacity(USUAL_WORDS), ..BitWriter::default() };
        let zlib = (0x0178, 16);
        let is_last = (1, 1);
        let has_own_code = (2, 2);
        let sizes = [(SYMBOLS - 257, 5), (DISTANCE_LENGTHS.len() - 1, 5), (19 - 4, 4)];
        // The lengths are sent in four bits each, without deflate's three ways to repeat one.
        let plain_lengths = [(0, 3); 3].into_iter().chain([(4, 3); 16]);
        for (value, count) in [zlib, is_last, has_own_code].into_iter().chain(sizes).chain(plain_lengths) {
            stream.put(Bits::new(value, count));
        }
        self.lengths.iter().chain(&DISTANCE_LENGTHS).for_each(|&length| stream.put(reversed(length.into(), 4)));
        stream
    }

    pub fn end(&self, mut stream: BitWriter, checksum: u32) -> Vec<u8> {
        stream.put(self.symbols[END_OF_BLOCK]);
        let mut bytes = stream.words.into_flattened();
        bytes.extend(&stream.pending.to_le_bytes()[..stream.pending_count.div_ceil(8) as usize]);
        bytes.extend(checksum.to_be_bytes());
        bytes
    }
}

/// Huffman codes go highest bit first.
fn reversed(code: u32, count: u32) -> Bits {
    Bits { value: code.reverse_bits() >> (u32::BITS - count), count }
}

fn huffman_lengths(counts: &[usize]) -> Vec<u8> {
    let mut lengths = vec![0; counts.len()];
    let mut trees: BinaryHeap<_> = (0..).zip(counts).map(|(symbol, &count)| Reverse((count, vec![symbol]))).collect();
    while let (Some(Reverse(one)), Some(Reverse(other))) = (trees.pop(), trees.pop()) {
        let symbols: Vec<usize> = [one.1, other.1].concat();
        symbols.iter().for_each(|&symbol| lengths[symbol] += 1);
        trees.push(Reverse((one.0 + other.0, symbols)));
    }
    lengths
}

/// The codes that a decoder derives from their lengths.
fn canonical_codes(lengths: &[u8]) -> Vec<Bits> {
    let mut codes = vec![Bits::default(); lengths.len()];
    let mut next = 0;
    for length in 1..=15 {
        for symbol in (0..lengths.len()).filter(|&symbol| lengths[symbol] == length) {
            codes[symbol] = reversed(next, length.into());
            next += 1;
        }
        next <<= 1;
    }
    codes
}
