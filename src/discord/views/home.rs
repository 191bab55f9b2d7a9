//! The home screen and its pages.

use super::layout::{self, select};
use super::lists::{LinkedGame, own_game_line};
use super::{Control, Message, words};
use crate::club::{ChosenGames, HomePage, PlayerId};
use crate::discord::api::Button;
use crate::screens::home::{self, Surroundings};
use crate::screens::{Language, Screen, t};

/// `waiting` are the games in which it is the reader's move.
pub fn home(start: &Screen, waiting: &[LinkedGame], reader: PlayerId, language: Language) -> Message {
    let add = |message: Message, game: &LinkedGame| {
        message.followed_by(own_game_line(game, reader, language)).naming_players(&game.stored)
    };
    waiting.iter().fold(words(start), add)
}

pub fn friend(place: Surroundings, chosen: &ChosenGames, language: Language) -> Message {
    let mut message = words(&home::friend(place, chosen, language));
    if place.has_other_people {
        message.rows.insert(0, vec![Control::user_select(t!(language, "select-friend"), Button::PickFriend)]);
    }
    message
}

pub fn game_options(page: HomePage, chosen: &ChosenGames, language: Language) -> Message {
    let (screen, lists) = home::options(page, chosen, language);
    let text = Message::lines(screen.lines.iter().map(layout::line));
    let with_lists = lists.iter().fold(text, |message, list| message.row([select(list)]));
    with_lists.row(screen.choices.iter().flatten().map(layout::button))
}
