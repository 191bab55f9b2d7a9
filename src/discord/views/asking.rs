//! Messages that want someone's attention: challenges, offers and notices.

use super::names::{mention, mentions, name, result};
use super::{Control, Message, stone, words};
use crate::club::{BoardPlace, Challenge, Notice, StoredGame};
use crate::discord::api::Button;
use crate::discord::api::markdown::{countdown, shorten};
use crate::game::{Color, Offer};
use crate::screens::{Language, game_choices, matchmaking, names, t};

const THREAD_NAME_LIMIT: usize = 100;

/// `may_seek` is whether strangers can be sought in its place.
pub fn challenge(challenge: &Challenge, may_seek: bool, language: Language) -> Message {
    let message = words(&matchmaking::challenge(challenge, may_seek, language)).naming([&challenge.challenger]);
    // In a chat it turns into the board, and a message cannot change its kind.
    Message { is_v2: challenge.venue.kind.is_chat(), ..message }
}

/// Beside a challenge that has turned into its board.
pub fn game_begun(stored: &StoredGame, place: &BoardPlace, language: Language) -> Message {
    Message::new(format!("-# {}", mentions(stored, place, language))).row([to_board(stored, language)])
}

/// Posts the board again. A link would go dead, since a board is deleted when a newer one is posted.
pub fn to_board(stored: &StoredGame, language: Language) -> Control {
    Control::button(t!(language, "notice-link"), Button::Bring(stored.id))
}

/// What a game's thread hangs from.
pub fn announcement(stored: &StoredGame, place: &BoardPlace, language: Language) -> Message {
    let players = mentions(stored, place, language);
    Message::lines([players, format!("-# {}", names::terms(stored, language)), t!(language, "thread-below")])
}

pub fn thread_name(stored: &StoredGame, language: Language) -> String {
    let players = Color::BOTH.map(|color| format!("{} {}", stone(color), names::plain(stored, color, language)));
    shorten(&players.join(" · "), THREAD_NAME_LIMIT)
}

pub fn offer(stored: &StoredGame, place: &BoardPlace, offer: Offer, language: Language) -> Message {
    words(&game_choices::offer(stored, offer, place.seats, language)).naming_players(stored)
}

/// An offer that lapsed, or was settled by other means than its buttons.
pub fn closed_offer(stored: &StoredGame, language: Language) -> Message {
    Message::new(format!("-# {}", result(stored, language).unwrap_or_else(|| t!(language, "refused-no-offer"))))
        .naming_players(stored)
}

pub fn notice(stored: &StoredGame, place: &BoardPlace, notice: Notice, language: Language) -> String {
    let mover = stored.game().actor();
    let player = mention(stored, place, mover, language);
    let opponent = name(stored, !mover, language);
    match notice {
        Notice::YourTurn => t!(language, "notice-your-turn", name = player, opponent = opponent),
        Notice::DeadlineNear => {
            let time = countdown(stored.game().deadline().unwrap_or_default());
            t!(language, "notice-deadline", name = player, opponent = opponent, time = time)
        }
        Notice::Idle(ends_at) => {
            t!(language, "notice-idle", name = player, opponent = opponent, time = countdown(ends_at))
        }
        Notice::Ended => {
            let players = mentions(stored, place, language);
            format!("{players}\n{}", result(stored, language).unwrap_or_default())
        }
    }
}
