//! Answers that show a change to a game. Each is noted as a post, so that the game's other messages
//! can follow, now or after a crash.

use super::context::Context;
use super::responder::{Placement, Responder, Sent};
use crate::club::{ChannelId, Content, GameId, Player, PlayerId, Post, Result, Table, Trouble, Venue};
use crate::discord::api::payload;
use crate::discord::api::permissions::{TO_OPEN_THREADS, TO_POST};
use crate::discord::api::rest::id_of;
use crate::discord::views;
use crate::discord::views::message::Message;
use crate::game::TimeControl;
use crate::text::t;

/// A game has one spare token, under an id that no message has.
const SPARE_ID: i64 = 0;

/// How an answer shows what happened.
pub enum Change {
    /// The board that was pressed is drawn again from the game as it was just saved.
    InPlace(Box<Table>),
    /// The same, for a move that was stored together with its `expected_board`.
    Expected(Box<Table>),
    /// A new board replaces the old one, and pings these players.
    Reposted(Vec<PlayerId>),
    /// A game's first board, which pings these players.
    Started(Vec<PlayerId>),
    /// A challenge, an offer or a review that is being made, as a public message.
    Asked(Content, Message),
    /// A private preview of a move.
    Ghost(Content, Message),
    /// The message that was pressed is not the board. It gets this text, or is removed.
    Aside(Option<Message>),
}

struct Publisher<'a> {
    game: GameId,
    context: &'a Context<'a>,
    responder: &'a Responder<'a>,
    /// Whether the answer's post is in the database already.
    is_expected: bool,
}

pub async fn show(game: GameId, change: Change, context: &Context<'_>, responder: &Responder<'_>) -> Result<()> {
    let _one_write = context.bot.locks.lock(game).await;
    let publisher = Publisher { game, context, responder, is_expected: matches!(change, Change::Expected(_)) };
    match change {
        Change::InPlace(table) | Change::Expected(table) => {
            publisher.board(*table, Placement::InPlace, Vec::new()).await
        }
        Change::Reposted(pings) => publisher.board(context.bot.club.table(game).await?, Placement::Public, pings).await,
        Change::Started(pings) => publisher.start(pings).await,
        Change::Asked(content, message) => publisher.post(content, Placement::Public, message).await,
        Change::Ghost(ghost, message) => publisher.ghost(ghost, message).await,
        Change::Aside(message) => publisher.aside(message).await,
    }
}

/// Answers in the richest format that Discord takes.
pub async fn answer(
    context: &Context<'_>,
    responder: &Responder<'_>,
    placement: Placement,
    message: Message,
) -> Result<Sent> {
    let send = |payload| responder.send(placement, payload);
    Ok(context.bot.send_with_fallback(&message, &context.incoming.venue, send).await??)
}

/// Has a board written again, with this interaction's token to fall back on.
pub async fn repair(game: GameId, context: &Context<'_>) -> Result<()> {
    context.bot.club.messages().expect(&post(game, Content::Spare, SPARE_ID, context)).await?;
    context.bot.club.messages().repair(game).await
}

/// Should we crash right after an answer, this post's token is what lets the bot's reply through.
pub fn expected_board(game: GameId, context: &Context) -> Post {
    Post { confirmed: false, ..post(game, Content::UNKNOWN_BOARD, context.incoming.id, context) }
}

fn post(subject: GameId, content: Content, id: i64, context: &Context) -> Post {
    let incoming = context.incoming;
    Post {
        subject,
        id,
        content,
        channel: incoming.venue.channel,
        confirmed: true,
        token: Some(incoming.token.clone()),
        token_is_original: true,
        is_v2: false,
        touched_at: incoming.received_at,
    }
}

impl Publisher<'_> {
    async fn answer(&self, placement: Placement, message: Message) -> Result<Sent> {
        answer(self.context, self.responder, placement, message).await
    }

    async fn board_message(&self, table: &Table) -> Result<Message> {
        Ok(views::board(table, self.context.bot.look_of(table).await?))
    }

    /// If the game has moved on from `table`, noting the post has the board written again.
    async fn board(&self, table: Table, placement: Placement, pings: Vec<PlayerId>) -> Result<()> {
        let table = self.after_hold(table).await?;
        self.post(Content::board_of(&table), placement, self.board_message(&table).await?.ping(pings)).await?;
        if let Some(trouble) = table.trouble {
            // That one says that the clock is stopped, which is no longer so.
            if trouble != Trouble::BotRemoved {
                self.responder.tell(self.context.language().word("trouble", trouble)).await?;
            }
            self.context.bot.club.messages().trouble_told(self.game).await?;
        }
        Ok(())
    }

    /// The game as it stands once the answer has been held, if it needs to be.
    async fn after_hold(&self, table: Table) -> Result<Table> {
        let needs_hold = match table.mover() {
            Some(Player::Bot(_)) => true,
            Some(Player::Person(mover)) => {
                mover.id == self.context.incoming.person.id && self.context.incoming.is_key_press()
            }
            _ => false,
        };
        if !needs_hold {
            return Ok(table);
        }
        self.responder.hold().await;
        self.context.bot.club.table(self.game).await
    }

    async fn post(&self, content: Content, placement: Placement, message: Message) -> Result<()> {
        let club = &self.context.bot.club;
        let expected = Post { confirmed: false, ..post(self.game, content, self.context.incoming.id, self.context) };
        if !self.is_expected {
            club.messages().expect(&expected).await?;
        }
        let Sent { id: Some(id), is_original, is_v2 } = self.answer(placement, message).await? else { return Ok(()) };
        // A follow-up that was retried may have been posted twice.
        if content.is_board() && !is_original {
            club.messages().schedule_board_recheck(self.game).await?;
        }
        let made =
            Post { id, confirmed: true, token_is_original: is_original, is_v2, touched_at: club.now(), ..expected };
        club.messages().posted(&made, expected.id).await
    }

    async fn ghost(&self, ghost: Content, message: Message) -> Result<()> {
        let sent = self.answer(Placement::Private, message).await?;
        let id = sent.id.unwrap_or(self.context.incoming.id);
        let post = post(self.game, ghost, id, self.context);
        self.context.bot.club.messages().posted(&Post { token_is_original: sent.is_original, ..post }, id).await
    }

    /// Answers on the message that was pressed, which is not the board, and leaves the board to follow.
    async fn aside(&self, message: Option<Message>) -> Result<()> {
        let answered = match message {
            Some(message) => self.answer(Placement::InPlace, message).await.map(drop),
            None => self.responder.dismiss().await.map_err(Into::into),
        };
        let club = &self.context.bot.club;
        if let Err(failure) = answered {
            // The token may never have come to life, so it is no spare.
            club.messages().show_now(self.game).await?;
            return Err(failure);
        }
        // The subject may be a challenge.
        if let Ok(table) = club.table(self.game).await {
            self.after_hold(table).await.ok();
        }
        let pressed = self.context.incoming.source.map_or(SPARE_ID, |source| source.id);
        club.messages().posted(&post(self.game, Content::Spare, SPARE_ID, self.context), pressed).await
    }

    async fn start(&self, pings: Vec<PlayerId>) -> Result<()> {
        let Context { bot, incoming, server, .. } = self.context;
        let language = self.context.language();
        let wants_thread = server.threads && !incoming.in_thread;
        let may_open_thread = !server.lacks_bot_user && !incoming.lacks(TO_OPEN_THREADS);
        if wants_thread && may_open_thread && self.start_in_thread(&pings).await? {
            return Ok(());
        }
        let table = bot.club.table(self.game).await?;
        if let (Some(id), false) = (incoming.venue.server, table.game().time_control() == TimeControl::Unlimited) {
            // Its flag may fall before the next check, and must not take a lack of the bot for a kick.
            bot.membership_checks.schedule(id, bot.club.now());
        }
        let is_by_days = matches!(table.game().time_control(), TimeControl::Days(_));
        self.board(table, Placement::Public, pings).await?;
        if server.lacks_bot_user && (wants_thread || is_by_days) {
            self.responder.tell(t!(language, "trouble-no-bot-user")).await?;
        } else if wants_thread {
            self.responder.tell(t!(language, "trouble-no-threads")).await?;
        } else if incoming.lacks(TO_POST | incoming.to_send()) && is_by_days {
            self.responder.tell(t!(language, "trouble-no-reminders")).await?;
        }
        Ok(())
    }

    /// Announces the game here and posts its board in a new thread. False if Discord would not have that.
    async fn start_in_thread(&self, pings: &[PlayerId]) -> Result<bool> {
        let Context { bot, incoming, .. } = self.context;
        let table = bot.club.table(self.game).await?;
        let language = self.context.public_look().language;
        let announcement = views::announcement(&table, language).ping(pings.iter().copied());
        let Some(starter) = self.answer(Placement::Public, announcement).await?.id else { return Ok(false) };
        let thread = bot.rest.open_thread(incoming.venue.channel, starter, &views::thread_name(&table, language)).await;
        let Some(channel) = thread.ok().as_ref().and_then(id_of).map(ChannelId) else { return Ok(false) };
        // A mention is what adds the players to the thread.
        let board = self.board_message(&table).await?.ping(table.people().map(|person| person.id));
        let posted = bot.send_with_fallback(&board, &incoming.venue, |payload| bot.rest.post(channel, payload)).await?;
        let posted = posted.unwrap_or_default();
        let Some(id) = id_of(&posted) else { return Ok(false) };
        bot.club.games().relocate(self.game, incoming.person.id, &Venue { channel, ..incoming.venue.clone() }).await?;
        let board = Post {
            channel,
            token: None,
            is_v2: payload::is_v2(&posted),
            ..post(self.game, Content::board_of(&table), id, self.context)
        };
        bot.club.messages().posted(&board, id).await?;
        Ok(true)
    }
}
