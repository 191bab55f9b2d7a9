//! The fast path of the commonest interaction: a tap that places a stone.
//!
//! A repeat cannot make its move twice, since it names its position. So its id and its answer's token are
//! stored with the move, and not in two commits before and after it.

use crate::club::{ClubError, GameId, Table};
use crate::discord::api::button::{Button, ShownPosition};
use crate::discord::api::incoming::Input;
use crate::discord::commands::common::{Answer, Reply};
use crate::discord::delivery::context::Context;
use crate::discord::delivery::publish::{self, Change};
use crate::discord::delivery::responder::TAP_HOLD;
use crate::game::{Action, Move};
use crate::notation::parse_point;

pub struct PlainTap<'a> {
    shown: ShownPosition,
    point: &'a str,
}

impl<'a> PlainTap<'a> {
    pub fn of(context: &Context<'a>) -> Option<Self> {
        let Input::Press(Some(Button::Tap(shown, point)), _) = &context.incoming.input else { return None };
        (context.incoming.source.is_some() && !context.personal.confirm).then_some(Self { shown: *shown, point })
    }

    /// None if the interaction has been answered before.
    pub async fn play(self, context: &Context<'_>) -> Answer<Option<Reply>> {
        match self.try_move(context).await {
            // It may have been refused because it was made already, by another process.
            Err(refusal) if !refusal.is_failure() => {
                match context.bot.club.record_interaction_if_new(context.incoming.id).await {
                    Ok(false) => Ok(None),
                    _ => Err(refusal),
                }
            }
            result => result.map(Some),
        }
    }

    async fn try_move(&self, context: &Context<'_>) -> Answer {
        let ShownPosition { game, number } = self.shown;
        let action = Action::Play(Move::Place(parse_point(self.point)?));
        let answer = |table: &Table| Some(publish::expected_board(table, context));
        match context.bot.club.games().act_and_write(context.request(game, Some(number)), action, answer).await {
            Err(ClubError::Stale) if context.is_double_tap(game).await? => Ok(Reply::Acknowledge),
            Err(error) => Err(error.into()),
            Ok(table) => Ok(Reply::Shown(context.place_in(&table).id, Change::Expected(table.into()))),
        }
    }
}

impl Context<'_> {
    /// Whether the answer to this person's last move against the bot is still being held.
    async fn is_double_tap(&self, game: GameId) -> Answer<bool> {
        let table = self.bot.club.table(game).await?;
        let seat = table.seat_of(self.me());
        let last_move = table.log().iter().rfind(|entry| Some(entry.seat) == seat && entry.action.takes_a_turn());
        let is_other_interaction = |at| at != self.incoming.sent_at();
        let is_just_now = |at| (self.incoming.sent_at() - at) < TAP_HOLD;
        Ok(table.is_against_bot()
            && last_move.is_some_and(|entry| is_just_now(entry.at) && is_other_interaction(entry.at)))
    }
}
