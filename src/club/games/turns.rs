//! Carrying out a player's intent in a running game.

use futures_util::future::BoxFuture;

use super::acts;
use super::saving::{ATTEMPTS, Answering};
use crate::club::{
    ChannelId, Club, ClubError, GameAct, GameIntent, Intent, LONGEST_DELIVERY, Player, PlayerId, Result, SeenGame,
    StoredGame,
};
use crate::game::{Action, Millis, OfferKind, Refusal, Seat};
use crate::store::FrontEndWrite;

/// A player's moves on a page that follow each other faster than this are not each shown in the channel.
const FAST_PLAY: Millis = 1500;

/// A player can make their connection seem slow, so no move gets back more than this.
const MOST_DELAY_GIVEN_BACK: Millis = 300;

/// A shorter delay is not worth an entry in the game's log.
const LEAST_DELAY_GIVEN_BACK: Millis = 20;

/// Who asks for something in a game, where and when.
#[derive(Clone, Copy, Debug)]
pub struct Asker {
    pub player: PlayerId,
    /// Where it was asked, and is going to be answered. None on a web page, which shows any change by itself.
    pub channel: Option<ChannelId>,
    /// When the player acted, which is what a clock is charged by.
    pub sent_at: Millis,
    /// When the request reached us.
    pub received_at: Millis,
    /// The time that a round trip to the player takes, as we measured it. A move gets it back.
    pub network_delay: Millis,
}

impl Asker {
    /// For a request that is not dated by its sender.
    pub fn at(now: Millis, player: PlayerId, channel: Option<ChannelId>) -> Self {
        Self { player, channel, sent_at: now, received_at: now, network_delay: 0 }
    }

    /// The asker's seat in a running game.
    pub fn seat_in(&self, stored: &StoredGame) -> Result<Seat> {
        let seat = stored.seat_of(self.player).ok_or(ClubError::NotYourGame)?;
        if stored.is_running() { Ok(seat) } else { Err(ClubError::GAME_OVER) }
    }

    /// The asker's seat, if it is their turn in the position that they saw.
    pub fn mover_in(&self, stored: &StoredGame, seen: SeenGame) -> Result<Seat> {
        let seat = self.seat_in(stored)?;
        if has_moved_on(stored, seen) {
            return Err(ClubError::Stale);
        }
        let last_move = stored.log().iter().rfind(|entry| entry.action.takes_a_turn());
        // A move that was on its way before the bot replied was not meant for this position. A date much
        // further ahead was written before a clock was put back.
        let is_overtaking = |at: Millis| (1..=LONGEST_DELIVERY).contains(&(at - self.received_at));
        let overtaken = last_move.is_some_and(|entry| entry.seat != seat && is_overtaking(entry.at));
        if stored.game().to_move() != Some(seat) || overtaken { Err(Refusal::NotYourTurn.into()) } else { Ok(seat) }
    }

    /// The asker's seat, if their act still means what it meant when they saw the game.
    fn seat_for(&self, stored: &StoredGame, GameIntent { seen, act, .. }: GameIntent) -> Result<Seat> {
        let mut since = stored.log().iter().skip(seen.actions);
        let own = stored.seat_of(self.player);
        if since.clone().any(|entry| Some(entry.seat) == own && act.was_stored_as(entry.action)) {
            return Err(ClubError::Repeated);
        }
        let seat = self.seat_in(stored)?;
        match act.action() {
            action if action.takes_a_turn() => self.mover_in(stored, seen),
            Action::Offer(OfferKind::Undo) if has_moved_on(stored, seen) => Err(ClubError::Stale),
            Action::Accept | Action::Decline if since.any(|entry| matches!(entry.action, Action::Offer(_))) => {
                Err(Refusal::NoOffer.into())
            }
            _ => Ok(seat),
        }
    }
}

/// Whether the position has changed since someone saw the game.
fn has_moved_on(stored: &StoredGame, seen: SeenGame) -> bool {
    let since = stored.log().get(seen.actions..);
    since.is_none_or(|entries| entries.iter().any(|entry| entry.action.changes_position()))
}

impl Club {
    /// Does a player's act, unless it would do more than they were told. The bot answers an offer in the same step.
    pub fn act_in_game(&self, asker: Asker, intent: GameIntent) -> BoxFuture<'_, Result<StoredGame>> {
        Box::pin(async move { self.act_and_write(asker, intent, |_| None).await })
    }

    /// Does a player's act, and stores a row of the front end's in the same transaction.
    pub async fn act_and_write(
        &self,
        asker: Asker,
        intent: GameIntent,
        front_end_write: impl Fn(&StoredGame) -> Option<FrontEndWrite>,
    ) -> Result<StoredGame> {
        let at = asker.sent_at.clamp(asker.received_at - LONGEST_DELIVERY, asker.received_at);
        let takes_a_turn = intent.act.action().takes_a_turn();
        for _ in 0..ATTEMPTS {
            let before = self.game(intent.seen.game).await?;
            let seat = asker.seat_for(&before, intent)?;
            let mut stored = before.clone();
            self.excuse_downtime(&mut stored, at).await?;
            let runs_by_seconds = stored.game().deadline().is_some() && !stored.game().time_control().is_slow();
            // Dating the move earlier would start the opponent's clock earlier too.
            if takes_a_turn && runs_by_seconds && asker.network_delay >= LEAST_DELAY_GIVEN_BACK {
                stored.apply(seat, Action::Excuse(asker.network_delay.min(MOST_DELAY_GIVEN_BACK)), at)?;
            }
            let consequences = acts::apply(&mut stored, seat, intent.act, at)?;
            if !intent.told.covers(consequences) {
                let told = GameIntent { seen: SeenGame::of(&before), told: consequences, ..intent };
                return Err(ClubError::MustAsk(Intent::Game(told).into()));
            }
            // Stops a player from copying a live game into a bot game to get the engine's moves.
            if takes_a_turn && matches!(stored.mover(), Some(Player::Bot(_))) {
                self.check_position_is_not_live(asker.player, stored.game().position()).await?;
            }
            if let (Some(offer), Player::Bot(_)) = (stored.game().offer(), &stored.players[!seat]) {
                if offer.kind == OfferKind::Draw && !self.bot_takes_draw(&stored, !seat, asker.player).await? {
                    return Err(ClubError::BotPlaysOn);
                }
                acts::apply(&mut stored, !seat, GameAct::Accept, at)?;
            }
            let place = asker.channel.map(|channel| stored.place_for(asker.player, channel).id);
            // A player whose own board is gone has a stopped clock. It must run once they play on the opponent's.
            if let Some(place) = place.filter(|_| takes_a_turn && stored.place_of(seat).is_hidden()) {
                stored.move_seat(seat, place);
            }
            let own_last = before.log().iter().rfind(|entry| entry.seat == seat && entry.action.takes_a_turn());
            let others_wait_until = own_last.filter(|_| place.is_none()).map_or(0, |entry| entry.at + FAST_PLAY);
            let answering = Answering { place, front_end_write: front_end_write(&stored), others_wait_until };
            if self.save_game_with(&before, &mut stored, answering).await? {
                return Ok(stored);
            }
        }
        Err(ClubError::Stale)
    }
}
