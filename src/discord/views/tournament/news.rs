//! What a tournament says in its channel, besides its post.

use super::{standings_page, title};
use crate::club::{News, Tournament, allowed_players};
use crate::discord::api::button::Button;
use crate::discord::api::markdown::{countdown, user};
use crate::discord::views::message::{Control, Message, Style};
use crate::discord::views::preferences::Look;
use crate::notation::joined;
use crate::text::t;

pub fn news(tournament: &Tournament, news: &News, look: Look) -> Message {
    let language = look.language;
    let join = Control::button(t!(language, "button-join"), Button::Join(tournament.id)).style(Style::Green);
    match *news {
        News::Reminder { starts_at, ref players } => {
            let text = t!(language, "tournament-starts", time = countdown(starts_at));
            let mentions = joined(players.iter().copied().map(user));
            Message::lines([title(tournament, language), text, mentions]).ping(players.iter().copied()).row([join])
        }
        News::TooFew { organiser } => {
            let text = t!(language, "tournament-news-too-few", count = *allowed_players(tournament.format).start());
            Message::lines([text].into_iter().chain(organiser.map(user))).ping(organiser).row([join])
        }
        News::Bye { player, round } => {
            let entrant = tournament.entrant_of(player);
            let mut pairings = tournament.pairings.iter().filter(|pairing| pairing.round == round);
            let half_points = pairings.find_map(|pairing| Some(pairing.half_points?[pairing.side_of(entrant?)?]));
            let key = if half_points.unwrap_or(0) > 0 { "tournament-news-free-point" } else { "tournament-news-rest" };
            Message::new(t!(language, key, name = user(player), round = round)).ping([player])
        }
        News::Withdrawn { player } => {
            Message::new(t!(language, "tournament-news-withdrawn", name = user(player))).ping([player])
        }
        News::Removed { by, player } => {
            Message::new(t!(language, "tournament-news-removed", name = user(by), opponent = user(player)))
        }
        News::ResultSet { by, player, round, half_points } => {
            let result = match half_points {
                0 => t!(language, "tournament-result-loss"),
                1 => t!(language, "tournament-result-draw"),
                _ => t!(language, "tournament-result-win"),
            };
            let player = user(player);
            Message::new(t!(
                language,
                "tournament-news-result",
                name = user(by),
                opponent = player,
                round = round,
                text = result
            ))
        }
        News::Cancelled { by: Some(by) } => Message::new(t!(language, "tournament-news-cancelled", name = user(by))),
        News::Cancelled { by: None } => Message::new(t!(language, "tournament-news-expired")),
        News::Finished => standings_page(tournament, 0, look),
    }
}
