//! Seeks, from open to closed. No query's work grows with the number that are waiting.

use sqlx::Row;
use sqlx::any::AnyRow;

use crate::club::model::{ChannelId, GameId, Person, PlayerId, Seek, SeekId, SeekState, ServerId, ShownRating, Terms};
use crate::game::Millis;
use crate::store::{Query, Result, Store, Tx, codec, read_terms, read_venue};

impl Seek {
    /// A key that seeks share if they can be matched with each other.
    pub fn queue(&self) -> String {
        let Terms { start, clock, opening, rated, .. } = &self.terms;
        let terms = || {
            let opening = opening.map_or("none", <&str>::from);
            format!("{} {} {} {opening} {rated}", start.rule(), start.size(), codec::write_clock(*clock))
        };
        self.rematch_of.map_or_else(terms, rematch_queue)
    }
}

fn rematch_queue(game: GameId) -> String {
    format!("rematch {game}")
}

fn read_seek(row: &AnyRow) -> Result<Seek> {
    let color = row.try_get::<Option<&str>, _>("color")?.map(codec::parse).transpose()?;
    Ok(Seek {
        id: row.try_get("id")?,
        venue: read_venue(row)?,
        person: Person { id: row.try_get("player")?, name: row.try_get("name")? },
        rating: ShownRating {
            value: row.try_get("rating")?,
            is_provisional: row.try_get::<i64, _>("is_provisional")? != 0,
        },
        terms: Terms { color, ..read_terms(row)? },
        rematch_of: row.try_get("rematch_of")?,
        state: codec::parse(row.try_get("state")?)?,
        created_at: row.try_get("created_at")?,
        expires_at: row.try_get("expires_at")?,
    })
}

/// The query for the seeks that person $1 could be matched with at the time $2, with more conditions and an order.
macro_rules! select_available {
    ($rest:literal) => {
        sqlx::query(concat!(
            "SELECT * FROM seeks WHERE state = 'open' AND player <> $1 AND expires_at > $2
                 AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocks.player = $1 AND blocked = seeks.player)
                 AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocks.player = seeks.player AND blocked = $1) AND ",
            $rest
        ))
    };
}

impl Store {
    pub async fn seek(&self, id: SeekId) -> Result<Option<Seek>> {
        Ok(self.seeks(sqlx::query("SELECT * FROM seeks WHERE id = $1").bind(id)).await?.pop())
    }

    /// The seek, if this person could be matched with it.
    pub async fn available_seek(&self, id: SeekId, player: PlayerId, now: Millis) -> Result<Option<Seek>> {
        Ok(self.seeks(select_available!("rematch_of IS NULL AND id = $3").bind(player).bind(now).bind(id)).await?.pop())
    }

    /// The newest that this person could be matched with.
    pub async fn available_seeks(&self, player: PlayerId, now: Millis, limit: u32) -> Result<Vec<Seek>> {
        let query = select_available!("rematch_of IS NULL ORDER BY created_at DESC LIMIT $3 + 0");
        self.seeks(query.bind(player).bind(now).bind(i64::from(limit))).await
    }

    /// The nearest in rating that it could be matched with: at most one from above and one from below.
    pub async fn nearest_seeks(&self, seek: &Seek, now: Millis) -> Result<Vec<Seek>> {
        let mut nearest = Vec::new();
        for query in [
            select_available!("queue = $3 || '' AND rating >= $4 + 0 ORDER BY rating, id LIMIT 1"),
            select_available!("queue = $3 || '' AND rating < $4 + 0 ORDER BY rating DESC, id DESC LIMIT 1"),
        ] {
            nearest.extend(
                self.seeks(query.bind(seek.person.id).bind(now).bind(seek.queue()).bind(seek.rating.value)).await?,
            );
        }
        Ok(nearest)
    }

    pub async fn is_seeking(&self, player: PlayerId, now: Millis) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM seeks WHERE player = $1 AND state = 'open' AND expires_at > $2");
        Ok(query.bind(player).bind(now).fetch_optional(&self.reader).await?.is_some())
    }

    /// Who is waiting for a rematch of a game between strangers.
    pub async fn rematch_seeker(&self, game: GameId) -> Result<Option<PlayerId>> {
        let query = sqlx::query_scalar("SELECT player FROM seeks WHERE state = 'open' AND queue = $1 LIMIT 1");
        Ok(query.bind(rematch_queue(game)).fetch_optional(&self.reader).await?)
    }

    async fn seeks(&self, query: Query<'_>) -> Result<Vec<Seek>> {
        query.fetch_all(&self.reader).await?.iter().map(read_seek).collect()
    }
}

impl Tx {
    /// Fails as a duplicate if the person has an open one.
    pub async fn insert_seek(&mut self, seek: &Seek) -> Result<()> {
        let Seek { venue, terms, .. } = seek;
        sqlx::query(
            "INSERT INTO seeks (id, kind, server, channel, shard_key, locale, player, name, rating, is_provisional,
                                start, clock, opening, color, rated, rematch_of, queue, state, created_at, expires_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, 'open', $18, $19)",
        )
        .bind(seek.id)
        .bind(<&str>::from(venue.kind))
        .bind(venue.kind.stored_group())
        .bind(venue.channel)
        .bind(venue.shard_key)
        .bind(&venue.locale)
        .bind(seek.person.id)
        .bind(&seek.person.name)
        .bind(seek.rating.value)
        .bind(i64::from(seek.rating.is_provisional))
        .bind(codec::write_start(&terms.start))
        .bind(codec::write_clock(terms.clock))
        .bind(terms.opening.map(<&str>::from))
        .bind(terms.color.map(<&str>::from))
        .bind(i64::from(terms.rated))
        .bind(seek.rematch_of)
        .bind(seek.queue())
        .bind(seek.created_at)
        .bind(seek.expires_at)
        .execute(&mut *self.sql)
        .await?;
        Ok(())
    }

    /// False if the seek was no longer open.
    pub async fn close_seek(&mut self, id: SeekId, state: SeekState) -> Result<bool> {
        let query = sqlx::query("UPDATE seeks SET state = $2 WHERE id = $1 AND state = 'open'");
        Ok(query.bind(id).bind(<&str>::from(state)).execute(&mut *self.sql).await?.rows_affected() == 1)
    }

    /// Withdraws the person's open seek. Like the next two, it tells which were withdrawn.
    pub async fn withdraw_seek_of(&mut self, player: PlayerId) -> Result<Vec<SeekId>> {
        let query = sqlx::query_scalar(
            "UPDATE seeks SET state = 'withdrawn' WHERE player = $1 AND state = 'open' RETURNING id",
        );
        Ok(query.bind(player).fetch_all(&mut *self.sql).await?)
    }

    /// Withdraws the person's seek if its game would need this channel to itself.
    pub async fn withdraw_seek_in(&mut self, player: PlayerId, channel: ChannelId) -> Result<Vec<SeekId>> {
        let query = sqlx::query_scalar(
            "UPDATE seeks SET state = 'withdrawn'
             WHERE player = $1 AND state = 'open' AND channel = $2 AND clock NOT LIKE '%d' RETURNING id",
        );
        Ok(query.bind(player).bind(channel).fetch_all(&mut *self.sql).await?)
    }

    /// Asks for the newest open seeks to be shown. It leaves alone those that are asked for already, and so waits for
    /// no transaction that holds their rows.
    pub async fn show_newest_seeks(&mut self, limit: u32, at: Millis) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO due (subject, job, door, due_at)
             SELECT id, 'show', $1, $2 FROM (
                 SELECT id FROM seeks WHERE state = 'open' ORDER BY created_at DESC LIMIT $3 + 0) AS newest
             WHERE TRUE ORDER BY id ON CONFLICT DO NOTHING",
        );
        Ok(query.bind(self.front_end).bind(at).bind(i64::from(limit)).execute(&mut *self.sql).await.map(drop)?)
    }

    pub async fn withdraw_seeks_from(&mut self, server: ServerId) -> Result<Vec<SeekId>> {
        let query = sqlx::query_scalar(
            "UPDATE seeks SET state = 'withdrawn' WHERE server = $1 AND state = 'open' RETURNING id",
        );
        Ok(query.bind(server).fetch_all(&mut *self.sql).await?)
    }
}
