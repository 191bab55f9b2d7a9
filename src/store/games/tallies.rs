//! Each person's results by opponent. They are added up as games end, so reading them does not slow with the games.

use crate::club::model::{GameId, Person, Player, PlayerId, Tally, VenueKind};
use crate::store::{Archive, Result, Tx};

/// How an insert into `tallies` adds to a row that is there.
macro_rules! adding_up {
    ($rows:literal) => {
        concat!(
            "INSERT INTO tallies ",
            $rows,
            " ON CONFLICT (player, opponent, door, server, level) DO UPDATE SET won = tallies.won + excluded.won,
                drawn = tallies.drawn + excluded.drawn, lost = tallies.lost + excluded.lost,
                unaided_wins = tallies.unaided_wins + excluded.unaided_wins, last_game = excluded.last_game"
        )
    };
}

impl Archive<'_> {
    /// The person's results against each opponent there, by their newest name, the most played first. Strangers are left
    /// out, since one who is also in the server could be told by the score.
    pub async fn tallies(&self, player: PlayerId, kind: VenueKind) -> Result<Vec<(Player, Tally)>> {
        let query = sqlx::query_as(
            "SELECT opponent,
                 (SELECT name FROM seats WHERE player = opponent AND server = $2 AND name <> '' ORDER BY game DESC LIMIT 1),
                 level, won, drawn, lost
             FROM tallies WHERE player = $1 AND server = $2 AND door = $3 ORDER BY won + drawn + lost DESC, opponent",
        );
        let rows =
            query.bind(player).bind(kind.stored_group()).bind(self.0.front_end).fetch_all(&self.0.reader).await?;
        let tally = |(id, name, level, won, drawn, lost): (PlayerId, Option<String>, String, i64, i64, i64)| {
            let opponent = match name {
                Some(name) => Player::Person(Person { id, name }),
                None if level.is_empty() => Player::Nobody,
                None => Player::Bot(level),
            };
            (opponent, Tally { won, drawn, lost })
        };
        Ok(rows.into_iter().map(tally).collect())
    }

    /// The levels that the person has beaten anywhere, in games that count.
    pub async fn levels_beaten(&self, player: PlayerId) -> Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT DISTINCT level FROM tallies WHERE player = $1 AND opponent = 0 AND door = $2 AND level <> '' AND unaided_wins > 0",
        );
        Ok(query.bind(player).bind(self.0.front_end).fetch_all(&self.0.reader).await?)
    }

    /// The level of the person's last game against the bot that had a result.
    pub async fn last_level(&self, player: PlayerId) -> Result<Option<String>> {
        let query = sqlx::query_scalar(
            "SELECT level FROM tallies WHERE player = $1 AND opponent = 0 AND level <> '' ORDER BY last_game DESC LIMIT 1",
        );
        Ok(query.bind(player).fetch_optional(&self.0.reader).await?)
    }
}

impl Tx {
    /// Counts a game that has just ended, and whose seats have been saved. The rows are sorted, so that two
    /// transactions lock them in the same order.
    pub async fn add_to_tallies(&mut self, game: GameId) -> Result<()> {
        let sql = adding_up!(
            "SELECT me.player, g.door, me.server, COALESCE(them.player, 0),
                 CASE WHEN them.level LIKE 'auto%' THEN 'auto' ELSE COALESCE(them.level, '') END,
                 COUNT(*) FILTER (WHERE me.half_points = 2), COUNT(*) FILTER (WHERE me.half_points = 1),
                 COUNT(*) FILTER (WHERE me.half_points = 0), COUNT(*) FILTER (WHERE me.half_points = 2 AND g.unaided = 1), MAX(g.id)
             FROM games g JOIN seats me ON me.game = g.id JOIN seats them ON them.game = g.id AND them.seat <> me.seat
             WHERE me.player IS NOT NULL AND me.half_points IS NOT NULL AND g.origin NOT LIKE 'seek%'
                 AND g.id = $1
             GROUP BY 1, 2, 3, 4, 5 ORDER BY 1"
        );
        Ok(sqlx::query(sql).bind(game).execute(&mut *self.sql).await.map(drop)?)
    }

    /// The person's opponents keep their results, as results against nobody.
    pub(in crate::store) async fn erase_from_tallies(&mut self, player: PlayerId) -> Result<()> {
        for sql in [
            "DELETE FROM tallies WHERE player = $1",
            adding_up!(
                "SELECT player, door, server, 0, level, won, drawn, lost, unaided_wins, last_game FROM tallies
                 WHERE opponent = $1 ORDER BY 1"
            ),
            "DELETE FROM tallies WHERE opponent = $1",
        ] {
            sqlx::query(sql).bind(player).execute(&mut *self.sql).await?;
        }
        Ok(())
    }
}
