//! `/analyse`, the ways to open an analysis board, and its buttons.

use serenity::async_trait;

use super::common::{Answer, AnyOption, CommandError, Reply, SlashCommand, explain_club, parse_word, records};
use crate::club::{ClubError, Cursor, GameId, NewStudy, ReviewState, StudyId, StudyState};
use crate::discord::api::button::{RecordNode, ReplayStep, ShownNode};
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::views::format::Layout;
use crate::discord::views::message::Message;
use crate::discord::views::{self, StudyControls};
use crate::game::{Move, NodeId};
use crate::notation::{FileFormat, parse_point, parse_points};
use crate::text::t;

pub struct AnalyseCommand;

#[async_trait]
impl SlashCommand for AnalyseCommand {
    fn name(&self) -> &'static str {
        "analyse"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        records::MOVES_FIRST
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let Some(given) = context.given_record(arguments).await? else {
            return match context.finished_game().await {
                Err(CommandError::NoGame(_)) => Err(CommandError::Said("refused-nothing-to-analyse")),
                table => context.analyse_game(table?.id, None).await,
            };
        };
        let language = context.language();
        let notes = [
            given.cut_note(language),
            language.losses(&given.reading),
            language.game_of_file(given.reading.number, given.reading.games),
        ];
        let board = context.new_study(NewStudy::after(given.reading.record, None)).await?;
        Ok(Reply::Private(board.with_notes(notes)))
    }
}

impl Context<'_> {
    pub(super) async fn open_study(&self, new: NewStudy) -> Answer {
        Ok(Reply::Private(self.new_study(new).await?))
    }

    async fn new_study(&self, new: NewStudy) -> Answer<Message> {
        let state = self.bot.club.studies().open(self.me(), new, &self.incoming.venue).await?;
        Ok(self.study_message(&state, self.step_controls()))
    }

    pub(super) async fn analyse_node(&self, at: RecordNode) -> Answer {
        let record = self.record_of(&self.visible_and_over(at.game).await?).await?;
        let node = Some(NodeId(at.node)).filter(|&node| record.tree().contains(node));
        self.open_study(NewStudy::at(record, node.ok_or(CommandError::UNKNOWN_INPUT)?)).await
    }

    /// As SGF, with the engine's lines from the position that is shown.
    pub(super) async fn save_study(&self, shown: ShownNode) -> Answer {
        let StudyState { mut study, cursor, analysis, .. } =
            self.bot.club.studies().show(self.me(), shown.into(), &self.incoming.venue).await?;
        self.language().add_analysis(&mut study.record, cursor.node, &analysis.unwrap_or_default());
        self.file_of(&study.record, FileFormat::Sgf)
    }

    /// After so many of its moves, or at its end.
    pub(super) async fn analyse_game(&self, id: GameId, moves: Option<u16>) -> Answer {
        let table = self.visible_and_over(id).await?;
        self.open_study(NewStudy::after(self.record_of(&table).await?, moves.map(usize::from))).await
    }

    /// Stepping forward from there follows the moment's forced line.
    pub(super) async fn analyse_moment(&self, step: ReplayStep) -> Answer {
        let table = self.visible_and_over(step.game).await?;
        let moments = match self.bot.club.reviews().get(table.id).await? {
            Some(ReviewState::Done(review)) => review.moments,
            _ => Vec::new(),
        };
        let moment = moments.into_iter().find(|moment| moment.moves == usize::from(step.moves));
        let moment = moment.ok_or(CommandError::UNKNOWN_INPUT)?;
        let game = table.game().position();
        let played = game.moves().get(moment.moves..moment.line_start()).unwrap_or_default().iter().copied();
        let line = played.chain(moment.line.iter().copied().map(Move::Place));
        let board =
            self.new_study(NewStudy::after(self.record_of(&table).await?, Some(moment.moves)).following(line)).await?;
        let note = (!moment.line.is_empty()).then(|| format!("-# {}", t!(self.language(), "analysis-follows-line")));
        Ok(Reply::Private(board.with_notes([note])))
    }

    pub(super) async fn open_shared(&self, id: StudyId) -> Answer {
        let state = self.bot.club.studies().open_shared(self.me(), id, &self.incoming.venue).await?;
        Ok(Reply::Private(self.study_message(&state, self.step_controls())))
    }

    pub(super) async fn show_study(&self, cursor: Cursor, controls: StudyControls) -> Answer {
        let state = self.bot.club.studies().show(self.me(), cursor, &self.incoming.venue).await?;
        Ok(Reply::Update(self.study_message(&state, controls)))
    }

    pub(super) async fn take_branch(&self, shown: ShownNode, child: &str) -> Answer {
        let (study, _) = self.bot.club.studies().load(self.me(), shown.into()).await?;
        let node = NodeId(parse_word(child)?);
        let cursor = Cursor { study: study.id, node, goal: study.record.end_of_line(node) };
        self.show_study(cursor, self.step_controls()).await
    }

    /// One point, or a whole line.
    pub(super) async fn try_move(&self, shown: ShownNode, typed: &str, controls: StudyControls) -> Answer {
        let line = parse_points(typed).ok().filter(|line| !line.is_empty());
        let line = line.map_or_else(|| parse_point(typed).map(|point| vec![point]), Ok)?;
        self.play_in_study(shown, &Vec::from_iter(line.into_iter().map(Move::Place)), controls).await
    }

    pub(super) async fn share_study(&self, shown: ShownNode) -> Answer {
        self.check_channel()?;
        let (id, position) = self.bot.club.studies().share(self.me(), shown.into()).await?;
        Ok(Reply::Public(views::shared_position(id, &position, &self.incoming.person, self.public_look())))
    }

    pub(super) fn step_controls(&self) -> StudyControls {
        StudyControls::Steps { has_pad: self.bot.options.layout != Layout::Simple }
    }

    async fn play_in_study(&self, shown: ShownNode, line: &[Move], controls: StudyControls) -> Answer {
        let studies = self.bot.club.studies();
        match studies.play(self.me(), shown.into(), line, &self.incoming.venue).await {
            Ok(state) => Ok(Reply::Update(self.study_message(&state, controls))),
            Err(error) => {
                let Some((point, foul)) = error.foul() else { return Err(error.into()) };
                let (_, position) = studies.load(self.me(), shown.into()).await?;
                Ok(Reply::Private(views::foul(&position, point, foul, self.private_look())))
            }
        }
    }

    fn study_message(&self, state: &StudyState, controls: StudyControls) -> Message {
        let explain = |error: &ClubError| explain_club(error, self.language(), self.me());
        views::study(state, state.analysis.as_ref().err().map(explain), controls, self.has_web(), self.private_look())
    }
}
