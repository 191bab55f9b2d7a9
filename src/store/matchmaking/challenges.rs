//! Challenges, from open to closed.

use sqlx::Row;
use sqlx::any::AnyRow;

use crate::club::model::{Challenge, ChallengeState, ChannelId, GameId, Person, PlayerId, SeekId, Terms};
use crate::game::TimeControl;
use crate::store::{Result, Store, Tx, codec, read_terms, read_venue};

/// What the index of open challenges holds for one that names no opponent.
const ANYONE: PlayerId = PlayerId(0);

pub(in crate::store) fn read_challenge(row: &AnyRow) -> Result<Challenge> {
    let color = row.try_get::<Option<&str>, _>("color")?.map(codec::parse).transpose()?;
    Ok(Challenge {
        id: row.try_get("id")?,
        venue: read_venue(row)?,
        challenger: Person { id: row.try_get("challenger")?, name: row.try_get("challenger_name")? },
        opponent: row.try_get("opponent")?,
        terms: Terms { color, ..read_terms(row)? },
        rematch_of: row.try_get("rematch_of")?,
        state: codec::parse(row.try_get("state")?)?,
        expires_at: row.try_get("expires_at")?,
    })
}

impl Store {
    pub async fn challenge(&self, id: GameId) -> Result<Option<Challenge>> {
        let query = sqlx::query("SELECT * FROM challenges WHERE id = $1 AND door = $2").bind(id).bind(self.front_end);
        query.fetch_optional(&self.reader).await?.as_ref().map(read_challenge).transpose()
    }

    /// The person's open challenge to a rematch of this game.
    pub async fn open_rematch(
        &self,
        challenger: PlayerId,
        channel: ChannelId,
        game: GameId,
    ) -> Result<Option<Challenge>> {
        let query = sqlx::query(
            "SELECT * FROM challenges WHERE challenger = $1 AND channel = $2 AND rematch_of = $3 AND state = 'open'",
        );
        let row = query.bind(challenger).bind(channel).bind(game).fetch_optional(&self.reader).await?;
        row.as_ref().map(read_challenge).transpose()
    }

    /// The open challenge and the open seek that ask for a rematch of this game.
    pub async fn open_rematch_requests(&self, game: GameId) -> Result<(Option<GameId>, Option<SeekId>)> {
        let query = sqlx::query_as(
            "SELECT (SELECT MAX(id) FROM challenges WHERE rematch_of = $1 AND state = 'open'),
                 (SELECT MAX(id) FROM seeks WHERE rematch_of = $1 AND state = 'open')",
        );
        Ok(query.bind(game).fetch_one(&self.reader).await?)
    }

    pub async fn note_bot_rematch(&self, game: GameId, rematch: GameId) -> Result<()> {
        let query = sqlx::query("UPDATE games SET bot_rematch = $2 WHERE id = $1").bind(game).bind(rematch);
        Ok(query.execute(&self.writer.pool).await.map(drop)?)
    }

    /// How many challenges the challenger has open, and how many the server has, besides any that this one replaces.
    pub async fn count_other_challenges(&self, new: &Challenge) -> Result<(i64, i64)> {
        let query = sqlx::query_as(
            "SELECT (SELECT COUNT(*) FROM challenges WHERE state = 'open' AND challenger = $1
                        AND NOT (channel = $2 AND COALESCE(opponent, 0) = $3)),
                    (SELECT COUNT(*) FROM challenges WHERE state = 'open' AND server = $4
                        AND NOT (challenger = $1 AND channel = $2 AND COALESCE(opponent, 0) = $3))",
        );
        let query = query.bind(new.challenger.id).bind(new.venue.channel).bind(new.opponent.unwrap_or(ANYONE));
        Ok(query.bind(new.venue.kind.group()).fetch_one(&self.reader).await?)
    }
}

impl Tx {
    pub async fn insert_challenge(&mut self, challenge: &Challenge) -> Result<()> {
        let Challenge { venue, terms, .. } = challenge;
        sqlx::query(
            "INSERT INTO challenges (id, door, server, channel, shard_key, locale, challenger, challenger_name,
                 opponent, start, clock, color, rated, rematch_of, state, expires_at, opening, kind)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, 'open', $15, $16, $17)",
        )
        .bind(challenge.id)
        .bind(self.front_end)
        .bind(venue.kind.stored_group())
        .bind(venue.channel)
        .bind(venue.shard_key)
        .bind(&venue.locale)
        .bind(challenge.challenger.id)
        .bind(&challenge.challenger.name)
        .bind(challenge.opponent)
        .bind(codec::write_start(&terms.start))
        .bind(codec::write_clock(terms.clock))
        .bind(terms.color.map(<&str>::from))
        .bind(i64::from(terms.rated))
        .bind(challenge.rematch_of)
        .bind(challenge.expires_at)
        .bind(terms.opening.map(<&str>::from))
        .bind(<&str>::from(venue.kind))
        .execute(&mut *self.sql)
        .await?;
        Ok(())
    }

    /// False if the challenge was no longer open.
    pub async fn close_challenge(&mut self, id: GameId, state: ChallengeState) -> Result<bool> {
        let query = sqlx::query("UPDATE challenges SET state = $2 WHERE id = $1 AND state = 'open'");
        Ok(query.bind(id).bind(<&str>::from(state)).execute(&mut *self.sql).await?.rows_affected() == 1)
    }

    /// Withdraws the challenge that a new one replaces, and tells which it was.
    pub async fn withdraw_replaced_challenge(&mut self, new: &Challenge) -> Result<Option<GameId>> {
        let query = sqlx::query_scalar(
            "UPDATE challenges SET state = 'withdrawn'
             WHERE challenger = $1 AND channel = $2 AND COALESCE(opponent, 0) = $3 AND state = 'open' RETURNING id",
        );
        let query = query.bind(new.challenger.id).bind(new.venue.channel).bind(new.opponent.unwrap_or(ANYONE));
        Ok(query.fetch_optional(&mut *self.sql).await?)
    }

    /// Withdraws the challenges that a person's new game in a channel makes needless: the one to its opponent, and
    /// those whose games could not run beside it.
    pub async fn withdraw_challenges_for_game(
        &mut self,
        challenger: PlayerId,
        channel: ChannelId,
        opponent: Option<PlayerId>,
        clock: TimeControl,
    ) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "UPDATE challenges SET state = 'withdrawn' WHERE challenger = $1 AND channel = $2 AND state = 'open'
                 AND (opponent = $3 OR ($4 = 0 AND clock NOT LIKE '%d')) RETURNING id",
        );
        let query = query.bind(challenger).bind(channel).bind(opponent).bind(i64::from(clock.is_by_days()));
        Ok(query.fetch_all(&mut *self.sql).await?)
    }
}
