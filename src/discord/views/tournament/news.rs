//! What a tournament says in its channel, besides its post.

use super::{pairing_of, people, score, season_page, standings_page, title, way_back};
use crate::club::{News, Season, Tournament, TournamentFormat, allowed_players, has_games_ahead};
use crate::discord::api::markdown::{countdown, date_and_time, user};
use crate::discord::views::{Look, Message, button};
use crate::game::Millis;
use crate::notation::joined;
use crate::screens::t;
use crate::screens::tournament::{entry_choice, ways_to_join};

/// `season` is the one that the news is about, if it is about one.
pub fn news(tournament: &Tournament, news: &News, season: Option<&Season>, now: Millis, look: Look) -> Message {
    let language = look.language;
    let join = ways_to_join(tournament).iter().map(|&act| button(&entry_choice(tournament, act, language)));
    match *news {
        News::Reminder { starts_at, ref players } => {
            let text = t!(language, "tournament-starts", time = countdown(starts_at));
            let mentions = joined(players.iter().copied().map(user));
            Message::lines([title(tournament, language), text, mentions]).ping(players.iter().copied()).row(join)
        }
        News::TooFew { organiser } => {
            let key = match tournament.format {
                TournamentFormat::Teams => "tournament-news-empty-team",
                _ => "tournament-news-too-few",
            };
            let text = t!(language, key, count = *allowed_players(tournament.format).start());
            Message::lines([text].into_iter().chain(organiser.map(user))).ping(organiser).row(join)
        }
        News::Bye { player, round } => {
            let half_points =
                pairing_of(tournament, player, round).and_then(|(pairing, side)| Some(pairing.half_points?[side]));
            let key = match (half_points, tournament.format) {
                (None, TournamentFormat::Knockout { .. }) => "tournament-news-seeded",
                (None, TournamentFormat::Teams) => "tournament-news-reserve",
                (Some(1..), _) => "tournament-news-free-point",
                _ => "tournament-news-rest",
            };
            Message::new(t!(language, key, name = user(player), round = round)).ping([player])
        }
        News::Missed { player }
            if matches!(tournament.format, TournamentFormat::Arena { .. }) && has_games_ahead(tournament, now) =>
        {
            Message::new(t!(language, "tournament-news-paused", name = user(player))).ping([player]).row(join)
        }
        // The next round's board is their ping.
        News::Missed { player } => Message::new(t!(language, "tournament-news-missed", name = user(player))),
        News::Withdrawn { player } => {
            let text = t!(language, "tournament-news-withdrawn", name = user(player));
            Message::lines([text, way_back(tournament, now, language)]).ping([player])
        }
        News::Removed { by, player } => {
            Message::new(t!(language, "tournament-news-removed", name = user(by), opponent = user(player)))
        }
        News::ResultSet { by, player, round, half_points, both_lose } => {
            let result = match half_points {
                _ if both_lose => t!(language, "tournament-result-both-lose"),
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
            let score =
                pairing_of(tournament, player, round).and_then(|(pairing, _)| score(tournament, pairing, language));
            Message::lines([text].into_iter().chain(score)).naming(people(tournament))
        }
        News::Shortened { from, to } => {
            Message::new(t!(language, "tournament-news-shortened", round = to, count = from))
        }
        News::Cancelled { by: Some(by) } => {
            let key =
                if tournament.series.is_some() { "tournament-news-series-ended" } else { "tournament-news-cancelled" };
            let games = (tournament.round() > 0).then(|| t!(language, "tournament-news-games-go-on"));
            Message::lines([t!(language, key, name = user(by))].into_iter().chain(games))
        }
        News::Cancelled { by: None } if tournament.series.is_some() => {
            Message::new(t!(language, "tournament-news-not-started"))
        }
        News::Cancelled { by: None } => Message::new(t!(language, "tournament-news-expired")),
        News::Finished => standings_page(tournament, 0, None, look),
        News::Thanks { ref players } => {
            let mentions = joined(players.iter().copied().map(user));
            Message::lines([t!(language, "tournament-news-thanks"), mentions]).ping(players.iter().copied())
        }
        News::CalledOff { ref players } => {
            let date = tournament.series.as_ref().map(|series| date_and_time(series.start));
            let text = t!(language, "tournament-news-called-off");
            let mentions = joined(players.iter().copied().map(user));
            Message::lines([title(tournament, language)].into_iter().chain(date).chain([text, mentions]))
                .ping(players.iter().copied())
        }
        News::Skipped { by: Some(by) } => Message::new(t!(language, "tournament-news-skipped", name = user(by))),
        News::Skipped { by: None } => Message::new(t!(language, "tournament-news-offline")),
        News::SeriesStopped { organiser, times } => {
            let text = t!(language, "tournament-news-stopped", count = times);
            Message::lines([text].into_iter().chain(organiser.map(user))).ping(organiser)
        }
        News::SeasonOver => match tournament.series.as_ref().zip(season) {
            Some((series, season)) => season_page(tournament, series, season, 0, language),
            None => Message::new(title(tournament, language)),
        },
    }
}
