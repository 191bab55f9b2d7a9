//! The explorer of an analysis board: which games it may draw on, and what they say of a position.

use futures_util::future::BoxFuture;

use super::collections::CollectedGame;
use super::studies::NewStudy;
use crate::club::{
    Club, ClubError, CollectionId, Cursor, GameId, PlayerId, PoolId, Result, Source, StoredGame, Study, Venue,
};
use crate::coach::explorer::{Explorer, GameLine, PlayedMove, Score};
use crate::game::{Millis, Position};
use crate::store::MOST_LISTED_GAMES;

/// Of one person's games, the newest so many are searched.
const MOST_GAMES_OF_A_PLAYER: u32 = 2000;

/// The index knows only the newest game for each move. So these many of a server's newest are searched for more to list.
const NEWEST_GAMES: u32 = 200;

/// What a look-up counts as of the engine's time.
const LOOK_UP_TIME: Millis = 20;

#[derive(Clone)]
pub struct Exploration {
    pub source: Source,
    pub total: Score,
    /// The most played first.
    pub moves: Vec<PlayedMove>,
    /// The newest that had the position.
    pub games: Vec<ExploredGame>,
    /// False while stored games are still being counted.
    pub is_complete: bool,
    pub others: OtherSources,
}

/// What the person could choose, besides their own games and imports.
#[derive(Clone)]
pub struct OtherSources {
    pub has_server: bool,
    /// The name of the board's `explored_player`, if they have games here.
    pub player: Option<String>,
    pub collections: Vec<(CollectionId, String)>,
}

#[derive(Clone)]
pub enum ExploredGame {
    Stored(Box<StoredGame>),
    Collected(Box<CollectedGame>),
}

impl ExploredGame {
    /// It tells the game from the others of its source.
    pub fn key(&self) -> i64 {
        match self {
            Self::Stored(stored) => stored.id.0,
            Self::Collected(game) => game.index as i64,
        }
    }
}

/// What an explorer shows first.
pub fn usual_source(venue: &Venue) -> Source {
    if venue.kind.server().is_some() { Source::Server } else { Source::Own(None) }
}

/// Counts the games, and gives those that had the position.
fn search(explorer: &mut Explorer, lines: &[(GameId, String)]) -> Vec<GameId> {
    lines.iter().filter(|(_, line)| explorer.add_game(GameLine(line))).map(|&(id, _)| id).collect()
}

impl Club {
    /// For a page. An explorer is as much help in a live game as the engine is.
    pub async fn explore_for(&self, study: &Study, position: &Position, venue: &Venue) -> Result<Option<Exploration>> {
        if study.options.explorer.is_some() {
            self.check_may_analyse(study.player, position).await?;
        }
        self.explore(study, position, venue).await
    }

    /// A board on one of the games that the explorer lists at the cursor, shown where that game had the position.
    pub async fn explored_game(&self, player: PlayerId, cursor: Cursor, key: i64, venue: &Venue) -> Result<NewStudy> {
        let (study, position) = self.load_study(player, cursor).await?;
        let exploration = self.explore_for(&study, &position, venue).await?.ok_or(ClubError::Stale)?;
        let (record, game) =
            match exploration.games.into_iter().find(|game| game.key() == key).ok_or(ClubError::UnknownGame)? {
                ExploredGame::Stored(stored) => (self.record_of(&stored, player).await?.record, Some(stored.id)),
                ExploredGame::Collected(game) => (game.record, None),
            };
        let reached = Explorer::new(&position).find_in(GameLine(&GameLine::write(record.main_line(), None)));
        let new = NewStudy::after(record, reached.map(|reached| reached.moves))
            .exploring(exploration.source, study.explored_player);
        Ok(game.into_iter().fold(new, NewStudy::of_game))
    }

    /// None while the board's explorer is closed.
    pub(super) fn explore<'a>(
        &'a self,
        study: &'a Study,
        position: &'a Position,
        venue: &'a Venue,
    ) -> BoxFuture<'a, Result<Option<Exploration>>> {
        Box::pin(async move {
            let (Some(source), me) = (study.options.explorer, study.player) else { return Ok(None) };
            self.charge_engine(LOOK_UP_TIME, me, venue)?;
            let pool = venue.kind.server().map(PoolId::from);
            let is_complete = !self.index_a_page(pool).await?;
            let player = match study.explored_player.zip(pool) {
                Some((other, pool)) => self.store.explored_name(other, pool).await?,
                None => None,
            };
            let others =
                OtherSources { has_server: pool.is_some(), player, collections: self.store.collections(me).await? };
            let games_of = |player, color| self.store.lines_of(player, color, me, venue.kind, MOST_GAMES_OF_A_PLAYER);
            let mut explorer = Explorer::new(position);
            let (source, listed) = match (source, pool, study.explored_player) {
                (Source::Server, Some(pool), _) => (source, self.explore_server(&mut explorer, pool).await?),
                (Source::Other(color), Some(_), Some(other)) => {
                    (source, search(&mut explorer, &games_of(other, color).await?))
                }
                (Source::Own(color), ..) => (source, search(&mut explorer, &games_of(me, color).await?)),
                (Source::Imports, ..) => {
                    (source, search(&mut explorer, &self.store.imported_lines(me, MOST_GAMES_OF_A_PLAYER).await?))
                }
                (Source::Collection(id), ..) if others.collections.iter().any(|&(known, _)| known == id) => {
                    let (explorer, games) = self.explore_collection(explorer, id, me).await?;
                    let games = games.into_iter().map(|game| ExploredGame::Collected(game.into())).collect();
                    return Ok(Some(Exploration {
                        source,
                        total: explorer.total(),
                        moves: explorer.moves(),
                        games,
                        is_complete: true,
                        others,
                    }));
                }
                // The board has been opened elsewhere, or what it showed is gone.
                _ => (Source::Own(None), search(&mut explorer, &games_of(me, None).await?)),
            };
            let games = self
                .store
                .explored_games(&listed)
                .await?
                .into_iter()
                .map(|stored| ExploredGame::Stored(stored.into()))
                .collect();
            Ok(Some(Exploration {
                source,
                total: explorer.total(),
                moves: explorer.moves(),
                games,
                is_complete,
                others,
            }))
        })
    }

    /// Counts a server's games by its index. Gives the newest that are known to have had the position.
    async fn explore_server(&self, explorer: &mut Explorer, pool: PoolId) -> Result<Vec<GameId>> {
        let mut games = Vec::new();
        for (id, line) in self.store.newest_lines(pool, NEWEST_GAMES).await? {
            if let Some(reached) = explorer.find_in(GameLine(&line)) {
                // It counts nothing, but names the move as people here play it.
                explorer.add(reached.next, Score::default());
                games.push(id);
            }
        }
        let queries = explorer.queries(pool.0);
        let asked = Vec::from_iter(
            queries.iter().map(|query| [query.position, query.turns.start, query.turns.end, query.group]),
        );
        for group in self.store.step_groups(asked.into_iter()).await? {
            let [black, white, draw] = group.results;
            explorer.add_steps(
                &queries[group.query],
                group.turns,
                Score { games: black + white + draw, black, white, draw },
            );
            games.push(group.newest);
        }
        games.sort_unstable_by(|one, other| other.cmp(one));
        games.dedup();
        games.truncate(MOST_LISTED_GAMES);
        Ok(games)
    }
}
