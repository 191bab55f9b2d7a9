//! SGF's grammar. It is read from bytes, since files so often name a wrong encoding or none, and no crate does that.

use encoding_rs::{Encoding, UTF_8};

use crate::notation::draft::MOST_MOVES;
use crate::notation::{Problem, TextEncoding};

/// No encoding and no property has a longer name.
const LONGEST_NAME: usize = 40;

/// In bytes. To decode a piece of a value takes three times its length in memory.
const LONGEST_DECODED_PIECE: usize = 256 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Open,
    Close,
    Node,
    /// A property's name and one of its values, both as the file has them.
    Value(&'a [u8], &'a [u8]),
}

/// The encoding that the bytes name in a `CA`, or else UTF-8.
pub fn charset(bytes: &[u8]) -> &'static Encoding {
    let named_at = |start: usize| {
        let (_, rest) = bytes[start..].split_at_checked(3).filter(|(name, _)| name.eq_ignore_ascii_case(b"CA["))?;
        TextEncoding::of_label(&rest[..rest.iter().take(LONGEST_NAME).position(|&byte| byte == b']')?])
    };
    (0..bytes.len()).find_map(named_at).map_or(UTF_8, |named| named.0)
}

pub fn starts_game(bytes: &[u8]) -> bool {
    let starts_node = |rest: &[u8]| rest.starts_with(b";") || split_name(rest).is_some();
    bytes.strip_prefix(b"(").is_some_and(|rest| starts_node(rest.trim_ascii_start()))
}

/// A property's name, and what follows it from its first bracket on.
fn split_name(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let length =
        bytes.iter().take(LONGEST_NAME).take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).count();
    let (name, rest) = bytes.split_at(length);
    Some((name, rest.trim_ascii_start())).filter(|(name, rest)| !name.is_empty() && rest.starts_with(b"["))
}

/// Whether this could follow a value.
fn goes_on_as_sgf(bytes: &[u8]) -> bool {
    let is_punctuation = |byte: &u8| b"();".contains(byte) || byte.is_ascii_whitespace();
    let (punctuation, rest) = bytes.split_at(bytes.iter().take_while(|byte| is_punctuation(byte)).count());
    let is_another_value = punctuation.trim_ascii().is_empty() && rest.starts_with(b"[");
    is_another_value || split_name(rest).is_some() || rest.is_empty() || punctuation.contains(&b')')
}

/// The tokens of the game tree that the bytes start with. They end after its last bracket, or after an error.
pub struct Tokens<'a> {
    length: usize,
    rest: &'a [u8],
    charset: &'static Encoding,
    /// Of the property that is being read.
    name: Option<&'a [u8]>,
    /// How many nodes lead here, and to each bracket that is open.
    depth: usize,
    open_depths: Vec<usize>,
    is_done: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(bytes: &'a [u8], charset: &'static Encoding) -> Self {
        Self {
            length: bytes.len(),
            rest: bytes,
            charset,
            name: None,
            depth: 0,
            open_depths: Vec::new(),
            is_done: false,
        }
    }

    /// How many bytes have been read.
    pub fn offset(&self) -> usize {
        self.length - self.rest.len()
    }

    fn take(&mut self) -> Result<Token<'a>, Problem> {
        self.rest = self.rest.trim_ascii_start();
        let is_in_node = self.open_depths.last().is_some_and(|&depth| depth < self.depth);
        if let Some((name, rest)) = split_name(self.rest).filter(|_| is_in_node) {
            self.name = Some(name);
            self.rest = rest;
        }
        let (&first, rest) = self.rest.split_first().ok_or(Problem::CutOff)?;
        self.rest = rest;
        let token = match (first, self.name) {
            (b'[', Some(name)) => return Ok(Token::Value(name, self.take_value()?)),
            (b';', _) => {
                self.depth += 1;
                Token::Node
            }
            (b'(', _) => {
                self.open_depths.push(self.depth);
                Token::Open
            }
            (b')', _) => {
                self.depth = self.open_depths.pop().unwrap_or(0);
                Token::Close
            }
            _ if rest.contains(&b')') => return Err(Problem::Malformed),
            _ => return Err(Problem::CutOff),
        };
        self.name = None;
        if self.depth.max(self.open_depths.len()) > MOST_MOVES { Err(Problem::TooDeep) } else { Ok(token) }
    }

    fn take_value(&mut self) -> Result<&'a [u8], Problem> {
        let bytes = std::mem::take(&mut self.rest);
        let mut length = 0;
        for piece in bytes.split_inclusive(|&byte| byte == b']') {
            length += piece.len();
            if piece.ends_with(b"]") && self.closes_value(piece, &bytes[length..]) {
                self.rest = &bytes[length..];
                return Ok(&bytes[..length - 1]);
            }
        }
        Err(Problem::CutOff)
    }

    /// In East Asia's encodings a character's second byte can be `]` or `\`. Where the piece's own bytes do not
    /// settle what its last one is, what follows does.
    fn closes_value(&self, piece: &[u8], after: &[u8]) -> bool {
        if piece.iter().all(|&byte| byte.is_ascii() && byte != b'\\') {
            return true;
        }
        let decode = |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(piece);
        let is_unescaped = |text: &str| (text.len() - text.trim_end_matches('\\').len()).is_multiple_of(2);
        match decode(UTF_8).or_else(|| (piece.len() <= LONGEST_DECODED_PIECE).then(|| decode(self.charset))?) {
            Some(text) => text.strip_suffix(']').is_some_and(is_unescaped),
            None => goes_on_as_sgf(after),
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<Token<'a>, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        let token = self.take();
        self.is_done = token.is_err() || self.open_depths.is_empty();
        Some(token)
    }
}
