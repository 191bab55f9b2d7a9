//! What is on the screen, and what follows from each thing that happens.

use std::time::{Duration, Instant};

use ratatui::crossterm::event::{Event as Input, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Rect;
use tokio::task::JoinHandle;

use super::draw::{self, Look};
use super::hint::hint;
use super::menu::{Chosen, Menu};
use super::round::{Round, Wish};
use super::sound::Sound;
use super::start::Entered;
use super::{Lobby, Start};
use crate::game::{Point, Position};
use crate::net::{Event, Link, NewGame, Opponent, Request};
use crate::notation::{self, Format, Players};
use crate::text::t;

/// How long the screen waits for a game to start before it says that it is starting.
const FIRST_WORD: Duration = Duration::from_millis(700);

pub struct App<'a> {
    lobby: &'a mut Lobby,
    look: Look,
    menu: Menu,
    /// Without one, the menu shows.
    round: Option<Round>,
    link: Option<Link>,
    /// How the last game was entered, so that Continue can go back to one on a server.
    last_start: Option<Start>,
    /// A hint that is being worked out, and for which position.
    hinting: Option<(Position, JoinHandle<Option<Point>>)>,
    sound: Sound,
    pub is_done: bool,
}

/// Something that happened other than input.
pub enum News {
    Link(Option<Event>),
    Hint(Option<Point>),
}

impl<'a> App<'a> {
    pub fn new(lobby: &'a mut Lobby, menu: Menu, look: Look, sound: Sound) -> Self {
        Self { lobby, look, menu, round: None, link: None, last_start: None, hinting: None, sound, is_done: false }
    }

    pub fn draw(&mut self, frame: &mut ratatui::Frame) {
        match &mut self.round {
            None => draw::menu(frame, &self.menu, self.look),
            Some(round) => {
                round.tick(Instant::now());
                draw::round(frame, round, self.lobby.listening(), self.look, Instant::now());
            }
        }
    }

    pub async fn start(&mut self, start: Start) {
        self.leave(t!(self.look.language, "term-starting"));
        let start = match (start, self.last_start.take()) {
            (Start::Local(Request::Resume), Some(Start::Host(address, _))) => Start::Host(address, Request::Resume),
            (Start::Local(Request::Resume), Some(Start::Remote(address, _))) => Start::Remote(address, Request::Resume),
            (start, _) => start,
        };
        self.last_start = Some(start.clone());
        match self.lobby.enter(start, self.look.language).await {
            Ok(Entered::Linked(link)) => {
                self.link = Some(link);
                // Keys that are pressed right away are meant for the game.
                if let Ok(news) = tokio::time::timeout(FIRST_WORD, self.news()).await {
                    self.hear(news);
                }
            }
            Ok(Entered::Record(view)) => self.round = Some(Round::new(*view, self.look.language)),
            Err(error) => self.menu.message = format!("{error:#}"),
        }
    }

    /// It may be cancelled.
    pub async fn news(&mut self) -> News {
        tokio::select! {
            Some(event) = async { Some(self.link.as_mut()?.next().await) } => News::Link(event),
            Some(point) = async { Some((&mut self.hinting.as_mut()?.1).await.ok().flatten()) } => News::Hint(point),
            else => std::future::pending().await,
        }
    }

    pub fn hear(&mut self, news: News) {
        let language = self.look.language;
        match (news, &mut self.round) {
            (News::Hint(point), round) => {
                let asked = self.hinting.take().map(|(position, _)| position);
                if let Some(round) = round
                    && let Some(point) = point
                    && Some(round.shown()) == asked
                {
                    round.hint = Some(point);
                    round.cursor = point;
                    round.message = t!(language, "term-hint", point = point.label());
                }
            }
            (News::Link(Some(Event::View(view))), Some(round)) => {
                if let Some(cue) = round.update(*view) {
                    self.sound.play(cue);
                }
            }
            (News::Link(Some(Event::View(view))), None) => self.round = Some(Round::new(*view, language)),
            (News::Link(Some(Event::Refused(message))), Some(round)) => round.message = message,
            (News::Link(Some(Event::Lost)), Some(round)) => round.is_connected = false,
            (News::Link(Some(Event::Refused(message))), None) => self.leave(message),
            (News::Link(Some(Event::Unreachable(cause))), _) => {
                self.leave(t!(language, "term-unreachable", text = cause))
            }
            (News::Link(None | Some(Event::Lost)), _) => self.leave(t!(language, "term-closed")),
        }
    }

    pub async fn take(&mut self, input: Input, area: Rect) {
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
            if let Some(wish) = key.and_then(|key| round.press(key)).or_else(|| round.click(point?)) {
                self.grant(wish).await;
            }
            return;
        }
        // While a server is slow to answer, any key gives up on it.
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
            Some(Chosen::Start(start)) => self.start(start).await,
            Some(Chosen::Quit) => self.is_done = true,
            None => {}
        }
    }

    async fn grant(&mut self, wish: Wish) {
        match wish {
            Wish::Send(request) => {
                if let Some(link) = &self.link {
                    link.send(request);
                }
            }
            Wish::Hint(position) if self.hinting.is_none() => {
                self.hinting = Some((*position.clone(), tokio::spawn(hint(*position))))
            }
            Wish::Hint(_) => {}
            Wish::PlayOn(position) => {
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
            Wish::Mute => self.look.is_muted = self.sound.toggle(),
            Wish::Menu => self.leave(String::new()),
            Wish::Quit => self.is_done = true,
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
