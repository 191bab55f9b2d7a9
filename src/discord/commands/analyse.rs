//! `/analyse`, the ways to open an analysis board, and its buttons.

use super::common::{Answer, Arguments, Command, Context, Message, Reply, parse_word, records, views};
use crate::club::{
    ClubError, Cursor, GameId, GameMove, GameNode, Intent, NewStudy, ReviewState, StudyAct, StudyId, StudyState,
    usual_source,
};
use crate::discord::views::{Layout, StudyControls};
use crate::game::{Move, NodeId};
use crate::notation::Format;
use crate::screens::export::Export;
use crate::screens::{Refusal, study, t};

pub const COMMAND: Command =
    Command::new("analyse", records::MOVES_FIRST, |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let Some(given) = context.given_record(arguments).await? else {
        return match records::names_board(arguments) {
            true => context.open_empty_study(arguments).await,
            false => analyse_last_game(context).await,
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

async fn analyse_last_game(context: &Context<'_>) -> Answer {
    let stored = match context.finished_game().await {
        Err(Refusal::NoGame(_)) => return context.open_empty_study(&Arguments::default()).await,
        stored => stored?,
    };
    match context.ask_if_import_is_meant(&stored, |stored| Intent::Analyse(stored.id).into()).await? {
        Some(question) => Ok(question),
        None => context.analyse_game(stored.id, None).await,
    }
}

impl Context<'_> {
    pub(super) async fn open_study(&self, new: NewStudy) -> Answer {
        Ok(Reply::Private(self.new_study(new).await?))
    }

    pub(super) async fn open_empty_study(&self, arguments: &Arguments) -> Answer {
        self.open_study(NewStudy::of_position(self.empty_board(arguments)?)).await
    }

    pub(super) async fn reopen_study(&self, id: StudyId) -> Answer<Message> {
        let state = self.bot.club.reopen_study(self.me(), id, &self.incoming.venue).await?;
        Ok(self.study_message(&state, self.step_controls()))
    }

    pub(super) async fn new_study(&self, new: NewStudy) -> Answer<Message> {
        let state = self.bot.club.open_study(self.me(), new, &self.incoming.venue).await?;
        Ok(self.study_message(&state, self.step_controls()))
    }

    pub(super) async fn analyse_node(&self, at: GameNode) -> Answer {
        let record = self.record_of(&self.visible_and_over(at.game).await?).await?;
        let node = Some(at.node).filter(|&node| record.tree().contains(node));
        self.open_study(NewStudy::keeping_secret(record, node.ok_or(Refusal::UNKNOWN_INPUT)?).of_game(at.game)).await
    }

    /// After so many of its moves, or at its end.
    pub(super) async fn analyse_game(&self, id: GameId, moves: Option<usize>) -> Answer {
        let stored = self.visible_and_over(id).await?;
        self.open_study(NewStudy::of_stored(&stored, self.record_of(&stored).await?, moves)).await
    }

    /// Stepping forward from there follows the moment's forced line.
    pub(super) async fn analyse_moment(&self, step: GameMove) -> Answer {
        let stored = self.visible_and_over(step.game).await?;
        let moments = match self.bot.club.review(stored.id).await? {
            Some(ReviewState::Done(review)) => review.moments,
            _ => Vec::new(),
        };
        // The review may have been made again since the button was posted.
        let Some(moment) = moments.into_iter().find(|moment| moment.moves == step.moves) else {
            return self.analyse_game(step.game, Some(step.moves)).await;
        };
        let game = stored.game().position();
        let played = game.moves().get(moment.moves..moment.line_start()).unwrap_or_default().iter().copied();
        let line = played.chain(moment.line.iter().copied().map(Move::Place));
        let new = NewStudy::after(self.record_of(&stored).await?, Some(moment.moves)).of_game(stored.id);
        let board = self.new_study(new.following(line)).await?;
        let note = (!moment.line.is_empty()).then(|| format!("-# {}", t!(self.language(), "analysis-follows-line")));
        Ok(Reply::Private(board.with_notes([note])))
    }

    pub(super) async fn take_branch(&self, cursor: Cursor, child: &str) -> Answer {
        let study = self.bot.club.own_study(self.me(), cursor.study).await?;
        let cursor = Cursor { edition: cursor.edition, ..Cursor::at(&study, NodeId(parse_word(child)?)) };
        self.act_in_study(cursor, &StudyAct::Look, self.step_controls()).await
    }

    /// An intent that needs a text has been given it.
    pub(super) async fn act_in_study(&self, cursor: Cursor, act: &StudyAct, controls: StudyControls) -> Answer {
        let club = &self.bot.club;
        let acted = match Box::pin(self.try_in_study(cursor, act, controls)).await {
            Err(Refusal::Club(error)) => error,
            acted => return acted,
        };
        if let Some((point, foul)) = acted.foul() {
            let (_, position) = club.load_study(self.me(), cursor).await?;
            Ok(Reply::note(views::foul(&position, point, foul, self.private_look())))
        } else if let ClubError::Stale = acted {
            let note = format!("-# {}", t!(self.language(), "analysis-changed"));
            Ok(Reply::Update(self.reopen_study(cursor.study).await?.prefaced(&note)))
        } else {
            Err(acted.into())
        }
    }

    async fn try_in_study(&self, cursor: Cursor, act: &StudyAct, controls: StudyControls) -> Answer {
        let (club, me, venue) = (&self.bot.club, self.me(), &self.incoming.venue);
        let (study, cursor) = match act {
            StudyAct::Look => (club.load_study(me, cursor).await?.0, cursor),
            StudyAct::Play(typed) => club.add_line_to_study(me, cursor, &study::read_line(typed)?).await?,
            StudyAct::Edit(edit) => club.edit_study(me, cursor, edit).await?,
            StudyAct::OpenGame(key) => {
                return self.open_study(club.explored_game(me, cursor, *key, venue).await?).await;
            }
            StudyAct::Share(question) => return self.share(cursor, question).await,
            StudyAct::Save(format) => return self.save_study(cursor, *format).await,
            StudyAct::SetUpFromHere | StudyAct::Think(_) => return Err(Refusal::UNKNOWN_INPUT),
        };
        Ok(Reply::Update(self.study_message(&club.study_state(study, cursor, venue).await, controls)))
    }

    /// With the engine's lines from the position that is shown.
    async fn save_study(&self, cursor: Cursor, format: Format) -> Answer {
        let (study, _) = self.bot.club.load_study(self.me(), cursor).await?;
        let StudyState { study, analysis, .. } = self.bot.club.study_state(study, cursor, &self.incoming.venue).await;
        let played = self.bot.club.played_game(&study).await?;
        let analysis = analysis.as_ref().ok().map(|analysis| (cursor.node, analysis));
        self.file_of(Export { record: study.record, played: played.as_ref(), review: None, analysis }, format)
    }

    pub(super) fn step_controls(&self) -> StudyControls {
        StudyControls::Steps { has_pad: self.bot.options.layout != Layout::Simple }
    }

    fn study_message(&self, state: &StudyState, controls: StudyControls) -> Message {
        let analysis = state.analysis.as_ref().cloned().unwrap_or_default();
        let withheld = state.analysis.as_ref().err().map(|error| self.reader().explain(error));
        let screen = study::screen(&state.study, state.cursor, &analysis, withheld, self.language());
        views::study(state, &screen, controls, usual_source(&self.incoming.venue), self.has_web(), self.private_look())
    }
}
