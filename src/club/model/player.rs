//! People, and who can sit in a seat.

use super::PlayerId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PlayerId,
    /// Empty for someone who goes without one.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Person(Person),
    /// The bot, by its level's name.
    Bot(String),
    /// Someone who asked to be forgotten, or the other side of an imported record.
    Nobody,
}

impl Player {
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Bot(_) | Self::Nobody => None,
        }
    }

    pub fn level(&self) -> Option<&str> {
        match self {
            Self::Bot(level) => Some(level),
            Self::Person(_) | Self::Nobody => None,
        }
    }
}
