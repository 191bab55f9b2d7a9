//! A record file on the screen: which of its lines is followed, and what is said of each position.

use crate::game::{Color, NodeId, is_unsafe};
use crate::notation::{Reading, Record};
use crate::screens::{Language, t};
use crate::tcp::View;

/// So that they fit the panel.
const LONGEST_COMMENT: usize = 160;
const SHOWN_BRANCHES: usize = 8;

pub struct OpenRecord {
    reading: Reading,
    /// The last node of the line that is followed.
    end: NodeId,
}

impl OpenRecord {
    pub fn new(reading: Reading) -> Self {
        Self { end: reading.record.end(), reading }
    }

    pub fn record(&self) -> &Record {
        &self.reading.record
    }

    /// Of the line that is followed.
    pub fn view(&self) -> View {
        View::of_record(self.record().position_at(self.end)).with_info(&self.record().info)
    }

    /// After so many moves, follows the next of the ways on.
    pub fn follow_next_branch(&mut self, moves: usize) {
        let ways = self.ways_on(moves);
        let next = ways.iter().cycle().nth(self.followed(&ways, moves) + 1);
        self.end = next.map_or(self.end, |&next| self.record().end_of_line(next));
    }

    /// What there is to say after so many moves.
    pub fn lines(&self, moves: usize, language: Language) -> Vec<String> {
        let Reading { record, number, games, .. } = &self.reading;
        let node = self.node_after(moves);
        let is_at_end = node == record.end();
        let name = |color: Color| record.info.name(color).map_or_else(|| language.word("color", color), String::from);
        let recorded = record.info.result.filter(|_| is_at_end && record.main_line().outcome().is_none());
        let lines = [
            language.result(None, recorded, name),
            language.game_of_file(*number, *games).filter(|_| is_at_end),
            language.losses(&self.reading).filter(|_| is_at_end),
            (record.fork_of(node) != node).then(|| t!(language, "analysis-variation")),
            self.branches(moves, language),
            record.tree().comment(node).map(shortened),
        ];
        lines.into_iter().flatten().map(|line| line.replace(is_unsafe, " ")).collect()
    }

    fn node_after(&self, moves: usize) -> NodeId {
        self.record().tree().path_to(self.end).get(moves).copied().unwrap_or(self.end)
    }

    /// The next node of each. At the game's end, the first is that end itself.
    fn ways_on(&self, moves: usize) -> Vec<NodeId> {
        let node = self.node_after(moves);
        let branches = self.record().branches(node);
        let stop = (node == self.record().end() && !branches.is_empty()).then_some(node);
        stop.into_iter().chain(branches).collect()
    }

    fn followed(&self, ways: &[NodeId], moves: usize) -> usize {
        let next = self.node_after(moves + 1);
        ways.iter().position(|&way| way == next).unwrap_or(0)
    }

    /// "Next (b): H9 [I9] G7"
    fn branches(&self, moves: usize, language: Language) -> Option<String> {
        let ways = self.ways_on(moves);
        let followed = self.followed(&ways, moves);
        let label = |(index, &way): (usize, &NodeId)| {
            let next = self.record().tree().last_move(way).filter(|_| way != self.node_after(moves));
            let label = next.map_or("–".into(), |next| language.move_label(next));
            if index == followed { format!("[{label}]") } else { label }
        };
        let page = ways.iter().enumerate().skip(followed / SHOWN_BRANCHES * SHOWN_BRANCHES).take(SHOWN_BRANCHES);
        let more = (ways.len() > SHOWN_BRANCHES).then(|| "…".into());
        let labels: Vec<String> = page.map(label).chain(more).collect();
        (!ways.is_empty()).then(|| t!(language, "term-branches", points = labels.join(" ")))
    }
}

fn shortened(comment: &str) -> String {
    comment.char_indices().nth(LONGEST_COMMENT).map_or(comment.into(), |(end, _)| format!("{}…", &comment[..end]))
}
