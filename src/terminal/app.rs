//! The full-screen game's state and event handling.

use std::time::{Duration, Instant};

use ratatui::crossterm::event::{Event as Input, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Rect;
use tokio::task::JoinHandle;

use super::draw::{self, Appearance};
use super::hint::hint;
use super::menu::{Menu, MenuAction};
use super::round::{Command, Round};
use super::sound::Sound;
use super::start::Entered;
use super::{Lobby, Start};
use crate::game::{Point, Position};
use crate::net::{Event, Link, NewGame, Opponent, Request};
use crate::notation::{self, Format, Players};
use crate::text::t;

/// How long the screen waits for a game to start before it says that it is starting.
const START_WAIT: Duration = Duration::from_millis(700);

pub struct App<'a> {
    lobby: &'a mut Lobby,
    appearance: Appearance,
    menu: Menu,
    /// None while the menu is shown.
    round: Option<Round>,
    link: Option<Link>,
    /// How the last game was entered, so that Continue can go back to one on a server.
    last_start: Option<Start>,
    /// A hint that is being worked out, and for which position.
    pending_hint: Option<(Position, JoinHandle<Option<Point>>)>,
    sound: Sound,
    pub is_done: bool,
}

/// Something that happened other than input.
pub enum AppEvent {
    Link(Option<Event>),
    Hint(Option<Point>),
}

impl<'a> App<'a> {
    pub fn new(lobby: &'a mut Lobby, menu: Menu, appearance: Appearance, sound: Sound) -> Self {
        Self {
            lobby,
            appearance,
            menu,
            round: None,
            link: None,
            last_start: None,
            pending_hint: None,
            sound,
            is_done: false,
        }
    }

    pub fn draw(&mut self, frame: &mut ratatui::Frame) {
        match &mut self.round {
            None => draw::menu(frame, &self.menu, self.appearance),
            Some(round) => {
                round.tick(Instant::now());
                draw::round(frame, round, self.lobby.listening(), self.appearance, Instant::now());
            }
        }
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
            Ok(Entered::Record(view)) => self.round = Some(Round::new(*view, self.appearance.language)),
            Err(error) => self.menu.message = format!("{error:#}"),
        }
    }

    /// Waits for the server or a hint. Cancel-safe.
    pub async fn next_event(&mut self) -> AppEvent {
        tokio::select! {
            Some(event) = async { Some(self.link.as_mut()?.next().await) } => AppEvent::Link(event),
            Some(result) = async { Some((&mut self.pending_hint.as_mut()?.1).await) } => {
                AppEvent::Hint(result.ok().flatten())
            }
            else => std::future::pending().await,
        }
    }

    pub fn handle_event(&mut self, event: AppEvent) {
        let language = self.appearance.language;
        match (event, &mut self.round) {
            (AppEvent::Hint(point), round) => {
                let asked = self.pending_hint.take().map(|(position, _)| position);
                if let Some(round) = round
                    && let Some(point) = point
                    && Some(round.shown()) == asked
                {
                    round.hint = Some(point);
                    round.cursor = point;
                    round.message = t!(language, "term-hint", point = point.label());
                }
            }
            (AppEvent::Link(Some(Event::View(view))), Some(round)) => {
                if let Some(effect) = round.update(*view) {
                    self.sound.play(effect);
                }
            }
            (AppEvent::Link(Some(Event::View(view))), None) => self.round = Some(Round::new(*view, language)),
            (AppEvent::Link(Some(Event::Refused(message))), Some(round)) => round.message = message,
            (AppEvent::Link(Some(Event::Lost)), Some(round)) => round.is_connected = false,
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
        if let Some(round) = &mut self.round {
            let point = click.and_then(|click| draw::point_at(area, round, click));
            if let Some(command) = key.and_then(|key| round.press(key)).or_else(|| round.click(point?)) {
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
            Command::Hint(position) if self.pending_hint.is_none() => {
                self.pending_hint = Some((*position.clone(), tokio::spawn(hint(*position))))
            }
            Command::Hint(_) => {}
            Command::PlayOn(position) => {
                let record = notation::write(&position, Format::Moves, Players::default()).ok();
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

    fn leave(&mut self, message: String) {
        let is_unfinished = |round: &Round| round.view.is_running() && !round.view.you.is_empty();
        if self.link.is_some() && !self.round.as_ref().is_some_and(is_unfinished) {
            self.last_start = None;
        }
        self.round = None;
        self.link = None;
        self.menu.message = message;
    }
}
