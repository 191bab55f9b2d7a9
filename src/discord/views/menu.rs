//! Private messages about a game that is on: its menu, and its questions.

use super::board::shown_position;
use super::message::{Control, Message, Style};
use super::names::{name, pairing};
use super::picture::Picture;
use super::preferences::Look;
use crate::club::{GameId, PlayerId, Table, time_to_give};
use crate::discord::api::button::{Button, ButtonAction};
use crate::discord::api::markdown;
use crate::game::{OfferKind, Point, Rule, Size};
use crate::notation::{FileFormat, gomocalc_link};
use crate::text::{Language, t};

/// Discord's limit for a button's URL.
const LONGEST_LINK: usize = 512;

pub fn exports(table: &Table, language: Language) -> impl Iterator<Item = Control> {
    let is_for_renlib = table.game().position().size() == Size::STANDARD;
    FileFormat::ALL.into_iter().filter(move |&format| format != FileFormat::RenLib || is_for_renlib).map(
        move |format| {
            let label = t!(language, "button-export", format = language.word("format", format));
            Control::button(label, Button::Export(table.id, <&str>::from(format).into()))
        },
    )
}

/// Only for a game that is over, since the site has an engine.
pub fn gomocalc(table: &Table, language: Language) -> Option<Control> {
    let link =
        gomocalc_link(table.game().position()).filter(|link| !table.is_running() && link.len() <= LONGEST_LINK)?;
    Some(Control::link(t!(language, "button-gomocalc"), &link))
}

pub fn menu(table: &Table, reader: PlayerId, language: Language) -> Message {
    let id = table.id;
    let shown = shown_position(table);
    let button = |key, button| Control::button(t!(language, key), button);
    let is_playing = table.is_running() && table.seat_of(reader).is_some();
    let has_passes = table.game().position().rule() == Rule::Renju;
    let offer_or_answer =
        |kind: OfferKind, label, button_action| match table.game().offer().filter(|offer| offer.kind == kind) {
            Some(offer) => {
                let is_theirs = table.seat_of(reader) != Some(offer.by);
                let label = language.word(if is_theirs { "button-accept" } else { "button-withdraw" }, kind);
                Control::button(label, Button::Answer(id, offer.number, is_theirs))
            }
            None => button(label, Button::Do(shown, button_action)),
        };
    let actions = [
        Some(button("button-type", Button::Type(shown, false)).style(Style::Blue)),
        (!table.is_in_tournament()).then(|| offer_or_answer(OfferKind::Undo, "button-undo", ButtonAction::Undo)),
        Some(offer_or_answer(OfferKind::Draw, "button-draw", ButtonAction::Draw)),
        has_passes.then(|| button("button-pass", Button::Do(shown, ButtonAction::Pass))),
        Some(button("button-resign", Button::AskResign(shown)).style(Style::Red)),
    ];
    let standings = table
        .tournament()
        .filter(|_| table.is_running())
        .map(|id| button("button-standings", Button::Standings(id, 0)));
    let views = [
        is_playing.then(|| button("button-bring-down", Button::Bring(id))),
        (is_playing && table.is_against_bot()).then(|| button("button-hint", Button::AskHint(id))),
        Some(button("button-text-board", Button::TextBoard(id))),
        Some(button("button-step-through", Button::Replay(id))),
        Some(button("button-post-replay", Button::PostReplay(id))),
    ];
    let gift = table.seat_of(reader).and_then(|seat| time_to_give(table, seat));
    let gift =
        gift.map(|time| Control::button(language.time_gift(table.game().time_control(), time), Button::GiveTime(id)));
    let may_block = table.is_between_strangers() && table.seat_of(reader).is_some();
    let block = may_block.then(|| button("button-block", Button::AskBlock(id)));
    Message::new(pairing(|color| name(table, color, language)))
        .naming_players(table)
        .row(actions.into_iter().flatten().filter(|_| is_playing))
        .row(views.into_iter().flatten())
        .row(exports(table, language).chain(gomocalc(table, language)))
        .row(
            gift.into_iter()
                .chain(standings)
                .chain(block)
                .chain([button("button-settings", Button::Settings), button("button-help", Button::Help)]),
        )
}

/// For an admin's menu and replay.
pub fn void_button(table: &Table, language: Language) -> Control {
    Control::button(t!(language, "button-void"), Button::AskVoid(table.id)).style(Style::Red)
}

pub fn ask_void(table: &Table, language: Language) -> Message {
    let mut lines = vec![pairing(|color| name(table, color, language)), t!(language, "ask-void")];
    lines.extend(table.is_in_tournament().then(|| t!(language, "tournament-point-stays")));
    let void = Control::button(t!(language, "button-void"), Button::Void(table.id)).style(Style::Red);
    question(lines.join("\n"), void, language).naming_players(table)
}

/// `table` still holds the changes that were taken back.
pub fn voided(table: &Table, admin: PlayerId, language: Language) -> Message {
    let reverted = |color| {
        let change = table.ratings[table.game().seat_of(color)];
        let points = change.map(|change| format!(" {:+}", change.before.round() - change.after.round()));
        name(table, color, language) + &points.unwrap_or_default()
    };
    let text = t!(language, "voided", name = markdown::user(admin), time = markdown::date_and_time(table.started_at));
    Message::lines([text, pairing(reverted)]).naming_players(table)
}

pub fn ask_block(game: GameId, language: Language) -> Message {
    let block = Control::button(t!(language, "button-block"), Button::Block(game)).style(Style::Red);
    question(t!(language, "ask-block"), block, language)
}

pub fn question(text: String, yes: Control, language: Language) -> Message {
    Message::new(text).row([yes, Control::button(t!(language, "button-cancel"), Button::Dismiss)])
}

pub fn ask_resign(table: &Table, language: Language) -> Message {
    let (text, label, button) = if table.game().is_under_way() || table.is_in_tournament() {
        ("ask-resign", "button-resign", Button::Do(shown_position(table), ButtonAction::Resign))
    } else {
        let text = if table.is_between_strangers() { "ask-call-off-stranger" } else { "ask-call-off" };
        (text, "button-call-off", Button::CallOff(shown_position(table)))
    };
    question(t!(language, text), Control::button(t!(language, label), button).style(Style::Red), language)
}

pub fn ghost(table: &Table, point: Point, look: Look) -> Message {
    let language = look.language;
    let text = t!(look.language, "ask-confirm", point = point.label());
    let confirm = Button::Confirm(shown_position(table), point.to_string());
    let confirm = Control::button(t!(language, "button-confirm", point = point.label()), confirm).style(Style::Green);
    let picture = Picture::Ghost(table.game().position().clone(), look.theme, point);
    let cancel = Control::button(t!(language, "button-cancel"), Button::DropGhost(table.id));
    Message::new(text.clone()).row([confirm, cancel]).picture(picture, &text)
}
