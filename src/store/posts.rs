//! The messages that show a game or a challenge.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::rows::{Cell, with_rows};
use super::{ChannelId, GameId, Result, Store, Tx, codec};
use crate::game::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Challenge,
    Board,
    Offer,
    /// A review that is still being made.
    Review,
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
    /// Whether the message uses Components V2. One of the other kind must be a new message.
    pub is_v2: bool,
    /// When an interaction was answered with it, and so about when the token was issued.
    /// The board that was touched last is the live one.
    pub touched_at: Millis,
    /// The version of the game on a board; the number of an offer; the move of a ghost; a review's percent.
    pub shown: i64,
}

impl Post {
    /// What a board shows when that is not known.
    pub const UNKNOWN: i64 = -1;

    fn cells(&self) -> [Cell<'_>; 10] {
        [
            self.subject.into(),
            self.id.into(),
            <&str>::from(self.role).into(),
            self.channel.into(),
            self.confirmed.into(),
            Cell::Text(self.token.as_ref().map(|token| token.0.as_str())),
            self.token_is_original.into(),
            self.touched_at.into(),
            self.shown.into(),
            self.is_v2.into(),
        ]
    }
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
        is_v2: row.try_get::<i64, _>("is_v2")? != 0,
        touched_at: row.try_get("touched_at")?,
        shown: row.try_get("shown")?,
    })
}

pub struct Posts<'a>(pub &'a Store);

impl Posts<'_> {
    /// Oldest first.
    pub async fn of(&self, subject: GameId) -> Result<Vec<Post>> {
        let query = sqlx::query("SELECT * FROM posts WHERE subject = $1 + 0 ORDER BY touched_at, id").bind(subject);
        query.fetch_all(&self.0.reader).await?.iter().map(read_post).collect()
    }

    /// Discord counts it against a bot that goes on using a dead token.
    pub async fn drop_token(&self, post: &Post) -> Result<()> {
        let query = sqlx::query("UPDATE posts SET token = NULL WHERE subject = $1 AND token = $2").bind(post.subject);
        Ok(query
            .bind(post.token.as_ref().map(|token| token.0.as_str()))
            .execute(&self.0.writer.pool)
            .await
            .map(drop)?)
    }
}

impl Store {
    /// Notes what an edit put on a board. False if an answer to a player crossed it, so that either
    /// may have landed last.
    pub async fn board_edited(&self, post: &Post, shown: i64) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE posts SET shown = $5 WHERE subject = $1 AND id = $2 AND shown = $3 AND touched_at = $4
                 AND NOT EXISTS (SELECT 1 FROM posts WHERE subject = $1 AND confirmed = 0)",
        );
        let query = query.bind(post.subject).bind(post.id).bind(post.shown).bind(post.touched_at).bind(shown);
        Ok(query.execute(&self.writer.pool).await?.rows_affected() == 1)
    }
}

impl Tx {
    pub(super) async fn put_posts(&mut self, posts: &[&Post]) -> Result<()> {
        let sql =
            "INSERT INTO posts (subject, id, role, channel, confirmed, token, token_is_original, touched_at, shown, is_v2)
                   SELECT DISTINCT * FROM given WHERE TRUE
                   ON CONFLICT (subject, id) DO UPDATE SET role = excluded.role, channel = excluded.channel,
                       confirmed = excluded.confirmed, token = excluded.token, touched_at = excluded.touched_at,
                       token_is_original = excluded.token_is_original, shown = excluded.shown, is_v2 = excluded.is_v2";
        let columns = "subject, id, role, channel, confirmed, token, token_is_original, touched_at, shown, is_v2";
        self.execute(with_rows(columns, posts.iter().map(|post| post.cells()), sql)).await
    }

    /// Each is a subject and an id.
    pub(super) async fn remove_posts(&mut self, posts: &[(GameId, i64)]) -> Result<()> {
        let sql = "DELETE FROM posts WHERE (subject, id) IN (SELECT * FROM given)";
        self.execute(with_rows("game, post", posts.iter().map(|&(game, id)| [game.into(), id.into()]), sql)).await
    }

    pub async fn mark_boards_unknown(&mut self, subject: GameId) -> Result<()> {
        let query = sqlx::query("UPDATE posts SET shown = -1 WHERE subject = $1 AND role = 'board'");
        query.bind(subject).execute(&mut *self.sql).await?;
        Ok(())
    }
}
