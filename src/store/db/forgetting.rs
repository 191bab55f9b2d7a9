//! What is remembered only for a while, and erasing a person.

use sqlx::{AssertSqlSafe, Executor};

use super::rows::with_rows;
use crate::club::model::{ChannelId, GameId, PlaceId, PlayerId, VenueKind};
use crate::game::Millis;
use crate::store::{Result, Store, Tx};

const HOUR: Millis = 3_600_000;

/// How many rows one statement of a sweep covers, so that no move waits long behind it.
const ROWS_A_STATEMENT: i64 = 1000;

/// What is dropped once it is older than `age`. `docs/hosts/privacy.md` states these periods.
struct Sweep {
    table: &'static str,
    /// An indexed column, by which the rows are taken a range at a time.
    key: &'static str,
    /// With $1 as the time before which a row is old.
    is_old: &'static str,
    /// None to delete the row.
    blanks: Option<&'static str>,
    age: Millis,
}

const SWEEPS: [Sweep; 15] = [
    Sweep { table: "bans", key: "server", is_old: "ends_at < $1", blanks: None, age: 0 },
    Sweep { table: "reports", key: "game", is_old: "made_at < $1", blanks: None, age: 30 * 24 * HOUR },
    Sweep { table: "links", key: "id", is_old: "expires_at < $1", blanks: None, age: 0 },
    Sweep { table: "uploads", key: "id", is_old: "stored_at < $1", blanks: None, age: 24 * HOUR },
    Sweep { table: "studies", key: "id", is_old: "changed_at < $1 AND name IS NULL", blanks: None, age: 30 * 24 * HOUR },
    Sweep { table: "study_history", key: "study", is_old: "stored_at < $1", blanks: None, age: 24 * HOUR },
    Sweep { table: "connections", key: "id", is_old: "expires_at < $1", blanks: None, age: HOUR / 4 },
    Sweep { table: "seeks", key: "id", is_old: "state <> 'open' AND expires_at < $1", blanks: None, age: 24 * HOUR },
    Sweep { table: "interactions", key: "id", is_old: "seen_at < $1", blanks: None, age: HOUR / 4 },
    Sweep {
        table: "posts",
        key: "subject",
        is_old: "touched_at < $1 AND token IS NOT NULL",
        blanks: Some("token"),
        age: HOUR / 4,
    },
    Sweep {
        table: "challenges",
        key: "id",
        is_old: "state <> 'open' AND expires_at < $1",
        blanks: None,
        age: 24 * HOUR,
    },
    Sweep {
        table: "posts",
        key: "subject",
        // A tournament's messages are kept for 29 days more, since its results can be corrected.
        is_old: "touched_at < $1
            AND NOT EXISTS (SELECT 1 FROM places JOIN games ON games.id = game
                WHERE places.id = subject AND (ended_at IS NULL OR ended_at > $1))
            AND NOT EXISTS (SELECT 1 FROM tournaments WHERE (ended_at IS NULL OR ended_at > $1 - 2505600000)
                AND id = COALESCE((SELECT MAX(tournament) FROM places JOIN pairings USING (game) WHERE places.id = subject), subject))
            AND NOT EXISTS (SELECT 1 FROM challenges WHERE id = subject)
            AND NOT EXISTS (SELECT 1 FROM seeks WHERE id = subject)",
        blanks: None,
        age: 24 * HOUR,
    },
    Sweep { table: "vacations", key: "player", is_old: "ends_at < $1", blanks: None, age: 365 * 24 * HOUR },
    Sweep {
        table: "threads",
        key: "id",
        is_old: "noted_at < $1 AND board IS NULL AND NOT EXISTS (
            SELECT 1 FROM places JOIN games ON games.id = game WHERE channel = threads.id AND ended_at IS NULL)",
        blanks: None,
        age: 24 * HOUR,
    },
    Sweep { table: "outages", key: "up_at", is_old: "up_at < $1", blanks: None, age: 90 * 24 * HOUR },
];

const ERASURES: &[&str] = &[
    // A series may have made its next tournament since the person left their others.
    "UPDATE tournaments SET organiser = NULL, version = version + 1 WHERE organiser = $1",
    "DELETE FROM reports WHERE reporter = $1",
    "DELETE FROM role_holders WHERE player = $1",
    "DELETE FROM links WHERE player = $1",
    "DELETE FROM connections WHERE player = $1",
    "DELETE FROM uploads WHERE player = $1",
    "DELETE FROM studies WHERE player = $1",
    "UPDATE studies SET explored_player = NULL WHERE explored_player = $1",
    "DELETE FROM answers WHERE player = $1",
    "DELETE FROM collections WHERE player = $1",
    "DELETE FROM runs WHERE player = $1",
    "DELETE FROM best_runs WHERE player = $1",
    "DELETE FROM course_steps WHERE player = $1",
    "DELETE FROM blocks WHERE player = $1 OR blocked = $1",
    "DELETE FROM vacations WHERE player = $1",
    "DELETE FROM due WHERE subject = $1 AND job = 'vacation'",
    "UPDATE reviews SET asker = NULL WHERE asker = $1",
    "DELETE FROM attempts WHERE player = $1",
    "DELETE FROM auto_strengths WHERE player = $1",
    "DELETE FROM solvers WHERE player = $1",
    "UPDATE seats SET player = NULL, name = NULL, rating_before = NULL, rating_after = NULL, opponent_deviation = NULL
     WHERE player = $1",
    "DELETE FROM rerated_players WHERE player = $1",
    "DELETE FROM ratings WHERE player = $1",
    "DELETE FROM people WHERE id = $1",
];

impl Store {
    pub async fn sweep(&self, now: Millis) -> Result<()> {
        for Sweep { table, key, is_old, blanks, age } in SWEEPS {
            // The search can be long, so it is left to a reader.
            let find = format!(
                "SELECT {key} FROM {table} WHERE {is_old} AND {key} >= $2 ORDER BY {key} LIMIT {ROWS_A_STATEMENT}"
            );
            let action =
                blanks.map_or(format!("DELETE FROM {table}"), |column| format!("UPDATE {table} SET {column} = NULL"));
            let clear = format!("{action} WHERE {is_old} AND {key} BETWEEN $2 AND $3");
            let mut from = i64::MIN;
            loop {
                let query = sqlx::query_scalar(AssertSqlSafe(find.as_str())).bind(now - age).bind(from);
                let found: Vec<i64> = query.fetch_all(&self.reader).await?;
                let (Some(&first), Some(&last)) = (found.first(), found.last()) else { break };
                let query = sqlx::query(AssertSqlSafe(clear.as_str())).bind(now - age).bind(first).bind(last);
                query.execute(&self.writer.pool).await?;
                from = last;
            }
        }
        Ok(())
    }

    /// Empties SQLite's log, where deleted rows would linger.
    pub async fn flush_log(&self) -> Result<()> {
        if self.writer.is_sqlite {
            self.writer.pool.execute("PRAGMA wal_checkpoint(TRUNCATE)").await?;
        }
        Ok(())
    }
}

impl Tx {
    /// Stores interactions with their times, and tells which were new.
    pub(in crate::store) async fn record_new_interactions(&mut self, seen: &[(i64, Millis)]) -> Result<Vec<i64>> {
        let sql = "INSERT INTO interactions SELECT * FROM given WHERE TRUE ON CONFLICT DO NOTHING RETURNING id";
        self.run(with_rows("id, seen_at", seen.iter().map(|&(id, at)| [id.into(), at.into()]), sql)).await
    }

    /// Erases a person who has no running game. Their games stay only where another person played.
    /// The messages of what is gone are due to be removed at `now`.
    pub async fn erase(&mut self, player: PlayerId, now: Millis) -> Result<()> {
        self.share_pools_of(player).await?;
        self.leave_explorer("SELECT game FROM seats WHERE player = $1", &[player.0]).await?;
        let own_games = "SELECT me.game FROM seats me JOIN seats them ON them.game = me.game AND them.seat <> me.seat
                         WHERE me.player = $1 AND them.player IS NULL";
        let mut places = Vec::<(PlaceId, String)>::new();
        for sql in [
            "DELETE FROM challenges WHERE challenger = $1 OR opponent = $1 RETURNING id, kind".into(),
            "DELETE FROM seeks WHERE player = $1 RETURNING id, kind".into(),
            format!("SELECT id, kind FROM places WHERE game IN ({own_games})"),
        ] {
            places.extend(sqlx::query_as(AssertSqlSafe(sql)).bind(player).fetch_all(&mut *self.sql).await?);
        }
        let query =
            sqlx::query_scalar(AssertSqlSafe(format!("DELETE FROM games WHERE id IN ({own_games}) RETURNING id")));
        // A challenge that was accepted shares its id with a game that may stay, and keep its jobs.
        let games: Vec<GameId> = query.bind(player).fetch_all(&mut *self.sql).await?;
        for id in games {
            self.unschedule(&[id]).await?;
        }
        for (id, kind) in places {
            if kind == <&str>::from(VenueKind::Chat(None)) {
                let query = sqlx::query(
                    "UPDATE posts SET channel = $2 WHERE subject = $1 AND NOT EXISTS (SELECT 1 FROM places WHERE id = $1)",
                );
                query.bind(id).bind(ChannelId::OUT_OF_REACH).execute(&mut *self.sql).await?;
            }
            let query = sqlx::query(
                "INSERT INTO due (subject, job, door, due_at) SELECT $1, 'show', $2, $3
                 WHERE EXISTS (SELECT 1 FROM posts WHERE subject = $1)
                 ON CONFLICT (subject, job) DO UPDATE SET stamp = due.stamp + 1",
            );
            query.bind(id).bind(self.front_end).bind(now).execute(&mut *self.sql).await?;
        }
        self.erase_from_tallies(player).await?;
        for &sql in ERASURES {
            sqlx::query(sql).bind(player).execute(&mut *self.sql).await?;
        }
        Ok(())
    }
}
