//! Answers that show a change to a game. Each is noted as a post, so that the place's other messages
//! can follow, now or after a crash.

use super::board_state::BoardState;
use super::context::Context;
use super::posts::{Content, Post};
use super::responder::{Placement, Responder, Sent};
use crate::club::{BoardPlace, ChannelId, GameId, PlaceId, Player, PlayerId, Result, StoredGame};
use crate::discord::api::permissions::{TO_OPEN_THREADS, TO_POST};
use crate::discord::api::rest::id_of;
use crate::discord::api::{Trouble, payload};
use crate::discord::views::{self, Message, words};
use crate::game::{Point, Seat, TimeControl};
use crate::screens::{matchmaking, t};
use crate::store::FrontEndWrite;

/// A place has one spare token, under an id that no message has.
const SPARE_ID: i64 = 0;

/// How an answer shows what happened.
pub enum Change {
    /// The board that was pressed is drawn again from the game as it was just saved.
    InPlace(Box<StoredGame>),
    /// The board that was pressed is drawn again, after a move that was stored with its `expected_board`.
    Expected(Box<StoredGame>),
    /// The board that was pressed is drawn again with its pad at this bottom left.
    Panned(Point),
    /// A new board replaces the old one, and pings these players.
    Reposted(Vec<PlayerId>),
    /// A game's first board, which pings these players.
    Started(Vec<PlayerId>),
    /// A challenge, a seek, an offer, a tournament or a review that is being made, as a public message.
    Asked(Content, Message),
    /// The review of an import, which is nobody else's business.
    AskedInPrivate(Content, Message),
    /// A private preview of a move.
    Ghost(Content, Message),
    /// The message that was pressed is not the board. It gets this text, or is removed.
    Aside(Option<Message>),
}

struct Publisher<'a> {
    place: PlaceId,
    context: &'a Context<'a>,
    responder: &'a Responder<'a>,
    /// Whether the answer's post is in the database already.
    is_expected: bool,
}

pub(crate) async fn show(
    place: PlaceId,
    change: Change,
    context: &Context<'_>,
    responder: &Responder<'_>,
) -> Result<()> {
    let one_write = context.bot.locks.lock(place).await;
    let removes_pressed = matches!(change, Change::Aside(None));
    let publisher = Publisher { place, context, responder, is_expected: matches!(change, Change::Expected(_)) };
    match change {
        Change::InPlace(stored) | Change::Expected(stored) => {
            publisher.board(*stored, Placement::InPlace, Vec::new()).await
        }
        Change::Panned(corner) => publisher.pan(corner).await,
        Change::Reposted(pings) => publisher.board(publisher.load().await?.0, Placement::Public, pings).await,
        Change::Started(pings) => publisher.start(pings).await,
        Change::Asked(content, message) => publisher.post(content, Placement::Public, message).await,
        Change::AskedInPrivate(content, message) => publisher.post(content, Placement::Private, message).await,
        Change::Ghost(ghost, message) => publisher.private_post(ghost, Placement::Private, message).await,
        Change::Aside(message) => publisher.aside(message).await,
    }?;
    drop(one_write);
    context.bot.replace_note(context.incoming, None).await;
    if removes_pressed {
        responder.remove_pressed().await?;
    }
    Ok(())
}

/// Answers in the richest format that Discord takes.
pub(crate) async fn answer(
    context: &Context<'_>,
    responder: &Responder<'_>,
    placement: Placement,
    message: Message,
) -> Result<Sent> {
    let send = |payload| responder.send(placement, payload);
    Ok(context.bot.send_with_fallback(&message, &context.incoming.venue, send).await??)
}

/// Has a board written again, with this interaction's token to fall back on.
pub(crate) async fn repair(game: GameId, context: &Context<'_>) -> Result<()> {
    let place = context.place_in(&context.bot.club.game(game).await?).id;
    context.bot.posts.record_pending(&post(place, Content::Spare, SPARE_ID, context)).await?;
    context.bot.posts.repair(place).await
}

/// Answers a press with the board that was pressed, drawn again, if nothing else can reach that message any more.
/// True if it did. The press's own answer then follows.
pub(crate) async fn redraw_if_out_of_reach(
    game: GameId,
    context: &Context<'_>,
    responder: &Responder<'_>,
) -> Result<bool> {
    let bot = context.bot;
    let Some(source) = context.incoming.source.filter(|_| context.has_only_tokens()) else { return Ok(false) };
    let stored = match bot.club.game(game).await {
        Err(error) if !error.is_failure() => return Ok(false),
        stored => stored?,
    };
    let place = context.place_in(&stored);
    let is_in_reach = |post: &Post| post.id == source.id && bot.live_token(post).is_some();
    if place.venue.channel != context.incoming.venue.channel || bot.posts.of(place.id).await?.iter().any(is_in_reach) {
        return Ok(false);
    }
    show(place.id, Change::InPlace(stored.into()), context, responder).await.map(|()| true)
}

/// Should we crash right after an answer, this post's token is what lets the bot's reply through.
pub fn expected_board(stored: &StoredGame, context: &Context) -> FrontEndWrite {
    let board = post(context.place_in(stored).id, Content::UNKNOWN_BOARD, context.incoming.id, context);
    FrontEndWrite(Post { confirmed: false, ..board })
}

fn post(place: PlaceId, content: Content, id: i64, context: &Context) -> Post {
    let incoming = context.incoming;
    Post {
        place,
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

    async fn load(&self) -> Result<(StoredGame, BoardPlace)> {
        self.context.bot.club.place(self.place).await
    }

    /// If the game has moved on from `stored`, noting the post has the board written again.
    async fn board(&self, stored: StoredGame, placement: Placement, pings: Vec<PlayerId>) -> Result<()> {
        let bot = self.context.bot;
        let stored = self.after_hold(stored).await?;
        let place = self.context.place_in(&stored);
        let incoming = self.context.incoming;
        let has_own_board = self.context.personal.wants_named_keys() && stored.people_at(place).count() > 1;
        let own_seat = stored.seat_of(self.context.me()).filter(|_| has_own_board);
        let is_from_private = incoming.source.is_some_and(|source| source.is_private);
        if let (Some(seat), Placement::InPlace, true) = (own_seat, placement, is_from_private) {
            return self.own_board(&stored, seat, placement).await;
        }
        self.post(Content::board_of(&stored), placement, bot.board_message(&stored, place).await?.ping(pings)).await?;
        if let Some(seat) = own_seat.filter(|_| stored.is_running()) {
            self.own_board(&stored, seat, Placement::Private).await?;
        }
        if let (Placement::Public, Some(parent)) = (placement, incoming.thread_parent())
            && !incoming.in_private_thread
        {
            bot.club.store().note_thread(incoming.venue.channel, parent, None, bot.club.now()).await?;
        }
        if let Some(trouble) = BoardState::of(place)?.untold_trouble {
            // That one says that the clock is stopped, which is no longer so.
            if trouble != Trouble::BotRemoved {
                self.responder.tell(self.context.language().word("trouble", trouble)).await?;
            }
            bot.set_untold_trouble(place, None).await?;
        }
        Ok(())
    }

    /// Noting its post has the shared board written too, if that is behind.
    async fn own_board(&self, stored: &StoredGame, seat: Seat, placement: Placement) -> Result<()> {
        let message = self.context.bot.own_board_message(stored, self.context.place_in(stored)).await?;
        self.private_post(Content::OwnBoard { seat, version: stored.version }, placement, message).await
    }

    async fn pan(&self, corner: Point) -> Result<()> {
        let (stored, place) = self.load().await?;
        self.context.bot.pan(&stored, &place, corner).await?;
        self.board(self.load().await?.0, Placement::InPlace, Vec::new()).await
    }

    /// The game as it stands once the answer has been held, if it needs to be.
    async fn after_hold(&self, stored: StoredGame) -> Result<StoredGame> {
        let needs_hold = match stored.mover() {
            Some(Player::Bot(_)) => true,
            Some(Player::Person(mover)) => {
                mover.id == self.context.incoming.person.id && self.context.incoming.is_key_press()
            }
            _ => false,
        };
        if !needs_hold {
            return Ok(stored);
        }
        self.responder.hold().await;
        self.context.bot.club.game(stored.id).await
    }

    async fn post(&self, content: Content, placement: Placement, message: Message) -> Result<()> {
        let bot = self.context.bot;
        // Not when the interaction came: the last board may have been noted since, and would outlive this in a crash.
        let touched_at = bot.club.now();
        let expected =
            Post { confirmed: false, touched_at, ..post(self.place, content, self.context.incoming.id, self.context) };
        if !self.is_expected {
            bot.posts.record_pending(&expected).await?;
        }
        let Sent { id: Some(id), is_original, is_v2, is_private } = self.answer(placement, message).await? else {
            return Ok(());
        };
        if is_private && content.is_board() && self.is_shared().await? {
            // The board that both can see stays the live one.
            bot.posts.remove(&expected).await?;
            return bot.posts.show_now(self.place).await;
        }
        // A follow-up that was retried may have been posted twice.
        if content.needs_recheck() && !is_original {
            bot.posts.schedule_recheck(self.place).await?;
        }
        let made =
            Post { id, confirmed: true, token_is_original: is_original, is_v2, touched_at: bot.club.now(), ..expected };
        bot.posts.posted(&made, expected.id).await?;
        if is_private && content == Content::Challenge {
            let challenge = bot.club.challenge(self.place.challenge()).await?;
            let advice = Message {
                is_v2,
                ..words(&matchmaking::unseen_challenge(&challenge, self.context.may_seek(), self.context.language()))
            };
            bot.edit_or_delete(challenge.venue.kind, &made, Some(&advice.payload())).await?;
        }
        Ok(())
    }

    /// Whether two people play from this place.
    async fn is_shared(&self) -> Result<bool> {
        let (stored, place) = self.load().await?;
        Ok(stored.people_at(&place).count() > 1)
    }

    /// It takes the place of any post that was expected of this interaction.
    async fn private_post(&self, content: Content, placement: Placement, message: Message) -> Result<()> {
        let sent = self.answer(placement, message).await?;
        let interaction = self.context.incoming.id;
        let post = post(self.place, content, sent.id.unwrap_or(interaction), self.context);
        self.context
            .bot
            .posts
            .posted(&Post { token_is_original: sent.is_original, is_v2: sent.is_v2, ..post }, interaction)
            .await
    }

    /// Answers on the message that was pressed, which is not the board, and leaves the board to follow.
    async fn aside(&self, message: Option<Message>) -> Result<()> {
        let answered = match message {
            Some(message) => {
                // Its buttons may be replaced by others under the same finger.
                if !message.rows.is_empty() {
                    self.responder.hold().await;
                }
                self.answer(Placement::InPlace, message).await.map(drop)
            }
            None => self.responder.acknowledge().await.map_err(Into::into),
        };
        let bot = self.context.bot;
        if let Err(failure) = answered {
            // The callback may have failed, so its token is not kept as a spare.
            bot.posts.show_now(self.place).await?;
            return Err(failure);
        }
        // It may show only a challenge.
        if let Ok((stored, _)) = self.load().await {
            self.after_hold(stored).await.ok();
        }
        let pressed = self.context.incoming.source.map_or(SPARE_ID, |source| source.id);
        bot.posts.posted(&post(self.place, Content::Spare, SPARE_ID, self.context), pressed).await
    }

    async fn start(&self, pings: Vec<PlayerId>) -> Result<()> {
        let Context { bot, incoming, server, .. } = self.context;
        if incoming.venue.kind.is_chat() && self.is_shared().await? {
            return self.start_in_place(pings).await;
        }
        let language = self.context.language();
        let wants_thread = server.threads && !incoming.in_thread;
        let may_open_thread = !server.lacks_bot_user && !incoming.lacks(TO_OPEN_THREADS);
        if wants_thread && may_open_thread && self.start_in_thread(&pings).await? {
            return Ok(());
        }
        let (stored, _) = self.load().await?;
        if let (Some(id), false) = (incoming.server(), stored.game().time_control() == TimeControl::Unlimited) {
            // Checked now, so that a flag does not mistake a server with only the commands for one that kicked the bot.
            bot.membership_checks.schedule(id, bot.club.now());
        }
        let is_by_days = stored.game().time_control().is_by_days();
        self.board(stored, Placement::Public, pings).await?;
        if server.lacks_bot_user && (wants_thread || is_by_days) {
            self.responder.tell(t!(language, "trouble-no-bot-user")).await?;
        } else if wants_thread {
            self.responder.tell(t!(language, "trouble-no-threads")).await?;
        } else if incoming.lacks(TO_POST | incoming.to_send()) && is_by_days {
            self.responder.tell(t!(language, "trouble-no-reminders")).await?;
        }
        Ok(())
    }

    /// Turns the challenge that was pressed into the board. A new message could be private, as Discord makes it for
    /// someone who may not use apps in the server.
    async fn start_in_place(&self, pings: Vec<PlayerId>) -> Result<()> {
        let Context { bot, incoming, .. } = self.context;
        let (stored, place) = self.load().await?;
        let posts = bot.posts.of(self.place).await?;
        let pressed = incoming.source.map(|source| source.id);
        // Else it is the last game's board, on which a rematch was agreed.
        if !posts.iter().any(|post| Some(post.id) == pressed) {
            return self.board(stored, Placement::Public, pings).await;
        }
        let news = views::game_begun(&stored, &place, self.context.public_look().language).ping(pings);
        self.board(stored, Placement::InPlace, Vec::new()).await?;
        // An edit notifies nobody.
        self.answer(Placement::Public, news).await.map(drop)
    }

    /// Announces the game here and posts its board in a new thread. False if Discord would not have that.
    async fn start_in_thread(&self, pings: &[PlayerId]) -> Result<bool> {
        let Context { bot, incoming, .. } = self.context;
        let (stored, place) = self.load().await?;
        let language = self.context.public_look().language;
        let announcement = views::announcement(&stored, &place, language).ping(pings.iter().copied());
        let Some(starter) = self.answer(Placement::Public, announcement).await?.id else { return Ok(false) };
        let thread =
            bot.rest.open_thread(incoming.venue.channel, Some(starter), &views::thread_name(&stored, language)).await;
        let Some(channel) = thread.ok().as_ref().and_then(id_of).map(ChannelId) else { return Ok(false) };
        bot.club.store().note_thread(channel, incoming.venue.channel, None, bot.club.now()).await?;
        // A mention is what adds the players to the thread.
        let board = bot.board_message(&stored, &place).await?.ping(stored.people().map(|person| person.id));
        let posted = bot.send_with_fallback(&board, &incoming.venue, |payload| bot.rest.post(channel, payload)).await?;
        let posted = posted.unwrap_or_default();
        let Some(id) = id_of(&posted) else { return Ok(false) };
        bot.club.move_place(stored.id, place.id, channel, true).await?;
        let board = Post {
            channel,
            token: None,
            is_v2: payload::is_v2(&posted),
            ..post(self.place, Content::board_of(&stored), id, self.context)
        };
        bot.posts.posted(&board, id).await?;
        Ok(true)
    }
}
