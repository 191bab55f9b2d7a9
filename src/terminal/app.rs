//! The full-screen game's state and event handling.

use std::time::{Duration, Instant};

use ratatui::crossterm::event::{Event as Input, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Rect;
use tokio::task::JoinHandle;

use super::coach::{self, Finding, Question};
use super::draw::{self, Appearance};
use super::game_screen::{Command, GameScreen, PuzzleStage};
use super::menu::{Menu, MenuAction};
use super::puzzles::PuzzleSession;
use super::sound::Sound;
use super::start::Entered;
use super::{Lobby, Start};
use crate::game::Position;
use crate::notation::{self, Format, Players};
use crate::screens::t;
use crate::tcp::{Event, Link, NewGame, Opponent, Request};

/// How long the screen waits for a game to start before it says that it is starting.
const START_WAIT: Duration = Duration::from_millis(700);

pub struct App<'a> {
    lobby: &'a mut Lobby,
    appearance: Appearance,
    menu: Menu,
    /// None while the menu is shown.
    game: Option<GameScreen>,
    link: Option<Link>,
    /// How the last game was entered, so that Continue can go back to one on a server.
    last_start: Option<Start>,
    puzzles: Option<Box<PuzzleSession>>,
    pending: Option<PendingQuestion>,
    sound: Sound,
    pub is_done: bool,
}

/// What the coach is working on.
struct PendingQuestion {
    question: Question,
    position: Position,
    finding: JoinHandle<Option<Finding>>,
}

/// Something that happened other than input.
pub enum AppEvent {
    Link(Option<Event>),
    Coach(Option<Box<Finding>>),
}

impl<'a> App<'a> {
    pub fn new(lobby: &'a mut Lobby, menu: Menu, appearance: Appearance, sound: Sound) -> Self {
        Self {
            lobby,
            appearance,
            menu,
            game: None,
            link: None,
            last_start: None,
            puzzles: None,
            pending: None,
            sound,
            is_done: false,
        }
    }

    pub fn draw(&mut self, frame: &mut ratatui::Frame) {
        match &mut self.game {
            None => draw::menu(frame, &self.menu, self.appearance),
            Some(game) => {
                game.tick(Instant::now());
                draw::game(frame, game, self.lobby.listening(), self.appearance, Instant::now());
            }
        }
        draw::remove_unsafe(frame.buffer_mut());
    }

    pub async fn start(&mut self, start: Start) {
        self.leave(t!(self.appearance.language, "term-starting"));
        let start = match (start, self.last_start.take()) {
            (Start::Local(Request::Resume), Some(Start::Host(address, _))) => Start::Host(address, Request::Resume),
            (Start::Local(Request::Resume), Some(Start::Remote(address, _))) => Start::Remote(address, Request::Resume),
            (start, _) => start,
        };
        self.last_start = Some(start.clone());
        match self.lobby.enter(start, self.appearance.language).await {
            Ok(Entered::Linked(link)) => {
                self.link = Some(link);
                // Wait for the first view, so that keys pressed right away go to the game and not the menu.
                if let Ok(event) = tokio::time::timeout(START_WAIT, self.next_event()).await {
                    self.handle_event(event);
                }
            }
            Ok(Entered::Record(record)) => self.game = Some(GameScreen::of_record(*record, self.appearance.language)),
            Ok(Entered::Puzzles(session)) => {
                self.puzzles = Some(session);
                self.show_puzzle();
            }
            Err(error) => self.menu.message = format!("{error:#}"),
        }
    }

    /// Waits for the server or the coach. Cancel-safe.
    pub async fn next_event(&mut self) -> AppEvent {
        if self.pending.is_none() && self.game.as_ref().is_some_and(GameScreen::needs_analysis) {
            self.ask(Question::Analysis);
        }
        tokio::select! {
            Some(event) = async { Some(self.link.as_mut()?.next().await) } => AppEvent::Link(event),
            Some(result) = async { Some((&mut self.pending.as_mut()?.finding).await) } => {
                AppEvent::Coach(result.ok().flatten().map(Box::new))
            }
            else => std::future::pending().await,
        }
    }

    pub fn handle_event(&mut self, event: AppEvent) {
        let language = self.appearance.language;
        match (event, &mut self.game) {
            (AppEvent::Coach(finding), game) => {
                if let (Some(asked), Some(finding), Some(game)) = (self.pending.take(), finding, game)
                    && game.subject_of(asked.question) == asked.position
                {
                    game.take_finding(*finding);
                }
            }
            (AppEvent::Link(Some(Event::View(view))), Some(game)) => {
                if let Some(effect) = game.update(*view) {
                    self.sound.play(effect);
                }
            }
            (AppEvent::Link(Some(Event::View(view))), None) => self.game = Some(GameScreen::new(*view, language)),
            (AppEvent::Link(Some(Event::Refused(message))), Some(game)) => game.message = message,
            (AppEvent::Link(Some(Event::Lost)), Some(game)) => game.is_connected = false,
            (AppEvent::Link(Some(Event::Refused(message))), None) => self.leave(message),
            (AppEvent::Link(Some(Event::Unreachable(cause))), _) => {
                self.leave(t!(language, "term-unreachable", text = cause))
            }
            (AppEvent::Link(None | Some(Event::Lost)), _) => self.leave(t!(language, "term-closed")),
        }
    }

    pub async fn handle_input(&mut self, input: Input, area: Rect) {
        let (key, click) = match input {
            Input::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => {
                self.is_done |= key.code == KeyCode::Char('c');
                return;
            }
            Input::Key(key) if key.kind != KeyEventKind::Release => (Some(key.code), None),
            Input::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                (None, Some((mouse.column, mouse.row)))
            }
            _ => return,
        };
        if let Some(game) = &mut self.game {
            let point = click.and_then(|click| draw::point_at(area, game, click));
            if let Some(command) = key.and_then(|key| game.press(key)).or_else(|| game.click(point?)) {
                self.run_command(command).await;
            }
            return;
        }
        // While a server is slow to answer, any key cancels the connection.
        self.link = None;
        let clicked = click.and_then(|click| draw::item_at(area, click));
        let chosen = match (key, clicked) {
            (Some(key), _) => self.menu.press(key),
            (None, Some(item)) => {
                self.menu.selected = item;
                self.menu.choose()
            }
            (None, None) => None,
        };
        match chosen {
            Some(MenuAction::Start(start)) => self.start(start).await,
            Some(MenuAction::Quit) => self.is_done = true,
            None => {}
        }
    }

    async fn run_command(&mut self, command: Command) {
        match command {
            Command::Send(request) => {
                if let Some(link) = &self.link {
                    link.send(request);
                }
            }
            Command::Ask(question) if self.pending.as_ref().is_some_and(|pending| pending.question == question) => {}
            Command::Ask(question) => self.ask(question),
            Command::Puzzle(command) => {
                let Some(session) = &mut self.puzzles else { return };
                match (session.run(command).await, &mut self.game) {
                    (Err(refusal), Some(game)) => game.message = refusal,
                    _ => self.show_puzzle(),
                }
            }
            Command::PlayOn(position) => {
                let record = notation::write(&position, Format::Moves, Players::default());
                let record = record.ok().and_then(|bytes| String::from_utf8(bytes).ok());
                let color = Some(position.to_move().to_string());
                let game = NewGame {
                    record,
                    color,
                    rule: None,
                    size: None,
                    opening: None,
                    ..self.menu.choices.new_game(Opponent::Computer)
                };
                self.start(Start::Local(Request::Create(game))).await;
            }
            Command::Mute => self.appearance.is_muted = self.sound.toggle(),
            Command::Menu => self.leave(String::new()),
            Command::Quit => self.is_done = true,
        }
    }

    /// In place of any other question that is pending.
    fn ask(&mut self, question: Question) {
        let Some(game) = &self.game else { return };
        let position = game.subject_of(question);
        let reader = if let [color] = game.view.you[..] { Some(color) } else { None };
        let finding = tokio::spawn(coach::ask(question, position.clone(), reader, self.appearance.language));
        self.pending = Some(PendingQuestion { question, position, finding });
    }

    fn show_puzzle(&mut self) {
        self.game = self.puzzles.as_ref().map(|session| {
            let stage = if session.state.is_open() { PuzzleStage::Open } else { PuzzleStage::Over };
            GameScreen::of_puzzle(session.note(), stage, self.appearance.language)
        });
    }

    fn leave(&mut self, message: String) {
        let is_unfinished = |game: &GameScreen| game.view.is_running() && !game.view.you.is_empty();
        if self.link.is_some() && !self.game.as_ref().is_some_and(is_unfinished) {
            self.last_start = None;
        }
        self.game = None;
        self.puzzles = None;
        self.link = None;
        self.menu.message = message;
    }
}
