//! Which handler each button has.

use crate::club::{GameId, NextGame};
use crate::coach::lessons::Lesson;
use crate::discord::api::button::Button;
use crate::discord::api::incoming::Input;
use crate::discord::commands::challenge::{Opponent, parse_level};
use crate::discord::commands::common::{Answer, Reply};
use crate::discord::commands::export::parse_format;
use crate::discord::delivery::context::Context;
use crate::discord::delivery::publish::Change;
use crate::discord::views;

impl Context<'_> {
    pub async fn press(&self, button: &Button, value: &str) -> Answer {
        match *button {
            Button::AcceptChallenge(id) => self.accept(id).await,
            Button::DeclineChallenge(id) => self.decline(id).await,
            Button::WithdrawChallenge(id) => self.withdraw(id).await,
            Button::Rematch(id) => self.rematch(id).await,
            Button::AtLevel(id, ref level) => self.next_game(id, NextGame::Level(parse_level(level)?)).await,
            Button::WithHandicap(id, stones) => self.next_game(id, NextGame::Handicap(stones)).await,
            Button::Tap(shown, ref point) => self.tap(shown, point).await,
            Button::Confirm(shown, ref point) => self.confirm(shown, point).await,
            Button::DropGhost(id) => Ok(self.show(&self.visible(id).await?, Change::Aside(None))),
            Button::Pan(shown, arrow) => self.pan(shown, arrow).await,
            Button::Type(shown, _) => self.ask_point(shown, button).await,
            Button::Menu(id) => self.menu(id).await,
            Button::GiveTime(id) => self.give_time(id).await,
            Button::AskVoid(id) => self.ask_void(id).await,
            Button::Void(id) => self.void(id).await,
            Button::Do(shown, action) => self.act_from_menu(shown, action).await,
            Button::AskResign(shown) => self.ask_resign(shown).await,
            Button::CallOff(shown) => self.call_off(shown).await,
            Button::Answer(id, offer, accepted) => self.answer_offer(id, offer, accepted).await,
            Button::Bring(id) => self.bring(&self.bot.club.table(id).await?).await,
            Button::TextBoard(id) => Ok(Reply::Private(views::text_board(&self.visible(id).await?, self.language()))),
            Button::Export(id, ref format) => self.export(&self.visible(id).await?, parse_format(format)?),
            Button::PostReplay(id) => Ok(self.post_replay(&self.visible(id).await?)),
            Button::Replay(id) => Ok(Reply::Private(self.step(id, None).await?)),
            Button::Step(step, _) => Ok(Reply::Update(self.step(step.game, Some(step.moves)).await?)),
            Button::PlayOn(step) => self.offer_play_on(step).await,
            Button::PlayOnLevel(step) => self.play_on(step, Opponent::of_level(value)?).await,
            Button::PlayOnPerson(step) => self.play_on(step, self.opponent_by_id(value)?).await,
            Button::PlayOnBot(step) => self.play_on(step, self.default_bot()).await,
            Button::PlayOnAnyone(step) => self.play_on(step, Opponent::Anyone).await,
            Button::History(page) => Ok(Reply::Update(self.history(self.me(), page).await?)),
            Button::HistoryOf(player, page) => Ok(Reply::Update(self.history(player, page).await?)),
            Button::Leaders(ref rule, page)
            | Button::MonthLeaders(ref rule, page)
            | Button::GlobalLeaders(ref rule, page)
            | Button::GlobalMonthLeaders(ref rule, page) => self.turn_leaderboard(button, rule, page).await,
            Button::BotInstead(id) => self.bot_instead(id).await,
            Button::FindStranger(id) => self.find_stranger(id).await,
            Button::CancelSeek(id) => self.cancel_seek(id).await,
            Button::BotInsteadOfSeek(id) => self.bot_instead_of_seek(id).await,
            Button::TakeSeek(id) => self.take_seek(id).await,
            Button::SeekAgain(id) => self.seek_again(id).await,
            Button::AskBlock(id) => Ok(Reply::Update(views::ask_block(id, self.language()))),
            Button::Block(id) => self.block(id).await,
            Button::Join(id) => self.join(id).await,
            Button::Pause(id) => self.pause(id).await,
            Button::Leave(id) => self.leave(id).await,
            Button::StartTournament(id) => self.start_tournament(id).await,
            Button::Standings(id, page) => self.standings(id, page).await,
            Button::Set(switch, on) => self.flip(switch, on).await,
            Button::SetLanguage => self.set_language(value).await,
            Button::SetTheme => self.set_theme(value).await,
            Button::AskForget => Ok(Reply::Private(views::ask_forget(self.language()))),
            Button::Settings => Ok(Reply::Private(self.settings_panel())),
            Button::Choose(shown, ref word) => self.choose(shown, word).await,
            Button::Review(id) => self.review(&self.visible(id).await?).await,
            Button::AskHint(id) => self.hint(id, None).await,
            Button::Hint(shown) => self.hint(shown.game, Some(shown.number)).await,
            Button::Lesson(ref rule, ref lesson) => self.lesson(rule, lesson),
            Button::Puzzle(key) => self.open_puzzle(key).await,
            Button::NextPuzzle => self.deal_puzzle(None).await,
            Button::PuzzleTap(shown, ref point) => self.try_puzzle(shown, Some(point)).await,
            Button::PuzzlePan(shown, _, ref corner) => self.redraw_puzzle(shown.puzzle, Some(corner)).await,
            Button::PuzzleType(_) => Ok(self.ask_puzzle_point(button)),
            Button::AskGiveUp(key) => self.ask_give_up(key).await,
            Button::GiveUp(shown) => self.try_puzzle(shown, None).await,
            Button::KeepSolving(key) => self.redraw_puzzle(key, None).await,
            Button::Help => Ok(Reply::Private(self.help(self.server.rule(), Lesson::Five))),
            Button::Forget => self.forget().await,
            Button::Dismiss => Ok(Reply::Dismiss),
        }
    }

    /// The game whose board was pressed, if it was a board.
    pub fn pressed_board(&self) -> Option<GameId> {
        match self.incoming.input {
            Input::Press(Some(Button::Tap(shown, _) | Button::Pan(shown, _) | Button::Choose(shown, _)), _) => {
                Some(shown.game)
            }
            Input::Press(Some(Button::Type(shown, true)), _) => Some(shown.game),
            Input::Press(Some(Button::Menu(game)), _) => Some(game),
            _ => None,
        }
    }
}
