//! Which handler each button has.

use futures_util::future::BoxFuture;

use crate::club::{
    CourseIntent, ExerciseAct, GameId, HomeworkAct, Intent, PuzzleAct, RunAct, SeenGame, StudyAct, Target,
};
use crate::discord::api::incoming::Upload;
use crate::discord::api::{Input, MenuPage};
use crate::discord::commands::common::{Answer, Arguments, Button, Change, Context, Message, Reply, parse_word, views};
use crate::discord::delivery::Content;
use crate::discord::views::StudyControls;
use crate::discord::views::message::field_modal;
use crate::game::{NodeId, Point, Size};
use crate::notation::parse_point;
use crate::screens::{Field, Refusal, t};

impl Context<'_> {
    /// `value` is what a select has chosen.
    pub async fn press(&self, button: &Button, value: &str) -> Answer {
        match button.clone() {
            Button::Intent(intent) => match Field::of(&intent, self.language()) {
                Some(field) => Ok(Reply::Modal(field_modal(button, &t!(self.language(), "analysis-heading"), &field))),
                None => self.perform(intent).await,
            },
            Button::Tap(Target::Game(seen), point) => self.tap_to_confirm(seen, point).await,
            Button::Tap(Target::Study(cursor), point) => {
                self.act_in_study(cursor, &StudyAct::Play(point.to_string()), StudyControls::Pad(None)).await
            }
            Button::Tap(target, point) => self.perform(target.place(point)).await,
            Button::Pan(target, corner) => self.pan(target, corner).await,
            Button::Type(Target::Game(seen)) => {
                Ok(self.ask_for_point(button, self.game_to_move(seen).await?.game().position().size().center()))
            }
            Button::Type(_) | Button::TypeInMenu(_) => Ok(self.ask_for_point(button, Size::STANDARD.center())),
            Button::OnBoard(intent) => self.act_on_board(intent).await,
            Button::List | Button::Import => Err(Refusal::UNKNOWN_INPUT),
            Button::StudyBranch(cursor) => self.take_branch(cursor, value).await,
            Button::DropGhost(id) => Ok(self.show(&self.visible(id).await?, Change::Aside(None))),
            Button::Menu(id) => Ok(Reply::Private(self.menu(id, MenuPage::First).await?)),
            Button::InMenu(id, page) => Ok(Reply::Update(self.menu(id, page).await?)),
            Button::Save(id) => Ok(Reply::Private(views::save(&self.visible(id).await?, self.language()))),
            Button::OpenBoard(id) => self.open_board(id).await,
            Button::Bring(id) => self.bring(&self.bot.club.game(id).await?).await,
            Button::ResumePage(page) => self.resume_page(page).await,
            Button::TextBoard(id) => Ok(Reply::Private(views::text_board(&self.visible(id).await?, self.language()))),
            Button::Here(id) => self.confirm_arrival(id).await,
            Button::PostReplay(id) => Ok(self.post_replay(&self.visible(id).await?)),
            Button::Replay(id) => Ok(Reply::Private(self.step(id, None).await?)),
            Button::Step(at) => Ok(Reply::Update(self.step(at.game, Some(at.node)).await?)),
            Button::Branch(id) => Ok(Reply::Update(self.step(id, Some(NodeId(parse_word(value)?))).await?)),
            Button::OtherGame(id) => self.import_other_game(id, value).await,
            Button::PlayOn(step, against) => self.play_on(step, against, value).await,
            Button::HistoryOf(player, page) => Ok(Reply::Update(self.history(player, page).await?)),
            Button::Puzzle(key) => self.act_in_puzzles(PuzzleAct::Open(key).untold()).await,

            Button::AskBlock(id) => Ok(Reply::Update(self.ask("ask-block", "button-block", Button::Block(id)))),
            Button::Block(id) => self.block(id).await,
            Button::AskVoid(id) => self.ask_void(id).await,
            Button::Void(id) => self.void(id).await,
            Button::VoidAll(player, since, until) => self.void_all(player, since, until).await,
            Button::AskReport(id) => Ok(Reply::Private(self.ask("ask-report", "button-report", Button::Report(id)))),
            Button::Report(id) => self.report(id).await,
            Button::Reports(page) => self.reports(page).await,
            Button::Examine(id, page) => self.examine(id, page).await,
            Button::CloseReport(id) => self.close_report(id).await,
            Button::ExportServer(after, part) => self.export_server(after, part).await,
            Button::ExportOwn(after, part) => self.export_own(after, part).await,
            Button::Season(id, number, page) => self.season(id, Some(number), page).await,
            Button::EndLinks(id) => self.end_links(id).await,
            Button::Link(purpose) => self.give_own_link(purpose).await,
            Button::Organise(id, act) => self.organise(id, act).await,
            Button::Beside(page) => self.home_page(page).await,
            Button::NewTournament => self.create_usual_tournament().await,
            Button::PickFriend => self.play_from_home(Some(self.opponent_by_id(value)?)).await,
            Button::ServerPanel(page) => self.server_panel(page),
            Button::SetServer(page, option, flag) => self.set_on_server_panel(page, &option, flag, value).await,
            Button::Set(switch, on) => self.flip(switch, on).await,
            Button::SetLanguage => self.set_language(value).await,
            Button::SetTheme => self.set_theme(value).await,
            Button::HelpTopic => Ok(Reply::Update(self.help(parse_word(value)?))),
            Button::Lesson(rule, lesson) => self.lesson(&rule, &lesson),
            Button::AskForget => Ok(Reply::Private(self.ask("ask-forget", "button-forget", Button::Forget))),
            Button::Forget => self.forget().await,
            Button::Dismiss => Ok(Reply::Dismiss),
        }
    }

    pub fn perform(&self, intent: Intent) -> BoxFuture<'_, Answer> {
        Box::pin(async move {
            match intent {
                Intent::Game(intent) => self.act_by_button(intent).await,
                Intent::Hint(seen) => self.hint(seen).await,
                Intent::Rematch(id) => self.rematch(id).await,
                Intent::RematchInsteadOfSeek(id) => self.rematch_stranger(&self.bot.club.game(id).await?, true).await,
                Intent::NoRematch(id) => {
                    Ok(self.bot.club.call_off_rematch(id, self.me()).await.map(|()| Reply::Acknowledge)?)
                }
                Intent::NextGame(id, next) => self.next_game(id, next).await,
                Intent::SeekAgain(id) => self.seek_again(id).await,
                Intent::Export(id, format) => self.export(&self.visible(id).await?, format).await,
                Intent::Review(id) => self.review(&self.visible(id).await?).await,
                Intent::TryAgain(step) => self.try_again(step).await,
                Intent::Analyse(id) => self.analyse_game(id, None).await,
                Intent::AnalyseNode(at) => self.analyse_node(at).await,
                Intent::AnalyseMoment(step) => self.analyse_moment(step).await,
                Intent::AnalysePuzzle(key) => self.analyse_puzzle(key).await,
                Intent::OpenShared(id) => self.open_shared(id).await,
                Intent::Study(cursor, act) => self.act_in_study(cursor, &act, self.step_controls()).await,
                Intent::NewStudy => self.open_empty_study(&Arguments::default()).await,
                Intent::KeptList(page) => self.kept_list(page).await,
                Intent::OpenKept(kept) => self.open_kept(kept).await,
                Intent::Discard(kept, was_asked) => self.discard(kept, was_asked).await,
                Intent::Homework(seen, act) => self.act_in_homework(seen, act, None).await,
                Intent::Answers(id, page) => Ok(self.private_or_in_place(self.answers(id, page).await?)),
                Intent::Run(act) => self.act_in_run(act, None).await,
                Intent::Puzzles(intent) => self.act_in_puzzles(intent).await,
                Intent::Course(intent) => self.act_in_course(intent, None).await,
                Intent::Challenge(id, act) => self.act_in_challenge(id, act).await,
                Intent::Seek(id, act) => self.act_in_seek(id, act).await,
                Intent::Entry(id, act) => self.act_on_entry(id, act).await,
                Intent::Leaders(page) => Ok(Reply::Update(self.leaderboard(page).await?)),
                Intent::Home(act) => self.act_at_home(act).await,
                Intent::Standings(id, page) => self.standings(id, page).await,
            }
        })
    }

    async fn pan(&self, target: Target, corner: Option<Point>) -> Answer {
        match target {
            Target::Game(seen) => {
                Ok(self.show(&self.game_to_move(seen).await?, Change::Panned(corner.ok_or(Refusal::UNKNOWN_INPUT)?)))
            }
            Target::Puzzle(seen) => self.redraw_puzzle(seen.key, corner).await,
            Target::Exercise(seen) => self.act_in_course(CourseIntent::In(seen, ExerciseAct::Look), corner).await,
            Target::Study(cursor) => self.act_in_study(cursor, &StudyAct::Look, StudyControls::Pad(corner)).await,
            Target::Homework(seen) => self.act_in_homework(seen, HomeworkAct::Look, corner).await,
            Target::Run(_) => self.act_in_run(RunAct::Look, corner).await,
        }
    }

    /// Answers a modal.
    pub async fn submit(&self, button: &Button, text: &str, file: Option<&Upload>) -> Answer {
        let club = &self.bot.club;
        match button.clone() {
            Button::Type(Target::Game(seen)) => {
                Ok(self.same_board(self.type_turn(&club.game(seen.game).await?, seen, text).await?))
            }
            Button::TypeInMenu(id) => {
                let stored = club.game(id).await?;
                Ok(self.show(&self.type_turn(&stored, SeenGame::of(&stored), text).await?, Change::Aside(None)))
            }
            Button::Type(Target::Study(cursor)) => {
                self.perform(Intent::Study(cursor, StudyAct::Play(text.into()))).await
            }
            Button::Intent(intent) => self.perform(intent.with_text(text.into()).ok_or(Refusal::UNKNOWN_INPUT)?).await,
            Button::Import => self.import_given(text, file).await,
            Button::Type(target) => self.perform(target.place(parse_point(text)?)).await,
            _ => Err(Refusal::UNKNOWN_INPUT),
        }
    }

    /// Answers a button that the bot does not know, such as one of an earlier release, by drawing its message again.
    pub async fn redraw_pressed(&self) -> Answer {
        let (bot, source) = (self.bot, self.incoming.source.ok_or(Refusal::UNKNOWN_INPUT)?);
        let post = bot.posts.of_message(self.incoming.venue.channel, source.id).await?.ok_or(Refusal::UNKNOWN_INPUT)?;
        let message = match post.content {
            Content::Board { .. } => return Ok(self.same_board(bot.club.place(post.place).await?.0)),
            Content::Offer { number } => {
                let (stored, place) = bot.club.place(post.place).await?;
                let language = self.public_language_of(&place);
                match stored.game().offer().filter(|offer| offer.number == number) {
                    Some(offer) => views::offer(&stored, &place, offer, language),
                    None => views::closed_offer(&stored, language),
                }
            }
            Content::Challenge => self.challenge_message(&bot.club.challenge(post.place.challenge()).await?),
            Content::Seek { .. } => bot.seek_message(&bot.club.seek(post.place.seek()).await?).await?,
            Content::Tournament { .. } => {
                let tournament = bot.club.tournament(post.place.tournament()).await?;
                bot.tournament_message(&tournament, self.public_look().language).await?
            }
            _ => return Err(Refusal::UNKNOWN_INPUT),
        };
        Ok(Reply::Update(Message { is_v2: source.is_v2, ..message }))
    }

    /// The game whose board was pressed, if it was a board.
    pub fn pressed_board(&self) -> Option<GameId> {
        let Input::Press(Some(button), _) = &self.incoming.input else { return None };
        match *button {
            Button::Tap(Target::Game(seen), _)
            | Button::Pan(Target::Game(seen), _)
            | Button::Type(Target::Game(seen)) => Some(seen.game),
            Button::OnBoard(intent) => Some(intent.seen.game),
            Button::Menu(game) | Button::Here(game) | Button::OpenBoard(game) => Some(game),
            _ => None,
        }
    }
}
