//! A tournament's post, its standings, its news, its questions and its export.

mod export;
mod news;
mod post;
mod questions;
mod season;
mod standings;

pub use export::csv;
pub use news::news;
pub use post::{game_pointer, post};
pub use questions::{ask_cancel, ask_remove, ask_result, ask_start};
pub use season::season_page;
pub use standings::standings_page;

use super::lists::{fit, room_after};
use super::markup;
use crate::club::{Entrant, Pairing, Person, Phase, PlayerId, Tournament, TournamentFormat, has_games_ahead};
use crate::discord::api::markdown::bold;
use crate::game::Millis;
use crate::screens::{Language, points, t, tournament as screen};

fn title(tournament: &Tournament, language: Language) -> String {
    format!("### 🏆 {}", markup(screen::title(tournament, language)))
}

fn name(entrant: &Entrant, language: Language) -> String {
    bold(&screen::entrant_name(entrant, language))
}

fn people(tournament: &Tournament) -> impl Iterator<Item = &Person> {
    tournament.entrants.iter().filter_map(|entrant| entrant.person.as_ref())
}

/// A player's pairing in a round, and their side of it.
fn pairing_of(tournament: &Tournament, player: PlayerId, round: u32) -> Option<(&Pairing, usize)> {
    let entrant = tournament.entrant_of(player)?;
    let mut pairings = tournament.pairings.iter().filter(|pairing| pairing.round == round);
    pairings.find_map(|pairing| Some((pairing, pairing.side_of(entrant)?)))
}

/// "**Ann** 1–0 **Bo**", or only a dash between them while they play. None for a bye.
fn score(tournament: &Tournament, pairing: &Pairing, language: Language) -> Option<String> {
    let [first, second] = [pairing.first, pairing.second?].map(|entrant| name(&tournament.entrants[entrant], language));
    Some(format!("{first} {} {second}", pairing.half_points.map(|both| both.map(points)).unwrap_or_default().join("–")))
}

/// Adds the scores of a knockout or a team match, in a third of the room that is left.
fn add_scores(lines: &mut Vec<String>, tournament: &Tournament, language: Language) {
    let scores = screen::scores(tournament, language);
    let (count, room) = (scores.len(), room_after(lines) / 3);
    lines.extend(fit(scores.into_iter().map(markup), count, room, language));
}

/// For someone who has left: whether they can come back.
pub fn way_back(tournament: &Tournament, now: Millis, language: Language) -> String {
    t!(language, if has_games_ahead(tournament, now) { "tournament-way-back" } else { "tournament-no-way-back" })
}

/// What is going on, or what comes next.
fn status(tournament: &Tournament, language: Language) -> String {
    match tournament.phase {
        // This names the post's own buttons.
        Phase::Open { starts_at: None, .. } if tournament.format == TournamentFormat::Teams => {
            t!(language, "tournament-waiting-teams")
        }
        Phase::Open { starts_at: None, .. } => t!(language, "tournament-waiting"),
        _ => markup(screen::status(tournament, language)),
    }
}
