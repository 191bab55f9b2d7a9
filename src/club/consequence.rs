//! What an intent would do beyond the obvious. A person must be told of it before it is done.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Consequence {
    Loses,
    Draws,
    /// The game ends with no result.
    CallsOff,
    /// It counts as leaving a stranger waiting at the board.
    WalksAway,
    Unrates,
    /// An open puzzle ends unsolved. If it is rated, that costs puzzle rating.
    MissesPuzzle,
}

/// A set of consequences. It is a number, so that it fits into a button's id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Consequences(u8);

impl Consequences {
    pub const NONE: Self = Self(0);

    /// What a typed command agrees to, since nobody types one by a slip of the finger. Few would expect to be
    /// penalised for calling a game off, so that is still asked.
    pub const TYPED: Self = Self(!(1 << Consequence::WalksAway as u8));

    pub fn has(self, consequence: Consequence) -> bool {
        self.covers(consequence.into())
    }

    pub fn covers(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn iter(self) -> impl Iterator<Item = Consequence> {
        Consequence::VARIANTS.iter().copied().filter(move |&consequence| self.has(consequence))
    }
}

impl From<Consequence> for Consequences {
    fn from(consequence: Consequence) -> Self {
        Self(1 << consequence as u8)
    }
}

impl FromIterator<Consequence> for Consequences {
    fn from_iter<I: IntoIterator<Item = Consequence>>(consequences: I) -> Self {
        Self(consequences.into_iter().fold(0, |set, consequence| set | Self::from(consequence).0))
    }
}
