//! What the caller knows about a record.

use crate::game::{Rule, Size};

/// What the caller knows about a record.
///
/// ```
/// use gomoku::game::{Rule, Size};
/// use gomoku::notation::{Hints, read};
///
/// let size = Size::new(19, 19)?;
/// let hints = Hints::default().with_rule(Rule::Caro).with_size(size).with_file_name("game.txt");
/// let position = read(b"h8 i9", hints)?;
/// assert_eq!((position.rule(), position.size()), (Rule::Caro, size));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Hints<'a> {
    /// Overrides the record's rule. With neither, freestyle, but renju in a renju program's format if the moves allow.
    pub rule: Option<Rule>,
    /// For a record that names no size. With neither, 15×15.
    pub size: Option<Size>,
    /// The file's name, which tells a damaged `.pos` file from one in no known format.
    pub file_name: Option<&'a str>,
    /// Which of a file's games, from 1. With none, the first.
    pub game: Option<usize>,
    /// Overrides the encoding that the file names. With neither, UTF-8, but GB18030 in C5.
    pub encoding: Option<TextEncoding>,
}

/// The encoding of a record's names and comments: see [`parse_encoding`](super::parse_encoding).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextEncoding(pub(super) &'static encoding_rs::Encoding);

impl TextEncoding {
    /// None unless ASCII means in it what it does in ASCII, as the formats need.
    pub(super) fn of_label(label: &[u8]) -> Option<Self> {
        encoding_rs::Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible()).map(Self)
    }
}

impl<'a> Hints<'a> {
    /// Reads the record under this rule, whichever it names.
    #[must_use]
    pub fn with_rule(self, rule: Rule) -> Self {
        Self { rule: Some(rule), ..self }
    }

    /// Uses this size if the record names none. A record that names another size is refused.
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Names the record's file, so that a damaged `.pos` file is reported as one.
    #[must_use]
    pub fn with_file_name(self, file_name: &'a str) -> Self {
        Self { file_name: Some(file_name), ..self }
    }

    /// Chooses one of a file's games, counted from 1.
    #[must_use]
    pub fn with_game(self, number: usize) -> Self {
        Self { game: Some(number), ..self }
    }

    /// Reads names and comments in this encoding.
    #[must_use]
    pub fn with_encoding(self, encoding: TextEncoding) -> Self {
        Self { encoding: Some(encoding), ..self }
    }
}
