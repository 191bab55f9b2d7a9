//! What the commands share.

mod command;
mod lookup;
mod moves;
mod option;
pub mod records;
mod reply;
mod values;
mod web;

pub use command::{Command, CommandGroup};
pub use lookup::page_and_one;
pub use option::{AnyOption, CommandOption, OptionValue, parse_word, text_of, with_choice, with_choices};
pub use reply::{Answer, Reply, Suggestion};
pub use values::{Bounded, ChosenRole, GivenRating, OpeningChoice, OrAuto};
pub use web::{WEB, asks_for_web};

// Nearly every handler needs these.
pub use crate::discord::api::{Argument, Arguments, Button};
pub use crate::discord::delivery::{Change, Context};
pub(super) use crate::discord::views::{self, Message};
