//! An analysis board: moving in its tree, and the engine that thinks beside it.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

use super::{Next, Visitor, point_on, study_screen};
use crate::club::{Cursor, ReviewState, Study};
use crate::coach::analysis::Analysis;
use crate::coach::review::Moment;
use crate::game::{Color, Move, NodeId, Position};
use crate::notation::{FileFormat, Record, parse_points};
use crate::web::protocol::{Request, Response, Screen};
use crate::web::refusal::{Answer, Refusal};

/// A position that is only stepped through costs none of the engine's time.
const BEFORE_THINKING: Duration = Duration::from_millis(150);

/// The engine searches once for each of these, and its lines are shown after each.
const THINKING_TIMES: [Duration; 3] = [Duration::from_millis(150), Duration::from_millis(600), Duration::from_secs(2)];

/// What the engine has to say of the position.
#[derive(Clone, Default)]
pub struct Findings {
    pub analysis: Analysis,
    /// Why it says no more.
    pub refusal: Option<String>,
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
    pub fn new(study: Study, node: Option<u32>, visitor: &Visitor) -> Self {
        let record = &study.record;
        let node = node.map(NodeId).filter(|&node| record.tree().contains(node)).unwrap_or(record.last_open_node());
        let cursor = Cursor { study: study.id, node, goal: record.end_of_line(node) };
        let (findings, _thinking) = think(record.position_at(node), visitor);
        Self { study, cursor, moment: None, findings, _thinking }
    }

    pub async fn changed(&mut self) {
        if self.findings.changed().await.is_err() {
            std::future::pending().await
        }
    }

    /// With the game's review, and the colour that the visitor played in it.
    pub fn screen(&self, review: Option<(&ReviewState, Option<Color>)>, visitor: &Visitor) -> Screen {
        let findings = self.findings.borrow().clone();
        study_screen::screen(&self.study.record, self.cursor, self.moment.as_ref(), &findings, review, visitor)
    }

    pub async fn handle(&mut self, request: Request, visitor: &Visitor) -> Answer<Next> {
        let record = &self.study.record;
        match request {
            Request::Go { node } => {
                let node = Some(NodeId(node)).filter(|&node| record.tree().contains(node)).ok_or(Refusal::NOT_HERE)?;
                let stays_on_line = record.tree().path_to(self.cursor.goal).contains(&node);
                let goal = if stays_on_line { self.cursor.goal } else { record.end_of_line(node) };
                self.go_to(Cursor { node, goal, ..self.cursor }, visitor);
            }
            Request::Move { point, position } => {
                let point = point_on(&record.position_at(self.cursor.node), &point, position)?;
                self.play(self.cursor, &[Move::Place(point)], visitor).await?;
            }
            Request::Line { points } => {
                let points = parse_points(&points).map_err(|_| Refusal::NOT_HERE)?;
                self.play(self.cursor, &Vec::from_iter(points.into_iter().map(Move::Place)), visitor).await?;
            }
            Request::Export { format } => return self.export(&format, visitor, |_| ()),
            _ => return Err(Refusal::NOT_HERE),
        }
        Ok(Next::Redraw)
    }

    /// Stepping forward from there follows its forced line.
    pub async fn show_moment(&mut self, moment: &Moment, visitor: &Visitor) -> Answer<()> {
        let record = &self.study.record;
        let node = record.node_after(moment.illustration(record.main_line()).position.moves().len());
        let there = Cursor { node, goal: record.end(), ..self.cursor };
        let line: Vec<Move> = moment.line.iter().copied().map(Move::Place).collect();
        let (study, added) = visitor.club().studies().add_line(visitor.link.player, there, &line).await?;
        self.study = study;
        self.go_to(Cursor { goal: added.goal, ..there }, visitor);
        self.moment = Some(moment.clone());
        Ok(())
    }

    /// With the engine's lines from the position that is shown, and whatever `annotate` adds.
    pub fn export(&self, format: &str, visitor: &Visitor, annotate: impl FnOnce(&mut Record)) -> Answer<Next> {
        let format: FileFormat = format.parse().map_err(|_| Refusal::NOT_HERE)?;
        let mut record = self.study.record.clone();
        annotate(&mut record);
        visitor.language.add_analysis(&mut record, self.cursor.node, &self.findings.borrow().analysis);
        let bytes = format.write(&record).map_err(|_| Refusal::Said("refused-renlib"))?;
        Ok(Next::Send(Response::File { name: format.file_name(&record.info), base64: BASE64_STANDARD.encode(bytes) }))
    }

    async fn play(&mut self, cursor: Cursor, line: &[Move], visitor: &Visitor) -> Answer<()> {
        let (study, cursor) = visitor.club().studies().add_line(visitor.link.player, cursor, line).await?;
        self.study = study;
        self.go_to(cursor, visitor);
        Ok(())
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
            match visitor.club().studies().think(visitor.link.player, &position, time, &visitor.link.venue).await {
                Ok(analysis) => {
                    let is_done = done == THINKING_TIMES.len() || analysis.lines.iter().all(|line| line.is_proved());
                    sender.send_replace(Findings { analysis, refusal: None, is_done });
                }
                Err(error) => {
                    let refusal = Some(Refusal::from(error).explain(visitor.language));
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
