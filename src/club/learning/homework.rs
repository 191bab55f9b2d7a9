//! Positions that are shared in a channel. One with a question is homework, and its teacher sees the pupils' answers.

use futures_util::future::BoxFuture;

use super::puzzles::PUZZLE_TIME;
use super::studies::{KEPT_STUDIES, NewStudy};
use super::study_edits::one_line;
use crate::club::{
    Club, ClubError, Cursor, HomeworkAct, Person, PlayerId, Proof, PupilsAnswer, Result, SeenHomework, Study, StudyId,
    TryResult, Venue,
};
use crate::coach::Win;
use crate::coach::judge::{self, Verdict};
use crate::game::record::Record;
use crate::game::{Millis, Move, Point, Position};

/// In characters.
pub const LONGEST_QUESTION: usize = 200;
pub const MOST_PUPILS: usize = 200;

/// To share the same position again sooner than this is a double press.
const SHARED_AGAIN_AFTER: Millis = 30_000;

/// Homework as one pupil has it.
pub struct HomeworkState {
    pub homework: Study,
    /// None before their first move.
    pub answer: Option<PupilsAnswer>,
    /// While their try is open: a right move, so that a pad can be placed over it. It is not to be shown.
    pub right_move: Option<Point>,
}

impl HomeworkState {
    pub fn position(&self) -> &Position {
        self.answer.as_ref().map_or(self.homework.record.main_line(), |answer| &answer.position)
    }

    pub fn result(&self) -> TryResult {
        self.answer.as_ref().map_or(TryResult::Open, |answer| answer.result)
    }

    /// The moves of this try, up to the pupil's last.
    fn moves_to_pupils_last(&self) -> &[Move] {
        let made = self.moves_made();
        &made[..made.len().saturating_sub(usize::from(made.len().is_multiple_of(2)))]
    }

    /// The pupil's moves in this try, and the replies.
    pub fn moves_made(&self) -> &[Move] {
        self.position().moves().get(self.homework.record.main_line().moves().len()..).unwrap_or_default()
    }

    /// What the teacher wrote on the pupil's last move.
    pub fn comment(&self) -> Option<&str> {
        let (record, moves) = (&self.homework.record, self.moves_to_pupils_last());
        let tree = record.tree();
        let step = |node, &next| tree.children(node).find(|&child| tree.last_move(child) == Some(next));
        tree.comment(moves.iter().try_fold(record.end(), step).filter(|_| !moves.is_empty())?)
    }

    /// Whether the pupil's last move is the one that left the teacher's line.
    pub fn has_just_left_line(&self) -> bool {
        let line = teachers_moves(&self.homework.record, self.homework.record.main_line()).unwrap_or_default();
        let Some((last, before)) = self.moves_to_pupils_last().split_last() else { return false };
        line.strip_prefix(before).and_then(<[_]>::first).is_some_and(|teachers| teachers != last)
    }

    pub fn seen(&self) -> SeenHomework {
        SeenHomework { study: self.homework.id, version: self.answer.as_ref().map_or(0, |answer| answer.version) }
    }
}

/// The rest of the teacher's first line from a position. None if the position is not on that line.
fn teachers_moves(record: &Record, position: &Position) -> Option<Vec<Move>> {
    let line = record.tree().moves_to(record.tree().end_of_line(record.end()));
    line.strip_prefix(position.moves()).map(Vec::from)
}

/// Where a position has more than one way to stop a threat, a teacher's line says which is meant.
fn find_proof(record: &Record) -> Option<Proof> {
    let position = record.main_line();
    let is_threatened =
        || position.after_pass().is_some_and(|passed| Win::find(&passed, Win::TO_SHOW).is_some_and(|win| win.by_fours));
    if Win::by_any_moves(position, None, Win::TO_SHOW).is_some() {
        Some(Proof::Win)
    } else {
        let is_defence =
            record.moves_in_variations() == 0 && is_threatened() && !judge::holding_moves(position).is_empty();
        is_defence.then_some(Proof::Defence)
    }
}

/// Judges the move that led to a position, and gives the reply to it. Where the solver can neither prove nor refute
/// the move, the teacher's line decides.
fn judge_move(homework: &Study, position: &Position) -> (TryResult, Option<Move>) {
    let rest = teachers_moves(&homework.record, position);
    let verdict = match (position.outcome(), homework.options.proof) {
        (Some(outcome), _) if outcome.winner().is_some() => return (TryResult::Solved, None),
        (None, Some(Proof::Win)) => Some(judge::attack(position)),
        (None, Some(Proof::Defence)) => Some(judge::defence(position)),
        _ => None,
    };
    match (verdict, rest.as_deref()) {
        (Some(Verdict::Wins { .. }), Some(&[reply, ..])) => (TryResult::Open, Some(reply)),
        (Some(Verdict::Wins { reply, .. }), _) => (TryResult::Open, Some(Move::Place(reply))),
        (Some(Verdict::Holds), _) => (TryResult::Solved, None),
        (Some(Verdict::Refuted(reply)), _) => (TryResult::Missed, Some(Move::Place(reply))),
        (_, Some(&[reply, _, ..])) => (TryResult::Open, Some(reply)),
        (_, Some(rest)) => (TryResult::Solved, rest.first().copied()),
        (_, None) if homework.record.moves_in_variations() == 0 => (TryResult::Unjudged, None),
        (_, None) => (TryResult::Missed, None),
    }
}

fn right_move(homework: &Study, position: &Position) -> Option<Point> {
    let teachers = teachers_moves(&homework.record, position).and_then(|rest| rest.first()?.point());
    match homework.options.proof {
        Some(Proof::Win) => judge::solution(position).first().copied().or(teachers),
        Some(Proof::Defence) => judge::holding_moves(position).first().copied(),
        None => teachers,
    }
}

impl Club {
    /// Keeps the position at the cursor for others to open. Homework also keeps the moves and notes that follow it.
    pub async fn share_study(&self, player: PlayerId, cursor: Cursor, question: &str, venue: &Venue) -> Result<Study> {
        let (own, position) = self.load_study(player, cursor).await?;
        // It is refused during a live game, which stops a player from asking others about its position.
        let (mut shared, _) = self.draft_study(player, NewStudy::of_position(position)).await?;
        (shared.is_shared, shared.name) = (true, one_line(question, LONGEST_QUESTION)?);
        if shared.name.is_some() {
            if shared.record.main_line().outcome().is_some() {
                return Err(ClubError::GAME_OVER);
            }
            self.check_may_name(player).await?;
            self.charge_engine(PUZZLE_TIME, player, venue)?;
            shared.record = own.record.seen_from(cursor.node);
            let record = shared.record.clone();
            shared.options.proof = self.engines.run_for(player, move |_, _| find_proof(&record)).await?;
        }
        let is_new =
            self.store.share_study(cursor.study, &shared, KEPT_STUDIES, self.now(), SHARED_AGAIN_AFTER).await?;
        if is_new { Ok(shared) } else { Err(ClubError::Repeated) }
    }

    pub async fn shared_study(&self, id: StudyId) -> Result<Study> {
        self.store.study(id).await?.filter(|study| study.is_shared).ok_or(ClubError::UnknownStudy)
    }

    /// The teacher gets every answer, and anyone else only their own.
    pub async fn answers_for(&self, reader: PlayerId, homework: &Study) -> Result<Vec<PupilsAnswer>> {
        let mut answers = self.store.answers(homework.id).await?;
        answers.retain(|answer| reader == homework.player || reader == answer.pupil.id);
        Ok(answers)
    }

    /// The homework with the teacher's moves and notes, for a pupil whose first try is over.
    pub async fn solution_of(&self, pupil: PlayerId, id: StudyId) -> Result<NewStudy> {
        let record = self.shared_study(id).await?.record;
        self.store
            .answer(id, pupil)
            .await?
            .filter(|answer| answer.first_result != TryResult::Open)
            .ok_or(ClubError::Stale)?;
        let (end, line) = (record.end(), teachers_moves(&record, record.main_line()).unwrap_or_default());
        Ok(NewStudy::at(record, end).following(line))
    }

    /// An act for an earlier version only shows the homework as it stands.
    pub fn act_in_homework<'a>(
        &'a self,
        pupil: &'a Person,
        seen: SeenHomework,
        act: HomeworkAct,
        venue: &'a Venue,
    ) -> BoxFuture<'a, Result<HomeworkState>> {
        Box::pin(async move {
            let homework = Some(self.shared_study(seen.study).await?).filter(|study| study.name.is_some());
            let (homework, answer) =
                (homework.ok_or(ClubError::UnknownStudy)?, self.store.answer(seen.study, pupil.id).await?);
            let mut state = HomeworkState { homework, answer, right_move: None };
            self.check_may_analyse(pupil.id, state.position()).await?;
            self.charge_engine(PUZZLE_TIME, pupil.id, venue)?;
            let changed = match (act, state.result()) {
                _ if seen != state.seen() => None,
                (HomeworkAct::Play(point), TryResult::Open) => Some(self.play_in_homework(pupil, &state, point).await?),
                (HomeworkAct::Retry, TryResult::Missed | TryResult::Unjudged) => {
                    state.answer.clone().map(|answer| PupilsAnswer {
                        position: state.homework.record.main_line().clone(),
                        result: TryResult::Open,
                        ..answer
                    })
                }
                _ => None,
            };
            if let Some(answer) = changed {
                self.store
                    .save_answer(seen.study, &PupilsAnswer { version: seen.version + 1, ..answer }, self.now())
                    .await?;
                state.answer = self.store.answer(seen.study, pupil.id).await?;
            }
            if state.result() == TryResult::Open {
                let (homework, position) = (state.homework.clone(), state.position().clone());
                state.right_move = self.engines.run_for(pupil.id, move |_, _| right_move(&homework, &position)).await?;
            }
            Ok(state)
        })
    }

    /// Makes a move, and the reply to it.
    async fn play_in_homework(&self, pupil: &Person, state: &HomeworkState, point: Point) -> Result<PupilsAnswer> {
        let (homework, mut position) = (state.homework.clone(), state.position().clone());
        position.play(Move::Place(point))?;
        if state.answer.is_none() && self.store.answers(homework.id).await?.len() >= MOST_PUPILS {
            return Err(ClubError::TooManyPupils);
        }
        let played = position.clone();
        let (result, reply) = self.engines.run_for(pupil.id, move |_, _| judge_move(&homework, &played)).await?;
        reply.map(|reply| position.play_analysed(reply)).transpose().map_err(ClubError::internal)?;
        // A teacher's reply can end the game, by a foul.
        let result = if result == TryResult::Open && position.outcome().is_some() { TryResult::Solved } else { result };
        let (first_move, first_result) =
            state.answer.as_ref().map_or((point, TryResult::Open), |old| (old.first_move, old.first_result));
        let first_result = if first_result == TryResult::Open { result } else { first_result };
        Ok(PupilsAnswer { pupil: pupil.clone(), first_move, first_result, position, result, version: 0 })
    }
}
