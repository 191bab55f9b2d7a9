//! A tournament's page: its standings, its crosstable and its live boards. Everyone who has it open shares one reading.

use std::collections::HashMap;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use super::{Next, Visitor, game_screen};
use crate::club::{ClubError, Encounter, Phase, Placing, Table, Tournament, TournamentFormat, TournamentId, standings};
use crate::render::CrosstableCell;
use crate::text::{Language, points, quarters, t};
use crate::web::protocol::{Response, Screen, TournamentPanel};
use crate::web::refusal::Answer;

const READ_EVERY: Duration = Duration::from_secs(1);

/// The top boards.
const MOST_BOARDS: usize = 24;

/// Of an arena player's games, the last so many.
const MOST_ARENA_GAMES: usize = 30;

#[derive(Clone)]
struct Snapshot {
    read_at: Instant,
    /// It rises whenever the screen changes, but for its clocks.
    version: (i64, Vec<i64>),
    json: Utf8Bytes,
}

#[derive(Default)]
pub struct TournamentCache(Mutex<HashMap<(TournamentId, &'static str), Snapshot>>);

impl TournamentCache {
    pub async fn drop_old(&self) {
        self.0.lock().await.retain(|_, snapshot| snapshot.read_at.elapsed() < READ_EVERY);
    }

    async fn get(&self, id: TournamentId, visitor: &Visitor) -> Answer<Snapshot> {
        let key = (id, visitor.language.locale());
        // Held while it reads, so that many pages make one reading.
        let mut snapshots = self.0.lock().await;
        if let Some(fresh) = snapshots.get(&key).filter(|snapshot| snapshot.read_at.elapsed() < READ_EVERY) {
            return Ok(fresh.clone());
        }
        let snapshot = read(id, visitor).await?;
        snapshots.insert(key, snapshot.clone());
        Ok(snapshot)
    }
}

pub struct TournamentPage {
    id: TournamentId,
    shown: Option<(i64, Vec<i64>)>,
    next_look: Instant,
}

impl TournamentPage {
    pub async fn open(id: TournamentId, visitor: &Visitor) -> Answer<Self> {
        visitor.site.tournaments.get(id, visitor).await?;
        Ok(Self { id, shown: None, next_look: Instant::now() })
    }

    pub async fn changed(&mut self, visitor: &Visitor) -> Next {
        loop {
            sleep_until(self.next_look).await;
            let snapshot = visitor.site.tournaments.get(self.id, visitor).await.ok();
            self.next_look = snapshot.as_ref().map_or(Instant::now(), |snapshot| snapshot.read_at) + READ_EVERY;
            if let Some(Snapshot { version, json, .. }) =
                snapshot.filter(|new| self.shown.as_ref() != Some(&new.version))
            {
                self.shown = Some(version);
                return Next::SendJson(json);
            }
        }
    }
}

async fn read(id: TournamentId, visitor: &Visitor) -> Answer<Snapshot> {
    let club = visitor.club();
    let language = visitor.language;
    let tournament = club.tournaments().get(id).await?;
    let is_arena = matches!(tournament.format, TournamentFormat::Arena { .. });
    // A round's finished games stay in view until the next round.
    let in_view = tournament
        .pairings
        .iter()
        .filter(|pairing| if is_arena { pairing.is_running() } else { pairing.round == tournament.round() });
    let mut games: Vec<(u32, Table)> = Vec::new();
    for (number, game) in
        Vec::from_iter(in_view.filter_map(|pairing| Some((pairing.board, pairing.game?))).take(MOST_BOARDS))
    {
        match club.table(game).await {
            // Both its players have been forgotten.
            Err(ClubError::UnknownGame) => {}
            table => games.push((number, table?)),
        }
    }
    let board = |(number, table): &(u32, Table)| {
        let outcome = table
            .game()
            .outcome()
            .map(|outcome| language.outcome(outcome, |color| game_screen::name(table, color, language)));
        let caption = [
            Some(t!(language, "tournament-board", board = *number)),
            outcome.or(language.last_move(table.game().position())),
        ];
        (caption.into_iter().flatten().collect::<Vec<_>>().join(" · "), game_screen::board(table, club.now(), language))
    };
    let legend = t!(language, "web-crosstable");
    let panel =
        TournamentPanel { table: table(&tournament, language), legend, boards: games.iter().map(board).collect() };
    let name = Some(tournament.name.clone()).filter(|name| !name.is_empty());
    let terms = &tournament.terms;
    let screen = Screen {
        title: name.unwrap_or_else(|| language.word("tournament-title", tournament.format)),
        lines: vec![
            language.terms(&terms.start, terms.opening, terms.clock, terms.rated),
            status(&tournament, language),
        ],
        tournament: Some(panel),
        ..Screen::default()
    };
    let json = serde_json::to_string(&Response::Screen(screen.into())).map_err(ClubError::internal)?;
    let version = (tournament.version, games.iter().map(|(_, table)| table.version).collect());
    Ok(Snapshot { read_at: Instant::now(), version, json: json.into() })
}

fn status(tournament: &Tournament, language: Language) -> String {
    match tournament.phase {
        Phase::Open { .. } => t!(language, "web-not-started"),
        Phase::Break { .. } => t!(language, "web-break", round = tournament.round() + 1),
        Phase::Round => t!(language, "tournament-round", round = tournament.round()),
        Phase::Arena { .. } => t!(language, "web-arena"),
        Phase::Finished => t!(language, "tournament-finished"),
        Phase::Cancelled => t!(language, "tournament-cancelled"),
    }
}

/// The number, the name, the points, the tie-breaks, and a column for each game.
fn table(tournament: &Tournament, language: Language) -> Vec<Vec<String>> {
    let placings = standings(tournament);
    let numbers: HashMap<usize, usize> = placings.iter().map(|placing| placing.entrant).zip(1..).collect();
    let cell = |encounter: &Encounter| {
        let opponent = encounter.opponent.and_then(|opponent| numbers.get(&opponent).copied());
        CrosstableCell { opponent, half_points: encounter.half_points }.label()
    };
    let row = |placing: &Placing| {
        let person = tournament.entrants[placing.entrant].person.as_ref();
        let name = person.map_or_else(|| t!(language, "player-forgotten"), |person| person.name.clone());
        let tie_breaks = placing.buchholz.map(points).into_iter().chain([quarters(placing.berger)]).collect::<Vec<_>>();
        let games =
            placing.columns(tournament, MOST_ARENA_GAMES).into_iter().map(|game| game.map(cell).unwrap_or_default());
        [numbers[&placing.entrant].to_string(), name, points(placing.half_points), tie_breaks.join(", ")]
            .into_iter()
            .chain(games)
            .collect()
    };
    let rows: Vec<Vec<String>> = placings.iter().map(row).collect();
    let mut headings =
        vec!["#".into(), t!(language, "web-player"), t!(language, "web-points"), t!(language, "web-tie-breaks")];
    let games = rows.iter().map(Vec::len).max().unwrap_or(0).saturating_sub(headings.len());
    headings.extend((1..=games).map(|number| number.to_string()));
    [headings].into_iter().chain(rows).collect()
}
