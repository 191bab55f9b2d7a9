//! An analysis board: moving in its tree and changing it, with the engine and the explorer beside it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::move_tree::nodes_near;
use super::thinking::{Findings, Thinking};
use super::visitor::{Answer, NOT_HERE, Next, Visitor};
use crate::club::{
    ClubError, CollectionId, Cursor, Effort, Intent, Kept, NewStudy, Study, StudyAct, StudyId, Target, usual_source,
};
use crate::coach::review::Moment;
use crate::game::{Move, NodeId, Position, Rule, Size};
use crate::notation::{Format, Record};
use crate::screens::export::Export;
use crate::screens::{Choice, Language, Line, LineKind, Refusal, Text, explorer, study, study_choices, t};
use crate::web::protocol::{Button, ExplorerPanel, Kind, Menu, Response, Screen, StudyPanel, to_json};
use crate::web::route::Route;

const EXPLORED_MOVES: usize = 12;

pub struct StudyPage {
    study: Study,
    cursor: Cursor,
    /// The review's moment whose picture is shown, until the next step.
    moment: Option<Moment>,
    thinking: Thinking,
}

fn buttons(choices: &[Choice]) -> Vec<Button> {
    choices.iter().map(Button::of).collect()
}

/// Stores a new board, and goes there.
async fn go_to_new(new: NewStudy, visitor: &Visitor) -> Answer<Next> {
    let cursor = visitor.club().begin_study(visitor.me(), new).await?;
    Ok(Next::Open(Route::Study(cursor.study, Some(cursor.node))))
}

impl StudyPage {
    pub fn new(study: Study, node: Option<NodeId>, visitor: &Visitor) -> Self {
        let node = node.filter(|&node| study.record.tree().contains(node)).unwrap_or(study.first_node());
        let thinking = Thinking::start(&study, node, Effort::Usual, Findings::default(), visitor);
        Self { cursor: Cursor::at(&study, node), study, moment: None, thinking }
    }

    pub async fn open(id: StudyId, node: Option<NodeId>, visitor: &Visitor) -> Answer<Self> {
        Ok(Self::new(visitor.club().own_study(visitor.me(), id).await?, node, visitor))
    }

    /// On a new and empty board.
    pub async fn begin(collection: Option<CollectionId>, visitor: &Visitor) -> Answer<Self> {
        let new = match collection {
            Some(id) => visitor.club().study_of_collection(visitor.me(), id).await?,
            None => NewStudy::of_position(Position::new(Rule::default(), Size::STANDARD)?),
        };
        Self::open(visitor.club().begin_study(visitor.me(), new).await?.study, None, visitor).await
    }

    pub async fn changed(&mut self) {
        if self.thinking.findings.changed().await.is_err() {
            std::future::pending().await
        }
    }

    pub fn screen(&self, visitor: &Visitor) -> Screen {
        let (record, cursor, language) = (&self.study.record, self.cursor, visitor.language);
        let findings = self.thinking.findings.borrow();
        let mut study = study::screen(&self.study, cursor, &findings.analysis, findings.refusal.clone(), language);
        if let (Some(moment), Some(board)) = (&self.moment, &mut study.board) {
            board.illustration = moment.illustration(record.main_line());
            board.candidates.clear();
            study.lines.push(Line { text: language.moment(record.main_line(), moment).into(), kind: LineKind::Plain });
        }
        // The engine's lines and their legend have a panel of their own, so that nothing else moves while it thinks.
        let legend =
            study.lines.extract_if(.., |line| line.kind == LineKind::Aside).last().map(|line| line.text.plain());
        let is_thinking = findings
            .effort
            .is_some_and(|effort| effort != Effort::Usual || self.study.engine_lines_at(cursor.node) > 0);
        let thinking = is_thinking.then(|| t!(language, "web-thinking", number = findings.analysis.depth));
        let is_open = study.board.as_ref().is_some_and(|board| board.target.is_some());
        let notes = study::lifetime(&self.study, language).into_iter().chain([t!(language, "web-share-in-discord")]);
        let panel = StudyPanel {
            node: cursor.node.0,
            path: record.tree().path_to(cursor.goal).iter().map(|node| node.0).collect(),
            tree: nodes_near(record, cursor, language),
            lines: buttons(&study.choices.remove(0)),
            legend: thinking.or(findings.verdict.clone()).or(legend).unwrap_or_default(),
            marks: record.tree().marks(cursor.node).map(|(point, text)| (point.to_string(), text.into())).collect(),
            can_be_set_up: self.study.can_be_set_up(),
            editing: buttons(&study_choices::editing(&self.study, cursor, language)),
            rules: study_choices::rules(&self.study, cursor, language).as_ref().map(Menu::of),
            engine: Some(Menu::of(&study_choices::engine_lines(&self.study, cursor, language))),
            efforts: if is_open {
                buttons(&study_choices::efforts(cursor, findings.effort, language))
            } else {
                Vec::new()
            },
            explorer: self.study.options.explorer.map(|_| self.explorer_panel(&findings, language)),
            notes: notes.map(|note| Text::from(note).plain()).collect(),
            ..StudyPanel::default()
        };
        let explore = study_choices::explore(&self.study, cursor, usual_source(&visitor.link.venue), language);
        let keeping = [
            explore,
            Some(study_choices::name(&self.study, cursor, language)),
            study_choices::discard(&self.study, language),
        ];
        study.choices.push(keeping.into_iter().flatten().collect());
        let mut screen =
            Screen::new(Kind::Analysis, &study, |intent| !matches!(intent, Intent::Study(_, StudyAct::Share(_))));
        if let (Some(moment), Some(board)) = (&self.moment, &mut screen.board) {
            board.ring_places = Some(record.main_line().after(moment.moves).to_move().to_string());
        }
        // The page can step to an earlier position by itself, and play there, also where this one has ended.
        screen.board.iter_mut().for_each(|board| board.target = Some(to_json(&Target::Study(cursor))));
        Screen { study: Some(panel), ..screen }
    }

    fn explorer_panel(&self, findings: &Findings, language: Language) -> ExplorerPanel {
        let close = buttons(&[study_choices::close_explorer(self.cursor, language)]);
        let Some(exploration) = &findings.exploration else {
            return ExplorerPanel { close, ..ExplorerPanel::default() };
        };
        let screen = explorer::screen(
            exploration,
            &self.study.record.position_at(self.cursor.node),
            self.cursor,
            EXPLORED_MOVES,
            language,
        );
        let lines = |is_aside| {
            screen
                .lines
                .iter()
                .filter(|line| (line.kind == LineKind::Aside) == is_aside)
                .map(|line| line.text.plain())
                .collect()
        };
        let [moves, games] = [0, 1].map(|group| buttons(&screen.choices[group]));
        ExplorerPanel {
            sources: screen.list.as_ref().map(Menu::of),
            lines: lines(false),
            moves,
            legend: lines(true),
            games,
            close,
        }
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
        let performed = match intent {
            Intent::Discard(kept, was_asked) if kept == Kept::Board(self.study.id) => {
                visitor.club().discard(visitor.me(), kept, was_asked).await?;
                Ok(Next::Open(Route::Home))
            }
            // The press repeats the one that has rearranged the board.
            Intent::Study(cursor, _) if cursor.study == self.study.id && cursor.edition != self.study.edition => {
                Ok(Next::Redraw)
            }
            Intent::Study(cursor, act) if cursor.study == self.study.id => self.act(cursor, act, visitor).await,
            _ => Err(NOT_HERE),
        };
        if let Err(Refusal::Club(ClubError::Stale)) = performed {
            // It has been changed in another tab, or in Discord.
            let study = visitor.club().own_study(visitor.me(), self.study.id).await?;
            let node = (study.edition == self.study.edition).then_some(self.cursor.node);
            *self = Self::new(study, node, visitor);
            return Ok(Next::Redraw);
        }
        performed
    }

    async fn act(&mut self, cursor: Cursor, act: StudyAct, visitor: &Visitor) -> Answer<Next> {
        let (club, me, at) = (visitor.club(), visitor.me(), self.cursor_at(cursor.node)?);
        let (study, cursor) = match act {
            StudyAct::Look => {
                self.cursor.goal = self.cursor_at(cursor.goal)?.goal;
                return self.go(cursor.node, visitor);
            }
            StudyAct::Think(effort) => {
                self.go_to(at, visitor);
                let known = self.thinking.findings.borrow().clone();
                self.thinking = Thinking::start(&self.study, at.node, effort, known, visitor);
                return Ok(Next::Redraw);
            }
            StudyAct::Play(typed) => {
                let line = study::read_line(&typed)?;
                club.add_line_to_study(me, self.cursor_at(self.start_of(&line, at.node))?, &line).await?
            }
            StudyAct::Edit(edit) => club.edit_study(me, at, &edit).await?,
            StudyAct::OpenGame(key) => {
                return go_to_new(club.explored_game(me, at, key, &visitor.link.venue).await?, visitor).await;
            }
            StudyAct::SetUpFromHere => {
                return go_to_new(NewStudy::of_stones(&self.study.record.position_at(at.node))?, visitor).await;
            }
            StudyAct::Save(format) => return self.save(format, visitor).await,
            StudyAct::Share(_) => return Err(NOT_HERE),
        };
        let shown = |study: &Study, node| (study.record.position_at(node), study.options);
        // A comment or a mark leaves the engine at its work.
        if shown(&study, cursor.node) != shown(&self.study, self.cursor.node) {
            self.thinking = Thinking::start(&study, cursor.node, Effort::Usual, Findings::default(), visitor);
        }
        (self.study, self.cursor, self.moment) = (study, cursor, None);
        Ok(Next::Redraw)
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
        let found = self.thinking.findings.borrow().analysis.clone();
        let analysis = Some((self.cursor.node, &found));
        let export = Export { record: self.study.record.clone(), played: played.as_ref(), review, analysis };
        let (name, bytes) = export.file(format, visitor.language)?;
        Ok(Next::Send(Response::File { name, base64: BASE64_STANDARD.encode(bytes) }))
    }

    fn go_to(&mut self, cursor: Cursor, visitor: &Visitor) {
        if cursor.node != self.cursor.node {
            self.thinking = Thinking::start(&self.study, cursor.node, Effort::Usual, Findings::default(), visitor);
        }
        self.cursor = cursor;
        self.moment = None;
    }
}
