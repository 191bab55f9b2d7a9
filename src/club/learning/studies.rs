//! Analysis boards. Each is one person's tree of moves, and shows the engine's best lines at the node in view.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::explorer::Exploration;
use super::reviews::to_json;
use crate::club::{
    Club, ClubError, Cursor, GameId, Intent, Kept, PlayerId, Result, Source, StoredGame, Study, StudyId, StudyOptions,
    Venue,
};
use crate::coach::Win;
use crate::coach::analysis::{self, Analysis, USUAL_TIME};
use crate::coach::explorer::GameLine;
use crate::game::record::Record;
use crate::game::{Color, Millis, Move, NodeId, Position};

/// Of those without a name, a person keeps so many private boards, and so many that they have shared.
pub const KEPT_STUDIES: u32 = 30;

/// How long the engine looks for a proof that is asked for.
pub const PROOF_TIME: Duration = Duration::from_secs(5);

/// An analysis stands aside for live games for this long. After any wait it thinks less, down to `LEAST_TIME`.
const LONGEST_YIELD: Millis = 800;
const LEAST_TIME: Duration = Duration::from_millis(150);

/// What a study begins with.
pub struct NewStudy {
    record: Record,
    source: Option<GameId>,
    node: NodeId,
    goal: NodeId,
    options: StudyOptions,
    explored_player: Option<PlayerId>,
}

/// Set-up stones with moves after them are usually a problem and its solution.
fn is_problem(record: &Record) -> bool {
    record.is_set_up() && record.tree().move_count() > 0
}

impl NewStudy {
    /// Shown after so many moves of the main line, or at its last position that has a move to find. A problem is shown
    /// at its start, with the engine silent.
    pub fn after(record: Record, moves: Option<usize>) -> Self {
        if moves.is_none() && is_problem(&record) {
            return Self::keeping_secret(record, NodeId::ROOT);
        }
        let node = moves.map_or(record.last_open_node(), |moves| record.node_after(moves));
        Self::at(record, node)
    }

    pub fn at(record: Record, node: NodeId) -> Self {
        Self {
            goal: record.end_of_line(node),
            record,
            source: None,
            node,
            options: StudyOptions::default(),
            explored_player: None,
        }
    }

    /// Shown at a node, with the engine silent if that is the start of a problem.
    pub fn keeping_secret(record: Record, node: NodeId) -> Self {
        let has_solution_ahead = node == NodeId::ROOT && is_problem(&record);
        let new = Self::at(record, node);
        if has_solution_ahead { new.hiding_engine() } else { new }
    }

    /// Shown at the end of a position's moves.
    pub fn of_position(position: Position) -> Self {
        let record = Record::new(position);
        let end = record.end();
        Self::at(record, end)
    }

    /// With a position's stones set up, and no moves.
    pub fn of_stones(position: &Position) -> Result<Self> {
        let [black, white] = Color::BOTH.map(|color| Vec::from_iter(position.board().stones_of(color)));
        Ok(Self::of_position(Position::with_stones(
            position.rule(),
            position.size(),
            &black,
            &white,
            position.to_move(),
        )?))
    }

    /// For a game's record. One that was played here is no problem, also if it began with stones on the board.
    pub fn of_stored(stored: &StoredGame, record: Record, moves: Option<usize>) -> Self {
        let last = (!stored.is_import()).then(|| record.tree().moves_to(record.last_open_node()).len());
        Self::after(record, moves.or(last)).of_game(stored.id)
    }

    /// The engine says nothing in the position that is shown, until it is asked.
    pub fn hiding_engine(mut self) -> Self {
        self.options.hides_engine_at = Some(self.node);
        self
    }

    /// With its explorer open. `other` is the person for `Source::Other`.
    pub fn exploring(mut self, source: Source, other: Option<PlayerId>) -> Self {
        (self.options.explorer, self.explored_player) = (Some(source), other);
        self
    }

    /// For the record of this game.
    pub fn of_game(self, game: GameId) -> Self {
        Self { source: Some(game), ..self }
    }

    /// With this line from the node that is shown, as the one to follow.
    pub fn following(mut self, line: impl IntoIterator<Item = Move>) -> Self {
        let end = self.record.add_line(self.node, line).unwrap_or(self.node);
        Self { goal: self.record.end_of_line(end), ..self }
    }
}

/// A study with all that its message shows.
pub struct StudyState {
    pub study: Study,
    pub cursor: Cursor,
    pub position: Position,
    /// Or why the engine does not look at this position now. It has no lines while the explorer is open.
    pub analysis: Result<Analysis>,
    pub exploration: Option<Exploration>,
}

/// The engine's lines at a node, with what they were found for. Those that lack this are from an earlier release.
#[derive(Serialize, Deserialize)]
struct RememberedAnalysis {
    #[serde(flatten)]
    analysis: Analysis,
    position_and_lines: Option<(String, u8)>,
}

/// A message has room for the engine or for the explorer.
fn lines_in_message(study: &Study, cursor: Cursor) -> u8 {
    if study.options.explorer.is_some() { 0 } else { study.engine_lines_at(cursor.node) }
}

impl Club {
    /// Nothing is stored if the engine or the explorer is refused.
    pub async fn open_study(&self, player: PlayerId, new: NewStudy, venue: &Venue) -> Result<StudyState> {
        let (study, cursor) = self.draft_study(player, new).await?;
        let position = study.record.position_at(cursor.node);
        let exploration = self.explore(&study, &position, venue).await?;
        let (analysis, is_whole) =
            self.analyse(player, &position, lines_in_message(&study, cursor), USUAL_TIME, venue).await?;
        self.insert_study(&study, None).await?;
        if is_whole {
            self.remember_analysis(&study, cursor, &analysis).await;
        }
        Ok(StudyState { study, cursor, position, analysis: Ok(analysis), exploration })
    }

    /// Stores a new board, and analyses nothing.
    pub async fn begin_study(&self, player: PlayerId, new: NewStudy) -> Result<Cursor> {
        let (study, cursor) = self.draft_study(player, new).await?;
        self.insert_study(&study, None).await.map(|()| cursor)
    }

    /// Deletes a board, homework or a collection, once the person has been asked.
    pub async fn discard(&self, player: PlayerId, kept: Kept, was_asked: bool) -> Result<()> {
        if !was_asked {
            return Err(ClubError::MustAsk(Intent::Discard(kept, true).into()));
        }
        Ok(self.store.discard(player, kept).await?)
    }

    /// The person's study of a finished game, as they left it. It is begun if need be.
    pub async fn study_of_game(&self, player: PlayerId, stored: &StoredGame) -> Result<Study> {
        if stored.is_running() {
            return Err(ClubError::StillRunning);
        } else if let Some(id) = self.store.study_of_game(player, stored.id).await? {
            return self.own_study(player, id).await;
        }
        let new = NewStudy::of_stored(stored, self.record_of(stored, player).await?.record, None);
        let (study, _) = self.draft_study(player, new).await?;
        self.insert_study(&study, Some(stored.id)).await.map(|()| study)
    }

    pub async fn own_study(&self, player: PlayerId, id: StudyId) -> Result<Study> {
        let is_own = |study: &Study| study.player == player && !study.is_shared;
        self.store.study(id).await?.filter(is_own).ok_or(ClubError::UnknownStudy)
    }

    /// The game that a study was opened on, if it was played here and is still kept.
    pub async fn played_game(&self, study: &Study) -> Result<Option<StoredGame>> {
        let Some(id) = study.source else { return Ok(None) };
        Ok(self.store.game(id).await?.filter(|stored| !stored.is_import()))
    }

    /// For a page, which asks again with more time. Nothing is stored.
    pub async fn analyse_for(
        &self,
        player: PlayerId,
        position: &Position,
        lines: u8,
        time: Duration,
        venue: &Venue,
    ) -> Result<Analysis> {
        self.check_may_analyse(player, position).await?;
        Ok(self.analyse(player, position, lines, time, venue).await?.0)
    }

    /// Looks for a forced win for the mover. None says only that no proof was found in the time.
    pub async fn prove_for(&self, player: PlayerId, position: &Position, venue: &Venue) -> Result<Option<Win>> {
        self.check_may_analyse(player, position).await?;
        self.charge_engine(PROOF_TIME.as_millis() as Millis, player, venue)?;
        self.yield_to_live_games(self.now() + LONGEST_YIELD).await?;
        let position = position.clone();
        self.analysis_engines.run_for(player, move |_, _| Win::within(&position, PROOF_TIME)).await
    }

    /// The person's board where it opens.
    pub async fn reopen_study(&self, player: PlayerId, id: StudyId, venue: &Venue) -> Result<StudyState> {
        let study = self.own_study(player, id).await?;
        let cursor = Cursor::at(&study, study.first_node());
        Ok(self.study_state(study, cursor, venue).await)
    }

    /// The person's own study, and the position at the cursor.
    pub async fn load_study(&self, player: PlayerId, cursor: Cursor) -> Result<(Study, Position)> {
        let study = self.own_study(player, cursor.study).await?;
        let tree = study.record.tree();
        if cursor.edition != study.edition {
            return Err(ClubError::Stale);
        } else if !tree.contains(cursor.goal) || !tree.path_to(cursor.goal).contains(&cursor.node) {
            return Err(ClubError::UnknownStudy);
        }
        let position = study.record.position_at(cursor.node);
        Ok((study, position))
    }

    /// The board can be stepped through while the engine and the explorer may not help.
    pub async fn study_state(&self, study: Study, cursor: Cursor, venue: &Venue) -> StudyState {
        let (position, mut exploration) = (study.record.position_at(cursor.node), None);
        let analysis = async {
            self.check_may_analyse(study.player, &position).await?;
            exploration = self.explore(&study, &position, venue).await?;
            let lines = lines_in_message(&study, cursor);
            let report = self.store.analysis(cursor.study, cursor.node).await?;
            let remembered = report.and_then(|report| serde_json::from_str::<RememberedAnalysis>(&report).ok());
            let wanted = Some((GameLine::write(&position, None), lines));
            if let Some(remembered) = remembered.filter(|it| it.position_and_lines == wanted) {
                return Ok(remembered.analysis);
            }
            let (analysis, is_whole) = self.analyse(study.player, &position, lines, USUAL_TIME, venue).await?;
            if is_whole {
                self.remember_analysis(&study, cursor, &analysis).await;
            }
            Ok(analysis)
        };
        let analysis = analysis.await;
        StudyState { study, cursor, position, analysis, exploration }
    }

    /// A board that is not stored yet, and where it is shown. It is refused if it would help in a live game.
    pub(super) async fn draft_study(&self, player: PlayerId, new: NewStudy) -> Result<(Study, Cursor)> {
        let NewStudy { record, source, node, goal, options, explored_player } = new;
        self.check_game_is_not_live(player, &record.position_at(goal)).await?;
        self.check_may_analyse(player, &record.position_at(node)).await?;
        let study = Study {
            id: StudyId(self.new_id().0),
            player,
            is_shared: false,
            name: None,
            given: record.tree().move_count(),
            record,
            source,
            options,
            explored_player,
            can_undo: false,
            edition: 0,
            version: 0,
        };
        let cursor = Cursor { goal, ..Cursor::at(&study, node) };
        Ok((study, cursor))
    }

    /// `page` is the game whose page goes on with this study.
    async fn insert_study(&self, study: &Study, page: Option<GameId>) -> Result<()> {
        let mut tx = self.store.begin().await?;
        tx.insert_study(study, page, KEPT_STUDIES, self.now()).await?;
        Ok(tx.commit().await?)
    }

    /// Also tells whether it had most of its time.
    async fn analyse(
        &self,
        player: PlayerId,
        position: &Position,
        lines: u8,
        most: Duration,
        venue: &Venue,
    ) -> Result<(Analysis, bool)> {
        if lines == 0 || position.outcome().is_some() {
            return Ok((Analysis::default(), false));
        }
        let asked = Instant::now();
        self.charge_engine(most.as_millis() as Millis, player, venue)?;
        self.yield_to_live_games(self.now() + LONGEST_YIELD).await?;
        let position = position.clone();
        let search = self.analysis_engines.run_for(player, move |engine, stop| {
            let time = most.saturating_sub(asked.elapsed()).max(LEAST_TIME);
            (analysis::analyse(engine, &position, lines.into(), time, Some(stop)), time > most / 2)
        });
        search.await
    }

    /// If this fails, the position is only analysed again.
    async fn remember_analysis(&self, study: &Study, cursor: Cursor, analysis: &Analysis) {
        let position = GameLine::write(&study.record.position_at(cursor.node), None);
        let position_and_lines = Some((position, lines_in_message(study, cursor)));
        if let Ok(report) = to_json(&RememberedAnalysis { analysis: analysis.clone(), position_and_lines }) {
            self.store.save_analysis(cursor.study, cursor.node, &report).await.ok();
        }
    }
}
