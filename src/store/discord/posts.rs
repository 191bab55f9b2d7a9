//! The messages in a place, and the tokens that reach them. `discord/delivery` decides what they mean.

use sqlx::Row;
use sqlx::any::AnyRow;

use crate::club::model::{ChannelId, PlaceId, StoredGame};
use crate::game::{Color, Millis, Point, Seat};
use crate::store::{Cell, Result, Store, Tx, codec, with_rows};

/// A review's percent and its reader share one column.
const READER_UNIT: i64 = 1000;
const READERS: [Option<Color>; 3] = [None, Some(Color::Black), Some(Color::White)];

/// What a message shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Challenge,
    /// The game at this version; none if that is not known.
    Board {
        version: Option<i64>,
    },
    /// A player's private copy of a shared board, at this version. Its keys have names.
    OwnBoard {
        seat: Seat,
        version: i64,
    },
    Offer {
        number: u32,
    },
    /// A review that is still being made.
    Review {
        percent: i64,
        /// The side that whoever asked for it played.
        reader: Option<Color>,
    },
    /// A private preview of a move that awaits its second tap, in the position with this number.
    Ghost {
        position: u32,
        point: Point,
    },
    /// A tournament's post, with a hash of what it says; none if that is not known.
    Tournament {
        digest: Option<i64>,
    },
    /// A tournament's final standings, with a hash of what they say; none if that is not known.
    Podium {
        digest: Option<i64>,
    },
    /// A seek's message, with a hash of what it says.
    Seek {
        digest: i64,
    },
    /// No message of ours to keep up: only a token with which to post a new one.
    Spare,
}

impl Content {
    pub const UNKNOWN_BOARD: Self = Self::Board { version: None };

    pub fn board_of(stored: &StoredGame) -> Self {
        Self::Board { version: Some(stored.version) }
    }

    pub fn is_board(self) -> bool {
        matches!(self, Self::Board { .. })
    }

    /// Whether a second copy of it would mislead, and so is looked for after a write whose fate is unknown.
    pub fn needs_recheck(self) -> bool {
        matches!(
            self,
            Self::Board { .. } | Self::Tournament { .. } | Self::Challenge | Self::Seek { .. } | Self::Offer { .. }
        )
    }

    /// The columns `role` and `shown`.
    fn stored(self) -> (&'static str, i64) {
        match self {
            Self::Challenge => ("challenge", 0),
            Self::Board { version } => ("board", version.unwrap_or(-1)),
            Self::OwnBoard { seat, version } => ("own board", version << 1 | seat as i64),
            Self::Offer { number } => ("offer", number.into()),
            Self::Review { percent, reader } => {
                ("review", percent + READER_UNIT * reader.map_or(0, |color| color as i64 + 1))
            }
            Self::Ghost { position, point } => {
                ("ghost", i64::from(position) << 16 | i64::from(point.column()) << 8 | i64::from(point.row()))
            }
            Self::Tournament { digest } => ("tournament", digest.unwrap_or(-1)),
            Self::Podium { digest } => ("podium", digest.unwrap_or(-1)),
            Self::Seek { digest } => ("seek", digest),
            Self::Spare => ("spare", 0),
        }
    }

    fn read(role: &str, shown: i64) -> Option<Self> {
        Some(match role {
            "challenge" => Self::Challenge,
            "board" => Self::Board { version: (shown >= 0).then_some(shown) },
            "own board" => Self::OwnBoard { seat: Seat::BOTH[(shown & 1) as usize], version: shown >> 1 },
            "offer" => Self::Offer { number: shown.try_into().ok()? },
            "review" => {
                Self::Review { percent: shown % READER_UNIT, reader: *READERS.get((shown / READER_UNIT) as usize)? }
            }
            "ghost" => {
                let [.., column, row] = shown.to_be_bytes();
                Self::Ghost { position: (shown >> 16).try_into().ok()?, point: Point::new(column, row) }
            }
            "tournament" => Self::Tournament { digest: (shown >= 0).then_some(shown) },
            "podium" => Self::Podium { digest: (shown >= 0).then_some(shown) },
            "seek" => Self::Seek { digest: shown },
            "spare" => Self::Spare,
            _ => return None,
        })
    }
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
    pub place: PlaceId,
    /// The message's id once it is confirmed; until then, the id of the interaction that makes it.
    pub id: i64,
    pub content: Content,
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
}

impl Post {
    fn cells(&self) -> [Cell<'_>; 10] {
        let (role, shown) = self.content.stored();
        [
            self.place.into(),
            self.id.into(),
            role.into(),
            self.channel.into(),
            self.confirmed.into(),
            Cell::Text(self.token.as_ref().map(|token| token.0.as_str())),
            self.token_is_original.into(),
            self.touched_at.into(),
            shown.into(),
            self.is_v2.into(),
        ]
    }
}

fn read_post(row: &AnyRow) -> Result<Post> {
    let role = row.try_get("role")?;
    Ok(Post {
        place: row.try_get("subject")?,
        id: row.try_get("id")?,
        content: codec::or_corrupt(Content::read(role, row.try_get("shown")?), role)?,
        channel: row.try_get("channel")?,
        confirmed: row.try_get::<i64, _>("confirmed")? != 0,
        token: row.try_get::<Option<String>, _>("token")?.map(Token),
        token_is_original: row.try_get::<i64, _>("token_is_original")? != 0,
        is_v2: row.try_get::<i64, _>("is_v2")? != 0,
        touched_at: row.try_get("touched_at")?,
    })
}

impl Store {
    /// Oldest first.
    pub async fn posts(&self, place: PlaceId) -> Result<Vec<Post>> {
        let query = sqlx::query("SELECT * FROM posts WHERE subject = $1 + 0 ORDER BY touched_at, id").bind(place);
        query.fetch_all(&self.reader).await?.iter().map(read_post).collect()
    }

    /// The post of a message. No index serves this, since it is needed only for a button that the bot does not know.
    pub async fn post_of_message(&self, channel: ChannelId, message: i64) -> Result<Option<Post>> {
        let query = sqlx::query("SELECT * FROM posts WHERE id = $1 AND channel = $2").bind(message).bind(channel);
        query.fetch_optional(&self.reader).await?.as_ref().map(read_post).transpose()
    }

    /// Discord counts it against a bot that goes on using a dead token.
    pub async fn drop_token(&self, post: &Post) -> Result<()> {
        let query = sqlx::query("UPDATE posts SET token = NULL WHERE subject = $1 AND token = $2").bind(post.place);
        Ok(query.bind(post.token.as_ref().map(|token| token.0.as_str())).execute(&self.writer.pool).await.map(drop)?)
    }

    /// Notes the version or digest that an edit has shown. False if an answer to a player crossed it, so that either
    /// may have landed last.
    pub async fn post_edited(&self, post: &Post, shown: i64) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE posts SET shown = $5 WHERE subject = $1 AND id = $2 AND shown = $3 AND touched_at = $4
                 AND NOT EXISTS (SELECT 1 FROM posts WHERE subject = $1 AND confirmed = 0)",
        );
        let (_, shown_before) = post.content.stored();
        let query = query.bind(post.place).bind(post.id).bind(shown_before).bind(post.touched_at).bind(shown);
        Ok(query.execute(&self.writer.pool).await?.rows_affected() == 1)
    }
}

impl Tx {
    pub(in crate::store) async fn put_posts(&mut self, posts: &[&Post]) -> Result<()> {
        let sql =
            "INSERT INTO posts (subject, id, role, channel, confirmed, token, token_is_original, touched_at, shown, is_v2)
                   SELECT DISTINCT * FROM given WHERE TRUE
                   ON CONFLICT (subject, id) DO UPDATE SET role = excluded.role, channel = excluded.channel,
                       confirmed = excluded.confirmed, token = excluded.token, touched_at = excluded.touched_at,
                       token_is_original = excluded.token_is_original, shown = excluded.shown, is_v2 = excluded.is_v2";
        let columns = "subject, id, role, channel, confirmed, token, token_is_original, touched_at, shown, is_v2";
        self.execute(with_rows(columns, posts.iter().map(|post| post.cells()), sql)).await
    }

    /// Each is a place and an id.
    pub(in crate::store) async fn remove_posts(&mut self, posts: &[(PlaceId, i64)]) -> Result<()> {
        let sql = "DELETE FROM posts WHERE (subject, id) IN (SELECT * FROM given)";
        self.execute(with_rows("place, post", posts.iter().map(|&(place, id)| [place.into(), id.into()]), sql)).await
    }

    pub async fn mark_boards_unknown(&mut self, place: PlaceId) -> Result<()> {
        let query =
            sqlx::query("UPDATE posts SET shown = -1 WHERE subject = $1 AND role IN ('board', 'tournament', 'podium')");
        query.bind(place).execute(&mut *self.sql).await?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_forms_stay_as_they_are() {
        let forms = [
            ("challenge", 0, Content::Challenge),
            ("board", -1, Content::UNKNOWN_BOARD),
            ("board", 0, Content::Board { version: Some(0) }),
            ("own board", 7, Content::OwnBoard { seat: Seat::Second, version: 3 }),
            ("offer", 3, Content::Offer { number: 3 }),
            ("review", 40, Content::Review { percent: 40, reader: None }),
            ("review", 2040, Content::Review { percent: 40, reader: Some(Color::White) }),
            ("ghost", 0x05_07_0e, Content::Ghost { position: 5, point: Point::new(7, 14) }),
            ("tournament", 9, Content::Tournament { digest: Some(9) }),
            ("podium", 9, Content::Podium { digest: Some(9) }),
            ("seek", 9, Content::Seek { digest: 9 }),
            ("spare", 0, Content::Spare),
        ];
        for (role, shown, content) in forms {
            assert_eq!((Content::read(role, shown), content.stored()), (Some(content), (role, shown)));
        }
    }
}
