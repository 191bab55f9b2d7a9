//! The message of someone who is waiting for a stranger.

use super::message::{Control, Message, Style};
use crate::club::{Seek, SeekState};
use crate::discord::api::button::Button;
use crate::discord::api::markdown::{self, countdown, shorten};
use crate::text::{Language, t};

/// Each has a row, since its label is long.
const OTHERS_SHOWN: usize = 4;
const LABEL_LIMIT: usize = 80;

fn terms_and_rating(seek: &Seek, language: Language) -> String {
    let wanted = &seek.terms;
    format!("{} · {}", language.terms(&wanted.start, wanted.opening, wanted.clock, wanted.rated), seek.rating)
}

/// `others` are the seeks that can be taken from here. They are listed without names.
pub fn seek(seek: &Seek, others: &[Seek], language: Language) -> Message {
    let key = if seek.rematch_of.is_some() { "seek-rematch" } else { "seek-waiting" };
    let mut lines = vec![t!(language, key, name = markdown::user(seek.person.id)), terms_and_rating(seek, language)];
    let bot = Control::button(t!(language, "button-bot-instead"), Button::BotInsteadOfSeek(seek.id));
    if seek.state != SeekState::Open {
        lines.push(format!("-# {}", language.word("seek", seek.state)));
        return Message::lines(lines).row((seek.state == SeekState::Expired).then_some(bot));
    }
    lines.push(format!("-# {}", t!(language, "challenge-expires", time = countdown(seek.expires_at))));
    lines.extend((!others.is_empty()).then(|| t!(language, "seek-others")));
    let take = |other: &Seek| {
        Control::button(shorten(&terms_and_rating(other, language), LABEL_LIMIT), Button::TakeSeek(other.id))
            .style(Style::Green)
    };
    let listed =
        others.iter().take(OTHERS_SHOWN).fold(Message::lines(lines), |message, other| message.row([take(other)]));
    listed.row([Control::button(t!(language, "button-cancel"), Button::CancelSeek(seek.id)), bot])
}
