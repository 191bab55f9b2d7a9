//! What players do in a running game, and the one path by which a game is saved.

use super::deadlines::flag_job;
use super::messages::ANSWER_HOLD;
use super::services::Games;
use super::{ClubError, GameId, Player, PlayerId, Post, Result, Table, Venue};
use crate::game::{Action, Millis, OfferKind, Point, Refusal, Seat, Task};
use crate::store::{Job, Plan};

/// How often a change is tried again after losing a race for the same game.
const ATTEMPTS: usize = 8;

/// Loading a game replays every take-back in it, so their number needs a limit.
const MOST_TAKE_BACKS: usize = 100;

/// No request takes longer to reach us; an earlier date on one comes from a clock that is wrong.
pub const LONGEST_DELIVERY: Millis = 5000;

/// Who asks for something in which game, and what they were looking at.
#[derive(Clone, Copy, Debug)]
pub struct GameRequest {
    pub game: GameId,
    pub player: PlayerId,
    /// When the player acted, which is what a clock is charged by.
    pub sent_at: Millis,
    /// When the request reached us.
    pub received_at: Millis,
    /// The position number on the button that was pressed.
    pub position: Option<u32>,
    /// The number of the offer that is being answered.
    pub offer: Option<u32>,
}

impl GameRequest {
    /// The asker's seat, if the game still stands as they saw it.
    pub fn seat_at(&self, table: &Table) -> Result<Seat> {
        let seat = table.seat_of(self.player).ok_or(ClubError::NotYourGame)?;
        if !table.is_running() {
            Err(ClubError::GAME_OVER)
        } else if self.position.is_some_and(|number| number != table.game().position_number()) {
            Err(ClubError::Stale)
        } else if self.offer.is_some() && self.offer != table.game().offer().map(|offer| offer.number) {
            Err(Refusal::NoOffer.into())
        } else {
            Ok(seat)
        }
    }

    /// The same, for what only the player to move may do.
    pub fn mover_at(&self, table: &Table) -> Result<Seat> {
        let seat = self.seat_at(table)?;
        let last_move = table.log().iter().rfind(|entry| entry.action.takes_a_turn());
        // A move that was on its way before the bot replied was not meant for this position.
        let overtaken = last_move.is_some_and(|entry| entry.seat != seat && entry.at > self.received_at);
        if table.game().to_move() != Some(seat) || overtaken { Err(Refusal::NotYourTurn.into()) } else { Ok(seat) }
    }
}

/// The action to store for what a seat asked. To offer a draw to someone who has offered one is to accept.
fn action_to_store(action: Action, seat: Seat, table: &Table) -> Result<Action> {
    let their_offer = table.game().offer().filter(|offer| offer.by != seat).map(|offer| offer.kind);
    let has_increment = table.game().time_control().increment() > 0;
    let asked_before = || table.log().iter().filter(|entry| entry.action == action).count();
    match (action, their_offer) {
        (Action::Offer(OfferKind::Draw), Some(OfferKind::Draw)) => Ok(Action::Accept),
        (Action::Accept, Some(OfferKind::Undo)) if has_increment => Ok(Action::AcceptTakeBack),
        (Action::Offer(OfferKind::Undo), _) if asked_before() >= MOST_TAKE_BACKS => Err(ClubError::TooManyTakeBacks),
        _ => Ok(action),
    }
}

impl Games<'_> {
    /// Does a player's action. The bot answers an offer in the same step.
    pub async fn act(self, request: GameRequest, action: Action) -> Result<Table> {
        self.act_and_expect(request, action, None).await
    }

    /// The same, and in its transaction what `record_interaction_if_new` and `Messages::expect` would do for `answer`.
    pub async fn act_and_expect(self, request: GameRequest, action: Action, answer: Option<Post>) -> Result<Table> {
        let at = request.sent_at.clamp(request.received_at - LONGEST_DELIVERY, request.received_at);
        for _ in 0..ATTEMPTS {
            let before = self.club.table(request.game).await?;
            let seat = if action.takes_a_turn() { request.mover_at(&before) } else { request.seat_at(&before) }?;
            let action = action_to_store(action, seat, &before)?;
            let mut table = before.clone();
            self.club.clocks().excuse_downtime(&mut table, at).await?;
            table.apply(seat, action, at)?;
            // Else the bot could be played the opponent's moves, one by one.
            if action.takes_a_turn() && matches!(table.mover(), Some(Player::Bot(_))) {
                self.club.computer().check_position_is_not_live(request.player, table.game().position()).await?;
            }
            if let (Action::Offer(kind), Player::Bot(_)) = (action, &table.players[!seat]) {
                if kind == OfferKind::Draw
                    && !self.club.computer().bot_takes_draw(&table, !seat, request.player).await?
                {
                    return Err(ClubError::BotPlaysOn);
                }
                table.apply(!seat, action_to_store(Action::Accept, !seat, &table)?, at)?;
            }
            let mut plan = Plan::showing(&table, self.club.now() + ANSWER_HOLD);
            plan.answer.clone_from(&answer);
            if self.save_with(&before, &mut table, plan).await? {
                return Ok(table);
            }
        }
        Err(ClubError::Stale)
    }

    /// Moves the pad, which only the player to move may do.
    pub async fn pan(self, request: GameRequest, to: impl Fn(&Table) -> Point) -> Result<Table> {
        self.change(request.game, self.club.now() + ANSWER_HOLD, |table| {
            request.mover_at(table)?;
            table.pad = Some(to(table));
            Ok(())
        })
        .await
    }

    /// Carries a running game on in another channel of its server.
    pub async fn relocate(self, id: GameId, player: PlayerId, venue: &Venue) -> Result<Table> {
        self.change(id, self.club.now() + ANSWER_HOLD, |table| {
            table.seat_of(player).ok_or(ClubError::NotYourGame)?;
            if !table.is_running() {
                return Err(ClubError::GAME_OVER);
            } else if table.venue.server != venue.server {
                return Err(ClubError::OtherServer);
            }
            table.venue.channel = venue.channel;
            Ok(())
        })
        .await
    }

    /// Loads, edits and saves a game, and starts over if another writer came between.
    pub(super) async fn change(
        self,
        id: GameId,
        show_at: Millis,
        edit: impl Fn(&mut Table) -> Result<()>,
    ) -> Result<Table> {
        for _ in 0..ATTEMPTS {
            let before = self.club.table(id).await?;
            let mut table = before.clone();
            edit(&mut table)?;
            if self.save(&before, &mut table, show_at).await? {
                return Ok(table);
            }
        }
        Err(ClubError::Stale)
    }

    /// Saves a change with all that follows from it, in one transaction. False if `before` is out of date.
    pub(super) async fn save(self, before: &Table, table: &mut Table, show_at: Millis) -> Result<bool> {
        self.save_with(before, table, Plan::showing(table, show_at)).await
    }

    async fn save_with(self, before: &Table, table: &mut Table, mut plan: Plan) -> Result<bool> {
        let new_turn = table.game().position_number() != before.game().position_number();
        let ended = before.is_running() && table.game().outcome().is_some();
        if new_turn || ended {
            // The fifths are offered on one position, and mostly side by side.
            let offers_fifths = |table: &Table| matches!(table.game().task(), Some(Task::Offer(_)));
            table.pad = table.pad.filter(|_| offers_fifths(before) && offers_fifths(table));
            table.ended_at = ended.then(|| self.club.now());
        }
        let now = self.club.now();
        if new_turn || ended {
            self.club.clocks().plan_turn(&mut plan, table);
        } else if table.game().deadline() != before.game().deadline() {
            plan.jobs.extend(flag_job(table));
        }
        let unattended = table
            .log()
            .last()
            .is_some_and(|entry| matches!(entry.action, Action::Flag | Action::Abandon | Action::NoShow));
        plan.jobs
            .extend((ended && unattended && table.game().time_control().is_slow()).then_some((Job::Announce, now)));

        let has_work = plan.starts_by(self.club.now());
        let saved = if ended || table.venue != before.venue {
            self.save_with_seats(table, &plan).await?
        } else {
            self.club.store.save_turn(table, plan).await?
        };
        if saved && has_work {
            self.club.wake.notify_one();
        }
        Ok(saved)
    }

    /// Saves a game that has ended or moved, and rates one that has ended.
    async fn save_with_seats(self, table: &mut Table, plan: &Plan) -> Result<bool> {
        let mut tx = self.club.store.begin().await?;
        if !tx.save_table(table).await? {
            return Ok(false);
        }
        if !table.is_running() {
            self.rate(&mut tx, table).await?;
        }
        if let Err(error) = tx.save_seats(table).await {
            drop(tx);
            return Err(self.name_busy_player(table, error).await);
        }
        tx.plan(&[plan]).await?;
        tx.commit().await?;
        Ok(true)
    }
}
