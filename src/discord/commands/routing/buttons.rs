//! Which handler each button has.

use crate::club::{GameId, NextGame, PuzzleAction, PuzzleFilter};
use crate::coach::lessons::Lesson;
use crate::discord::api::button::Button;
use crate::discord::api::incoming::Input;
use crate::discord::commands::challenge::{Opponent, parse_level};
use crate::discord::commands::common::{Answer, Reply, parse_word};
use crate::discord::delivery::context::Context;
use crate::discord::delivery::publish::Change;
use crate::discord::views::{self, ReplayAt, StudyControls};
use crate::game::{NodeId, Size};
use crate::notation::parse_point;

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
            Button::GameLink(id) => self.give_game_link(&self.bot.club.table(id).await?).await,
            Button::SpectatorLink(id) => self.give_spectator_link(id).await,
            Button::StudyLink(id) => self.give_study_link(id).await,
            Button::GiveTime(id) => self.give_time(id).await,
            Button::AskVoid(id) => self.ask_void(id).await,
            Button::Void(id) => self.void(id).await,
            Button::Do(shown, action) => self.act_from_menu(shown, action).await,
            Button::AskResign(shown) => self.ask_resign(shown).await,
            Button::CallOff(shown) => self.call_off(shown).await,
            Button::Answer(id, offer, accepted) => self.answer_offer(id, offer, accepted).await,
            Button::Bring(id) => self.bring(&self.bot.club.table(id).await?).await,
            Button::TextBoard(id) => Ok(Reply::Private(views::text_board(&self.visible(id).await?, self.language()))),
            Button::Export(id, ref format) => self.export(&self.visible(id).await?, parse_word(format)?).await,
            Button::PostReplay(id) => Ok(self.post_replay(&self.visible(id).await?)),
            Button::Replay(id) => Ok(Reply::Private(self.step(id, ReplayAt::End).await?)),
            Button::Step(step, _) => Ok(Reply::Update(self.step(step.game, ReplayAt::Moves(step.moves.into())).await?)),
            Button::StepTo(at, _) => Ok(Reply::Update(self.step(at.game, ReplayAt::Node(NodeId(at.node))).await?)),
            Button::Branch(id) => Ok(Reply::Update(self.step(id, ReplayAt::Node(NodeId(parse_word(value)?))).await?)),
            Button::OtherGame(id) => self.import_other_game(id, value).await,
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
            Button::TryAgain(step) => self.try_again(step).await,
            Button::AskHint(id) => self.hint(id, None).await,
            Button::Hint(shown) => self.hint(shown.game, Some(shown.number)).await,
            Button::Lesson(ref rule, ref lesson) => self.lesson(rule, lesson).await,

            Button::Analyse(id) => self.analyse_game(id, None).await,
            Button::AnalyseStep(step) => self.analyse_game(step.game, Some(step.moves)).await,
            Button::AnalyseNode(at) => self.analyse_node(at).await,
            Button::AnalyseMoment(step) => self.analyse_moment(step).await,
            Button::AnalysePuzzle(key) => self.analyse_puzzle(key).await,
            Button::StudyGo(shown, _) => self.show_study(shown.into(), self.step_controls()).await,
            Button::StudyBranch(shown) => self.take_branch(shown, value).await,
            Button::StudyLine(shown, ref points) => self.try_move(shown, points, self.step_controls()).await,
            Button::StudyPad(shown) => self.show_study(shown.into(), StudyControls::Pad(None)).await,
            Button::StudyPan(shown, _, ref corner) => {
                self.show_study(shown.into(), StudyControls::Pad(Some(parse_point(corner)?))).await
            }
            Button::StudyTap(shown, ref point) => self.try_move(shown, point, StudyControls::Pad(None)).await,
            Button::StudyShare(shown) => self.share_study(shown).await,
            Button::StudySave(shown) => self.save_study(shown).await,
            Button::OpenShared(id) => self.open_shared(id).await,
            Button::StudyType(_) | Button::ExerciseType(_) | Button::PuzzleType(_) => {
                Ok(self.ask_for_point(button, Size::STANDARD.center()))
            }

            Button::Learn => self.learn().await,
            Button::LearnStep => self.go_to_exercise(value, None).await,
            Button::Exercise(ref step, index) => self.go_to_exercise(step, Some(index)).await,
            Button::ExerciseTap(ref shown, ref point) => self.play_exercise(shown, point).await,
            Button::ExercisePan(ref shown, _, ref corner) => self.pan_exercise(shown, corner).await,
            Button::ExerciseColor(ref shown, ref color) => self.choose_in_exercise(shown, color).await,
            Button::ExerciseAnswer(ref shown) => self.show_exercise_answer(shown).await,
            Button::Puzzle(key) => self.open_puzzle(key).await,
            Button::NextPuzzle => self.deal_puzzle(PuzzleFilter::default()).await,
            Button::NextPuzzleOf(ref rule, ref theme) => {
                let rule = rule.as_deref().map(parse_word).transpose()?;
                self.deal_puzzle(PuzzleFilter { rule, theme: theme.as_deref().map(parse_word).transpose()? }).await
            }
            Button::PuzzleTap(shown, ref point) => self.play_puzzle(shown, point).await,
            Button::PuzzlePan(shown, _, ref corner) => self.redraw_puzzle(shown.puzzle, Some(corner)).await,
            Button::PuzzleClue(shown) => self.act_in_puzzle(shown, PuzzleAction::AskForClue).await,
            Button::PuzzleMove(shown) => self.act_in_puzzle(shown, PuzzleAction::AskForMove).await,
            Button::PuzzleAnswer(shown) => self.act_in_puzzle(shown, PuzzleAction::ShowAnswer).await,
            Button::PuzzleRetry(shown) => self.act_in_puzzle(shown, PuzzleAction::Retry).await,
            Button::AskGiveUp(key) => self.ask_give_up(key).await,
            Button::GiveUp(shown) => self.act_in_puzzle(shown, PuzzleAction::GiveUp).await,
            Button::KeepSolving(key) => self.redraw_puzzle(key, None).await,
            Button::Help => Ok(Reply::Private(self.help(self.server.rule(), Lesson::Five).await?)),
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
