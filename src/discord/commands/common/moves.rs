//! Acting in a running game, by a command or by a button.

use super::refusal::CommandError;
use super::reply::Answer;
use crate::club::{ClubError, GameId, GameRequest, Table};
use crate::discord::api::button::{Button, ButtonAction, ShownPosition};
use crate::discord::delivery::context::Context;
use crate::discord::delivery::posts::Content;
use crate::discord::delivery::publish::Change;
use crate::discord::views;
use crate::discord::views::preferences::Look;
use crate::game::{self, Action, Move, OfferKind, Task};
use crate::notation::{parse_fifth, parse_point, parse_turn};
use crate::text::Language;

/// A move, or a decision in any language.
pub fn read_turn(text: &str) -> Option<Action> {
    parse_turn(text).ok().or_else(|| Language::read_decision(text).map(Action::Decide))
}

impl Context<'_> {
    /// The game is read only if the text did not fit, to say what would.
    pub async fn place(&self, shown: ShownPosition, text: &str) -> Answer<Table> {
        use game::Refusal::{MustDecide, NoSuchChoice, NotOffered};
        let act = |action| self.bot.club.games().act(self.request(shown.game, Some(shown.number)), action);
        let turn = read_turn(text);
        let refusal = match turn {
            Some(action) => match act(action).await {
                Err(ClubError::Refused(refusal @ (MustDecide | NoSuchChoice | NotOffered(_)))) => refusal,
                result => return Ok(result?),
            },
            None => NoSuchChoice,
        };
        let table = self.bot.club.table(shown.game).await?;
        let task = table.game().task();
        let fifths = table.game().offered_fifths();
        if let (Some(Task::Keep), Some(point)) = (&task, parse_fifth(text, fifths)) {
            return Ok(act(Action::Play(Move::Place(point))).await?);
        }
        if let Some(words) = task.as_ref().and_then(|task| self.language().choice_words(task, fifths)) {
            return Err(CommandError::Unchosen(refusal, words));
        }
        if task.is_some() && matches!(turn, Some(Action::Decide(_))) {
            return Err(CommandError::Said("refused-stone-due"));
        }
        // Outside an opening, a bare number is a point that lacks its column.
        Err(parse_point(text).err().map_or(ClubError::Stale.into(), CommandError::from))
    }

    pub async fn table_to_move(&self, shown: ShownPosition) -> Answer<Table> {
        let table = self.bot.club.table(shown.game).await?;
        self.request(shown.game, Some(shown.number)).mover_at(&table)?;
        Ok(table)
    }

    pub async fn act_by_command(&self, button_action: ButtonAction) -> Answer {
        if let Some(question) =
            self.ask_which_game(|table| Button::Do(views::shown_position(table), button_action)).await?
        {
            return Ok(question);
        }
        self.act(self.running_game().await?.id, None, button_action, Change::Reposted(Vec::new())).await
    }

    pub async fn act_from_menu(&self, shown: ShownPosition, button_action: ButtonAction) -> Answer {
        // A menu may lie open while the game goes on, which matters only to what changes the position.
        let position = matches!(button_action, ButtonAction::Undo | ButtonAction::Pass).then_some(shown.number);
        self.act(shown.game, position, button_action, Change::Aside(None)).await
    }

    pub async fn answer_offer(&self, id: GameId, number: u32, accepted: bool) -> Answer {
        let before = self.bot.club.table(id).await?;
        let request = GameRequest { offer: Some(number), ..self.request(id, None) };
        let seat = request.seat_at(&before)?;
        let offer = before.game().offer().ok_or(CommandError::UNKNOWN_INPUT)?;
        if accepted && offer.by == seat {
            return Err(CommandError::Said("refused-own-offer"));
        }
        let language = self.bot.look_of(&before, self.place_in(&before)).await?.language;
        self.bot.club.games().act(request, if accepted { Action::Accept } else { Action::Decline }).await?;

        let message = views::answered_offer(&before, offer, seat, accepted, language);
        Ok(self.show(&before, Change::Aside(Some(message))))
    }

    /// An offer that now awaits its answer gets a message of its own. Anything else is shown as `change`.
    async fn act(&self, game: GameId, position: Option<u32>, button_action: ButtonAction, change: Change) -> Answer {
        let action = match button_action {
            ButtonAction::Draw => Action::Offer(OfferKind::Draw),
            ButtonAction::Undo => Action::Offer(OfferKind::Undo),
            ButtonAction::Pass => Action::Play(Move::Pass),
            ButtonAction::Resign => Action::Resign,
        };
        let table = self.bot.club.games().act(self.request(game, position), action).await?;
        let place = self.place_in(&table);
        // An opponent who plays from elsewhere is asked there.
        let Some(offer) = table.game().offer().filter(|offer| place.seats[!offer.by]) else {
            return Ok(self.show(&table, change));
        };
        let language = Look::public(&place.venue, &self.server, &self.personal).language;
        let message = views::offer(&table, place, offer, language).ping(self.others_at(&table));
        Ok(self.show(&table, Change::Asked(Content::Offer { number: offer.number }, message)))
    }
}
