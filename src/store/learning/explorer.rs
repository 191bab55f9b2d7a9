//! What the explorer reads: games as lines of text, the counts of a server's steps, and collections.

use sqlx::Row;

use crate::club::model::{CollectionId, GameId, PlayerId, PoolId, StoredGame, VenueKind};
use crate::game::{Color, Millis};
use crate::store::{Cell, Result, Store, select_games, with_rows};

/// How many games `explored_games` takes.
pub const MOST_LISTED_GAMES: usize = 10;

/// What one query has found for one next move.
pub struct StepGroup {
    /// The query's index.
    pub query: usize,
    /// Those of one of its steps.
    pub turns: i64,
    /// Black's wins, White's wins, and draws.
    pub results: [i64; 3],
    pub newest: GameId,
}

/// Selects games and their lines as one text, which is several times quicker to fetch than a row for each.
macro_rules! select_lines {
    ($games:literal) => {
        sqlx::query_scalar(concat!(
            "SELECT COALESCE(string_agg(id || ' ' || line, ','), '') FROM (",
            $games,
            ") AS chosen"
        ))
    };
}

/// The newest first.
fn read_lines(text: String) -> Vec<(GameId, String)> {
    let read = |game: &str| game.split_once(' ').and_then(|(id, line)| Some((GameId(id.parse().ok()?), line.into())));
    let mut lines = Vec::from_iter(text.split(',').filter_map(read));
    lines.sort_unstable_by_key(|&(id, _)| std::cmp::Reverse(id));
    lines
}

impl Store {
    /// Each query is a position, the range of its turns, and the size of the groups that are added up.
    pub async fn step_groups(&self, queries: impl Iterator<Item = [i64; 4]>) -> Result<Vec<StepGroup>> {
        let rows = (0..)
            .zip(queries)
            .map(|(index, [position, low, high, size])| [index, position, low, high, size].map(Cell::from));
        let sql = "SELECT number, MIN(turns), CAST(SUM(black) AS BIGINT), CAST(SUM(white) AS BIGINT), CAST(SUM(draw) AS BIGINT), MAX(game)
                   FROM (SELECT DISTINCT * FROM given) AS asked CROSS JOIN explorer_steps
                   WHERE position = wanted AND turns >= low AND turns < high GROUP BY number, turns / size ORDER BY 1, 2";
        let Some(statement) = with_rows("number, wanted, low, high, size", rows, sql) else { return Ok(Vec::new()) };
        let read = |row: sqlx::any::AnyRow| {
            let results = [row.try_get(2)?, row.try_get(3)?, row.try_get(4)?];
            Ok(StepGroup {
                query: row.try_get::<i64, _>(0)? as usize,
                turns: row.try_get(1)?,
                results,
                newest: row.try_get(5)?,
            })
        };
        Ok(statement.into_query(self.writer.is_sqlite).try_map(read).fetch_all(&self.reader).await?)
    }

    /// Those of a server's newest so many games that the explorer counts, the newest first.
    pub async fn newest_lines(&self, pool: PoolId, among: u32) -> Result<Vec<(GameId, String)>> {
        let query = select_lines!(
            "SELECT id, line FROM (SELECT id, line, black_seat FROM games WHERE pool = $1 ORDER BY id DESC LIMIT $2) AS newest
             WHERE line <> '' AND black_seat IS NOT NULL"
        );
        Ok(read_lines(query.bind(pool).bind(i64::from(among)).fetch_one(&self.reader).await?))
    }

    /// A person's games against people in a server or in their chats, the newest first. Those against strangers are for
    /// the person alone.
    pub async fn lines_of(
        &self,
        player: PlayerId,
        color: Option<Color>,
        reader: PlayerId,
        kind: VenueKind,
        limit: u32,
    ) -> Result<Vec<(GameId, String)>> {
        let query = select_lines!(
            "SELECT id, line FROM seats JOIN games ON id = game
             WHERE player = $1 AND server = $2 AND door = $3 AND line <> '' AND black_seat IS NOT NULL
                 AND ABS(seat - black_seat) <> $4 AND (player = $5 OR pool + 0 = $2 AND pool + 0 <> 0)
             ORDER BY game DESC LIMIT $6"
        );
        let other_color = color.map_or(-1, |color| !color as i64);
        let query = query.bind(player).bind(kind.stored_group()).bind(self.front_end).bind(other_color).bind(reader);
        Ok(read_lines(query.bind(i64::from(limit)).fetch_one(&self.reader).await?))
    }

    /// The games that a person has imported one by one, the newest first.
    pub async fn imported_lines(&self, player: PlayerId, limit: u32) -> Result<Vec<(GameId, String)>> {
        let query = select_lines!(
            "SELECT id, line FROM seats JOIN games ON id = game
             WHERE player = $1 AND door = $2 AND origin = 'import' AND line <> '' ORDER BY game DESC LIMIT $3"
        );
        Ok(read_lines(query.bind(player).bind(self.front_end).bind(i64::from(limit)).fetch_one(&self.reader).await?))
    }

    /// Those of the first `MOST_LISTED_GAMES` that the explorer may still show, the newest first.
    pub async fn explored_games(&self, ids: &[GameId]) -> Result<Vec<StoredGame>> {
        let query = select_games!("g.line <> '' AND g.id IN ($2, $3, $4, $5, $6, $7, $8, $9, $10, $11)");
        let ids = ids.iter().copied().chain(std::iter::repeat(GameId(0))).take(MOST_LISTED_GAMES);
        self.games(ids.fold(query.bind(self.front_end), |query, id| query.bind(id))).await
    }

    /// The name under which a person last played a game that counts in a server's explorer.
    pub async fn explored_name(&self, player: PlayerId, pool: PoolId) -> Result<Option<String>> {
        let query = sqlx::query_scalar(
            "SELECT name FROM seats JOIN games ON id = game
             WHERE player = $1 AND server = $2 AND pool + 0 = $2 AND line <> '' AND black_seat IS NOT NULL ORDER BY game DESC LIMIT 1",
        );
        Ok(query.bind(player).bind(pool).fetch_optional(&self.reader).await?)
    }

    /// The person's own, each with its name.
    pub async fn collections(&self, player: PlayerId) -> Result<Vec<(CollectionId, String)>> {
        let query = sqlx::query_as("SELECT id, name FROM collections WHERE player = $1 ORDER BY name");
        Ok(query.bind(player).fetch_all(&self.reader).await?)
    }

    pub async fn collected_lines(&self, id: CollectionId, player: PlayerId) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT lines FROM collections WHERE id = $1 AND player = $2");
        Ok(query.bind(id).bind(player).fetch_optional(&self.reader).await?)
    }

    /// Fails as a duplicate if the person has one with this name.
    pub async fn insert_collection(
        &self,
        id: CollectionId,
        player: PlayerId,
        name: &str,
        lines: &str,
        now: Millis,
    ) -> Result<()> {
        let query =
            sqlx::query("INSERT INTO collections VALUES ($1, $2, $3, $4, $5, $6)").bind(id).bind(player).bind(name);
        Ok(query.bind(lines.lines().count() as i64).bind(now).bind(lines).execute(&self.writer.pool).await.map(drop)?)
    }
}
