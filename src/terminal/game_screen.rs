//! One game on the screen: the cursor, what is being typed, and what each key does.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use ratatui::crossterm::event::KeyCode;

use super::coach::{Finding, Note, Question};
use super::folder::{export, record_of, unused_file_name};
use super::puzzles::PuzzleCommand;
use super::record::OpenRecord;
use super::sound::SoundEffect;
use super::words::{other_choices, read_choice, read_point};
use crate::club::PuzzleAction;
use crate::game::{Point, Position, Task};
use crate::screens::{Language, Text, t};
use crate::tcp::{Choice, Request, View};

const REPLAY_STEP: Duration = Duration::from_millis(600);
const FLASH: Duration = Duration::from_millis(350);
const FLASHES: u128 = 12;
const TEXT_LIMIT: usize = 200;

/// What the `App` must do in response to a key or a click.
#[derive(Debug, PartialEq)]
pub enum Command {
    Send(Request),
    Ask(Question),
    Puzzle(PuzzleCommand),
    /// Continues from this position against the computer.
    PlayOn(Box<Position>),
    Mute,
    Menu,
    Quit,
}

#[derive(Debug, PartialEq)]
pub enum Prompt {
    Point(String),
    FileName(String),
    /// A question, and what a yes does.
    Confirm(String, Box<Command>),
}

#[derive(Clone, Copy)]
pub struct Replay {
    pub moves: usize,
    /// When it last stepped by itself; none while it is stepped by hand.
    pub automatic: Option<Instant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleStage {
    Open,
    Over,
}

pub struct GameScreen {
    pub view: View,
    pub cursor: Point,
    pub hint: Option<Point>,
    pub shows_scores: bool,
    /// What the coach says of the position that is shown.
    pub note: Option<Note>,
    /// Whether a replay asks for an analysis of each position.
    analyses: bool,
    /// The review's notes, the next first.
    review: VecDeque<Note>,
    /// None unless this is a puzzle.
    pub puzzle: Option<PuzzleStage>,
    /// None unless this is a file.
    pub record: Option<OpenRecord>,
    pub prompt: Option<Prompt>,
    pub replay: Option<Replay>,
    pub message: String,
    pub is_connected: bool,
    /// A, D and S move the cursor, unless a digit follows and makes them a column. This is that
    /// letter, and where the cursor was.
    maybe_column: Option<(char, Point)>,
    changed_at: Instant,
    language: Language,
}

impl GameScreen {
    pub fn new(view: View, language: Language) -> Self {
        Self {
            cursor: view.position.last_point().unwrap_or(view.position.size().center()),
            replay: view.is_record().then(|| Replay { moves: view.position.moves().len(), automatic: None }),
            view,
            hint: None,
            shows_scores: false,
            note: None,
            analyses: false,
            review: VecDeque::new(),
            puzzle: None,
            record: None,
            prompt: None,
            message: String::new(),
            is_connected: true,
            maybe_column: None,
            changed_at: Instant::now(),
            language,
        }
    }

    pub fn of_record(record: OpenRecord, language: Language) -> Self {
        let game = Self::new(record.view(), language);
        Self { record: Some(record), ..game }
    }

    pub fn of_puzzle(note: Note, stage: PuzzleStage, language: Language) -> Self {
        let mut view = View::of_record(note.illustration.position.clone());
        view.you.extend((stage == PuzzleStage::Open).then_some(view.actor));
        let game = Self::new(view, language);
        let cursor = note.illustration.ring.unwrap_or(game.cursor);
        Self { cursor, replay: None, note: Some(note), puzzle: Some(stage), ..game }
    }

    /// The position that a question is about.
    pub fn subject_of(&self, question: Question) -> Position {
        if question == Question::Review { self.view.position.clone() } else { self.shown() }
    }

    pub fn needs_analysis(&self) -> bool {
        self.analyses && self.note.is_none() && self.replay.is_some_and(|replay| replay.automatic.is_none())
    }

    pub fn take_finding(&mut self, finding: Finding) {
        match finding {
            Finding::Hint(text, point) => {
                self.hint = Some(point);
                self.cursor = point;
                self.message = text;
            }
            Finding::Note(note) if self.needs_analysis() => self.note = Some(*note),
            Finding::Note(_) => {}
            Finding::Review(notes) => {
                self.message.clear();
                self.review = notes.into();
                self.show_next_moment();
            }
        }
    }

    fn show_next_moment(&mut self) {
        let Some(note) = self.review.pop_front() else { return };
        self.seek(note.illustration.position.moves().len(), None);
        self.note = Some(note.clone());
        self.review.push_back(note);
    }

    /// Applies the room's new state, and returns the sound to play.
    pub fn update(&mut self, view: View) -> Option<SoundEffect> {
        if view.game != self.view.game {
            *self = Self::new(view, self.language);
            return None;
        }
        let was = std::mem::replace(&mut self.view, view);
        let now = &self.view;
        self.is_connected = true;
        if (now.position_number, now.outcome) == (was.position_number, was.outcome) {
            if now.offer.is_none() && was.offer.is_some_and(|(_, by)| now.you == [by]) {
                self.message = t!(self.language, "term-declined");
            }
            return (was.waiting && !now.waiting).then_some(SoundEffect::TheirStone);
        }
        self.hint = None;
        self.changed_at = Instant::now();
        self.message.clear();
        match now.outcome {
            Some(_) => Some(SoundEffect::End),
            None if now.position.moves().len() <= was.position.moves().len() => None,
            None if now.you.contains(&was.actor) => Some(SoundEffect::OwnStone),
            None => Some(SoundEffect::TheirStone),
        }
    }

    /// The position on the screen.
    pub fn shown(&self) -> Position {
        self.view.position.after(self.replay.map_or(usize::MAX, |replay| replay.moves))
    }

    /// Whether the winning line is highlighted now. It flashes for a while, and then stays highlighted.
    pub fn highlights_win(&self, now: Instant) -> bool {
        let flashes = now.saturating_duration_since(self.changed_at).as_millis() / FLASH.as_millis();
        flashes >= FLASHES || flashes.is_multiple_of(2)
    }

    pub fn tick(&mut self, now: Instant) {
        if let Some(Replay { moves, automatic: Some(stepped) }) = self.replay
            && now.saturating_duration_since(stepped) >= REPLAY_STEP
        {
            self.seek(moves + 1, Some(now));
        }
    }

    pub fn click(&mut self, point: Point) -> Option<Command> {
        self.prompt = None;
        self.replay.is_none().then(|| self.play(point))
    }

    pub fn press(&mut self, key: KeyCode) -> Option<Command> {
        self.message.clear();
        if let Some(prompt) = self.prompt.take() {
            return self.press_in_prompt(prompt, key);
        }
        let key = if let KeyCode::Char(character) = key { KeyCode::Char(character.to_ascii_lowercase()) } else { key };
        let is_running = self.view.is_running() && self.replay.is_none();
        let may_study = self.replay.is_some() || self.view.outcome.is_some();
        match key {
            _ if self.puzzle.is_some() => return self.press_in_puzzle(key),
            KeyCode::Char('c') if may_study && self.review.is_empty() => {
                self.message = t!(self.language, "term-reviewing");
                return Some(Command::Ask(Question::Review));
            }
            KeyCode::Char('c') if may_study => self.show_next_moment(),
            KeyCode::Char('e') if may_study => {
                self.analyses = !self.analyses || self.replay.is_none();
                self.seek(self.shown().moves().len(), None);
            }
            KeyCode::Char('q') if !is_running || self.view.you.is_empty() => return Some(Command::Quit),
            KeyCode::Char('z') => return Some(Command::Mute),
            KeyCode::Char('x') => self.prompt = Some(Prompt::FileName(unused_file_name())),
            KeyCode::Char('v' | '?') if !self.view.allows_help() => self.message = t!(self.language, "term-no-help"),
            KeyCode::Char('?') if self.view.task.is_some() => {
                self.message = t!(self.language, "refused-hint-in-opening")
            }
            KeyCode::Char('v') => self.shows_scores = !self.shows_scores,
            KeyCode::Char('?') => return Some(Command::Ask(Question::Hint)),
            _ if self.replay.is_some() => return self.press_in_replay(key),
            KeyCode::Esc => return Some(Command::Menu),
            KeyCode::Char('y') if self.view.asked_of_you().is_some() => return Some(Command::Send(Request::Accept)),
            KeyCode::Char('n') if self.view.asked_of_you().is_some() => return Some(Command::Send(Request::Decline)),
            // These begin choices here, and there is no cursor to move.
            KeyCode::Char(letter @ ('w' | 'a' | 's' | 'd')) if matches!(self.view.task, Some(Task::Decide(_))) => {
                self.prompt = Some(Prompt::Point(letter.into()));
            }
            _ if is_running => return self.press_in_play(key),
            KeyCode::Char('m') => return Some(Command::Menu),
            KeyCode::Char('p') if self.view.outcome.is_some() => return Some(Command::Send(Request::Rematch)),
            KeyCode::Char('r') if self.view.outcome.is_some() => self.seek(0, Some(Instant::now())),
            _ => {}
        }
        None
    }

    fn press_in_puzzle(&mut self, key: KeyCode) -> Option<Command> {
        let is_open = self.puzzle == Some(PuzzleStage::Open);
        Some(match key {
            KeyCode::Esc => Command::Menu,
            KeyCode::Char('z') => Command::Mute,
            KeyCode::Char('?') => Command::Puzzle(PuzzleCommand::Help),
            KeyCode::Char('u' | '-' | '=') => return None,
            KeyCode::Char('!') if is_open => {
                let give_up = Command::Puzzle(PuzzleCommand::Act(PuzzleAction::GiveUp));
                self.prompt =
                    Some(Prompt::Confirm(Text::from(t!(self.language, "ask-give-up")).plain(), give_up.into()));
                return None;
            }
            _ if is_open => return self.press_in_play(key),
            KeyCode::Char('n') => Command::Puzzle(PuzzleCommand::Next),
            KeyCode::Char('r') => Command::Puzzle(PuzzleCommand::Act(PuzzleAction::Retry)),
            KeyCode::Char('q') => Command::Quit,
            _ => return None,
        })
    }

    fn press_in_play(&mut self, key: KeyCode) -> Option<Command> {
        let maybe_column = self.maybe_column.take();
        let direction = match key {
            KeyCode::Up | KeyCode::Char('w') => (0, 1),
            KeyCode::Down | KeyCode::Char('s') => (0, -1),
            KeyCode::Left | KeyCode::Char('a') => (-1, 0),
            KeyCode::Right | KeyCode::Char('d') => (1, 0),
            KeyCode::Enter | KeyCode::Char(' ') => return Some(self.play(self.cursor)),
            KeyCode::Char('u') => return Some(Command::Send(Request::Undo)),
            KeyCode::Char('-') => return self.choose("pass", Request::Pass, None),
            KeyCode::Char('=') => return self.choose("draw", Request::Draw, Some("button-draw")),
            KeyCode::Char('!') => return self.choose("resign", Request::Resign, Some("ask-resign")),
            KeyCode::F(number) => {
                let (_, choice) = other_choices(&self.view).find(|&(key, _)| key == number)?;
                return self.choose(&choice.name.clone(), Request::Press { intent: choice.intent.clone() }, None);
            }
            KeyCode::Char(character) if character.is_alphanumeric() => {
                let mut text = String::new();
                if let Some((letter, cursor_before)) = maybe_column
                    && character.is_numeric()
                {
                    self.cursor = cursor_before;
                    text.push(letter);
                }
                text.push(character);
                self.prompt = Some(Prompt::Point(text));
                return None;
            }
            _ => return None,
        };
        self.maybe_column = key.as_char().filter(|&letter| letter != 'w').map(|letter| (letter, self.cursor));
        self.cursor = self.view.position.size().step(self.cursor, direction, 1).unwrap_or(self.cursor);
        None
    }

    /// Sends a request, after a question if the choice with this name has consequences. `usual_question` is the key
    /// of one that is asked even if it has none.
    fn choose(&mut self, name: &str, request: Request, usual_question: Option<&str>) -> Option<Command> {
        let (question, request) = match (self.view.choice(name), usual_question) {
            // Its intent agrees only to what the question says, even if the game moves on before the answer.
            (Some(Choice { question: Some(question), intent, .. }), _) => {
                (question.clone(), Request::Press { intent: intent.clone() })
            }
            (_, Some(key)) => (t!(self.language, key), request),
            _ => return Some(Command::Send(request)),
        };
        self.prompt = Some(Prompt::Confirm(question, Command::Send(request).into()));
        None
    }

    fn press_in_replay(&mut self, key: KeyCode) -> Option<Command> {
        let Replay { moves, automatic } = self.replay?;
        let total = self.view.position.moves().len();
        match key {
            KeyCode::Left | KeyCode::Char('a') => self.seek(moves.saturating_sub(1), None),
            KeyCode::Right | KeyCode::Char('d') => self.seek(moves + 1, None),
            KeyCode::Home | KeyCode::Up | KeyCode::Char('w') => self.seek(0, None),
            KeyCode::End | KeyCode::Down | KeyCode::Char('s') => self.seek(total, None),
            KeyCode::Enter | KeyCode::Char(' ') => {
                self.seek(if moves == total { 0 } else { moves }, automatic.is_none().then(Instant::now))
            }
            KeyCode::Char('b') => {
                let record = self.record.as_mut()?;
                record.follow_next_branch(moves);
                self.view = record.view();
                self.review.clear();
                self.seek(moves, None);
            }
            KeyCode::Char('p') if self.shown().outcome().is_none() => {
                return Some(Command::PlayOn(self.shown().into()));
            }
            KeyCode::Esc | KeyCode::Char('m') if self.view.is_record() => return Some(Command::Menu),
            KeyCode::Esc | KeyCode::Char('m') => {
                self.replay = None;
                self.note = None;
            }
            _ => {}
        }
        None
    }

    fn seek(&mut self, moves: usize, automatic: Option<Instant>) {
        let total = self.view.position.moves().len();
        self.replay = Some(Replay { moves: moves.min(total), automatic: automatic.filter(|_| moves < total) });
        self.hint = None;
        self.note = None;
        self.changed_at = Instant::now();
    }

    fn press_in_prompt(&mut self, mut prompt: Prompt, key: KeyCode) -> Option<Command> {
        if let Prompt::Confirm(_, command) = prompt {
            return matches!(key, KeyCode::Char('y' | 'Y')).then_some(*command);
        }
        match (&mut prompt, key) {
            (_, KeyCode::Esc) => return None,
            (Prompt::Point(text), KeyCode::Enter) => {
                if let Some(request) = read_choice(text, &self.view) {
                    return Some(Command::Send(request));
                }
                match read_point(text) {
                    Ok(point) => return Some(self.play(point)),
                    Err(typo) => self.message = self.language.typo(&typo, str::to_owned),
                }
                return None;
            }
            (Prompt::FileName(name), KeyCode::Enter) => {
                let saved = match &self.record {
                    Some(opened) => export(opened.record(), name.trim()),
                    None => export(&record_of(&self.view, self.language), name.trim()),
                };
                let saved = saved.map(|()| t!(self.language, "term-saved", text = name.trim()));
                self.message = saved.unwrap_or_else(|error| format!("{error:#}"));
                return None;
            }
            (Prompt::Point(text), KeyCode::Backspace) if text.chars().count() == 1 => return None,
            (Prompt::Point(text) | Prompt::FileName(text), KeyCode::Backspace) => _ = text.pop(),
            (Prompt::Point(text) | Prompt::FileName(text), KeyCode::Char(character)) if text.len() < TEXT_LIMIT => {
                text.push(character)
            }
            _ => {}
        }
        self.prompt = Some(prompt);
        None
    }

    fn play(&mut self, point: Point) -> Command {
        if self.view.position.size().contains(point) {
            self.cursor = point;
        }
        if self.puzzle.is_some() {
            return Command::Puzzle(PuzzleCommand::Act(PuzzleAction::Play(point)));
        }
        // With both players at one keyboard the position number is left out: nobody else can move,
        // and keys may be pressed before the screen has caught up.
        let position = (self.view.you.len() < 2).then_some(self.view.position_number);
        Command::Send(Request::Move { point: point.to_string(), position })
    }
}
