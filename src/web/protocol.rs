//! The socket's messages, each one JSON object. `assets/protocol.d.ts` has the same types for the page.
//! The page comes from the same binary, so they may change with any release.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::club::{GameState, Intent};
use crate::coach::illustration::Illustration;
use crate::game::{Color, Game, Millis, Move, Point, Seat, Task, TimeControl};
use crate::screens::{self, Choice, Language, Prominence, Span, Text};
use crate::tcp::State;

/// The first message.
#[derive(Deserialize)]
pub struct Hello {
    pub secret: String,
    /// The browser's, for a visitor whom the link does not know.
    pub language: Option<String>,
    /// Where an analysis board stood before the connection was lost.
    pub node: Option<u32>,
}

/// Intents and targets travel as strings of JSON, since JavaScript would round the ids in them.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    /// Sends a button's intent back.
    Press { intent: String },
    /// A point that was tapped or typed, on the board with this target.
    Move { point: String, target: String },
    /// Shows another node of an analysis board.
    Go { node: u32 },
    /// Asks for a link for spectators.
    Share,
}

/// Words, or a moment that the page writes in the visitor's own time zone.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Piece {
    Words(String),
    Moment { at: Millis, counts_down: bool },
}

pub fn pieces(text: &Text) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for span in text.spans_without_commands() {
        match (span, pieces.last_mut()) {
            (Span::Countdown(at), _) => pieces.push(Piece::Moment { at, counts_down: true }),
            (Span::Date(at), _) => pieces.push(Piece::Moment { at, counts_down: false }),
            (span, Some(Piece::Words(words))) => *words += &span.into_plain(),
            (span, _) => pieces.push(Piece::Words(span.into_plain())),
        }
    }
    pieces
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Response {
    Welcome {
        language: &'static str,
        theme: String,
        texts: BTreeMap<&'static str, String>,
    },
    Screen(Box<Screen>),
    /// After a final one the socket closes, and the page does not try again.
    Error {
        message: Vec<Piece>,
        is_final: bool,
    },
    /// A press would now do more than its button said. This button has the question to ask again.
    Question(Button),
    /// The page goes on with this link.
    Redirect {
        secret: String,
    },
    Shared {
        url: String,
    },
    File {
        name: String,
        base64: String,
    },
    /// A page cannot see the socket's own pings.
    Alive,
}

/// All that a page shows.
#[derive(Default, Serialize)]
pub struct Screen {
    pub title: String,
    pub lines: Vec<Vec<Piece>>,
    pub board: Option<Board>,
    pub buttons: Vec<Button>,
    /// A list to choose from, such as the course's steps.
    pub menu: Vec<Button>,
    pub study: Option<StudyPanel>,
    pub tournament: Option<TournamentPanel>,
}

impl Screen {
    /// Lays a screen out, with those of its choices that the page can carry out.
    pub fn new(screen: &screens::Screen, can_do: impl Fn(&Intent) -> bool) -> Self {
        let buttons =
            |choices: &[Choice]| Vec::from_iter(choices.iter().filter(|choice| can_do(&choice.intent)).map(Button::of));
        Self {
            title: screen.title.plain(),
            lines: screen.lines.iter().map(|line| pieces(&line.text)).collect(),
            board: screen.board.as_ref().map(Board::of),
            buttons: buttons(&screen.choices.concat()),
            menu: screen.list.iter().flat_map(|list| buttons(&list.choices)).collect(),
            ..Self::default()
        }
    }
}

#[derive(Serialize)]
pub struct Board {
    /// What to send with a move. None if no move can be made on it.
    pub target: Option<String>,
    /// As in the TCP protocol.
    pub state: State,
    /// Black's and White's.
    pub names: Option<[String; 2]>,
    /// The colour of the stone that a tap places; none if the visitor may not move.
    pub places: Option<String>,
    pub forbidden: Vec<String>,
    /// The other free points on which an opening allows no stone now.
    pub closed: Vec<String>,
    pub winning: Vec<String>,
    /// The coach's marks: both sides' next moves, the rows that are named, the point to play, and the engine's moves.
    pub line: Vec<String>,
    pub rows: Vec<[String; 2]>,
    pub ring: Option<String>,
    pub candidates: Vec<String>,
}

fn names<'a>(points: impl IntoIterator<Item = &'a Point>) -> Vec<String> {
    points.into_iter().map(Point::to_string).collect()
}

impl Board {
    pub fn of(board: &screens::Board) -> Self {
        let Illustration { position, line, spans, ring, cross } = &board.illustration;
        let state = State::of_game(&Game::new(position.clone(), TimeControl::Unlimited), 0);
        let forbidden = if position.outcome().is_none() { position.forbidden_points() } else { Vec::new() };
        Self {
            target: board.target.as_ref().map(|target| json!(target).to_string()),
            state: State { position: position.moves().len() as u32, ..state },
            names: None,
            places: board.target.as_ref().map(|_| position.to_move().to_string()),
            forbidden: names(forbidden.iter().chain(cross)),
            closed: Vec::new(),
            winning: names(position.winning_line()),
            line: names(line),
            rows: spans.iter().map(|(first, last)| [first.to_string(), last.to_string()]).collect(),
            ring: ring.map(|point| point.to_string()),
            candidates: names(board.candidates.iter().map(|(point, _)| point)),
        }
    }

    /// A game's board with its players and clocks, as the player in `seat` sees it.
    pub fn of_game(state: &GameState, seat: Option<Seat>, now: Millis, language: Language) -> Self {
        let (stored, game) = (state.stored, state.stored.game());
        let position = game.position();
        let mut board = Self::of(&screens::game::board(stored, language));
        let is_on_leave = state.returns_at.is_some();
        board.state = State::of_game(game, if is_on_leave { game.clock_settled_at() } else { now });
        board.state.clock_running &= !is_on_leave;
        board.state.you.extend(seat.filter(|_| !stored.is_import()).map(|seat| game.color_of(seat).to_string()));
        board.names = Some(Color::BOTH.map(|color| screens::names::plain(stored, color, language)));
        board.target.take_if(|_| seat.is_none());
        board.places.take_if(|_| seat != game.to_move() || matches!(game.task(), Some(Task::Decide(_))));
        if matches!(game.task(), Some(Task::Place(_) | Task::Offer(_) | Task::Keep)) {
            let is_closed = |point: &_| game.check(Move::Place(*point)).is_err() && position.foul_at(*point).is_none();
            board.closed = names(&Vec::from_iter(position.board().free_points().filter(is_closed)));
        }
        board
    }
}

#[derive(Serialize)]
pub struct Button {
    pub label: String,
    pub request: Request,
    pub is_primary: bool,
    /// What the page asks before it sends the request.
    pub question: Option<String>,
}

impl Button {
    pub fn new(label: String, request: Request) -> Self {
        Self { label, request, is_primary: false, question: None }
    }

    pub fn sending(label: String, intent: &Intent) -> Self {
        Self::new(label, Request::Press { intent: json!(intent).to_string() })
    }

    pub fn of(choice: &Choice) -> Self {
        let label = choice.detail.as_ref().map_or(choice.label.clone(), Text::plain);
        Self {
            is_primary: matches!(choice.prominence, Prominence::Main | Prominence::Onward) && choice.detail.is_none(),
            question: choice.question.as_ref().map(|question| question.text.plain()),
            ..Self::sending(label, &choice.intent)
        }
    }
}

#[derive(Default, Serialize)]
pub struct StudyPanel {
    pub node: u32,
    /// The nodes of the line that is followed, from the root.
    pub path: Vec<u32>,
    /// Those near that line, each after its parent.
    pub tree: Vec<TreeNode>,
    /// The engine's lines, and what to say about them.
    pub lines: Vec<Button>,
    pub legend: String,
    /// Black's chance at each node of the game, once it has been reviewed.
    pub chart: Vec<(u32, u8)>,
    pub moments: Vec<Button>,
}

#[derive(Serialize)]
pub struct TreeNode {
    pub id: u32,
    pub parent: u32,
    pub label: String,
    /// Whether it goes on with its parent's line, and starts no variation.
    pub continues: bool,
}

#[derive(Serialize)]
pub struct TournamentPanel {
    /// The standings with the crosstable. The first row has the headings.
    pub table: Vec<Vec<String>>,
    pub legend: String,
    /// Each with its caption.
    pub boards: Vec<(String, Board)>,
}
