//! A tournament's page: its standings, its crosstable and its live boards. Everyone who has it open shares one reading.

use std::collections::HashMap;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use super::visitor::{Answer, Next, Visitor};
use crate::club::{ClubError, GameState, StoredGame, Tournament, TournamentFormat, TournamentId};
use crate::screens::tournament::{Row, standings, status, terms, title, winners};
use crate::screens::{Language, Text, game, names, t};
use crate::web::protocol::{Board, Response, Screen, TournamentPanel, pieces};

const READ_EVERY: Duration = Duration::from_secs(1);

/// The top boards.
const MOST_BOARDS: usize = 24;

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
    let tournament = club.tournament(id).await?;
    let is_arena = matches!(tournament.format, TournamentFormat::Arena { .. });
    // A round's finished games stay in view until the next round.
    let in_view = tournament
        .pairings
        .iter()
        .filter(|pairing| if is_arena { pairing.is_running() } else { pairing.round == tournament.round() });
    let mut games: Vec<(u32, StoredGame)> = Vec::new();
    for (number, game) in
        Vec::from_iter(in_view.filter_map(|pairing| Some((pairing.board, pairing.game?))).take(MOST_BOARDS))
    {
        match club.game(game).await {
            // Both its players have been forgotten.
            Err(ClubError::UnknownGame) => {}
            stored => games.push((number, stored?)),
        }
    }
    let board = |(number, stored): &(u32, StoredGame)| {
        let result = game::result(stored, |color| names::name(stored, color, language), language);
        let news = result.map(|result| Text::from(result).plain()).or(language.last_move(stored.game().position()));
        let caption = Vec::from_iter([t!(language, "tournament-board", board = *number)].into_iter().chain(news));
        (caption.join(" · "), Board::of_game(&GameState::alone(stored), None, club.now(), language))
    };
    let legend = t!(language, "web-crosstable");
    let panel =
        TournamentPanel { table: table(&tournament, language), legend, boards: games.iter().map(board).collect() };
    let lines =
        [terms(&tournament, language), status(&tournament, language)].into_iter().chain(winners(&tournament, language));
    let screen = Screen {
        title: Text::from(title(&tournament, language)).plain(),
        lines: lines.map(|line| pieces(&line.into())).collect(),
        tournament: Some(panel),
        ..Screen::default()
    };
    let json = serde_json::to_string(&Response::Screen(screen.into())).map_err(ClubError::internal)?;
    let version = (tournament.version, games.iter().map(|(_, stored)| stored.version).collect());
    Ok(Snapshot { read_at: Instant::now(), version, json: json.into() })
}

/// The number, the name, the points, the tie-breaks, and a column for each game.
fn table(tournament: &Tournament, language: Language) -> Vec<Vec<String>> {
    let cells = |row: Row| {
        let name = Vec::from_iter(row.medal.into_iter().chain([&row.name[..]])).join(" ");
        let name = Vec::from_iter([name].into_iter().chain(row.state)).join(" · ");
        let games = row.games.into_iter().map(|game| game.map(|game| game.label()).unwrap_or_default());
        [row.number.to_string(), name, row.points, row.tie_breaks].into_iter().chain(games).collect()
    };
    let rows: Vec<Vec<String>> = standings(tournament, language).into_iter().map(cells).collect();
    let mut headings =
        vec!["#".into(), t!(language, "web-player"), t!(language, "web-points"), t!(language, "web-tie-breaks")];
    let games = rows.iter().map(Vec::len).max().unwrap_or(0).saturating_sub(headings.len());
    headings.extend((1..=games).map(|number| number.to_string()));
    [headings].into_iter().chain(rows).collect()
}
