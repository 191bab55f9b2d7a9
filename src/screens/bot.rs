//! What the bot says as an opponent: a greeting, and a last word on how the game was decided.

use super::{Language, t};
use crate::club::{BotLevel, StoredGame};
use crate::coach::tactic::KeyMove;
use crate::game::Color;

/// The bot's colour and level, if one person plays it.
pub(super) fn bot_in(stored: &StoredGame) -> Option<(Color, BotLevel)> {
    let bot = Color::BOTH.into_iter().find_map(|color| Some((color, stored.player(color).level()?.parse().ok()?)));
    bot.filter(|_| stored.people().count() == 1)
}

/// It stands until the person has moved.
pub fn greeting(stored: &StoredGame, language: Language) -> Option<String> {
    let (_, level) = bot_in(stored).filter(|_| !stored.game().is_under_way())?;
    let key = match level.number() {
        None if level == BotLevel::Auto => "bot-greets-auto",
        Some(0..=2) => "bot-greets-gently",
        Some(6..) => "bot-greets-strongly",
        _ => "bot-greets",
    };
    Some(format!("🤖 {}", t!(language, key)))
}

pub fn last_word(stored: &StoredGame, language: Language) -> Option<String> {
    let (color, _) = bot_in(stored).filter(|_| stored.game().is_under_way())?;
    let position = stored.game().position();
    let has_won = stored.game().outcome()?.winner().map(|winner| winner == color);
    let words = match (KeyMove::of_five(position), has_won) {
        (Some(KeyMove { number, tactic }), Some(has_won)) => {
            let key = if has_won { "bot-won-by" } else { "bot-lost-by" };
            t!(language, key, number = number, point = tactic.point.label(), text = language.word("shape", tactic.kind))
        }
        _ => t!(language, "bot-thanks", number = position.moves().len()),
    };
    Some(format!("🤖 {words}"))
}

/// "Level against the bot: 3.4 → 3.6 (of 8)", after a game against `auto`.
pub fn progress(stored: &StoredGame, language: Language) -> Option<String> {
    let (_, [before, after]) =
        stored.auto_change().filter(|(_, [before, after])| before.to_string() != after.to_string())?;
    Some(t!(language, "bot-progress", text = format!("{before} → {after}")))
}
