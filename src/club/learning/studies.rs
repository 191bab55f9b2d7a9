//! Analysis boards. Each is one person's tree of moves, and shows the engine's best lines at the node in view.

use std::time::{Duration, Instant};

use super::reviews::to_json;
use crate::club::{ATTEMPTS, Club, ClubError, Cursor, GameId, PlayerId, Result, StoredGame, Study, StudyId, Venue};
use crate::coach::analysis::{self, Analysis, USUAL_LINES, USUAL_TIME};
use crate::game::record::Record;
use crate::game::{Millis, Move, NodeId, Position};

/// For each person: so many private boards, and so many that they have shared.
const KEPT_STUDIES: u32 = 30;
pub const MOST_ADDED_MOVES: usize = 2000;

/// To share the same position again sooner than this is a double press.
const SHARED_AGAIN_AFTER: Millis = 30_000;

/// An analysis stands aside for live games for this long. After any wait it thinks less, down to `LEAST_TIME`.
const LONGEST_YIELD: Millis = 800;
const LEAST_TIME: Duration = Duration::from_millis(150);

/// What a study begins with.
pub struct NewStudy {
    record: Record,
    source: Option<GameId>,
    node: NodeId,
    goal: NodeId,
}

impl NewStudy {
    /// Shown after so many moves of the main line, or at its last position that has a move to find.
    pub fn after(record: Record, moves: Option<usize>) -> Self {
        let node = moves.map_or(record.last_open_node(), |moves| record.node_after(moves));
        Self::at(record, node)
    }

    pub fn at(record: Record, node: NodeId) -> Self {
        Self { goal: record.end_of_line(node), record, source: None, node }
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
    /// Or why the engine does not look at this position now.
    pub analysis: Result<Analysis>,
}

impl Club {
    pub async fn open_study(&self, player: PlayerId, new: NewStudy, venue: &Venue) -> Result<StudyState> {
        let position = self.check_may_open_study(player, &new).await?;
        let (analysis, is_whole) = self.analyse(player, &position, USUAL_TIME, venue).await?;
        let (node, goal) = (new.node, new.goal);
        let study = self.insert_study(player, new, None).await?;
        let cursor = Cursor { study: study.id, node, goal };
        if is_whole {
            self.remember_analysis(cursor, &analysis).await;
        }
        Ok(StudyState { study, cursor, position, analysis: Ok(analysis) })
    }

    /// The person's study of a finished game, as they left it. It is begun if need be.
    pub async fn study_of_game(&self, player: PlayerId, stored: &StoredGame) -> Result<Study> {
        if stored.is_running() {
            return Err(ClubError::StillRunning);
        } else if let Some(id) = self.store.study_of_game(player, stored.id).await? {
            return self.own_study(player, id).await;
        }
        let new = NewStudy::after(self.record_of(stored, player).await?.record, None);
        self.check_may_open_study(player, &new).await?;
        self.insert_study(player, new.of_game(stored.id), Some(stored.id)).await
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
        time: Duration,
        venue: &Venue,
    ) -> Result<Analysis> {
        self.check_may_analyse(player, position).await?;
        Ok(self.analyse(player, position, time, venue).await?.0)
    }

    /// A board of the person's own, at a position that someone has shared.
    pub async fn open_shared_study(&self, player: PlayerId, id: StudyId, venue: &Venue) -> Result<StudyState> {
        let shared = self.store.study(id).await?.filter(|study| study.is_shared).ok_or(ClubError::UnknownStudy)?;
        let end = shared.record.end();
        self.open_study(player, NewStudy::at(shared.record, end), venue).await
    }

    pub async fn show_study(&self, player: PlayerId, cursor: Cursor, venue: &Venue) -> Result<StudyState> {
        let (study, position) = self.load_study(player, cursor).await?;
        self.study_state(study, cursor, position, venue).await
    }

    /// Adds a line at the cursor, unless it is there, and shows its first move.
    pub async fn play_in_study(
        &self,
        player: PlayerId,
        cursor: Cursor,
        line: &[Move],
        venue: &Venue,
    ) -> Result<StudyState> {
        let (study, cursor) = self.add_line_to_study(player, cursor, line).await?;
        let position = study.record.position_at(cursor.node);
        self.study_state(study, cursor, position, venue).await
    }

    /// Adds a line at the cursor, unless it is there. Gives the cursor of its first move, and analyses nothing.
    pub async fn add_line_to_study(&self, player: PlayerId, cursor: Cursor, line: &[Move]) -> Result<(Study, Cursor)> {
        for _ in 0..ATTEMPTS {
            let (mut study, _) = self.load_study(player, cursor).await?;
            let record = &mut study.record;
            let known_moves = record.tree().move_count();
            let end = record.add_line(cursor.node, line.iter().copied())?;
            let node = record.add_line(cursor.node, line.iter().copied().take(1))?;
            let stays_on_line = record.tree().path_to(cursor.goal).contains(&end);
            let goal = if stays_on_line { cursor.goal } else { record.end_of_line(end) };
            let moves = record.tree().move_count();
            if moves > study.given + MOST_ADDED_MOVES {
                return Err(ClubError::StudyFull);
            } else if moves == known_moves || self.store.save_study(&study, self.now()).await? {
                return Ok((study, Cursor { node, goal, ..cursor }));
            }
        }
        Err(ClubError::Stale)
    }

    /// Keeps the line up to the cursor for others to open, and gives its id and its position.
    pub async fn share_study(&self, player: PlayerId, cursor: Cursor) -> Result<(StudyId, Position)> {
        let (_, position) = self.load_study(player, cursor).await?;
        // Stops a player from asking others about the position of a live game.
        self.check_may_analyse(player, &position).await?;
        let shared = self.new_study(player, true, Record::new(position.clone()), None);
        if !self.store.share_study(cursor.study, &shared, KEPT_STUDIES, self.now(), SHARED_AGAIN_AFTER).await? {
            return Err(ClubError::Repeated);
        }
        Ok((shared.id, position))
    }

    /// The person's own study, and the position at the cursor.
    pub async fn load_study(&self, player: PlayerId, cursor: Cursor) -> Result<(Study, Position)> {
        let study = self.own_study(player, cursor.study).await?;
        let tree = study.record.tree();
        if !tree.contains(cursor.goal) || !tree.path_to(cursor.goal).contains(&cursor.node) {
            return Err(ClubError::UnknownStudy);
        }
        let position = study.record.position_at(cursor.node);
        Ok((study, position))
    }

    /// Gives the position that it would show.
    async fn check_may_open_study(&self, player: PlayerId, new: &NewStudy) -> Result<Position> {
        let position = new.record.position_at(new.node);
        self.check_game_is_not_live(player, &new.record.position_at(new.goal)).await?;
        self.check_may_analyse(player, &position).await?;
        Ok(position)
    }

    fn new_study(&self, player: PlayerId, is_shared: bool, record: Record, source: Option<GameId>) -> Study {
        let id = StudyId(self.new_id().0);
        Study { id, player, is_shared, given: record.tree().move_count(), record, source, version: 0 }
    }

    /// `page` is the game whose page goes on with this study.
    async fn insert_study(&self, player: PlayerId, new: NewStudy, page: Option<GameId>) -> Result<Study> {
        let study = self.new_study(player, false, new.record, new.source);
        let mut tx = self.store.begin().await?;
        tx.insert_study(&study, page, KEPT_STUDIES, self.now()).await?;
        tx.commit().await?;
        Ok(study)
    }

    /// The board can be stepped through while the engine may not help.
    async fn study_state(&self, study: Study, cursor: Cursor, position: Position, venue: &Venue) -> Result<StudyState> {
        let analysis = async {
            self.check_may_analyse(study.player, &position).await?;
            if let Some(report) = self.store.analysis(cursor.study, cursor.node).await? {
                return serde_json::from_str(&report).map_err(ClubError::internal);
            }
            let (analysis, is_whole) = self.analyse(study.player, &position, USUAL_TIME, venue).await?;
            if is_whole {
                self.remember_analysis(cursor, &analysis).await;
            }
            Ok(analysis)
        };
        let analysis = analysis.await;
        Ok(StudyState { study, cursor, position, analysis })
    }

    /// Also tells whether it had most of its time.
    async fn analyse(
        &self,
        player: PlayerId,
        position: &Position,
        most: Duration,
        venue: &Venue,
    ) -> Result<(Analysis, bool)> {
        if position.outcome().is_some() {
            return Ok((Analysis::default(), false));
        }
        let asked = Instant::now();
        self.charge_engine(most.as_millis() as Millis, player, venue)?;
        self.yield_to_live_games(self.now() + LONGEST_YIELD).await?;
        let position = position.clone();
        let search = self.analysis_engines.run_for(player, move |engine, stop| {
            let time = most.saturating_sub(asked.elapsed()).max(LEAST_TIME);
            (analysis::analyse(engine, &position, USUAL_LINES, time, Some(stop)), time > most / 2)
        });
        search.await
    }

    /// If this fails, the position is only analysed again.
    async fn remember_analysis(&self, cursor: Cursor, analysis: &Analysis) {
        if let Ok(report) = to_json(analysis) {
            self.store.save_analysis(cursor.study, cursor.node, &report).await.ok();
        }
    }
}
