//! What a tournament says in its channel, besides its post.

use super::{name, people, standings_page, title};
use crate::club::{News, Pairing, PlayerId, Tournament, TournamentFormat, allowed_players};
use crate::discord::api::button::Button;
use crate::discord::api::markdown::{countdown, user};
use crate::discord::views::message::{Control, Message, Style};
use crate::discord::views::preferences::Look;
use crate::notation::joined;
use crate::text::{points, t};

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
            let half_points =
                pairing_of(tournament, player, round).and_then(|(pairing, side)| Some(pairing.half_points?[side]));
            let key = if half_points.unwrap_or(0) > 0 { "tournament-news-free-point" } else { "tournament-news-rest" };
            Message::new(t!(language, key, name = user(player), round = round)).ping([player])
        }
        News::Missed { player } if matches!(tournament.format, TournamentFormat::Arena { .. }) => {
            Message::new(t!(language, "tournament-news-paused", name = user(player))).ping([player]).row([join])
        }
        // The next round's board is their ping.
        News::Missed { player } => Message::new(t!(language, "tournament-news-missed", name = user(player))),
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
            let text = t!(
                language,
                "tournament-news-result",
                name = user(by),
                opponent = user(player),
                round = round,
                text = result
            );
            let score = pairing_of(tournament, player, round).and_then(|(pairing, _)| {
                let [first, second] =
                    [pairing.first, pairing.second?].map(|entrant| name(&tournament.entrants[entrant], language));
                Some(format!("{first} {} {second}", pairing.half_points?.map(points).join("–")))
            });
            Message::lines([text].into_iter().chain(score)).naming(people(tournament))
        }
        News::Cancelled { by: Some(by) } => Message::new(t!(language, "tournament-news-cancelled", name = user(by))),
        News::Cancelled { by: None } => Message::new(t!(language, "tournament-news-expired")),
        News::Finished => standings_page(tournament, 0, look),
    }
}

/// A player's pairing in a round, and their side of it.
fn pairing_of(tournament: &Tournament, player: PlayerId, round: u32) -> Option<(&Pairing, usize)> {
    let entrant = tournament.entrant_of(player)?;
    let mut pairings = tournament.pairings.iter().filter(|pairing| pairing.round == round);
    pairings.find_map(|pairing| Some((pairing, pairing.side_of(entrant)?)))
}
