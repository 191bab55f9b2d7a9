//! Which handler each button has.

use crate::club::GameId;
use crate::coach::lessons::Lesson;
use crate::discord::api::button::{Button, Seen};
use crate::discord::api::incoming::Input;
use crate::discord::commands::challenge::Opponent;
use crate::discord::commands::common::{Answer, Reply};
use crate::discord::commands::export::parse_format;
use crate::discord::delivery::context::Context;
use crate::discord::delivery::publish::Change;
use crate::discord::views;
use crate::notation::parse_rule;

impl Context<'_> {
    pub async fn press(&self, button: &Button, value: &str) -> Answer {
        match *button {
            Button::AcceptChallenge(id) => self.accept(id).await,
            Button::DeclineChallenge(id) => self.decline(id).await,
            Button::WithdrawChallenge(id) => self.withdraw(id).await,
            Button::Rematch(id) => self.rematch(id).await,
            Button::Tap(seen, ref point) => self.tap(seen, point).await,
            Button::Confirm(seen, ref point) => self.confirm(seen, point).await,
            Button::DropGhost(id) => Ok(Reply::Shown(self.visible(id).await?.id, Change::Aside(None))),
            Button::Pan(seen, arrow) => self.pan(seen, arrow).await,
            Button::Type(seen, _) => self.ask_point(seen, button).await,
            Button::Menu(id) => Ok(Reply::Private(views::menu(&self.visible(id).await?, self.me(), self.language()))),
            Button::Do(seen, deed) => self.deed_from_menu(seen, deed).await,
            Button::AskResign(seen) => self.ask_resign(seen).await,
            Button::CallOff(seen) => self.call_off(seen).await,
            Button::Answer(id, offer, accepted) => self.answer_offer(id, offer, accepted).await,
            Button::Bring(id) => self.bring(&self.bot.club.table(id).await?).await,
            Button::TextBoard(id) => Ok(Reply::Private(views::text_board(&self.visible(id).await?, self.language()))),
            Button::Export(id, ref format) => self.export(&self.visible(id).await?, parse_format(format)?),
            Button::PostReplay(id) => Ok(self.post_replay(&self.visible(id).await?)),
            Button::Replay(id) => Ok(Reply::Private(self.step(id, None).await?)),
            Button::Step(moment, _) => Ok(Reply::Update(self.step(moment.0, Some(moment.1)).await?)),
            Button::PlayOn(moment) => self.offer_play_on(moment).await,
            Button::PlayOnLevel(moment) => self.play_on(moment, Opponent::of_level(value)?).await,
            Button::PlayOnPerson(moment) => self.play_on(moment, self.opponent_by_id(value)?).await,
            Button::PlayOnBot(moment) => self.play_on(moment, self.default_bot()).await,
            Button::PlayOnAnyone(moment) => self.play_on(moment, Opponent::Anyone).await,
            Button::History(page) => Ok(Reply::Update(self.history(page).await?)),
            Button::Leaders(ref rule, page) => Ok(Reply::Update(self.leaderboard(parse_rule(rule)?, page).await?)),
            Button::Set(switch, on) => self.flip(switch, on).await,
            Button::Settings => Ok(Reply::Private(self.settings_panel())),
            Button::Choose(seen, ref word) => self.choose(seen, word).await,
            Button::Review(id) => self.review(&self.visible(id).await?).await,
            Button::AskHint(id) => self.hint(id, None).await,
            Button::Hint(Seen(id, position)) => self.hint(id, Some(position)).await,
            Button::Lesson(ref rule, ref lesson) => self.lesson(rule, lesson),
            Button::Puzzle(key) => self.open_puzzle(key).await,
            Button::NextPuzzle => self.deal_puzzle(None).await,
            Button::PuzzleTap(go, ref point) => self.try_puzzle(go, Some(point)).await,
            Button::PuzzlePan(go, _, ref corner) => self.redraw_puzzle(go.0, Some(corner)).await,
            Button::PuzzleType(_) => Ok(self.ask_puzzle_point(button)),
            Button::AskGiveUp(key) => self.ask_give_up(key).await,
            Button::GiveUp(go) => self.try_puzzle(go, None).await,
            Button::KeepSolving(key) => self.redraw_puzzle(key, None).await,
            Button::Help => Ok(Reply::Private(self.help(self.server.rule(), Lesson::Five))),
            Button::Forget => self.forget().await,
            Button::Dismiss => Ok(Reply::Dismiss),
        }
    }

    /// The game whose board was pressed, if it was a board.
    pub fn pressed_board(&self) -> Option<GameId> {
        match self.incoming.input {
            Input::Press(
                Some(Button::Tap(Seen(id, _), _) | Button::Pan(Seen(id, _), _) | Button::Choose(Seen(id, _), _)),
                _,
            ) => Some(id),
            Input::Press(Some(Button::Type(Seen(id, _), true)), _) => Some(id),
            _ => None,
        }
    }
}
