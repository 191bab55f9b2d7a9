//! A player's figures, and leaderboards.

use super::{Look, Message, Picture, words};
use crate::club::LeadersPage;
use crate::game::Millis;
use crate::notation::joined;
use crate::screens::leaderboard::{self, Leaders};
use crate::screens::stats::{self, Stats};
use crate::screens::{Language, Screen};

fn with_heading(screen: &Screen) -> Message {
    let message = words(screen);
    Message { text: format!("### {}", message.text), ..message }
}

pub fn stats(stats: &Stats, now: Millis, look: Look) -> Message {
    let people = stats.rivals().into_iter().map(|(rival, _)| rival).chain([stats.person]);
    let message = with_heading(&stats::screen(stats, now, look.language)).naming(people);
    let Some(((_, curve), caption)) = stats.curve.clone().zip(stats.chart_caption(look.language)) else {
        return message;
    };
    let alt_text = format!("{caption}: {}", joined(curve.iter().map(|rating| rating.round())));
    message.picture(Picture::Ratings(curve, look.theme), &alt_text)
}

pub fn leaderboard(leaders: &Leaders, page: LeadersPage, has_both: bool, language: Language) -> Message {
    let message = with_heading(&leaderboard::screen(leaders, page, has_both, language));
    let people = leaders.rows.iter().map(|&(person, _)| person);
    if page.is_global { message.naming_strangers(people) } else { message.naming(people) }
}
