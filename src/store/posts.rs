//! The messages that show a game or a challenge.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::{ChannelId, GameId, Result, Store, Tx, codec};
use crate::game::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Challenge,
    Board,
    Offer,
    /// A private preview of a move that awaits its second tap.
    Ghost,
    /// No message of ours to keep up: only a token with which to post a new one.
    Spare,
}

/// An interaction's token, which lets its holder write as the bot for a while.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(pub String);

impl std::fmt::Debug for Token {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Token(…)")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub subject: GameId,
    /// The message's id once it is confirmed; until then, the id of the interaction that makes it.
    pub id: i64,
    pub role: Role,
    pub channel: ChannelId,
    pub confirmed: bool,
    pub token: Option<Token>,
    /// Whether the message is the token's own answer, and not a follow-up.
    pub token_is_original: bool,
    /// When the token was issued. The board that was touched last is the live one.
    pub touched_at: Millis,
    /// The version of the game on a board; the number of an offer; the move of a ghost.
    pub shown: i64,
}

impl Post {
    /// What a board shows when that is not known.
    pub const UNKNOWN: i64 = -1;
}

fn read_post(row: &AnyRow) -> Result<Post> {
    Ok(Post {
        subject: row.try_get("subject")?,
        id: row.try_get("id")?,
        role: codec::parse(row.try_get("role")?)?,
        channel: row.try_get("channel")?,
        confirmed: row.try_get::<i64, _>("confirmed")? != 0,
        token: row.try_get::<Option<String>, _>("token")?.map(Token),
        token_is_original: row.try_get::<i64, _>("token_is_original")? != 0,
        touched_at: row.try_get("touched_at")?,
        shown: row.try_get("shown")?,
    })
}

pub struct Posts<'a>(pub &'a Store);

impl Posts<'_> {
    /// Oldest first.
    pub async fn of(&self, subject: GameId) -> Result<Vec<Post>> {
        let query = sqlx::query("SELECT * FROM posts WHERE subject = $1 ORDER BY touched_at, id").bind(subject);
        query.fetch_all(&self.0.reader).await?.iter().map(read_post).collect()
    }

    pub async fn remove(&self, post: &Post) -> Result<()> {
        let query = sqlx::query("DELETE FROM posts WHERE subject = $1 AND id = $2");
        query.bind(post.subject).bind(post.id).execute(&self.0.writer).await?;
        Ok(())
    }

    /// Notes what an edit put on a board. If another write was noted meanwhile, either may have
    /// landed last, so the board counts as unknown.
    pub async fn edited(&self, post: &Post, shown: i64) -> Result<()> {
        let query = sqlx::query(
            "UPDATE posts SET shown = CASE WHEN shown = $3 THEN $4 ELSE -1 END WHERE subject = $1 AND id = $2",
        );
        query.bind(post.subject).bind(post.id).bind(post.shown).bind(shown).execute(&self.0.writer).await?;
        Ok(())
    }
}

impl Tx {
    /// Stores a post, in place of the one that stood for it under `former_id`.
    pub async fn put_post(&mut self, post: &Post, former_id: i64) -> Result<()> {
        let query = sqlx::query("DELETE FROM posts WHERE subject = $1 AND id IN ($2, $3)");
        query.bind(post.subject).bind(post.id).bind(former_id).execute(&mut *self.sql).await?;
        sqlx::query(
            "INSERT INTO posts (subject, id, role, channel, confirmed, token, token_is_original, touched_at, shown)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        )
        .bind(post.subject)
        .bind(post.id)
        .bind(<&str>::from(post.role))
        .bind(post.channel)
        .bind(i64::from(post.confirmed))
        .bind(post.token.as_ref().map(|token| token.0.as_str()))
        .bind(i64::from(post.token_is_original))
        .bind(post.touched_at)
        .bind(post.shown)
        .execute(&mut *self.sql)
        .await?;
        Ok(())
    }

    pub async fn distrust_boards(&mut self, subject: GameId) -> Result<()> {
        let query = sqlx::query("UPDATE posts SET shown = -1 WHERE subject = $1 AND role = 'board'");
        query.bind(subject).execute(&mut *self.sql).await?;
        Ok(())
    }
}
