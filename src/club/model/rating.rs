//! Ratings, and what a game does to them.

use serde::{Deserialize, Serialize};

use super::Person;
use crate::game::{Millis, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub value: f64,
    /// As of the last game: it grows with the time since.
    pub deviation: f64,
    pub volatility: f64,
    pub games: i64,
    pub played_at: Millis,
}

#[derive(Clone, Debug)]
pub struct Standing {
    pub person: Person,
    pub rule: Rule,
    pub rating: Rating,
}

/// A person's rated games in some period.
pub struct PeriodScore {
    pub person: Person,
    pub half_points: i64,
    pub games: i64,
    pub rating_change: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}

/// A rating as strangers see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownRating {
    pub value: i64,
    pub is_provisional: bool,
}

/// Also its stored form.
impl std::fmt::Display for ShownRating {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}{}", self.value, if self.is_provisional { "?" } else { "" })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: i64,
    pub drawn: i64,
    pub lost: i64,
}

impl std::ops::Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { won: self.won + other.won, drawn: self.drawn + other.drawn, lost: self.lost + other.lost }
    }
}
