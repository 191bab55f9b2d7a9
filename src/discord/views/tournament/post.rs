//! The one message that is kept current.

use super::season::season_button;
use super::standings::line;
use super::{add_scores, name, people, status, title};
use crate::club::{Intent, Origin, Pairing, Phase, Tournament, allowed_players};
use crate::discord::api::{Button, Organise, markdown};
use crate::discord::views::lists::{LinkedGame, fit, room_after};
use crate::discord::views::names::players;
use crate::discord::views::{Control, Message, Style, button, markup};
use crate::screens::tournament::{entry_choices, how_it_works, standings, team_name, terms};
use crate::screens::{Language, t};

const LEADERS_SHOWN: usize = 10;
const ENTRANTS_SHOWN: usize = 40;

/// `games` are the first of those that are running.
pub fn post(tournament: &Tournament, games: &[LinkedGame], language: Language) -> Message {
    let organiser = tournament
        .organiser
        .map(|id| format!(" · {}", t!(language, "tournament-organiser", name = markdown::user(id))));
    let details = format!("-# {}{}", markup(terms(tournament, language)), organiser.unwrap_or_default());
    let mut lines = vec![title(tournament, language), details, status(tournament, language)];
    add_scores(&mut lines, tournament, language);
    if tournament.is_open() {
        lines.extend(how_it_works(tournament, language));
        lines.extend(entrants(tournament, room_after(&lines), language));
    } else {
        let rows = standings(tournament, language);
        let leaders = rows.iter().take(LEADERS_SHOWN).map(|row| line(row, false));
        lines.extend(fit(leaders, rows.len(), room_after(&lines) / 2, language));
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
        (tournament.round() > 0).then(|| Control::button(t!(language, "button-standings"), Intent::Standings(id, 0))),
        season_button(tournament, language).filter(|_| tournament.is_open()),
        can_start.then(|| {
            Control::button(t!(language, "button-start"), Button::Organise(id, Organise::Start)).style(Style::Blue)
        }),
    ];
    let entries = entry_choices(tournament, None, language);
    let buttons = entries.iter().map(button).chain(others.into_iter().flatten());
    Message::lines(lines).row(buttons).naming(people(tournament))
}

fn entrants(tournament: &Tournament, room: usize, language: Language) -> Vec<String> {
    let count = tournament.count_entered();
    let allowed = allowed_players(tournament.format);
    let heading =
        t!(language, "tournament-entrants", count = count, text = format!("{}–{}", allowed.start(), allowed.end()));
    // The newest first, so that whoever joins sees their name.
    let entered = tournament.entrants.iter().rev().filter(|entrant| entrant.is_entered());
    let names = entered.take(ENTRANTS_SHOWN).map(|entrant| {
        let team = entrant.team.map(|team| format!(" · {}", markdown::escape(&team_name(tournament, team, language))));
        format!("- {}{}", name(entrant, language), team.unwrap_or_default())
    });
    let room = room.saturating_sub(heading.len() + 1);
    [heading].into_iter().chain(fit(names, count, room, language)).collect()
}

/// A thread's own link is much shorter than a message's, so more games fit.
fn game_line(LinkedGame { stored, venue, board }: &LinkedGame, tournament: &Tournament, language: Language) -> String {
    let link = match stored.origin {
        Origin::Round { board: number, .. } if venue.channel == tournament.venue.channel => {
            markdown::link(&t!(language, "tournament-board", board = number), venue, *board)
        }
        _ => markdown::channel(venue.channel),
    };
    format!("{link} {}", players(stored, language))
}

/// Tells a player where their game is.
pub fn game_pointer(LinkedGame { venue, board, .. }: &LinkedGame, language: Language) -> String {
    let text = t!(language, "tournament-game-elsewhere", channel = markdown::channel(venue.channel));
    format!("{text} {}", markdown::link(&t!(language, "notice-link"), venue, *board))
}
