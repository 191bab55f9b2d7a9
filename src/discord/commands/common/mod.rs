//! What the commands share.

mod command;
mod lookup;
mod moves;
mod option;
pub mod records;
mod refusal;
mod reply;
mod values;
mod web;

pub use command::{CommandGroup, SlashCommand};
pub use lookup::page_and_one;
pub use moves::read_turn;
pub use option::{AnyOption, CommandOption, OptionValue, Suggestion, parse_word, text_of, with_choice, with_choices};
pub use refusal::{CommandError, explain_club};
pub use reply::{Answer, Reply};
pub use values::{Bounded, OpeningChoice};
pub use web::{WEB, asks_for_web};
