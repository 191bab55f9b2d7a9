//! Talking to Discord: the gateway, REST, rate limits, and what goes over the wire.

mod buckets;
pub mod button;
pub mod check;
pub mod gateway;
pub mod incoming;
mod interaction;
pub mod markdown;
mod pace;
pub mod payload;
pub mod permissions;
mod request;
pub mod rest;
pub mod roles;
pub mod trouble;
mod unreadable;

pub use button::{Against, Button, MenuPage, Organise, RoundResult, Switch};
pub use incoming::{Argument, Arguments, ChosenUser, Incoming, Input};
pub use payload::{File, Payload};
pub use rest::{Failure, Rest};
pub use trouble::Trouble;
