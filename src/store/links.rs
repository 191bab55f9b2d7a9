//! Links to the board in the browser.

use sqlx::Row;

use super::db::codec;
use super::games::places::read_venue;
use super::{Result, Store, Tx};
use crate::club::model::{GameId, Link, LinkId, LinkPurpose, PlayerId, StudyId, TournamentId};
use crate::game::Millis;

impl LinkPurpose {
    fn subject(self) -> i64 {
        match self {
            Self::Play(GameId(id))
            | Self::Watch(GameId(id))
            | Self::Study(StudyId(id))
            | Self::Tournament(TournamentId(id))
            | Self::Puzzles(id) => id,
            Self::Course => 0,
        }
    }

    fn read(word: &str, id: i64) -> Result<Self> {
        let game = GameId(id);
        let all = [
            Self::Play(game),
            Self::Watch(game),
            Self::Study(StudyId(id)),
            Self::Tournament(TournamentId(id)),
            Self::Puzzles(id),
            Self::Course,
        ];
        codec::or_corrupt(all.into_iter().find(|&purpose| <&str>::from(purpose) == word), word)
    }
}

impl Store {
    pub async fn link(&self, secret_hash: &str, now: Millis) -> Result<Option<(LinkId, Link)>> {
        let query = sqlx::query("SELECT * FROM links WHERE secret_hash = $1 AND expires_at > $2");
        let Some(row) = query.bind(secret_hash).bind(now).fetch_optional(&self.reader).await? else { return Ok(None) };
        let link = Link {
            player: row.try_get("player")?,
            purpose: LinkPurpose::read(row.try_get("purpose")?, row.try_get("subject")?)?,
            venue: read_venue(&row)?,
            theme: row.try_get("theme")?,
            may_rematch: row.try_get::<i64, _>("may_rematch")? != 0,
        };
        Ok(Some((row.try_get("id")?, link)))
    }

    pub async fn has_link(&self, id: LinkId, now: Millis) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM links WHERE id = $1 AND expires_at > $2");
        Ok(query.bind(id).bind(now).fetch_optional(&self.reader).await?.is_some())
    }
}

impl Tx {
    /// Deletes the person's links with this purpose. All links to puzzles count as one purpose.
    pub async fn delete_links(&mut self, player: PlayerId, purpose: LinkPurpose) -> Result<()> {
        let query = sqlx::query(
            "DELETE FROM links WHERE player = $1 AND purpose = $2 AND (subject = $3 OR purpose = 'puzzles')",
        );
        let query = query.bind(player).bind(<&str>::from(purpose)).bind(purpose.subject());
        Ok(query.execute(&mut *self.sql).await.map(drop)?)
    }

    /// Of all the person's links, the newest `kept` stay.
    pub async fn insert_link(
        &mut self,
        id: LinkId,
        secret_hash: &str,
        link: &Link,
        expires_at: Millis,
        kept: u32,
    ) -> Result<()> {
        sqlx::query("INSERT INTO links VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, 0, $13)")
            .bind(id)
            .bind(secret_hash)
            .bind(link.player)
            .bind(<&str>::from(link.purpose))
            .bind(link.purpose.subject())
            .bind(<&str>::from(link.venue.kind))
            .bind(link.venue.kind.stored_group())
            .bind(link.venue.channel)
            .bind(link.venue.shard_key)
            .bind(link.venue.locale.as_str())
            .bind(link.theme.as_str())
            .bind(i64::from(link.may_rematch))
            .bind(expires_at)
            .execute(&mut *self.sql)
            .await?;
        let drop_oldest = sqlx::query(
            "DELETE FROM links WHERE player = $1 AND id NOT IN (SELECT id FROM links WHERE player = $1 ORDER BY id DESC LIMIT $2)",
        );
        Ok(drop_oldest.bind(link.player).bind(i64::from(kept)).execute(&mut *self.sql).await.map(drop)?)
    }
}
