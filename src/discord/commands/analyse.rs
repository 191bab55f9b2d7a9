//! `/analyse`, the ways to open an analysis board, and its buttons.

use serenity::async_trait;

use super::common::{Answer, AnyOption, CommandError, CommandOption, Reply, SlashCommand, explain_club, parse_word};
use crate::club::{ClubError, Cursor, GameId, NewStudy, ReviewState, StudyId, StudyState};
use crate::discord::api::button::{ReplayStep, ShownNode};
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::views::format::Layout;
use crate::discord::views::message::Message;
use crate::discord::views::{self, StudyControls};
use crate::game::{Move, NodeId, Rule, Size};
use crate::notation::{self, Hints, parse_point, parse_points};

const MOVES: CommandOption<String> = CommandOption::optional("moves");
const RULE: CommandOption<Rule> = CommandOption::optional("rule");
const SIZE: CommandOption<Size> = CommandOption::optional("size");

pub struct AnalyseCommand;

#[async_trait]
impl SlashCommand for AnalyseCommand {
    fn name(&self) -> &'static str {
        "analyse"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&MOVES, &RULE, &SIZE]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let hints = Hints { rule: RULE.get(arguments)?, size: SIZE.get(arguments)?, ..Hints::default() };
        let game = match MOVES.get(arguments)? {
            Some(moves) => context.bot.parsers.run(move || notation::read_text(&moves, hints)).await??,
            None => match context.finished_game().await {
                Err(CommandError::NoGame(_)) => return Err(CommandError::Said("refused-nothing-to-analyse")),
                table => table?.game().position().clone(),
            },
        };
        context.open_study(NewStudy::of_game(&game, None)).await
    }
}

impl Context<'_> {
    pub(super) async fn open_study(&self, new: NewStudy) -> Answer {
        let state = self.bot.club.studies().open(self.me(), new, &self.incoming.venue).await?;
        Ok(Reply::Private(self.study_message(&state, self.step_controls())))
    }

    /// After so many of its moves, or at its end.
    pub(super) async fn analyse_game(&self, id: GameId, moves: Option<u16>) -> Answer {
        let table = self.visible_and_over(id).await?;
        self.open_study(NewStudy::of_game(table.game().position(), moves.map(usize::from))).await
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
        self.open_study(NewStudy::of_game(game, Some(moment.moves)).following(line)).await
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
        let cursor = Cursor { study: study.id, node, goal: study.tree.end_of_line(node) };
        self.show_study(cursor, self.step_controls()).await
    }

    pub(super) async fn follow_line(&self, shown: ShownNode, points: &str) -> Answer {
        let line: Vec<Move> = parse_points(points)?.into_iter().map(Move::Place).collect();
        self.play_in_study(shown, &line, self.step_controls()).await
    }

    pub(super) async fn try_move(&self, shown: ShownNode, point: &str, controls: StudyControls) -> Answer {
        self.play_in_study(shown, &[Move::Place(parse_point(point)?)], controls).await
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
        views::study(state, state.analysis.as_ref().err().map(explain), controls, self.private_look())
    }
}
