//! Reviews, hints, puzzles and lessons.

use super::refusal::Refusal;
use super::{Answer, Reply};
use crate::club::{ClubError, GameId, ReviewState, Role, Table};
use crate::coach::lessons::Lesson;
use crate::discord::api::button::{Button, Go};
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::delivery::publish::Change;
use crate::discord::views;
use crate::discord::views::message::{Message, modal};
use crate::game::Rule;
use crate::notation::{parse_point, parse_rule};
use crate::text::t;

impl Context<'_> {
    pub(super) async fn review(&self, table: &Table) -> Answer {
        if table.game().position().moves().is_empty() && !table.is_running() {
            return Err(Refusal::Said("refused-nothing-to-review"));
        }
        let state = self.bot.club.ask_for_review(table, self.me(), &self.incoming.venue).await?;
        let message = views::review(table, &state, self.public_look());
        Ok(match state {
            ReviewState::Underway(percent) => Reply::Shown(table.id, Change::Asked(Role::Review, percent, message)),
            ReviewState::Done(_) => Reply::Public(message),
        })
    }

    /// From a hint's own button, the answer takes that message's place.
    pub(super) async fn hint(&self, game: GameId, position: Option<u32>) -> Answer {
        let (table, hint) = self.bot.club.hint(self.request(game, position)).await?;
        let message = views::hint(&table, &hint, self.private_look());
        Ok(if position.is_some() { Reply::Update(message) } else { Reply::Private(message) })
    }

    pub(super) fn help(&self, rule: Rule, lesson: Lesson) -> Message {
        views::help(rule, lesson, self.bot.options.privacy_url.as_deref(), self.private_look())
    }

    pub(super) fn lesson(&self, rule: &str, lesson: &str) -> Answer {
        Ok(Reply::Update(self.help(parse_rule(rule)?, lesson.parse().map_err(|_| Refusal::UNKNOWN_INPUT)?)))
    }

    pub(super) async fn deal_puzzle(&self, arguments: Option<&Arguments>) -> Answer {
        let rule = arguments.and_then(|arguments| arguments.text("rule")).map(parse_rule).transpose()?;
        let sitting = self.bot.club.deal(self.me(), rule, &self.incoming.venue).await?;
        Ok(Reply::Private(views::puzzle(&sitting, None, self.private_look())))
    }

    pub(super) async fn open_puzzle(&self, key: i64) -> Answer {
        Ok(Reply::Private(views::puzzle(&self.bot.club.sit(self.me(), key).await?, None, self.private_look())))
    }

    /// `corner` is where the pad was panned to, if it was.
    pub(super) async fn redraw_puzzle(&self, key: i64, corner: Option<&str>) -> Answer {
        let (sitting, corner) = (self.bot.club.sit(self.me(), key).await?, corner.map(parse_point).transpose()?);
        Ok(Reply::Update(views::puzzle(&sitting, corner, self.private_look())))
    }

    pub(super) async fn ask_give_up(&self, key: i64) -> Answer {
        Ok(Reply::Update(views::ask_give_up(&self.bot.club.sit(self.me(), key).await?, self.private_look())))
    }

    pub(super) fn ask_puzzle_point(&self, button: &Button) -> Reply {
        Reply::Modal(modal(button, &t!(self.language(), "type-title"), &t!(self.language(), "type-label"), "H8"))
    }

    /// With no point, the person gives up.
    pub(super) async fn try_puzzle(&self, Go(key, version): Go, point: Option<&str>) -> Answer {
        let (club, look) = (&self.bot.club, self.private_look());
        let tried = match point {
            Some(point) => club.attack(self.me(), (key, version), parse_point(point)?, &self.incoming.venue).await,
            None => club.give_up(self.me(), (key, version)).await,
        };
        let sitting = match tried {
            // The same puzzle was played on in another message.
            Err(ClubError::Stale) => club.sit(self.me(), key).await?,
            Err(error) => {
                let Some((point, foul)) = error.foul() else { return Err(error.into()) };
                return Ok(Reply::Private(views::foul(
                    &club.sit(self.me(), key).await?.attempt.position,
                    point,
                    foul,
                    look,
                )));
            }
            Ok(sitting) => sitting,
        };
        Ok(Reply::Update(views::puzzle(&sitting, None, look)))
    }
}
