//! The standings, a page at a time, each with its part of the crosstable.

use super::season::season_button;
use super::{add_scores, people, status, title};
use crate::club::{Bracket, Intent, Person, Tie, Tournament, TournamentFormat};
use crate::discord::api::markdown::{bold, escape};
use crate::discord::views::lists::{fit, room_after};
use crate::discord::views::{Look, Message, Picture, button, markup, page_turns};
use crate::game::Millis;
use crate::notation::joined;
use crate::render::{BracketSide, BracketStage, CrosstableRow};
use crate::screens::tournament::{Row, entry_choices, standings, winners};
use crate::screens::{points, t};

const PAGE: usize = 10;

/// "`2` 🥈 **Ann** · 3½ (9, 7¼)"
pub(super) fn line(row: &Row, with_tie_breaks: bool) -> String {
    let medal = row.medal.map(|medal| format!("{medal} ")).unwrap_or_default();
    let tie_breaks =
        row.tie_breaks.as_ref().filter(|_| with_tie_breaks).map(|all| format!(" ({all})")).unwrap_or_default();
    let team = row.team.as_ref().map(|team| format!(" · {}", escape(team))).unwrap_or_default();
    let state = row.state.as_ref().map(|state| format!(" · {state}")).unwrap_or_default();
    let points = if row.points.is_empty() { String::new() } else { format!(" · {}", row.points) };
    format!("`{}` {medal}{}{team}{points}{tie_breaks}{state}", row.number, bold(&row.name))
}

/// A page past the end shows the last one. A private page has its reader, and the time.
pub fn standings_page(tournament: &Tournament, page: u16, reader: Option<(&Person, Millis)>, look: Look) -> Message {
    let language = look.language;
    let rows = standings(tournament, language);
    let stages = Bracket::of(tournament).map(|bracket| drawn_stages(&bracket, &rows));
    let last_page = rows.len().saturating_sub(1) / PAGE;
    let page = usize::from(page).min(last_page);
    let rows = &rows[page * PAGE..rows.len().min((page + 1) * PAGE)];
    let mut lines = vec![title(tournament, language), status(tournament, language)];
    add_scores(&mut lines, tournament, language);
    lines.extend(winners(tournament, language).map(markup));
    let has_games = tournament.round() > 0;
    let legend = match tournament.format {
        TournamentFormat::Knockout { .. } => ["tournament-how-knockout", "tournament-legend-bracket"],
        TournamentFormat::Teams => ["tournament-how-teams", "tournament-legend-picture"],
        TournamentFormat::Swiss { .. } => ["tournament-legend-swiss", "tournament-legend-picture"],
        _ => ["tournament-legend", "tournament-legend-picture"],
    };
    let legend = legend.map(|key| format!("-# {}", t!(language, key)));
    let room = room_after(&[&lines[..], &legend].concat());
    lines.extend(fit(rows.iter().map(|row| line(row, has_games)), rows.len(), room, language));
    lines.extend(legend.into_iter().filter(|_| has_games));
    let pages = page_turns(page, page < last_page, |page| Intent::Standings(tournament.id, page).into());
    let message = Message::lines(lines)
        .row(pages.chain(season_button(tournament, language)))
        .row(entry_choices(tournament, reader, language).iter().map(button))
        .naming(people(tournament));
    if !has_games {
        return message;
    }
    let spelled_out =
        |row: &Row| format!("{}: {}", row.number, joined(row.games.iter().flatten().map(|game| game.label())));
    let alt_text = rows.iter().map(spelled_out).collect::<Vec<_>>().join("\n");
    if let Some(stages) = stages {
        return message.picture(Picture::Bracket(stages, look.theme), &alt_text);
    }
    let drawn = |row: &Row| CrosstableRow { number: row.number, games: row.games.clone(), points: row.points.clone() };
    message.picture(Picture::Crosstable(rows.iter().map(drawn).collect(), look.theme), &alt_text)
}

fn drawn_stages(bracket: &Bracket, rows: &[Row]) -> Vec<BracketStage> {
    let side = |tie: &Tie, side: usize| {
        let Some(entrant) = tie.entrants[side] else { return BracketSide::default() };
        BracketSide {
            player: rows.iter().find(|row| row.entrant == entrant).map(|row| (row.number, row.name.clone())),
            points: if tie.games > 0 { points(tie.half_points[side]) } else { String::new() },
            has_won: tie.winner == Some(entrant),
        }
    };
    bracket.0.iter().map(|stage| stage.iter().map(|tie| [side(tie, 0), side(tie, 1)]).collect()).collect()
}
