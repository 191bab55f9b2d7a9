//! What players do in a running game.

use super::saving::{ATTEMPTS, Answering};
use super::services::Games;
use super::{ChannelId, ClubError, DAY, GameId, Player, PlayerId, Result, Table, TournamentError};
use crate::game::{Action, Millis, OfferKind, Refusal, Seat, TimeControl};
use crate::store::DoorWrite;

/// Loading a game replays every take-back in it, so their number needs a limit.
const MOST_TAKE_BACKS: usize = 100;

/// How much time a player gives at once, and how often in a game. With days a move they give a day.
const TIME_GIFT: Millis = 30_000;
const MOST_TIME_GIFTS: usize = 20;

/// No request takes longer to reach us; an earlier date on one comes from a clock that is wrong.
pub const LONGEST_DELIVERY: Millis = 5000;

/// A player's moves on a page that follow each other faster than this are not each shown in the channel.
const FAST_PLAY: Millis = 1500;

/// Who asks for something in which game, and what they were looking at.
#[derive(Clone, Copy, Debug)]
pub struct GameRequest {
    pub game: GameId,
    pub player: PlayerId,
    /// Where it was asked, and is going to be answered. None on a web page, which shows any change by itself.
    pub channel: Option<ChannelId>,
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

/// How much time a seat can give its opponent now, if any.
pub fn time_to_give(table: &Table, seat: Seat) -> Option<Millis> {
    let game = table.game();
    let given = table.log().iter().filter(|entry| entry.seat == seat && matches!(entry.action, Action::GiveTime(_)));
    if game.deadline().is_none()
        || table.is_against_bot()
        || table.is_in_tournament()
        || given.count() >= MOST_TIME_GIFTS
    {
        return None;
    }
    match game.time_control() {
        // Each move sets both clocks anew, so a gift on one's own turn would be lost.
        TimeControl::Days(_) => (game.to_move() != Some(seat)).then_some(DAY),
        _ => Some(TIME_GIFT),
    }
}

/// A tournament's game cannot be called off.
pub(super) fn resignation(table: &Table) -> Action {
    if table.is_in_tournament() { Action::Concede } else { Action::Resign }
}

/// The action to store for what a seat asked. To offer a draw to someone who has offered one is to accept.
fn action_to_store(action: Action, seat: Seat, table: &Table) -> Result<Action> {
    let their_offer = table.game().offer().filter(|offer| offer.by != seat).map(|offer| offer.kind);
    let has_increment = table.game().time_control().increment() > 0;
    let asked_before = || table.log().iter().filter(|entry| entry.action == action).count();
    match (action, their_offer) {
        (Action::Resign, _) => Ok(resignation(table)),
        (Action::Offer(OfferKind::Undo), _) if table.is_in_tournament() => Err(TournamentError::NoTakeBacks.into()),
        (Action::Offer(OfferKind::Draw), _) if table.is_in_tournament() && !table.game().is_under_way() => {
            Err(TournamentError::EarlyDraw.into())
        }
        (Action::Offer(OfferKind::Draw), Some(OfferKind::Draw)) => Ok(Action::Accept),
        (Action::Accept, Some(OfferKind::Undo)) if has_increment => Ok(Action::AcceptTakeBack),
        (Action::Offer(OfferKind::Undo), _) if asked_before() >= MOST_TAKE_BACKS => Err(ClubError::TooManyTakeBacks),
        (Action::GiveTime(_), _) => time_to_give(table, seat).map(Action::GiveTime).ok_or(ClubError::NoGift),
        _ => Ok(action),
    }
}

impl Games<'_> {
    /// Does a player's action. The bot answers an offer in the same step.
    pub async fn act(self, request: GameRequest, action: Action) -> Result<Table> {
        self.act_and_write(request, action, |_| None).await
    }

    pub async fn give_time(self, request: GameRequest) -> Result<Table> {
        self.act(request, Action::GiveTime(TIME_GIFT)).await
    }

    /// Like `act`, and stores the door's row in the same transaction.
    pub async fn act_and_write(
        self,
        request: GameRequest,
        action: Action,
        door_write: impl Fn(&Table) -> Option<DoorWrite>,
    ) -> Result<Table> {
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
            let place = request.channel.map(|channel| table.place_for(request.player, channel).id);
            let own_last = before.log().iter().rfind(|entry| entry.seat == seat && entry.action.takes_a_turn());
            let others_wait_until = own_last.filter(|_| place.is_none()).map_or(0, |entry| entry.at + FAST_PLAY);
            let answering = Answering { place, door_write: door_write(&table), others_wait_until };
            if self.save_with(&before, &mut table, answering).await? {
                return Ok(table);
            }
        }
        Err(ClubError::Stale)
    }
}
