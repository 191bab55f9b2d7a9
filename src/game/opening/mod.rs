//! Tournament openings, each a list of steps. A step names its player by the colour that they hold then.

mod pattern;
mod progress;
mod symmetry;

use std::fmt;

use super::Color::{self, Black, White};
use super::{Point, Rule, Size};

pub(crate) use pattern::Pattern;
pub(super) use progress::Progress;
pub(crate) use symmetry::{clashes, signature, turned};

/// A way to begin a game that takes away Black's advantage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Opening {
    /// Black starts in the centre, and plays its second stone outside the central 5×5.
    Pro,
    /// Black starts in the centre, and plays its second stone outside the central 7×7.
    LongPro,
    /// One player places three stones, and the other picks a colour.
    Swap,
    /// Like Swap, but the other may add two stones and pass the choice back.
    Swap2,
    /// Renju's classic opening, with two fifth moves on offer.
    Rif,
    /// The opener names how many fifth moves are offered.
    Yamaguchi,
    /// White names up to eight with the fourth move, and the other player may swap again.
    #[strum(serialize = "soosorv-8")]
    Soosorv8,
    /// A swap after each of five moves, or ten fifth moves on offer.
    #[strum(serialize = "taraguchi-10")]
    Taraguchi10,
}

/// Where a stone may go, by its distance from the centre in king's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// No limit.
    Anywhere,
    /// No further than this.
    Within(u8),
    /// Further than this.
    Outside(u8),
}

impl Zone {
    /// Whether a point of a board of this size is in it.
    pub fn holds(self, point: Point, size: Size) -> bool {
        match self {
            Self::Anywhere => true,
            Self::Within(reach) => point.distance(size.center()) <= reach,
            Self::Outside(reach) => point.distance(size.center()) > reach,
        }
    }
}

/// A choice in an opening that is not a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Decision {
    /// Play on with this colour.
    Take(Color),
    /// Add a white and a black stone, and let the other player choose.
    AddTwo,
    /// Stay Black, and offer ten fifth moves.
    OfferTen,
    /// This many fifth moves are to be offered.
    Count(u8),
}

/// The word that stands for it wherever it is typed, sent or stored.
impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(color) => color.fmt(f),
            Self::AddTwo => f.write_str("add"),
            Self::OfferTen => f.write_str("offer"),
            Self::Count(count) => count.fmt(f),
        }
    }
}

impl Decision {
    pub(crate) fn of_word(word: &str) -> Option<Self> {
        let named = [Self::Take(Black), Self::Take(White), Self::AddTwo, Self::OfferTen];
        named.into_iter().find(|decision| decision.to_string() == word).or_else(|| word.parse().ok().map(Self::Count))
    }
}

/// What an opening asks of the player whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// Place the next stone, whatever its colour.
    Place(Zone),
    /// Make one of these decisions.
    Decide(Vec<Decision>),
    /// Offer another fifth move, until there are this many.
    Offer(u8),
    /// Play the one of the offered fifth moves that is to stay.
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Place(Color, Zone),
    /// With a third choice, if there is one, and the steps that then replace the rest.
    MaySwap(Color, Option<(Decision, &'static [Step])>),
    /// From 1 to this many fifth moves.
    Name(Color, u8),
    /// Black offers this many, or as many as were named.
    Offer(Option<u8>),
    /// White keeps one.
    Keep,
}

use Step::{Keep, MaySwap, Name, Offer, Place};
use Zone::{Anywhere, Outside, Within};

const BY_BLACK: Step = Place(Black, Anywhere);
const BY_WHITE: Step = Place(White, Anywhere);
const BLACK_MAY_SWAP: Step = MaySwap(Black, None);
const WHITE_MAY_SWAP: Step = MaySwap(White, None);

/// The three stones of a renju pattern, all by the opener.
const CENTER: Step = Place(Black, Within(0));
const SECOND: Step = Place(Black, Within(1));
const THIRD: Step = Place(Black, Within(2));

/// Yamaguchi's text sets no limit. This many fit on a message, and no position has as many good ones.
const MOST_FIFTHS: u8 = 20;

impl Opening {
    pub(crate) const ALL: [Self; 8] = [
        Self::Pro,
        Self::LongPro,
        Self::Swap,
        Self::Swap2,
        Self::Rif,
        Self::Yamaguchi,
        Self::Soosorv8,
        Self::Taraguchi10,
    ];

    fn steps(self) -> &'static [Step] {
        match self {
            Self::Pro => &[CENTER, BY_WHITE, Place(Black, Outside(2))],
            Self::LongPro => &[CENTER, BY_WHITE, Place(Black, Outside(3))],
            Self::Swap => &[BY_BLACK, BY_BLACK, BY_BLACK, WHITE_MAY_SWAP],
            Self::Swap2 => &[
                BY_BLACK,
                BY_BLACK,
                BY_BLACK,
                MaySwap(White, Some((Decision::AddTwo, &[BY_WHITE, BY_WHITE, BLACK_MAY_SWAP]))),
            ],
            Self::Rif => &[CENTER, SECOND, THIRD, WHITE_MAY_SWAP, BY_WHITE, Offer(Some(2)), Keep],
            Self::Yamaguchi => {
                &[CENTER, SECOND, THIRD, Name(Black, MOST_FIFTHS), WHITE_MAY_SWAP, BY_WHITE, Offer(None), Keep]
            }
            Self::Soosorv8 => {
                &[CENTER, SECOND, THIRD, WHITE_MAY_SWAP, BY_WHITE, Name(White, 8), BLACK_MAY_SWAP, Offer(None), Keep]
            }
            Self::Taraguchi10 => &[
                CENTER,
                WHITE_MAY_SWAP,
                Place(White, Within(1)),
                BLACK_MAY_SWAP,
                THIRD,
                WHITE_MAY_SWAP,
                Place(White, Within(3)),
                MaySwap(Black, Some((Decision::OfferTen, &[Offer(Some(10)), Keep]))),
                Place(Black, Within(4)),
                WHITE_MAY_SWAP,
            ],
        }
    }

    /// The first four are for freestyle and standard, and the rest for renju.
    pub fn suits(self, rule: Rule) -> bool {
        match self.usual_rule() {
            Rule::Renju => rule == Rule::Renju,
            _ => matches!(rule, Rule::Freestyle | Rule::Standard),
        }
    }

    /// The rule that tournaments play it under.
    pub(crate) fn usual_rule(self) -> Rule {
        if matches!(self, Self::Pro | Self::LongPro | Self::Swap | Self::Swap2) { Rule::Standard } else { Rule::Renju }
    }

    /// The rule that was asked for; or else the usual one here, if this opening suits it.
    pub(crate) fn rule_for(opening: Option<Self>, asked: Option<Rule>, usual: Rule) -> Rule {
        asked.or(opening.filter(|opening| !opening.suits(usual)).map(Self::usual_rule)).unwrap_or(usual)
    }
}

#[cfg(test)]
mod tests;
