//! The socket's messages, each one JSON object. `assets/protocol.d.ts` has the same types for the page.
//! The page comes from the same binary, so they may change with any release.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::coach::illustration::Illustration;
use crate::game::{Color, Game, Point, Position, TimeControl};
use crate::net::State;

/// The first message.
#[derive(Deserialize)]
pub struct Hello {
    pub secret: String,
    /// The browser's, for a visitor whom the link does not know.
    pub language: Option<String>,
    /// Where an analysis board stood before the connection was lost.
    pub node: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    /// With the position number that the page showed, so that it is refused if that is out of date.
    Move {
        point: String,
        position: u32,
    },
    Choose {
        choice: String,
        position: u32,
    },
    Pass {
        position: u32,
    },
    Undo,
    Draw,
    Answer {
        offer: u32,
        accepts: bool,
    },
    Resign,
    GiveTime,
    Rematch,
    Share,

    Analyse,
    Go {
        node: u32,
    },
    Line {
        points: String,
    },
    Moment {
        index: usize,
    },
    Export {
        format: String,
    },

    Hint,
    Retry,
    Next,
    Step {
        name: String,
    },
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
        message: String,
        is_final: bool,
    },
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
    pub lines: Vec<String>,
    pub board: Option<Board>,
    pub buttons: Vec<Button>,
    /// A list to choose from, such as the course's steps.
    pub menu: Vec<Button>,
    pub study: Option<StudyPanel>,
    pub tournament: Option<TournamentPanel>,
}

#[derive(Default, Serialize)]
pub struct Board {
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

pub fn names<'a>(points: impl IntoIterator<Item = &'a Point>) -> Vec<String> {
    points.into_iter().map(Point::to_string).collect()
}

impl Board {
    pub fn new(state: State, position: &Position) -> Self {
        let forbidden = if position.outcome().is_none() { position.forbidden_points() } else { Vec::new() };
        Self { state, forbidden: names(&forbidden), winning: names(position.winning_line()), ..Self::default() }
    }

    /// Of a position that is no game. A move on it is made with its number of moves as the position number.
    pub fn illustrated(illustration: &Illustration, may_move: bool) -> Self {
        let Illustration { position, line, spans, ring, cross } = illustration;
        let state = State::of_game(&Game::new(position.clone(), TimeControl::Unlimited), 0);
        let mut board = Self::new(State { position: position.moves().len() as u32, ..state }, position);
        board.forbidden.extend(names(cross));
        Self {
            places: Some(position.to_move())
                .filter(|_| may_move && position.outcome().is_none())
                .as_ref()
                .map(Color::to_string),
            line: names(line),
            rows: spans.iter().map(|(first, last)| [first.to_string(), last.to_string()]).collect(),
            ring: ring.map(|point| point.to_string()),
            ..board
        }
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

    pub fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    pub fn asking(self, question: String) -> Self {
        Self { question: Some(question), ..self }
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
