//! A hint in a game against the bot.

use super::{Choice, Language, LineKind, Prominence, Screen, t};
use crate::club::{BotLevel, Hint, Intent, SeenGame, StoredGame, Target};

/// The first hint offers the second, and the second offers its move.
pub fn screen(stored: &StoredGame, hint: &Hint, language: Language) -> Screen {
    let seen = SeenGame::of(stored);
    let is_fixed_level = super::bot::bot_in(stored).is_some_and(|(_, level)| level != BotLevel::Auto);
    match hint {
        Hint::Situation(situation) => Screen::default()
            .lines([Some(language.situation(situation, stored.game().position().to_move()))])
            .lines_of(LineKind::Aside, [is_fixed_level.then(|| t!(language, "hint-cost"))])
            .group([Choice::new("button-show-move", Intent::Hint(seen), language).shown(Prominence::Main)]),
        Hint::Move(advice) => {
            let label = t!(language, "button-play-point", point = advice.point.label());
            let play = Choice::labelled(label, Target::Game(seen).place(advice.point), language);
            Screen::default().lines([Some(language.advice(advice))]).group([play.shown(Prominence::Onward)])
        }
    }
}
