//! The standings, a page at a time, each with its part of the crosstable.

use std::collections::HashMap;

use super::{entry_buttons, name, people, status, title};
use crate::club::{Encounter, EntrantState, Phase, Placing, Tournament, TournamentFormat, standings};
use crate::discord::api::button::Button;
use crate::discord::views::lists::{fit, room_after};
use crate::discord::views::message::{Control, Message};
use crate::discord::views::names::MEDALS;
use crate::discord::views::picture::Picture;
use crate::discord::views::preferences::Look;
use crate::notation::joined;
use crate::render::{CrosstableCell, CrosstableRow};
use crate::text::{Language, points, quarters, t};

const PAGE: usize = 10;

/// Of an arena player's games, the picture shows the last so many.
const MOST_ARENA_GAMES: usize = 28;

/// "`2` 🥈 **Ann** · 3½ (9, 7¼)", numbered from 1.
pub(super) fn lines_of(
    tournament: &Tournament,
    placings: &[Placing],
    with_tie_breaks: bool,
    language: Language,
) -> impl Iterator<Item = String> {
    placings.iter().zip(1..).map(move |(placing, number): (_, usize)| {
        let entrant = &tournament.entrants[placing.entrant];
        let medal =
            (1..).zip(MEDALS).find(|&(rank, _)| entrant.trophy == Some(rank)).map(|(_, medal)| format!("{medal} "));
        let state = match entrant.state {
            EntrantState::Playing => None,
            EntrantState::Paused if tournament.is_over() => None,
            state => Some(format!(" · {}", language.word("tournament-entrant", state))),
        };
        let mut score = points(placing.half_points);
        if with_tie_breaks {
            let buchholz = placing.buchholz.map(|buchholz| format!("{}, ", points(buchholz))).unwrap_or_default();
            score += &format!(" ({buchholz}{})", quarters(placing.berger));
        }
        format!(
            "`{number}` {}{} · {score}{}",
            medal.unwrap_or_default(),
            name(entrant, language),
            state.unwrap_or_default()
        )
    })
}

/// A page past the end shows the last one.
pub fn standings_page(tournament: &Tournament, page: u16, look: Look) -> Message {
    let language = look.language;
    let placings = standings(tournament);
    let last_page = placings.len().saturating_sub(1) / PAGE;
    let page = usize::from(page).min(last_page);
    let shown = page * PAGE..placings.len().min((page + 1) * PAGE);

    let mut lines = vec![title(tournament, language), status(tournament, language)];
    lines.extend(winners(tournament, language));
    let has_games = tournament.round() > 0;
    let is_swiss = matches!(tournament.format, TournamentFormat::Swiss { .. });
    let legend = [if is_swiss { "tournament-legend-swiss" } else { "tournament-legend" }, "tournament-legend-picture"];
    let legend = legend.map(|key| format!("-# {}", t!(language, key)));
    let rows = lines_of(tournament, &placings, has_games, language).skip(shown.start).take(PAGE);
    lines.extend(fit(rows, shown.len(), room_after(&[&lines[..], &legend].concat()), language));
    lines.extend(legend.into_iter().filter(|_| has_games));

    let turn = |label, page: usize| Control::button(label, Button::Standings(tournament.id, page as u16));
    let pages = [page.checked_sub(1).map(|page| turn("◀", page)), (page < last_page).then(|| turn("▶", page + 1))];
    let message = Message::lines(lines)
        .row(pages.into_iter().flatten())
        .row(entry_buttons(tournament, language))
        .naming(people(tournament));
    if !has_games {
        return message;
    }
    let rows = &crosstable_rows(tournament, &placings)[shown];
    let spelled_out = |row: &CrosstableRow| {
        format!("{}: {}", row.number, joined(row.games.iter().flatten().map(|game| game.label())))
    };
    let alt_text = rows.iter().map(spelled_out).collect::<Vec<_>>().join("\n");
    message.picture(Picture::Crosstable(rows.to_vec(), look.theme), &alt_text)
}

/// The podium's top step, unless too many share it.
fn winners(tournament: &Tournament, language: Language) -> Option<String> {
    let first = tournament.entrants.iter().filter(|entrant| entrant.trophy == Some(1));
    let names: Vec<String> = first.map(|entrant| name(entrant, language)).collect();
    let is_worth_saying = tournament.phase == Phase::Finished && (1..=3).contains(&names.len());
    is_worth_saying.then(|| t!(language, "tournament-winner", name = names.join(" · ")))
}

fn crosstable_rows(tournament: &Tournament, placings: &[Placing]) -> Vec<CrosstableRow> {
    let numbers: HashMap<usize, usize> = placings.iter().map(|placing| placing.entrant).zip(1..).collect();
    let cell = |encounter: &Encounter| CrosstableCell {
        opponent: encounter.opponent.and_then(|opponent| numbers.get(&opponent).copied()),
        half_points: encounter.half_points,
    };
    let row = |(placing, number): (&Placing, usize)| {
        let games = placing.columns(tournament, MOST_ARENA_GAMES).into_iter().map(|game| game.map(cell)).collect();
        CrosstableRow { number, games, points: points(placing.half_points) }
    };
    placings.iter().zip(1..).map(row).collect()
}
