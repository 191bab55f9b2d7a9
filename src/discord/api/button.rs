//! What a component's id says. Most are an intent from a screen, and the rest are Discord's own mechanics.
//!
//! Ids are private, and may change in any release: a button that the bot no longer knows is answered by drawing its
//! message again. Anyone can send any id, so an id only names what is wanted, and the club decides.

use serde::{Deserialize, Serialize};

use crate::club::{
    Cursor, GameId, GameIntent, GameMove, GameNode, GivenResult, HomePage, Intent, LinkPurpose, PlayerId, Target,
    TournamentId, compact,
};
use crate::game::{Millis, Point};

const PREFIX: &str = "1:";

/// Discord wants the ids in a message to differ. An id that is there already gets this at its end.
pub const TWIN_MARK: char = '#';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    Confirm,
    Pings,
    TextBoard,
    NamedKeys,
    Anonymous,
}

compact! {
    /// An organiser's result for a player's game in a round.
    #[derive(Copy)]
    pub struct RoundResult {
        pub player: PlayerId,
        pub round: u32,
        pub result: GivenResult,
    }
}

/// What an organiser does by a button. All but `Start` answer a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Organise {
    Start,
    StartAnyway,
    EndGame(RoundResult),
    Correct(RoundResult),
    Remove(PlayerId),
    Cancel,
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MenuPage {
    First,
    More,
    Save,
}

/// Whom to play on against. A select's value names the level or the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Against {
    Bot,
    Level,
    Anyone,
    Person,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    /// A key of a pad.
    Tap(Target, Point),
    /// Shows the pad with this bottom left, or with none where the play is.
    Pan(Target, Option<Point>),
    /// Asks for a point in a modal, which has this id too.
    Type(Target),
    /// Asks for a point from a game's menu. The move is for the position that the game has when it is sent.
    TypeInMenu(GameId),
    /// An opening's choice on the board itself, whose message the answer replaces.
    OnBoard(GameIntent),
    /// A select whose values are ids.
    List,
    /// The select of the moves from a node of an analysis board.
    StudyBranch(Cursor),
    DropGhost(GameId),
    Menu(GameId),
    /// Turns a game's open menu to another page.
    InMenu(GameId, MenuPage),
    /// Asks in which format to save a game.
    Save(GameId),
    /// Gives a link to the game in the browser: to play for its players, and to watch for anyone else.
    OpenBoard(GameId),
    /// Posts the board here, and has the presser play from here.
    Bring(GameId),
    /// A page of the games that `/resume` offers.
    ResumePage(u16),
    TextBoard(GameId),
    Here(GameId),
    PostReplay(GameId),
    /// Opens the private replay.
    Replay(GameId),
    Step(GameNode),
    /// The select of the moves that a record has from one position.
    Branch(GameId),
    /// The select of the other games in the file that this import came from.
    OtherGame(GameId),
    /// With none, it asks against whom.
    PlayOn(GameMove, Option<Against>),
    /// A page of this person's history.
    HistoryOf(PlayerId, u16),
    /// Opens the day's puzzle in private.
    Puzzle(i64),

    AskBlock(GameId),
    Block(GameId),
    AskVoid(GameId),
    Void(GameId),
    /// Voids the games that a player ended from one time until another.
    VoidAll(PlayerId, Millis, Millis),
    AskReport(GameId),
    Report(GameId),
    /// A page of the server's reports.
    Reports(u16),
    /// A page of a reported game's moves.
    Examine(GameId, u16),
    CloseReport(GameId),
    /// A part of the server's games: those after this one, and the part's number.
    ExportServer(GameId, u16),
    /// A part of the presser's own games.
    ExportOwn(GameId, u16),
    /// A season of this tournament's series, and a page of its table.
    Season(TournamentId, u32, u16),
    /// Ends the links to a tournament's results.
    EndLinks(TournamentId),
    /// Gives a private link to a game or an analysis board in the browser.
    Link(LinkPurpose),
    Organise(TournamentId, Organise),
    /// Opens a page of the home screen in a message of its own.
    Beside(HomePage),
    NewTournament,
    /// The select of a person to challenge, on the terms that the presser last chose.
    PickFriend,
    /// The modal that asks for the moves or the file of a game to import.
    Import,
    /// A page of the server's settings, from 0.
    ServerPanel(u8),
    /// Gives one option of `/server settings`, from that page: this flag, or else a select's value.
    SetServer(u8, String, Option<bool>),
    Set(Switch, bool),
    SetLanguage,
    SetTheme,
    /// The select of the help's topics.
    HelpTopic,
    /// A rule, and a lesson.
    Lesson(String, String),
    AskForget,
    Forget,
    Dismiss,
    #[serde(untagged)]
    Intent(Intent),
}

impl From<Intent> for Button {
    fn from(intent: Intent) -> Self {
        Self::Intent(intent)
    }
}

impl Button {
    pub fn id(&self) -> String {
        [PREFIX, &serde_json::to_string(self).unwrap_or_default()].concat()
    }

    pub fn parse(id: &str) -> Option<Self> {
        serde_json::from_str(id.strip_prefix(PREFIX)?.trim_end_matches(TWIN_MARK)).ok()
    }
}
