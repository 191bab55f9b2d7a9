//! The header of a file of weights. It is 32 bytes: `MAGIC`; the version, the width, a head's rows and the number
//! of rules, each in 16 bits; and the first half of the SHA-256 of the rest.

#[cfg(any(test, feature = "training"))]
use {
    super::{WIDTH, head::HEAD_ROWS},
    crate::game::Rule,
    sha2::{Digest, Sha256},
};

#[cfg(any(test, feature = "training"))]
const MAGIC: &[u8; 8] = b"GOMOKUNN";
const HEADER_BYTES: usize = 32;

/// The weights, which follow the header.
pub fn body(file: &[u8]) -> &[u8] {
    file.get(HEADER_BYTES..).unwrap_or_default()
}

#[cfg(any(test, feature = "training"))]
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("it is no network from `train quantise`")]
    NoNetwork,
    #[error("its version, width, head rows and rules are {0:?}, and this build needs {SHAPE:?}")]
    OtherShape([u16; 4]),
    #[error("it is cut off or damaged: its checksum does not match")]
    Damaged,
}

#[cfg(any(test, feature = "training"))]
const SHAPE: [u16; 4] = [2, WIDTH as u16, HEAD_ROWS as u16, Rule::ALL.len() as u16];

#[cfg(any(test, feature = "training"))]
pub fn with_header(body: &[u8]) -> Vec<u8> {
    [MAGIC, SHAPE.map(u16::to_le_bytes).as_flattened(), &Sha256::digest(body)[..16], body].concat()
}

#[cfg(any(test, feature = "training"))]
pub fn check_header(file: &[u8]) -> Result<(), FileError> {
    let rest = file.strip_prefix(MAGIC).ok_or(FileError::NoNetwork)?;
    let shape = rest.as_chunks().0.first_chunk().ok_or(FileError::Damaged)?.map(u16::from_le_bytes);
    if shape != SHAPE {
        return Err(FileError::OtherShape(shape));
    }
    if with_header(body(file)) == file { Ok(()) } else { Err(FileError::Damaged) }
}
