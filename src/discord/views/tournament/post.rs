//! The one message that is kept current.

use super::standings::lines_of;
use super::{entry_buttons, name, people, status, title};
use crate::club::{Origin, Pairing, Phase, Tournament, TournamentFormat, allowed_players, standings};
use crate::discord::api::button::Button;
use crate::discord::api::markdown;
use crate::discord::views::lists::{LinkedGame, fit, room_after};
use crate::discord::views::message::{Control, Message, Style};
use crate::discord::views::names::{self, pairing};
use crate::text::{Language, t};

const LEADERS_SHOWN: usize = 10;
const ENTRANTS_SHOWN: usize = 40;

/// `games` are the first of those that are running.
pub fn post(tournament: &Tournament, games: &[LinkedGame], language: Language) -> Message {
    let mut lines = vec![title(tournament, language), details(tournament, language), status(tournament, language)];
    if tournament.is_open() {
        lines.extend(entrants(tournament, room_after(&lines), language));
    } else {
        let placings = standings(tournament);
        let leaders = lines_of(tournament, &placings, false, language).take(LEADERS_SHOWN);
        lines.extend(fit(leaders, placings.len(), room_after(&lines) / 2, language));
    }
    if !games.is_empty() {
        let running = tournament.pairings.iter().copied().filter(Pairing::is_running).count();
        lines.push(t!(language, "tournament-playing"));
        let game_lines = games.iter().map(|game| game_line(game, tournament, language));
        lines.extend(fit(game_lines, running, room_after(&lines), language));
    }

    let id = tournament.id;
    let can_start = matches!(tournament.phase, Phase::Open { .. } | Phase::Break { .. });
    let others = [
        (tournament.round() > 0).then(|| Control::button(t!(language, "button-standings"), Button::Standings(id, 0))),
        can_start
            .then(|| Control::button(t!(language, "button-start"), Button::StartTournament(id)).style(Style::Blue)),
    ];
    let buttons = entry_buttons(tournament, language).into_iter().chain(others.into_iter().flatten());
    Message::lines(lines).row(buttons).naming(people(tournament))
}

/// "Swiss · 5 rounds · Renju · 15×15 · 5+3 · rated · organised by …"
fn details(tournament: &Tournament, language: Language) -> String {
    let length = match tournament.format {
        TournamentFormat::Swiss { rounds } => rounds.map(|rounds| t!(language, "tournament-rounds", count = rounds)),
        TournamentFormat::RoundRobin { is_double } => is_double.then(|| t!(language, "tournament-double")),
        TournamentFormat::Arena { minutes } => Some(t!(language, "tournament-minutes", count = minutes)),
    };
    let agreed = &tournament.terms;
    let parts = [
        Some(language.word("tournament-format", tournament.format)),
        length,
        Some(language.terms(&agreed.start, agreed.opening, agreed.clock, agreed.rated)),
        tournament.organiser.map(|id| t!(language, "tournament-organiser", name = markdown::user(id))),
    ];
    format!("-# {}", parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

fn entrants(tournament: &Tournament, room: usize, language: Language) -> Vec<String> {
    let count = tournament.count_entered();
    let allowed = allowed_players(tournament.format);
    let heading =
        t!(language, "tournament-entrants", count = count, text = format!("{}–{}", allowed.start(), allowed.end()));
    // The newest first, so that whoever joins sees their name.
    let entered = tournament.entrants.iter().rev().filter(|entrant| entrant.is_entered());
    let names = entered.take(ENTRANTS_SHOWN).map(|entrant| format!("- {}", name(entrant, language)));
    let room = room.saturating_sub(heading.len() + 1);
    [heading].into_iter().chain(fit(names, count, room, language)).collect()
}

/// A thread's own link is much shorter than a message's, so more games fit.
fn game_line(LinkedGame { table, venue, board }: &LinkedGame, tournament: &Tournament, language: Language) -> String {
    let link = match table.origin {
        Origin::Round { board: number, .. } if venue.channel == tournament.venue.channel => {
            markdown::link(&t!(language, "tournament-board", board = number), venue, *board)
        }
        _ => markdown::channel(venue.channel),
    };
    format!("{link} {}", pairing(|color| names::name(table, color, language)))
}
