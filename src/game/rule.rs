use super::{Color, Size};

/// What wins, and what is forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Rule {
    /// Five or more in a row wins.
    #[default]
    Freestyle,
    /// Exactly five wins.
    Standard,
    /// Black needs exactly five and has fouls; White wins with five or more.
    Renju,
    /// Exactly five wins, unless opposing stones touch both ends.
    Caro,
}

impl Rule {
    pub(crate) const ALL: [Self; 4] = [Self::Freestyle, Self::Standard, Self::Renju, Self::Caro];

    /// Whether the rule is played on this board: renju is 15×15 only.
    pub fn allows(self, size: Size) -> bool {
        self != Self::Renju || size == Size::STANDARD
    }

    /// Whether six or more in a row wins for this colour.
    pub(crate) fn overline_wins(self, color: Color) -> bool {
        self == Self::Freestyle || (self == Self::Renju && color == Color::White)
    }

    pub(crate) fn has_fouls(self, color: Color) -> bool {
        self == Self::Renju && color == Color::Black
    }
}
