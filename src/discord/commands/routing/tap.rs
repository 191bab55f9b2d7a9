//! The fast path of the commonest interaction: a tap that places a stone.
//!
//! A repeat cannot make its move twice, since it names its position. So its id and its answer's token are
//! stored with the move, and not in two commits before and after it.

use crate::club::{ClubError, GameAct, SeenGame, StoredGame, Target};
use crate::discord::api::Input;
use crate::discord::commands::common::{Answer, Button, Change, Context, Reply};
use crate::discord::delivery::publish;
use crate::discord::delivery::responder::TAP_HOLD;
use crate::game::{self, Point};

pub struct PlainTap {
    seen: SeenGame,
    point: Point,
}

impl PlainTap {
    pub fn of(context: &Context) -> Option<Self> {
        let Input::Press(Some(Button::Tap(Target::Game(seen), point)), _) = context.incoming.input else { return None };
        (context.incoming.source.is_some() && !context.personal.confirm).then_some(Self { seen, point })
    }

    /// None if the interaction has been answered before.
    pub async fn play(self, context: &Context<'_>) -> Answer<Option<Reply>> {
        match self.try_move(context).await {
            // It may have been refused because it was made already, by another process.
            Err(refusal) if !refusal.is_failure() => {
                match context.bot.club.record_interaction_if_new(context.incoming.id).await {
                    Ok(false) => Ok(None),
                    _ => context.note_arrival().await.and(Err(refusal)),
                }
            }
            result => result.map(Some),
        }
    }

    async fn try_move(&self, context: &Context<'_>) -> Answer {
        let bot = context.bot;
        let follows_a_tap = bot.in_flight.note_tap(context.me(), context.incoming.sent_at, TAP_HOLD);
        let answer = |stored: &StoredGame| Some(publish::expected_board(stored, context));
        match bot.club.act_and_write(context.asker(), self.seen.untold(GameAct::Place(self.point)), answer).await {
            Ok(stored) => Ok(Reply::Shown(context.place_in(&stored).id, Change::Expected(stored.into()))),
            Err(error) if follows_a_tap && !error.is_failure() && self.is_double_tap(&error, context).await? => {
                Ok(Reply::Acknowledge)
            }
            Err(error) => Err(error.into()),
        }
    }

    /// The second half of a double tap can land on the next board, and there on any point. Against the bot it lands
    /// on the same board, since the answer is held.
    async fn is_double_tap(&self, error: &ClubError, context: &Context<'_>) -> Answer<bool> {
        let stored = context.bot.club.game(self.seen.game).await?;
        let seat = stored.seat_of(context.me());
        let last_move = stored.log().iter().rfind(|entry| Some(entry.seat) == seat && entry.action.takes_a_turn());
        let is_for_timing = matches!(error, ClubError::Repeated | ClubError::Refused(game::Refusal::NotYourTurn))
            || matches!(error, ClubError::Stale) && stored.is_against_bot();
        Ok(is_for_timing && last_move.is_some_and(|entry| context.incoming.sent_at - entry.at < TAP_HOLD))
    }
}
