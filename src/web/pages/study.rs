//! An analysis board: moving in its tree, and the engine that thinks beside it.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

use super::move_tree::nodes_near;
use super::visitor::{Answer, NOT_HERE, Next, Visitor};
use crate::club::{Cursor, Intent, Study, StudyAct, Target};
use crate::coach::analysis::Analysis;
use crate::coach::review::Moment;
use crate::game::{Move, NodeId, Position};
use crate::notation::{Format, Record};
use crate::screens::export::Export;
use crate::screens::{Line, LineKind, Text, study, t};
use crate::web::protocol::{Button, Kind, Response, Screen, StudyPanel, to_json};

/// A position that is only stepped through costs none of the engine's time.
const BEFORE_THINKING: Duration = Duration::from_millis(150);

/// The engine searches once for each of these, and its lines are shown after each.
const THINKING_TIMES: [Duration; 3] = [Duration::from_millis(150), Duration::from_millis(600), Duration::from_secs(2)];

/// What the engine has to say of the position.
#[derive(Clone, Default)]
struct Findings {
    pub analysis: Analysis,
    /// Why it says no more.
    pub refusal: Option<Text>,
    pub is_done: bool,
}

pub struct StudyPage {
    study: Study,
    cursor: Cursor,
    /// The review's moment whose picture is shown, until the next step.
    moment: Option<Moment>,
    findings: watch::Receiver<Findings>,
    _thinking: AbortOnDropHandle<()>,
}

impl StudyPage {
    pub fn new(study: Study, node: Option<NodeId>, visitor: &Visitor) -> Self {
        let record = &study.record;
        let node = node.filter(|&node| record.tree().contains(node)).unwrap_or(record.last_open_node());
        let cursor = Cursor { study: study.id, node, goal: record.end_of_line(node) };
        let (findings, _thinking) = think(record.position_at(node), visitor);
        Self { study, cursor, moment: None, findings, _thinking }
    }

    pub async fn changed(&mut self) {
        if self.findings.changed().await.is_err() {
            std::future::pending().await
        }
    }

    pub fn screen(&self, visitor: &Visitor) -> Screen {
        let (record, language) = (&self.study.record, visitor.language);
        let findings = self.findings.borrow();
        let mut study = study::screen(record, self.cursor, &findings.analysis, findings.refusal.clone(), language);
        if let (Some(moment), Some(board)) = (&self.moment, &mut study.board) {
            board.illustration = moment.illustration(record.main_line());
            board.candidates.clear();
            study.lines.push(Line { text: language.moment(record.main_line(), moment).into(), kind: LineKind::Plain });
        }
        // The engine's lines and their legend have a panel of their own, so that nothing else moves while it thinks.
        let legend =
            study.lines.extract_if(.., |line| line.kind == LineKind::Aside).last().map(|line| line.text.plain());
        let thinking = (!findings.is_done).then(|| t!(language, "web-thinking", number = findings.analysis.depth));
        let panel = StudyPanel {
            node: self.cursor.node.0,
            path: record.tree().path_to(self.cursor.goal).iter().map(|node| node.0).collect(),
            tree: nodes_near(record, self.cursor, language),
            lines: study.choices.remove(0).iter().map(Button::of).collect(),
            legend: thinking.or(legend).unwrap_or_default(),
            ..StudyPanel::default()
        };
        let mut screen =
            Screen::new(Kind::Analysis, &study, |intent| !matches!(intent, Intent::Study(_, StudyAct::Share)));
        if let (Some(moment), Some(board)) = (&self.moment, &mut screen.board) {
            board.ring_places = Some(record.main_line().after(moment.moves).to_move().to_string());
        }
        // The page can step to an earlier position by itself, and play there, also where this one has ended.
        screen.board.iter_mut().for_each(|board| board.target = Some(to_json(&Target::Study(self.cursor))));
        Screen { study: Some(panel), ..screen }
    }

    pub fn record(&self) -> &Record {
        &self.study.record
    }

    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    pub fn moment(&self) -> Option<&Moment> {
        self.moment.as_ref()
    }

    pub fn go(&mut self, node: NodeId, visitor: &Visitor) -> Answer<Next> {
        self.go_to(self.cursor_at(node)?, visitor);
        Ok(Next::Redraw)
    }

    /// It stays on the line that is followed, if the node is on that.
    fn cursor_at(&self, node: NodeId) -> Answer<Cursor> {
        let record = &self.study.record;
        let node = Some(node).filter(|&node| record.tree().contains(node)).ok_or(NOT_HERE)?;
        let stays_on_line = record.tree().path_to(self.cursor.goal).contains(&node);
        Ok(Cursor {
            node,
            goal: if stays_on_line { self.cursor.goal } else { record.end_of_line(node) },
            ..self.cursor
        })
    }

    /// The node that a line is played from. A moment's ringed move takes the place of the mistake.
    fn start_of(&self, line: &[Move], shown: NodeId) -> NodeId {
        let ringed =
            self.moment.as_ref().filter(|moment| shown == self.cursor.node && line == [Move::Place(moment.better)]);
        ringed.map_or(shown, |moment| self.study.record.node_after(moment.moves))
    }

    pub async fn perform(&mut self, intent: Intent, visitor: &Visitor) -> Answer<Next> {
        match intent {
            Intent::Study(cursor, _) if cursor.study != self.study.id => Err(NOT_HERE),
            Intent::Study(cursor, StudyAct::Look) => {
                self.cursor.goal = self.cursor_at(cursor.goal)?.goal;
                self.go(cursor.node, visitor)
            }
            Intent::Study(cursor, StudyAct::Play(typed)) => {
                let line = study::read_line(&typed)?;
                let from = self.cursor_at(self.start_of(&line, cursor.node))?;
                let (study, cursor) = visitor.club().add_line_to_study(visitor.me(), from, &line).await?;
                self.study = study;
                self.go_to(cursor, visitor);
                Ok(Next::Redraw)
            }
            Intent::Study(_, StudyAct::Save(format)) => self.save(format, visitor).await,
            _ => Err(NOT_HERE),
        }
    }

    /// Its forced line is added as a variation. Stepping forward stays in the game.
    pub async fn show_moment(&mut self, moment: &Moment, visitor: &Visitor) -> Answer<()> {
        let record = &self.study.record;
        let node = record.node_after(moment.illustration(record.main_line()).position.moves().len());
        let there = Cursor { node, goal: record.end(), ..self.cursor };
        let line: Vec<Move> = moment.line.iter().copied().map(Move::Place).collect();
        (self.study, _) = visitor.club().add_line_to_study(visitor.me(), there, &line).await?;
        self.go_to(there, visitor);
        self.moment = Some(moment.clone());
        Ok(())
    }

    /// With its game's players and review, and the engine's lines from the position that is shown.
    async fn save(&self, format: Format, visitor: &Visitor) -> Answer<Next> {
        let played = visitor.club().played_game(&self.study).await?;
        let review = match self.study.source {
            Some(game) => visitor.club().review(game).await?,
            None => None,
        };
        let found = self.findings.borrow().analysis.clone();
        let analysis = Some((self.cursor.node, &found));
        let export = Export { record: self.study.record.clone(), played: played.as_ref(), review, analysis };
        let (name, bytes) = export.file(format, visitor.language)?;
        Ok(Next::Send(Response::File { name, base64: BASE64_STANDARD.encode(bytes) }))
    }

    fn go_to(&mut self, cursor: Cursor, visitor: &Visitor) {
        if cursor.node != self.cursor.node {
            (self.findings, self._thinking) = think(self.study.record.position_at(cursor.node), visitor);
        }
        self.cursor = cursor;
        self.moment = None;
    }
}

/// Dropping the task stops the engine.
fn think(position: Position, visitor: &Visitor) -> (watch::Receiver<Findings>, AbortOnDropHandle<()>) {
    let (sender, findings) = watch::channel(Findings::default());
    let visitor = visitor.clone();
    let thinking = async move {
        tokio::time::sleep(BEFORE_THINKING).await;
        for (done, time) in (1..).zip(THINKING_TIMES) {
            match visitor.club().analyse_for(visitor.me(), &position, time, &visitor.link.venue).await {
                Ok(analysis) => {
                    let is_done = done == THINKING_TIMES.len() || analysis.lines.iter().all(|line| line.is_proved());
                    sender.send_replace(Findings { analysis, refusal: None, is_done });
                }
                Err(error) => {
                    let refusal = Some(visitor.reader().explain(&error));
                    sender.send_modify(|findings| (findings.refusal, findings.is_done) = (refusal, true));
                }
            }
            if sender.borrow().is_done {
                return;
            }
        }
    };
    (findings, AbortOnDropHandle::new(tokio::spawn(thinking)))
}
