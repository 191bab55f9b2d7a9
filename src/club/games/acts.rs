//! What a player can do in a running game: when it is allowed, and what follows from it.
//!
//! To add a choice, add a case to `GameAct` and to `GameAct::action`, and the text `button-<its name>`. Every front
//! end then offers it, whenever the game would accept it.

use serde::{Deserialize, Serialize};

use crate::club::{
    ClubError, Consequence, Consequences, DAY, GameIntent, MINUTE, Result, SeenGame, StoredGame, TournamentError,
};
use crate::game::{
    Action, Decision, Game, Millis, Move, OfferKind, Outcome, Point, Position, Refusal, Seat, Task, TimeControl,
};

/// Loading a game replays every take-back in it, so their number needs a limit.
const MOST_TAKE_BACKS: usize = 100;

/// How much time a player gives at once, and how often in a game. With days a move they give a day.
const TIME_GIFT: Millis = 30_000;

const MOST_TIME_GIFTS: usize = 20;

/// Screens offer the cases in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum GameAct {
    #[strum(disabled)]
    Place(Point),
    #[strum(disabled)]
    Decide(Decision),
    /// In an opening, keeps one's colour and places the next stone, in one step.
    #[strum(disabled)]
    StayAndPlace(Point),
    /// Shows that a tournament's second player has turned up.
    Here,
    Accept,
    /// Declines the opponent's offer, or withdraws one's own.
    Decline,
    Undo,
    Draw,
    Pass,
    Resign,
    GiveTime,
}

impl GameAct {
    /// The action that it usually is. `action_to_store` knows the exceptions.
    pub(super) fn action(self) -> Action {
        match self {
            Self::Place(point) | Self::StayAndPlace(point) => Action::Play(Move::Place(point)),
            Self::Decide(decision) => Action::Decide(decision),
            Self::Here => Action::Arrive,
            Self::Accept => Action::Accept,
            Self::Decline => Action::Decline,
            Self::Undo => Action::Offer(OfferKind::Undo),
            Self::Draw => Action::Offer(OfferKind::Draw),
            Self::Pass => Action::Play(Move::Pass),
            Self::Resign => Action::Resign,
            Self::GiveTime => Action::GiveTime(TIME_GIFT),
        }
    }

    /// Whether an action in a game's log can have come from this act.
    pub(super) fn was_stored_as(self, stored: Action) -> bool {
        match stored {
            Action::Concede => self == Self::Resign,
            Action::AcceptTakeBack => self == Self::Accept,
            Action::GiveTime(DAY) => self == Self::GiveTime,
            _ => stored == self.action(),
        }
    }
}

/// The choices that an opening gives the player to move: its decisions, or the fifth moves to keep.
pub fn opening_intents(stored: &StoredGame) -> Vec<GameIntent> {
    let acts: Vec<GameAct> = match stored.game().task() {
        Some(Task::Decide(decisions)) => decisions.into_iter().map(GameAct::Decide).collect(),
        Some(Task::Keep) => stored.game().offered_fifths().iter().copied().map(GameAct::Place).collect(),
        _ => Vec::new(),
    };
    acts.into_iter().map(|act| SeenGame::of(stored).untold(act)).collect()
}

/// The game once its mover has declined to swap. None unless they may, and would then place a stone.
pub fn after_staying(game: &Game) -> Option<Game> {
    let (seat, mut after) = (game.to_move()?, game.clone());
    after.apply(seat, Action::Decide(Decision::Take(game.actor())), game.clock_settled_at()).ok()?;
    (after.to_move() == Some(seat) && !matches!(after.task(), Some(Task::Decide(_)))).then_some(after)
}

/// Whether a move that was chosen before the opponent's is still to be played. It is not if it would let them make five.
pub fn premove_stands(position: &Position, point: Point) -> bool {
    position
        .with(point)
        .is_some_and(|after| after.outcome().is_some() || after.winning_points(after.to_move()).is_empty())
}

/// All that a seat may do now besides taking its turn, each with its consequences.
pub fn allowed_intents(stored: &StoredGame, seat: Seat) -> Vec<GameIntent> {
    // To offer a draw in answer to one is only another way to accept it.
    let acts = <GameAct as strum::IntoEnumIterator>::iter()
        .filter(|&act| act != GameAct::Draw || stored.game().offer().is_none());
    acts.filter_map(|act| allowed_intent(stored, seat, act)).collect()
}

/// Tries an act on a copy of the game. None if the game refuses it.
pub fn allowed_intent(stored: &StoredGame, seat: Seat, act: GameAct) -> Option<GameIntent> {
    let mut after = Some(stored).filter(|stored| stored.is_running())?.clone();
    let told = apply(&mut after, seat, act, stored.game().clock_settled_at()).ok()?;
    Some(GameIntent { seen: SeenGame::of(stored), act, told })
}

/// Changes a game by a seat's act, and tells what that did beyond the obvious.
pub(super) fn apply(stored: &mut StoredGame, seat: Seat, act: GameAct, at: Millis) -> Result<Consequences> {
    let was_rated = stored.is_rated();
    if let GameAct::StayAndPlace(_) = act {
        after_staying(stored.game()).ok_or(Refusal::MustDecide)?;
        stored.apply(seat, Action::Decide(Decision::Take(stored.game().actor())), at)?;
    }
    stored.apply(seat, action_to_store(act.action(), seat, stored)?, at)?;
    let ending = match stored.game().outcome() {
        // What a stone does is plain from the board.
        _ if matches!(act, GameAct::Place(_) | GameAct::StayAndPlace(_)) => None,
        Some(Outcome::Win(winner, _)) => (winner != stored.game().color_of(seat)).then_some(Consequence::Loses),
        Some(Outcome::Draw(_)) => Some(Consequence::Draws),
        Some(Outcome::CalledOff) => Some(Consequence::CallsOff),
        None => None,
    };
    let walks_away = stored.is_between_strangers() && walked_away(stored, seat);
    let unrates = was_rated && stored.game().had_take_back();
    let others = [walks_away.then_some(Consequence::WalksAway), unrates.then_some(Consequence::Unrates)];
    Ok(others.into_iter().flatten().chain(ending).collect())
}

/// The action to store for what a seat asked, or the club's own reason to refuse it.
fn action_to_store(action: Action, seat: Seat, stored: &StoredGame) -> Result<Action> {
    let game = stored.game();
    let their_offer = game.offer().filter(|offer| offer.by != seat).map(|offer| offer.kind);
    let asked_before = || stored.log().iter().filter(|entry| entry.action == action).count();
    let is_too_early_for_a_draw = !game.is_under_way() || game.task().is_some();
    match (action, their_offer) {
        (Action::Resign, _) => Ok(resignation(stored)),
        (Action::Arrive, _) if !stored.awaits_arrival() || seat != Seat::Second => Err(ClubError::Stale),
        (Action::Offer(OfferKind::Undo), _) if stored.is_in_tournament() => Err(TournamentError::NoTakeBacks.into()),
        (Action::Offer(OfferKind::Undo), _) if asked_before() >= MOST_TAKE_BACKS => Err(ClubError::TooManyTakeBacks),
        (Action::Offer(OfferKind::Draw), _) if stored.is_in_tournament() && !game.is_under_way() => {
            Err(TournamentError::EarlyDraw.into())
        }
        (Action::Offer(OfferKind::Draw), _) if stored.is_against_bot() && is_too_early_for_a_draw => {
            Err(ClubError::BotPlaysOn)
        }
        (Action::Offer(OfferKind::Draw), Some(OfferKind::Draw)) => Ok(Action::Accept),
        (Action::Accept, Some(OfferKind::Undo)) if game.time_control().increment() > 0 => Ok(Action::AcceptTakeBack),
        (Action::Accept, None) if game.offer().is_some() => Err(ClubError::OwnOffer),
        (Action::GiveTime(TIME_GIFT), _) => time_to_give(stored, seat).map(Action::GiveTime).ok_or(ClubError::NoGift),
        _ => Ok(action),
    }
}

/// How much time a seat can give its opponent now, if any.
pub fn time_to_give(stored: &StoredGame, seat: Seat) -> Option<Millis> {
    let game = stored.game();
    let given = stored.log().iter().filter(|entry| entry.seat == seat && matches!(entry.action, Action::GiveTime(_)));
    if game.deadline().is_none()
        || stored.is_against_bot()
        || stored.is_in_tournament()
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
pub(in crate::club) fn resignation(stored: &StoredGame) -> Action {
    if stored.is_in_tournament() { Action::Concede } else { Action::Resign }
}

/// To let this much run out in one turn is to have left, and not to have thought too long.
const SILENCE: Millis = 2 * MINUTE;

/// Whether a game ended because this seat left its opponent waiting.
pub(in crate::club) fn walked_away(stored: &StoredGame, seat: Seat) -> bool {
    let Some(last) = stored.log().last().filter(|last| last.seat == seat) else { return false };
    match last.action {
        Action::NoShow | Action::Abandon => true,
        Action::Resign => stored.game().outcome() == Some(Outcome::CalledOff),
        Action::Flag => {
            let mut excused = 0;
            for entry in stored.log().iter().rev() {
                match entry.action {
                    Action::Excuse(time) => excused += time,
                    action if action.takes_a_turn() => return last.at - entry.at - excused >= SILENCE,
                    _ => {}
                }
            }
            false
        }
        _ => false,
    }
}
