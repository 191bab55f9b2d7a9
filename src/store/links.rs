//! Links to the board in the browser.

use sqlx::Row;

use super::db::codec;
use super::games::places::read_venue;
use super::{Result, Store, Tx};
use crate::club::model::{GameId, Link, LinkId, LinkPurpose, Person, StudyId, TournamentId};
use crate::game::Millis;

impl LinkPurpose {
    fn subject(self) -> i64 {
        match self {
            Self::Play(GameId(id))
            | Self::Watch(GameId(id))
            | Self::Study(StudyId(id))
            | Self::Tournament(TournamentId(id))
            | Self::Puzzles(id) => id,
            Self::Home | Self::Course => 0,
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
            Self::Home,
        ];
        codec::or_corrupt(all.into_iter().find(|&purpose| <&str>::from(purpose) == word), word)
    }
}

impl Store {
    pub async fn link(&self, secret_hash: &str, now: Millis) -> Result<Option<(LinkId, Link)>> {
        let query = sqlx::query("SELECT * FROM links WHERE secret_hash = $1 AND expires_at > $2");
        let Some(row) = query.bind(secret_hash).bind(now).fetch_optional(&self.reader).await? else { return Ok(None) };
        let purpose = LinkPurpose::read(row.try_get("purpose")?, row.try_get("subject")?)?;
        let link = Link {
            person: Person { id: row.try_get("player")?, name: row.try_get("name")? },
            purpose,
            venue: read_venue(&row)?,
            theme: row.try_get("theme")?,
            issued_at: row.try_get::<i64, _>("expires_at")? - purpose.lifetime(),
        };
        Ok(Some((row.try_get("id")?, link)))
    }

    pub async fn has_link_to_results(&self, tournament: TournamentId) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM links WHERE purpose = 'tournament' AND subject = $1 LIMIT 1");
        Ok(query.bind(tournament).fetch_optional(&self.reader).await?.is_some())
    }

    pub async fn delete_links_to_results(&self, tournament: TournamentId) -> Result<()> {
        let query = sqlx::query("DELETE FROM links WHERE purpose = 'tournament' AND subject = $1");
        Ok(query.bind(tournament).execute(&self.writer.pool).await.map(drop)?)
    }

    pub async fn has_link(&self, id: LinkId, now: Millis) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM links WHERE id = $1 AND expires_at > $2");
        Ok(query.bind(id).bind(now).fetch_optional(&self.reader).await?.is_some())
    }
}

impl Tx {
    /// Deletes the person's links that allow what this one does: to play in that server or chat, or to watch that subject.
    pub async fn delete_links_like(&mut self, link: &Link) -> Result<()> {
        let query = if link.purpose.is_personal() {
            let sql = "DELETE FROM links WHERE player = $1 AND purpose NOT IN ('watch', 'tournament')
                           AND (server = $2 OR channel = $3)";
            sqlx::query(sql).bind(link.person.id).bind(link.venue.kind.group()).bind(link.venue.channel)
        } else {
            let query = sqlx::query("DELETE FROM links WHERE player = $1 AND purpose = $2 AND subject = $3");
            query.bind(link.person.id).bind(<&str>::from(link.purpose)).bind(link.purpose.subject())
        };
        Ok(query.execute(&mut *self.sql).await.map(drop)?)
    }

    /// Of all the person's links, the newest `kept` stay, and those to tournaments.
    pub async fn insert_link(&mut self, id: LinkId, secret_hash: &str, link: &Link, kept: u32) -> Result<()> {
        sqlx::query("INSERT INTO links VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)")
            .bind(id)
            .bind(secret_hash)
            .bind(link.person.id)
            .bind(<&str>::from(link.purpose))
            .bind(link.purpose.subject())
            .bind(<&str>::from(link.venue.kind))
            .bind(link.venue.kind.stored_group())
            .bind(link.venue.channel)
            .bind(link.venue.shard_key)
            .bind(link.venue.locale.as_str())
            .bind(link.theme.as_str())
            .bind(link.issued_at + link.purpose.lifetime())
            .bind(link.person.name.as_str())
            .execute(&mut *self.sql)
            .await?;
        let drop_oldest = sqlx::query(
            "DELETE FROM links WHERE player = $1 AND purpose <> 'tournament' AND id NOT IN (
                 SELECT id FROM links WHERE player = $1 AND purpose <> 'tournament' ORDER BY id DESC LIMIT $2)",
        );
        Ok(drop_oldest.bind(link.person.id).bind(i64::from(kept)).execute(&mut *self.sql).await.map(drop)?)
    }
}
