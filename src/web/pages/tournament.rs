//! A tournament: on a page of its own, beside one of its games, and with its boards for spectators.

use std::sync::Arc;
use std::time::Duration;

use super::visitor::{Answer, NOT_HERE, Next, Visitor};
use crate::club::{
    Club, ClubError, GameState, Intent, Result, StoredGame, Tournament, TournamentError, TournamentFormat, TournamentId,
};
use crate::game::Millis;
use crate::screens::tournament::{Row, entry_choices, scores, standings, status, terms, title, wait, winners};
use crate::screens::{Language, Text, game, names, t};
use crate::web::feeds::{Publisher, Subscription};
use crate::web::protocol::{Board, Button, Kind, Screen, TournamentPanel, pieces};
use crate::web::route::Route;

/// A tournament stays on its players' home pages for this long after its end.
const LISTED_FOR: Millis = 24 * 3_600_000;

/// Beside a game the standings show so many leaders, and the visitor.
const LEADERS_BESIDE_A_GAME: usize = 8;

/// Spectators see the top boards.
const MOST_BOARDS: usize = 24;

/// Between two readings for its players. Results that come faster are shown together.
const PAUSE: Duration = Duration::from_millis(200);
const LONGEST_FIRST_READING: Duration = Duration::from_secs(5);

/// One reading, which all of a tournament's players in one language share.
pub struct Standings {
    tournament: Tournament,
    rows: Vec<Row>,
}

pub struct TournamentPage {
    feed: Subscription<Arc<Standings>>,
    latest: Arc<Standings>,
    /// The panel beside a game, so that it is not built again for each move.
    beside_a_game: Option<TournamentPanel>,
}

/// Those that the visitor has entered in the link's server, and those of the link's channel.
pub(crate) async fn own_tournaments(visitor: &Visitor) -> Answer<Vec<TournamentId>> {
    let club = visitor.club();
    Ok(club.archive().tournaments_near(visitor.me(), &visitor.link.venue, club.now() - LISTED_FOR).await?)
}

impl TournamentPage {
    /// Refuses a tournament that the link does not reach.
    pub async fn open_own(id: TournamentId, visitor: &Visitor) -> Answer<Self> {
        let page = Self::open(id, visitor).await?;
        let (tournament, here) = (&page.latest.tournament, &visitor.link.venue);
        let has_entered = tournament.venue.is_near(here) && tournament.entrant_of(visitor.me()).is_some();
        if has_entered || tournament.venue.channel == here.channel {
            Ok(page)
        } else {
            Err(TournamentError::Unknown.into())
        }
    }

    pub async fn open(id: TournamentId, visitor: &Visitor) -> Answer<Self> {
        let (club, language) = (visitor.site.club.clone(), visitor.language);
        let mut feed =
            visitor.site.standings.subscribe((id, language), |publisher| read(club, id, language, publisher));
        let first = tokio::time::timeout(LONGEST_FIRST_READING, feed.next()).await.map_err(ClubError::internal)?;
        Ok(Self { latest: first.ok_or(TournamentError::Unknown)?, feed, beside_a_game: None })
    }

    pub fn id(&self) -> TournamentId {
        self.latest.tournament.id
    }

    pub async fn changed(&mut self) {
        let Some(latest) = self.feed.next().await else { return std::future::pending().await };
        (self.latest, self.beside_a_game) = (latest, None);
    }

    pub fn screen(&self, visitor: &Visitor) -> Screen {
        let Standings { tournament, rows } = &*self.latest;
        let panel = self.for_player(crosstable(tournament, rows, visitor.language), rows.iter(), visitor);
        Screen { kind: Kind::Tournament, title: panel.title.clone(), tournament: Some(panel), ..Screen::default() }
    }

    pub fn beside_a_game(&mut self, visitor: &Visitor) -> TournamentPanel {
        let Standings { tournament, rows } = &*self.latest;
        let panel = self.beside_a_game.take().unwrap_or_else(|| {
            let shown =
                rows.iter().filter(|row| row.number <= LEADERS_BESIDE_A_GAME || row.player == Some(visitor.me()));
            let table = [headings(visitor.language)].into_iter().chain(shown.clone().map(first_cells)).collect();
            self.for_player(TournamentPanel { table, ..heading(tournament, visitor.language) }, shown, visitor)
        });
        self.beside_a_game.insert(panel).clone()
    }

    /// Adds what is this player's own. `rows` are those that the panel's table shows.
    fn for_player<'a>(
        &self,
        mut panel: TournamentPanel,
        mut rows: impl Iterator<Item = &'a Row>,
        visitor: &Visitor,
    ) -> TournamentPanel {
        let (tournament, now, language) = (&self.latest.tournament, visitor.club().now(), visitor.language);
        panel.lines.extend(wait(tournament, visitor.me(), now, language).map(|line| pieces(&line.into())));
        panel.own_row = rows.position(|row| row.player == Some(visitor.me())).map(|index| index + 1);
        panel.buttons =
            entry_choices(tournament, Some((&visitor.link.person, now)), language).iter().map(Button::of).collect();
        panel
    }

    pub async fn perform(&mut self, intent: Intent, visitor: &Visitor) -> Answer<Next> {
        match intent {
            Intent::Standings(id, _) => Ok(Next::Open(Route::Tournament(id))),
            Intent::Entry(id, act) if id == self.id() => {
                Ok(visitor.club().act_in_tournament(id, act.by(&visitor.link.person, &[])).await.map(|_| Next::Wait)?)
            }
            _ => Err(NOT_HERE),
        }
    }
}

/// Publishes the standings whenever the tournament has changed, until it is gone.
async fn read(club: Arc<Club>, id: TournamentId, language: Language, publisher: Publisher<Arc<Standings>>) {
    let mut changes = club.tournament_watchers.watch(id);
    loop {
        match club.tournament(id).await {
            Ok(tournament) => {
                let read_version = Some(tournament.version);
                publisher.publish(Arc::new(Standings { rows: standings(&tournament, language), tournament })).await;
                tokio::time::sleep(PAUSE).await;
                changes.wait_for(|&version| version > read_version).await.map(drop).ok();
            }
            Err(error) if error.is_failure() => tokio::time::sleep(PAUSE).await,
            Err(_) => return,
        }
    }
}

/// The games that spectators see, each with its board's number. A round's finished games stay until the next round.
pub(crate) async fn top_boards(club: &Club, tournament: &Tournament) -> Result<Vec<(u32, StoredGame)>> {
    let is_arena = matches!(tournament.format, TournamentFormat::Arena { .. });
    let in_view = tournament
        .pairings
        .iter()
        .filter(|pairing| if is_arena { pairing.is_running() } else { pairing.round == tournament.round() });
    let mut games = Vec::new();
    for (number, game) in
        Vec::from_iter(in_view.filter_map(|pairing| Some((pairing.board, pairing.game?))).take(MOST_BOARDS))
    {
        match club.game(game).await {
            // Both its players have been forgotten.
            Err(ClubError::UnknownGame) => {}
            stored => games.push((number, stored?)),
        }
    }
    Ok(games)
}

pub fn for_spectators(tournament: &Tournament, games: &[(u32, StoredGame)], now: Millis, language: Language) -> Screen {
    let board = |(number, stored): &(u32, StoredGame)| {
        let result = game::result(stored, |color| names::name(stored, color, language), language);
        let news = result.map(|result| Text::from(result).plain()).or(language.last_move(stored.game().position()));
        let caption = Vec::from_iter([t!(language, "tournament-board", board = *number)].into_iter().chain(news));
        (caption.join(" · "), Board::of_game(&GameState::alone(stored), None, now, language))
    };
    let panel = crosstable(tournament, &standings(tournament, language), language);
    let panel = TournamentPanel { boards: games.iter().map(board).collect(), ..panel };
    Screen { kind: Kind::Tournament, title: panel.title.clone(), tournament: Some(panel), ..Screen::default() }
}

/// A panel with no table yet.
fn heading(tournament: &Tournament, language: Language) -> TournamentPanel {
    let lines = [status(tournament, language)]
        .into_iter()
        .chain(scores(tournament, language).into_iter().take(LEADERS_BESIDE_A_GAME))
        .chain(winners(tournament, language));
    TournamentPanel {
        title: Text::from(title(tournament, language)).plain(),
        terms: Text::from(terms(tournament, language)).plain(),
        lines: lines.map(|line| pieces(&line.into())).collect(),
        ..TournamentPanel::default()
    }
}

fn headings(language: Language) -> Vec<String> {
    vec!["#".into(), t!(language, "web-player"), t!(language, "web-points")]
}

/// The number, the name and the points.
fn first_cells(row: &Row) -> Vec<String> {
    let name = Vec::from_iter(row.medal.into_iter().chain([&row.name[..]])).join(" ");
    let name = Vec::from_iter([name].into_iter().chain(row.team.clone()).chain(row.state.clone())).join(" · ");
    vec![row.number.to_string(), name, row.points.clone()]
}

/// A panel whose table also has a column for each game, and the tie-breaks.
fn crosstable(tournament: &Tournament, rows: &[Row], language: Language) -> TournamentPanel {
    let columns = rows.iter().map(|row| row.games.len()).max().unwrap_or(0);
    let cells = |row: &Row| {
        let games = (0..columns).map(|column| Some(row.games.get(column)?.as_ref()?.label()));
        first_cells(row).into_iter().chain(games.map(Option::unwrap_or_default)).chain(row.tie_breaks.clone()).collect()
    };
    let games = (1..=columns).map(|number| number.to_string());
    let tie_breaks = rows.iter().any(|row| row.tie_breaks.is_some()).then(|| t!(language, "web-tie-breaks"));
    let headings = headings(language).into_iter().chain(games).chain(tie_breaks).collect();
    TournamentPanel {
        table: [headings].into_iter().chain(rows.iter().map(cells)).collect(),
        legend: Some(t!(language, "web-crosstable")),
        ..heading(tournament, language)
    }
}
