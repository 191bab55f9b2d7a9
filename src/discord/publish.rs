//! Answers that show a change to a game. Each is noted as a post, so that the game's other messages
//! can follow, now or after a crash.

use serenity::model::permissions::Permissions;

use super::ghost::Ghost;
use super::handlers::{Change, Context};
use super::message::{Message, Payload};
use super::responder::Responder;
use super::rest::id_of;
use super::views;
use crate::club::{GameId, PlayerId, Post, Result, Role, Table, Venue};
use crate::game::TimeControl;
use crate::text::t;

/// What the bot needs in order to write without an interaction's token.
pub const TO_POST: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::ATTACH_FILES);
pub const TO_OPEN_THREADS: Permissions =
    TO_POST.union(Permissions::CREATE_PUBLIC_THREADS).union(Permissions::SEND_MESSAGES_IN_THREADS);

/// A game has one spare token, under an id that no message has.
const SPARE_ID: i64 = 0;

struct Publisher<'a> {
    game: GameId,
    context: &'a Context<'a>,
    responder: &'a Responder<'a>,
}

pub async fn show(game: GameId, change: Change, context: &Context<'_>, responder: &Responder<'_>) -> Result<()> {
    let _one_write = context.bot.locks.lock(game).await;
    let publisher = Publisher { game, context, responder };
    match change {
        // A message cannot change its kind, so a board from before a change of layout is replaced.
        Change::InPlace(table, layout) => {
            publisher.board(&table, layout == context.bot.options.layout, Vec::new()).await
        }
        Change::AtFoot(pings) => publisher.board(&context.bot.club.table(game).await?, false, pings).await,
        Change::Started(pings) => publisher.start(pings).await,
        Change::Asked(role, number, message) => {
            publisher.new_post(role, number, publisher.finish(message).await?).await
        }
        Change::Ghost(ghost, message) => publisher.ghost(ghost, message).await,
        Change::Aside(message) => publisher.aside(message).await,
    }
}

/// Has a board written again, with this interaction's token to fall back on.
pub async fn repair(game: GameId, context: &Context<'_>) -> Result<()> {
    context.bot.club.expect_post(&post(game, Role::Spare, SPARE_ID, 0, context)).await?;
    context.bot.club.repair(game).await
}

/// Should we crash right after an answer, this post's token is what lets the bot's reply through.
pub fn expected_board(game: GameId, context: &Context) -> Post {
    Post { confirmed: false, ..post(game, Role::Board, context.incoming.id, Post::UNKNOWN, context) }
}

fn post(subject: GameId, role: Role, id: i64, shown: i64, context: &Context) -> Post {
    let incoming = context.incoming;
    Post {
        subject,
        id,
        role,
        channel: incoming.venue.channel,
        confirmed: true,
        token: Some(incoming.token.clone()),
        token_is_original: true,
        touched_at: incoming.received_at,
        shown,
    }
}

impl Publisher<'_> {
    async fn finish(&self, message: Message) -> Result<Payload> {
        self.context.bot.painter.finish(message).await
    }

    async fn draw_board(&self, table: &Table, pings: Vec<PlayerId>) -> Result<Payload> {
        self.finish(views::board(table, self.context.bot.look_of(table).await?).ping(pings)).await
    }

    /// If the game has moved on from `table`, noting the post has the board written again.
    async fn board(&self, table: &Table, in_place: bool, pings: Vec<PlayerId>) -> Result<()> {
        let (bot, payload) = (self.context.bot, self.draw_board(table, pings).await?);
        match self.context.incoming.source.filter(|_| in_place) {
            Some(source) => {
                if !self.context.is_plain_tap() {
                    bot.club.expect_post(&expected_board(self.game, self.context)).await?;
                }
                self.responder.update(payload).await?;
                let post = post(self.game, Role::Board, source, table.version, self.context);
                bot.club.posted(&post, self.context.incoming.id).await?;
            }
            None => self.new_post(Role::Board, table.version, payload).await?,
        }
        if let Some(trouble) = table.trouble {
            self.tell(self.context.language().word("trouble", trouble)).await?;
            bot.club.trouble_told(self.game).await?;
        }
        Ok(())
    }

    async fn new_post(&self, role: Role, shown: i64, payload: Payload) -> Result<()> {
        let club = &self.context.bot.club;
        let expected =
            Post { confirmed: false, ..post(self.game, role, self.context.incoming.id, shown, self.context) };
        club.expect_post(&expected).await?;
        let sent = self.responder.public(payload).await?;
        let Some(id) = sent.id else { return Ok(()) };
        // A follow-up that was retried may have been posted twice.
        if role == Role::Board && !sent.is_original {
            club.doubt(self.game).await?;
        }
        club.posted(&Post { id, confirmed: true, token_is_original: sent.is_original, ..expected }, expected.id).await
    }

    async fn ghost(&self, ghost: Ghost, message: Message) -> Result<()> {
        let sent = self.responder.private(self.finish(message).await?).await?;
        let id = sent.id.unwrap_or(self.context.incoming.id);
        let post = post(self.game, Role::Ghost, id, ghost.number(), self.context);
        self.context.bot.club.posted(&Post { token_is_original: sent.is_original, ..post }, id).await
    }

    /// Answers on the message that was pressed, which is not the board, and leaves the board to follow.
    async fn aside(&self, message: Option<Message>) -> Result<()> {
        let answered = match message {
            Some(message) => self.responder.update(self.finish(message).await?).await,
            None => self.responder.dismiss().await,
        };
        let club = &self.context.bot.club;
        if let Err(failure) = answered {
            // The token may never have come to life, so it is no spare.
            club.show_now(self.game).await?;
            return Err(failure.into());
        }
        let pressed = self.context.incoming.source.unwrap_or(SPARE_ID);
        club.posted(&post(self.game, Role::Spare, SPARE_ID, 0, self.context), pressed).await
    }

    async fn start(&self, pings: Vec<PlayerId>) -> Result<()> {
        let (Context { bot, incoming, server, .. }, language) = (self.context, self.context.language());
        let wants_thread = server.threads && !incoming.in_thread;
        if wants_thread && !incoming.lacks(TO_OPEN_THREADS) && self.start_in_thread(&pings).await? {
            return Ok(());
        }
        let table = bot.club.table(self.game).await?;
        self.board(&table, false, pings).await?;
        if wants_thread {
            self.tell(t!(language, "trouble-no-threads")).await?;
        } else if incoming.lacks(TO_POST | incoming.to_send())
            && let TimeControl::Days(_) = table.game().time_control()
        {
            self.tell(t!(language, "trouble-no-reminders")).await?;
        }
        Ok(())
    }

    /// Announces the game here and posts its board in a new thread. False if Discord would not have that.
    async fn start_in_thread(&self, pings: &[PlayerId]) -> Result<bool> {
        let Context { bot, incoming, .. } = self.context;
        let table = bot.club.table(self.game).await?;
        let language = self.context.public_look().language;
        let announcement = views::announcement(&table, language).ping(pings.iter().copied());
        let Some(message) = self.responder.public(announcement.into_payload()).await?.id else { return Ok(false) };
        let thread = bot.rest.open_thread(incoming.venue.channel, message, &views::thread_name(&table, language)).await;
        let Some(channel) = thread.ok().as_ref().and_then(id_of) else { return Ok(false) };
        // A mention is what adds the players to the thread.
        let payload = self.draw_board(&table, table.people().map(|person| person.id).collect()).await?;
        let Some(id) = bot.rest.post(channel, payload).await.ok().as_ref().and_then(id_of) else { return Ok(false) };
        bot.club.relocate(self.game, incoming.person.id, &Venue { channel, ..incoming.venue.clone() }).await?;
        let board = Post { channel, token: None, ..post(self.game, Role::Board, id, table.version, self.context) };
        bot.club.posted(&board, id).await?;
        Ok(true)
    }

    async fn tell(&self, text: String) -> Result<()> {
        Ok(self.responder.private(Message::new(text).into_payload()).await.map(drop)?)
    }
}
