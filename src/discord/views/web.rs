//! Private messages with a link to the board in the browser.

use super::{Control, Message};
use crate::club::{EarlierLinks, LINK_DAYS, LinkPurpose};
use crate::discord::api::Button;
use crate::screens::{Language, t};

pub fn full_board_button(url: &str, language: Language) -> Control {
    Control::link(t!(language, "button-full-board"), url)
}

/// A link for others is spelled out, so that it can be copied.
pub fn link(purpose: LinkPurpose, url: &str, earlier: EarlierLinks, language: Language) -> Message {
    let text = if purpose.is_personal() {
        t!(language, "link-personal")
    } else {
        format!("{}\n<{url}>", t!(language, "link-for-others"))
    };
    let game = if let LinkPurpose::Play(game) = purpose { Some(game) } else { None };
    let share =
        game.map(|game| Control::button(t!(language, "button-spectators"), Button::Link(LinkPurpose::Watch(game))));
    let open = match purpose {
        LinkPurpose::Tournament(_) => Control::link(t!(language, "button-standings"), url),
        _ => full_board_button(url, language),
    };
    let replaces = (earlier == EarlierLinks::Revoke).then(|| t!(language, "link-replaces"));
    let lifetime = match purpose {
        LinkPurpose::Tournament(_) => t!(language, "link-lasts"),
        _ => t!(language, "link-lifetime", days = LINK_DAYS),
    };
    let lifetime = language.sentences([Some(lifetime), replaces]);
    Message::lines([text, format!("-# {lifetime}")]).row([open].into_iter().chain(share))
}
