//! Changing an analysis board: its moves, its notes, its stones and its name.

use crate::club::{
    ATTEMPTS, Club, ClubError, Cursor, Edit, MOST_STORED_BYTES, PlayerId, Result, Study, StudyOptions, stored_length,
};
use crate::game::record::Record;
use crate::game::{Color, Move, NodeId, Point, Position, Rule, is_unsafe};
use crate::notation::{Games, Hints};
use crate::store::History;

pub const MOST_ADDED_MOVES: usize = 2000;
pub const MOST_ENGINE_LINES: u8 = 5;

/// For each person, of boards and homework together.
pub const MOST_NAMED: i64 = 100;

/// In characters.
pub const LONGEST_NAME: usize = 60;
pub const LONGEST_COMMENT: usize = 1000;
pub const LONGEST_PASTE: usize = 2000;

/// A text as one line. None if it is blank.
pub(super) fn one_line(text: &str, longest: usize) -> Result<Option<String>> {
    let line = text.replace(is_unsafe, " ").trim().to_owned();
    check_length(&line, longest).map(|()| Some(line).filter(|line| !line.is_empty()))
}

fn check_length(text: &str, longest: usize) -> Result<()> {
    if text.chars().count() > longest { Err(ClubError::LongText(longest)) } else { Ok(()) }
}

/// The position with one point changed, or with another rule or side to move.
fn set_up(old: &Position, rule: Rule, to_move: Color, change: Option<(Point, Option<Color>)>) -> Result<Record> {
    let stones = |color| {
        let kept = old.board().stones_of(color).filter(|&stone| change.is_none_or(|(point, _)| point != stone));
        Vec::from_iter(kept.chain(change.filter(|&(_, stone)| stone == Some(color)).map(|(point, _)| point)))
    };
    Ok(Record::new(Position::with_stones(rule, old.size(), &stones(Color::Black), &stones(Color::White), to_move)?))
}

impl Study {
    /// Gives the node to show afterwards. `before` is what an undo brings back.
    fn edit(&mut self, node: NodeId, edit: &Edit, before: Option<(Record, NodeId)>) -> Result<NodeId> {
        let start = self.record.main_line().after(0);
        let (record, node) = match *edit {
            Edit::Engine(lines) => {
                self.options =
                    StudyOptions { engine_lines: lines.min(MOST_ENGINE_LINES), hides_engine_at: None, ..self.options };
                return Ok(node);
            }
            Edit::ShowEngine => {
                let engine_lines = Some(self.options.engine_lines).filter(|&lines| lines > 0);
                let usual = StudyOptions::default();
                self.options = StudyOptions { engine_lines: engine_lines.unwrap_or(usual.engine_lines), ..usual };
                return Ok(node);
            }
            Edit::Explore(source) => {
                self.options.explorer = source;
                return Ok(node);
            }
            Edit::Name(ref name) => {
                self.name = one_line(name, LONGEST_NAME)?;
                return Ok(node);
            }
            Edit::Comment(ref text) => {
                // A longer one from a file may stay as long as it is.
                check_length(
                    text,
                    self.record.tree().comment(node).map_or(0, |old| old.chars().count()).max(LONGEST_COMMENT),
                )?;
                self.record.replace_comment(node, text);
                return Ok(node);
            }
            Edit::Mark(point, ref text) => {
                self.record.set_mark(node, point, text);
                return Ok(node);
            }
            Edit::Promote(seen) | Edit::Delete(seen) | Edit::Undo(seen) if seen != self.version => {
                return Err(ClubError::Stale);
            }
            Edit::Promote(_) => {
                let mut record = self.record.clone();
                let node = record.promote(node, self.source.is_some());
                (record, node)
            }
            Edit::Delete(_) if self.is_move_of_game(node) => return Err(ClubError::Stale),
            Edit::Delete(_) => {
                let mut record = self.record.clone();
                let node = record.delete(node);
                (record, node)
            }
            Edit::Undo(_) => before.ok_or(ClubError::Stale)?,
            _ if !self.can_be_set_up() => return Err(ClubError::Stale),
            Edit::Paste(ref text) => {
                check_length(text, LONGEST_PASTE)?;
                let record = Games::in_text(text, Hints::default().with_rule(start.rule()))?.chosen()?.record;
                let node = if record.is_set_up() { NodeId::ROOT } else { record.last_open_node() };
                (record, node)
            }
            Edit::Put(point, stone) => {
                return self.restart(set_up(&start, start.rule(), start.to_move(), Some((point, stone)))?);
            }
            Edit::ToMove(color) => return self.restart(set_up(&start, start.rule(), color, None)?),
            Edit::Rule(rule) => return self.restart(set_up(&start, rule, start.to_move(), None)?),
        };
        self.record = record;
        self.options.hides_engine_at = None;
        self.edition += 1;
        Ok(node)
    }

    /// Takes another position as its start, and keeps the notes on the old one. The edition stays, since the only node
    /// does, and so quick taps all count.
    fn restart(&mut self, mut record: Record) -> Result<NodeId> {
        let old = self.record.tree();
        record.add_comment(NodeId::ROOT, old.comment(NodeId::ROOT).unwrap_or_default());
        old.marks(NodeId::ROOT).for_each(|(point, text)| record.set_mark(NodeId::ROOT, point, text));
        self.record = record;
        Ok(NodeId::ROOT)
    }
}

impl Club {
    /// Adds a line at the cursor, unless it is there. Gives the cursor of its first move, and analyses nothing.
    pub async fn add_line_to_study(&self, player: PlayerId, cursor: Cursor, line: &[Move]) -> Result<(Study, Cursor)> {
        let add = |study: &mut Study| {
            let record = &mut study.record;
            let end = record.add_line(cursor.node, line.iter().copied())?;
            let node = record.add_line(cursor.node, line.iter().copied().take(1))?;
            if record.tree().move_count() > study.given + MOST_ADDED_MOVES {
                return Err(ClubError::StudyFull);
            }
            let stays_on_line = record.tree().path_to(cursor.goal).contains(&end);
            Ok((node, if stays_on_line { cursor.goal } else { end }))
        };
        self.change_study(player, cursor, false, add).await
    }

    pub async fn edit_study(&self, player: PlayerId, cursor: Cursor, edit: &Edit) -> Result<(Study, Cursor)> {
        let is_undo = matches!(edit, Edit::Undo(_));
        let before = if is_undo { self.store.record_before(cursor.study).await? } else { None };
        let change = |study: &mut Study| {
            let node = study.edit(cursor.node, edit, before.clone())?;
            Ok((node, if study.edition == cursor.edition { cursor.goal } else { node }))
        };
        self.change_study(player, cursor, is_undo, change).await
    }

    pub(super) async fn check_may_name(&self, player: PlayerId) -> Result<()> {
        if self.store.count_named_studies(player).await? < MOST_NAMED { Ok(()) } else { Err(ClubError::TooManyNamed) }
    }

    /// `change` gives the node to show, and a node of the line to follow.
    async fn change_study(
        &self,
        player: PlayerId,
        cursor: Cursor,
        is_undo: bool,
        change: impl Fn(&mut Study) -> Result<(NodeId, NodeId)>,
    ) -> Result<(Study, Cursor)> {
        for _ in 0..ATTEMPTS {
            let (old, _) = self.load_study(player, cursor).await?;
            let mut study = old.clone();
            let (node, towards) = change(&mut study)?;
            // A board that began with no moves, or explores an opening, has no game to stay apart from.
            let explores_opening = study.options.explorer.is_some() && study.record.info.result.is_none();
            if study.source.is_none() && (study.given == 0 || explores_opening) {
                study.record.extend_main_line();
            }
            let history = match study.record == old.record {
                _ if is_undo => History::LosesLast,
                true => History::Stays,
                false if stored_length(&study.record) > 2 * MOST_STORED_BYTES => return Err(ClubError::StudyTooLarge),
                false => History::Gains(&old.record, cursor.node),
            };
            if study.name.is_some() && old.name.is_none() {
                self.check_may_name(player).await?;
            }
            let is_same = matches!(history, History::Stays)
                && (&study.name, study.options, study.edition) == (&old.name, old.options, old.edition);
            if is_same || self.store.save_study(&mut study, history, self.now()).await? {
                let cursor = Cursor { node, ..Cursor::at(&study, towards) };
                return Ok((study, cursor));
            }
        }
        Err(ClubError::Stale)
    }
}
