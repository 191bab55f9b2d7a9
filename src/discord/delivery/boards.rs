//! Keeping one true board in a place.

use super::Bot;
use super::board_state::BoardState;
use super::posts::{Content, Post, live_board, live_ghost};
use crate::club::{BoardPlace, Player, Result, Shown, StoredGame};
use crate::discord::api::{Failure, Payload, rest};
use crate::discord::views::{self, BoardExtras, LinkedGame, Look, Message};
use crate::game::Millis;

/// Discord's apps are reported to show an edit that closely follows an answer first, and then to undo it.
pub(super) const WRITE_GAP: Millis = 520;

/// A game that ended longer ago than this gets no new board.
const NEW_BOARD_AFTER_END: Millis = 3_600_000;

/// For so many moves of a player's first game, the board says how the pad works.
const PAD_EXPLAINED_FOR: usize = 6;

/// What was done to show a board.
enum Written {
    Nothing,
    Edit,
    New(Post),
}

/// A place, with its game and its messages as they were read under its lock.
pub(super) struct BoardWriter<'a> {
    pub bot: &'a Bot,
    pub stored: &'a StoredGame,
    pub place: &'a BoardPlace,
    pub posts: &'a [Post],
}

impl Bot {
    pub(super) async fn board_message(&self, stored: &StoredGame, place: &BoardPlace) -> Result<Message> {
        self.board_in_look(stored, place, self.look_of(stored, place).await?).await
    }

    pub(super) async fn board_in_look(&self, stored: &StoredGame, place: &BoardPlace, look: Look) -> Result<Message> {
        let is_early = stored.game().position().moves().len() < PAD_EXPLAINED_FOR;
        let mover = stored.mover().and_then(Player::person).filter(|_| is_early);
        let extras = BoardExtras {
            panned: BoardState::of(place)?.panned_corner(stored),
            has_web: self.options.link_start.is_some(),
            explains_pad: match mover {
                Some(person) => !self.club.archive().has_played(person.id).await?,
                None => false,
            },
        };
        Ok(views::board(&self.club.game_state(stored).await?, place, extras, look))
    }

    pub async fn linked(&self, stored: &StoredGame, place: &BoardPlace) -> Result<LinkedGame> {
        let board = live_board(place, &self.posts.of(place.id).await?).map(|board| board.id);
        Ok(LinkedGame { stored: stored.clone(), venue: place.venue.clone(), board })
    }
}

impl BoardWriter<'_> {
    /// Writes the board if it is behind, and then removes older boards and ghosts.
    pub async fn show(&self) -> Result<Shown> {
        let Self { bot, stored, place, posts } = *self;
        let live = live_board(place, posts);
        if live.map_or(self.needs_board(), |live| live.content != Content::board_of(stored)) {
            if let Some(at) = live.map(|live| live.touched_at + WRITE_GAP).filter(|&at| bot.club.now() < at) {
                return Ok(Shown::Later(at));
            }
            let written = self.write(live).await?;
            if written.as_ref().is_err_and(|failure| !failure.is_final()) {
                self.stop_clock_until_shown().await?;
            }
            match written {
                // The next run of the job reads the new list of posts, and deletes the old boards.
                Ok(true) => return Ok(Shown::Later(bot.club.now())),
                Ok(false) => {}
                Err(Failure::RateLimited(wait)) => {
                    return Ok(Shown::Later(bot.club.now() + wait.as_millis() as Millis));
                }
                Err(Failure::NoLiveToken) => return Ok(Shown::Done),
                Err(failure) => {
                    tracing::warn!(game = stored.id.0, "Discord did not take a board: {failure}");
                    let trouble = failure.trouble().ok_or(failure)?;
                    if self.is_first_of_pairing() && bot.move_out_of_thread(stored, place, trouble).await? {
                        return Ok(Shown::Later(bot.club.now()));
                    }
                    bot.report_trouble(stored, place, trouble).await?;
                    return Ok(Shown::Done);
                }
            }
        }
        let ghost = live_ghost(posts, stored.game().position_number()).filter(|_| stored.is_running());
        let is_spent = |post: &&Post| {
            matches!(post.content, Content::Board { .. } | Content::Ghost { .. })
                && ![live, ghost].contains(&Some(post))
        };
        for old in posts.iter().filter(is_spent) {
            bot.remove(place.venue.kind, old).await?;
        }
        Ok(Shown::Done)
    }

    /// For when Discord fails for a while: the mover may not have seen the last move. Where only tokens
    /// reach, the clock goes on, since the board may never be shown again.
    async fn stop_clock_until_shown(&self) -> Result<()> {
        let Self { bot, stored, place, .. } = *self;
        let is_waited_for = stored.game().to_move().is_some_and(|seat| place.seats[seat]);
        if is_waited_for && !stored.game().time_control().is_slow() && !bot.has_only_tokens_in(place.venue.kind).await?
        {
            bot.club.hide_place(stored, place).await?;
        }
        Ok(())
    }

    /// Edits the live board, or else posts a new one. True if that changed which posts there are.
    async fn write(&self, live: Option<&Post>) -> Result<rest::Result<bool>> {
        let Self { bot, stored, place, .. } = *self;
        let pinged = stored.people_at(place).filter(|_| self.is_first_of_pairing()).map(|person| person.id);
        let board = bot.board_message(stored, place).await?.ping(pinged);
        let mut result = Ok(Written::Nothing);
        if live.is_some() {
            result = bot.send_with_fallback(&board, &place.venue, |payload| self.put(live, payload)).await?;
        }
        let refusal = result.as_ref().err().filter(|failure| failure.is_final());
        // A recheck would edit the new board, be refused in the same way, and post another, without end.
        let edits_are_refused = refusal.is_some_and(Failure::is_about_content);
        if let Some(failure) = refusal.filter(|_| edits_are_refused) {
            tracing::warn!(game = stored.id.0, "Discord refused to edit a board, so a new one is posted: {failure}");
        }
        if live.is_none() || refusal.is_some() {
            result = bot.send_with_fallback(&board, &place.venue, |payload| self.put(None, payload)).await?;
        }
        match (result, live) {
            (Ok(Written::Edit), Some(live)) if place.is_hidden() => {
                bot.posts.posted(&Post { content: Content::board_of(stored), ..live.clone() }, live.id).await?;
            }
            (Ok(Written::Edit), Some(live)) => {
                return bot.posts.edited(live, stored.version).await.map(|()| Ok(false));
            }
            (Ok(Written::New(new)), _) => {
                // A request that was retried may have posted it twice.
                if !edits_are_refused {
                    bot.posts.schedule_recheck(place.id).await?;
                }
                bot.posts.posted(&new, live.map_or(new.id, |live| live.id)).await?;
                if let Some(live) = live {
                    bot.edit_or_delete(place.venue.kind, live, None).await.ok();
                } else if self.is_first_of_pairing() && stored.is_in_tournament() {
                    bot.tell_of_other_games(stored, place).await?;
                }
            }
            (result, _) => return Ok(result.map(|_| false)),
        }
        Ok(Ok(true))
    }

    /// Edits `editable` if it is of the payload's kind, and otherwise posts a new board.
    async fn put(&self, editable: Option<&Post>, payload: Payload) -> rest::Result<Written> {
        let Self { bot, stored, place, posts } = *self;

        let is_v2 = payload.is_v2();
        if let Some(board) = editable.filter(|board| board.is_v2 == is_v2) {
            return bot.edit_or_delete(place.venue.kind, board, Some(&payload)).await.map(|_| Written::Edit);
        } else if !self.needs_board() {
            return Ok(Written::Nothing);
        }
        let payload =
            if self.is_first_of_pairing() { payload.with_nonce(place.id.0 ^ place.venue.channel.0) } else { payload };
        bot.post_new(place, Content::board_of(stored), posts, payload).await.map(Written::New)
    }

    /// Whether this is a tournament's or strangers' game that has had no board here yet. That board is the one ping.
    fn is_first_of_pairing(&self) -> bool {
        let is_seek = |post: &Post| matches!(post.content, Content::Seek { .. });
        self.stored.was_paired() && self.stored.is_running() && self.posts.iter().all(is_seek)
    }

    fn needs_board(&self) -> bool {
        let is_recent = |ended_at| self.bot.club.now() - ended_at <= NEW_BOARD_AFTER_END;
        !self.stored.is_import() && self.stored.ended_at.is_none_or(is_recent)
    }
}
