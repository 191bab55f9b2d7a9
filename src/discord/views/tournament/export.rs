//! A tournament's pairings, for a spreadsheet.

use std::collections::HashMap;

use crate::club::{GameId, StoredGame, Tournament};
use crate::game::{Color, Seat};
use crate::notation::{fold, joined};
use crate::screens::Language;
use crate::screens::tournament::entrant_name;

const COLUMNS: [&str; 10] =
    ["round", "black_id", "black", "white_id", "white", "black_points", "white_points", "moves", "forfeit", "seconds"];

/// A spreadsheet would run a cell that starts like a formula. An apostrophe makes it text.
fn as_text(name: String) -> String {
    if fold(&name).trim_start().starts_with(['=', '+', '-', '@']) { format!("'{name}") } else { name }
}

/// A row for each pairing. Until a game has a result, Black is whoever opens.
pub fn csv(tournament: &Tournament, games: &[StoredGame], language: Language) -> csv::Result<Vec<u8>> {
    let games: HashMap<GameId, &StoredGame> = games.iter().map(|stored| (stored.id, stored)).collect();
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(COLUMNS)?;
    for pairing in &tournament.pairings {
        let stored = pairing.game.and_then(|id| games.get(&id));
        let game = stored.map(|stored| stored.game());
        let times = stored.map(|stored| stored.move_times()).unwrap_or_default();
        let is_swapped = !pairing.is_running() && game.is_some_and(|game| game.color_of(Seat::First) == Color::White);
        let cells_of = |side: usize| {
            let Some(entrant) = [Some(pairing.first), pairing.second][side] else { return Default::default() };
            let entrant = &tournament.entrants[entrant];
            [
                entrant.player().map(|id| id.to_string()).unwrap_or_default(),
                as_text(entrant_name(entrant, language)),
                pairing.half_points.map(|both| (f64::from(both[side]) / 2.0).to_string()).unwrap_or_default(),
            ]
        };
        let [black_id, black, black_points] = cells_of(usize::from(is_swapped));
        let [white_id, white, white_points] = cells_of(usize::from(!is_swapped));
        let moves = game.map(|game| joined(game.position().moves())).unwrap_or_default();
        let has_forfeited = |side: bool| pairing.absentees().any(|each| pairing.side_of(each) == Some(side.into()));
        let forfeit = match [is_swapped, !is_swapped].map(has_forfeited) {
            [true, true] => "both",
            [true, false] => "black",
            [false, true] => "white",
            [false, false] => "",
        };
        writer.write_record([
            pairing.round.to_string(),
            black_id,
            black,
            white_id,
            white,
            black_points,
            white_points,
            moves,
            forfeit.into(),
            joined(times.iter().map(|&time| format!("{:.1}", time as f64 / 1000.0))),
        ])?;
    }
    Ok(writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
