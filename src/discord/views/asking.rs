//! Messages that want someone's attention: challenges, offers and notices.

use super::board::result;
use super::message::{Control, Message, Style};
use super::names::{mention, name, pairing, plain_name, terms_of};
use crate::club::{Challenge, ChallengeState, Notice, Place, Table};
use crate::discord::api::button::Button;
use crate::discord::api::markdown::{self, bold, countdown, shorten};
use crate::game::{Color, Offer, OfferKind, Seat};
use crate::text::{Language, t};

const THREAD_NAME_LIMIT: usize = 100;

fn accept(button: Button, language: Language) -> Control {
    Control::button(t!(language, "button-accept"), button).style(Style::Green)
}

fn decline(button: Button, language: Language) -> Control {
    Control::button(t!(language, "button-decline"), button)
}

/// `may_seek` is whether strangers can be sought in its place.
pub fn challenge(challenge: &Challenge, may_seek: bool, language: Language) -> Message {
    let is_untaken =
        challenge.opponent.is_none() && matches!(challenge.state, ChallengeState::Open | ChallengeState::Expired);
    let message =
        challenge_content(challenge, language).row(other_ways(challenge, may_seek, language).filter(|_| is_untaken));
    // In a chat it turns into the board, and a message cannot change its kind.
    Message { is_v2: challenge.venue.kind.is_chat(), ..message }
}

/// What a challenger can do if nobody accepts.
fn other_ways(challenge: &Challenge, may_seek: bool, language: Language) -> impl Iterator<Item = Control> {
    let bot = Control::button(t!(language, "button-bot-instead"), Button::BotInstead(challenge.id));
    let stranger = Control::button(t!(language, "button-find-stranger"), Button::FindStranger(challenge.id));
    [bot].into_iter().chain((may_seek && challenge.terms.start.board().is_empty()).then_some(stranger))
}

fn challenge_content(challenge: &Challenge, language: Language) -> Message {
    let Challenge { id, challenger, terms: agreed, .. } = challenge;
    let name = bold(&challenger.name);
    let heading = match (challenge.opponent.map(markdown::user), challenge.rematch_of) {
        (Some(opponent), Some(_)) => t!(language, "challenge-rematch", name = &name, opponent = opponent),
        (Some(opponent), None) => t!(language, "challenge-person", name = &name, opponent = opponent),
        (None, _) => t!(language, "challenge-anyone", name = &name),
    };
    let colors = match agreed.color {
        Some(Color::Black) if agreed.opening.is_some() => t!(language, "terms-opens", name = name),
        Some(Color::White) if agreed.opening.is_some() => t!(language, "terms-answers", name = name),
        Some(color) => t!(language, "terms-plays", name = name, color = language.word("color", color)),
        None => t!(language, "terms-random-colors"),
    };
    let mut details = vec![language.terms(&agreed.start, agreed.opening, agreed.clock, agreed.rated), colors];
    let stones = agreed.start.board().stones().count();
    details.extend((stones > 0).then(|| t!(language, "terms-from-position", stones = stones)));
    let lines = [heading, details.join(" · ")];
    if challenge.state != ChallengeState::Open {
        let state = format!("-# {}", language.word("challenge", challenge.state));
        return Message::lines(lines.into_iter().chain([state])).naming([challenger]);
    }
    let expiry = format!("-# {}", t!(language, "challenge-expires", time = countdown(challenge.expires_at)));
    let buttons = [
        Some(accept(Button::AcceptChallenge(*id), language)),
        challenge.opponent.map(|_| decline(Button::DeclineChallenge(*id), language)),
        Some(Control::button(t!(language, "button-cancel"), Button::WithdrawChallenge(*id))),
    ];
    Message::lines(lines.into_iter().chain([expiry])).row(buttons.into_iter().flatten()).naming([challenger])
}

/// In place of a challenge that Discord has made private.
pub fn unseen_challenge(challenge: &Challenge, may_seek: bool, language: Language) -> Message {
    let cancel = Control::button(t!(language, "button-cancel"), Button::WithdrawChallenge(challenge.id));
    Message::new(t!(language, "challenge-unseen")).row(other_ways(challenge, may_seek, language).chain([cancel]))
}

/// Beside a challenge that has turned into its board.
pub fn game_begun(table: &Table, place: &Place, board: Option<i64>, language: Language) -> Message {
    let link = markdown::link(&t!(language, "notice-link"), &place.venue, board);
    Message::new(format!("-# {} · {link}", pairing(|color| mention(table, place, color, language))))
}

/// What a game's thread hangs from.
pub fn announcement(table: &Table, place: &Place, language: Language) -> Message {
    let players = pairing(|color| mention(table, place, color, language));
    Message::lines([players, format!("-# {}", terms_of(table, language)), t!(language, "thread-below")])
}

pub fn thread_name(table: &Table, language: Language) -> String {
    shorten(&pairing(|color| plain_name(table, color, language)), THREAD_NAME_LIMIT)
}

pub fn offer(table: &Table, place: &Place, offer: Offer, language: Language) -> Message {
    let color = table.game().color_of(offer.by);
    let key = format!("offer-{}", <&str>::from(offer.kind));
    let text =
        t!(language, &key, name = name(table, color, language), opponent = mention(table, place, !color, language));
    let answer = |accepted| Button::Answer(table.id, offer.number, accepted);
    let warning = (offer.kind == OfferKind::Undo && table.is_rated()).then(|| t!(language, "offer-unrates"));
    Message::lines([text].into_iter().chain(warning))
        .row([accept(answer(true), language), decline(answer(false), language)])
        .naming_players(table)
}

pub fn answered_offer(table: &Table, offer: Offer, by: Seat, accepted: bool, language: Language) -> Message {
    let answer = match accepted {
        true => "accepted",
        false if by == offer.by => "withdrawn",
        false => "declined",
    };
    let key = format!("offer-{answer}-{}", <&str>::from(offer.kind));
    Message::new(t!(language, &key, name = name(table, table.game().color_of(by), language))).naming_players(table)
}

/// An offer that lapsed, or was settled by other means than its buttons.
pub fn closed_offer(table: &Table, language: Language) -> Message {
    Message::new(format!("-# {}", result(table, language).unwrap_or_else(|| t!(language, "refused-no-offer"))))
        .naming_players(table)
}

/// With a link to the board, if its message is known.
pub fn notice(table: &Table, place: &Place, notice: Notice, board: Option<i64>, language: Language) -> String {
    let mover = table.game().actor();
    let player = mention(table, place, mover, language);
    let opponent = name(table, !mover, language);
    let text = match notice {
        Notice::YourTurn => t!(language, "notice-your-turn", name = player, opponent = opponent),
        Notice::DeadlineNear => {
            let time = countdown(table.game().deadline().unwrap_or_default());
            t!(language, "notice-deadline", name = player, opponent = opponent, time = time)
        }
        Notice::Idle(ends_at) => {
            t!(language, "notice-idle", name = player, opponent = opponent, time = countdown(ends_at))
        }
        Notice::Ended => {
            let players = pairing(|color: Color| mention(table, place, color, language));
            format!("{players}\n{}", result(table, language).unwrap_or_default())
        }
    };
    let link = board.map(|_| format!(" {}", markdown::link(&t!(language, "notice-link"), &place.venue, board)));
    text + &link.unwrap_or_default()
}
