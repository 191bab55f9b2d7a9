//! The socket's messages, each one JSON object. A test writes `assets/protocol.d.ts` from these types.
//! The page comes from the same binary, so they may change with any release.

mod board;
#[cfg(test)]
mod typescript;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::route::Route;
use crate::club::{Intent, StudyAct};
use crate::game::{Color, Millis};
use crate::screens::{self, Choice, List, Prominence, Span, Text};

pub use board::Board;

/// The first message.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hello {
    pub secret: String,
    /// The browser's, for a visitor whom the link does not know.
    pub language: Option<String>,
    /// Those of the last `Place` that this tab was at.
    pub route: Option<String>,
    pub known_until: Option<Millis>,
}

/// Intents, targets and routes travel as strings of JSON, since JavaScript would round the ids in them.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    /// Sends a button's intent back.
    Press {
        intent: String,
    },
    /// A point that was tapped or typed, on the board with this target. On an analysis board, `node` is the position
    /// that the page has stepped to by itself.
    Move {
        point: String,
        target: String,
        node: Option<u32>,
    },
    /// Sends an intent back with the text that its button asked for.
    Fill {
        intent: String,
        text: String,
    },
    /// Writes on a point of an analysis board. An empty text removes the mark.
    Mark {
        point: String,
        text: String,
        target: String,
        node: Option<u32>,
    },
    /// Sets a stone up on an analysis board, or takes it away.
    Put {
        point: String,
        #[cfg_attr(test, ts(type = "\"black\" | \"white\" | null"))]
        stone: Option<Color>,
        target: String,
    },
    /// A point that was chosen before the opponent's last move.
    Premove {
        point: String,
        target: String,
    },
    Open {
        route: String,
    },
    /// Asks only for `Response::Alive`.
    Ping,
    /// Shows another node of an analysis board.
    Go {
        node: u32,
    },
    /// Asks for a link for spectators.
    Share,
}

/// Words, or a moment that the page writes in the visitor's own time zone.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Response {
    Welcome {
        language: &'static str,
        theme: String,
        texts: BTreeMap<&'static str, String>,
        /// The route of the visitor's home page. A spectator has none.
        home: Option<String>,
        now: Millis,
    },
    Screen(Box<Screen>),
    Error {
        message: Vec<Piece>,
        /// Whether the socket closes after it.
        is_closing: bool,
        /// Whether it is no use to connect again.
        is_final: bool,
    },
    /// A press would now do more than its button said. This button has the question to ask again.
    Question(Button),
    Shared {
        url: String,
    },
    File {
        name: String,
        base64: String,
    },
    /// It answers each request at once, and goes with each ping, which a page cannot see. `now` sets the page's clocks.
    Alive {
        now: Millis,
    },
}

#[derive(Clone, Copy, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    #[default]
    Home,
    Game,
    Analysis,
    Practice,
    Tournament,
}

/// What a tab remembers, so that it can come back to the same screen.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    pub route: String,
    /// A new subject gets a new entry in the browser's history.
    pub subject: String,
    /// The visitor has been shown their games that began up to this time.
    pub known_until: Option<Millis>,
    /// Whether this game has just opened by itself.
    pub is_new_game: bool,
}

/// All that a page shows.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Screen {
    pub kind: Kind,
    pub place: Place,
    pub title: String,
    pub lines: Vec<Vec<Piece>>,
    pub board: Option<Board>,
    pub buttons: Vec<Button>,
    /// A list to choose from, such as the course's steps.
    pub menu: Vec<Button>,
    pub menu_label: String,
    pub study: Option<StudyPanel>,
    pub tournament: Option<TournamentPanel>,
    /// The lists of the home page.
    pub sections: Vec<Section>,
    /// The visitor's other games that need them.
    pub waiting_games: Vec<Entry>,
    /// Something to say once.
    pub notice: Option<Vec<Piece>>,
    /// For a spectator: that they only watch.
    pub watching: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Section {
    pub heading: String,
    pub entries: Vec<Entry>,
}

/// A way to another page.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    pub label: Vec<Piece>,
    pub detail: Vec<Piece>,
    pub route: String,
    pub is_urgent: bool,
}

impl Entry {
    pub fn new(label: String, detail: Option<String>, route: &Route) -> Self {
        let [label, detail] = [label, detail.unwrap_or_default()].map(|text| pieces(&text.into()));
        Self { label, detail, route: to_json(route), is_urgent: false }
    }
}

impl Screen {
    /// Lays a screen out, with those of its choices that the page can carry out.
    pub fn new(kind: Kind, screen: &screens::Screen, can_do: impl Fn(&Intent) -> bool) -> Self {
        let buttons =
            |choices: &[Choice]| Vec::from_iter(choices.iter().filter(|choice| can_do(&choice.intent)).map(Button::of));
        Self {
            kind,
            menu_label: screen.list.as_ref().map(|list| list.label.clone()).unwrap_or_default(),
            title: screen.title.plain(),
            lines: screen.lines.iter().map(|line| pieces(&line.text)).collect(),
            board: screen.board.as_ref().map(Board::of),
            buttons: buttons(&screen.choices.concat()),
            menu: screen.list.iter().flat_map(|list| buttons(&list.choices)).collect(),
            ..Self::default()
        }
    }
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    /// What the screen is for.
    Primary,
    Plain,
    /// Seldom wanted.
    Quiet,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Button {
    pub label: String,
    pub request: Request,
    pub look: Look,
    /// What the page asks before it sends the request.
    pub question: Option<String>,
    /// How the page asks for the text of a `Request::Fill`.
    pub field: Option<Field>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Field {
    pub label: String,
    pub longest: usize,
    pub has_lines: bool,
}

/// Buttons to choose one from.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Menu {
    pub label: String,
    pub buttons: Vec<Button>,
}

impl Menu {
    pub fn of(list: &List) -> Self {
        Self { label: list.label.clone(), buttons: list.choices.iter().map(Button::of).collect() }
    }
}

impl Button {
    pub fn new(label: String, request: Request) -> Self {
        Self { label, request, look: Look::Plain, question: None, field: None }
    }

    pub fn quiet(label: String, request: Request) -> Self {
        Self { look: Look::Quiet, ..Self::new(label, request) }
    }

    pub fn sending(label: String, intent: &Intent) -> Self {
        Self::new(label, Request::Press { intent: to_json(intent) })
    }

    pub fn of(choice: &Choice) -> Self {
        let label = choice.detail.as_ref().map_or(choice.label.clone(), Text::plain);
        let intent = to_json(&choice.intent);
        Self {
            request: match &choice.field {
                Some(field) => Request::Fill { intent, text: field.value.clone() },
                None => Request::Press { intent },
            },
            field: choice.field.clone().map(|screens::Field { label, longest, has_lines, .. }| Field {
                label,
                longest,
                has_lines,
            }),
            look: match (&choice.intent, choice.prominence) {
                (Intent::Study(_, StudyAct::Save(_)) | Intent::Discard(..), _) => Look::Quiet,
                (_, Prominence::Main | Prominence::Onward) if choice.detail.is_none() => Look::Primary,
                _ => Look::Plain,
            },
            question: choice.question.as_ref().map(|question| question.text.plain()),
            label,
        }
    }
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    /// Each point with what is written on it.
    pub marks: Vec<(String, String)>,
    /// Whether a tap can set a stone up.
    pub can_be_set_up: bool,
    /// What can be done to the board, and the rules to choose from while it is set up.
    pub editing: Vec<Button>,
    pub rules: Option<Menu>,
    /// How many lines the engine shows, and what more it can be asked for.
    pub engine: Option<Menu>,
    pub efforts: Vec<Button>,
    pub explorer: Option<ExplorerPanel>,
    /// For how long the board is kept, and how to share it.
    pub notes: Vec<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExplorerPanel {
    pub sources: Option<Menu>,
    pub lines: Vec<String>,
    pub moves: Vec<Button>,
    pub legend: Vec<String>,
    pub games: Vec<Button>,
    pub close: Vec<Button>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TreeNode {
    pub id: u32,
    pub parent: u32,
    pub label: String,
    /// Its move, as in `State::moves`.
    pub point: String,
    /// Whether it goes on with its parent's line, and starts no variation.
    pub continues: bool,
}

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TournamentPanel {
    pub title: String,
    pub terms: String,
    /// What is going on, and what comes next.
    pub lines: Vec<Vec<Piece>>,
    pub buttons: Vec<Button>,
    /// The standings. The first row has the headings.
    pub table: Vec<Vec<String>>,
    /// The index of the visitor's row.
    pub own_row: Option<usize>,
    /// How to read the crosstable, if the table has one.
    pub legend: Option<String>,
    /// Each with its caption.
    pub boards: Vec<(String, Board)>,
}
