//! What a component's id says. Ids outlive releases, so cases may be added but never changed.
//! Anyone can send any id: it names what is wanted, and the club decides.

use serde::{Deserialize, Serialize, Serializer};

use crate::club::{Cursor, GameId, PlayerId, SeekId, StudyId, TournamentId};
use crate::game::NodeId;

const VERSION: &str = "1:";

/// The position that a message showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct ShownPosition {
    pub game: GameId,
    pub number: u32,
}

/// A game after so many of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct ReplayStep {
    pub game: GameId,
    pub moves: u16,
}

/// A node of an imported record that is not on its main line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct RecordNode {
    pub game: GameId,
    pub node: u32,
}

/// The attempt at a puzzle that a message showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct ShownAttempt {
    pub puzzle: i64,
    pub version: i64,
}

/// The node of an analysis board that a message showed, and the end of the line that it followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct ShownNode {
    study: StudyId,
    node: u32,
    goal: u32,
}

impl From<Cursor> for ShownNode {
    fn from(cursor: Cursor) -> Self {
        Self { study: cursor.study, node: cursor.node.0, goal: cursor.goal.0 }
    }
}

impl From<ShownNode> for Cursor {
    fn from(shown: ShownNode) -> Self {
        Self { study: shown.study, node: NodeId(shown.node), goal: NodeId(shown.goal) }
    }
}

/// The exercise of the course that a message showed. Nothing else of it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct ShownExercise {
    pub step: String,
    pub index: u8,
    pub turn: u8,
    /// With nothing between them.
    pub moves: String,
}

// An id holds each of these as a list, which serde reads back into the fields in their order.
impl Serialize for ShownNode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.study, self.node, self.goal).serialize(serializer)
    }
}

impl Serialize for ShownExercise {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.step, self.index, self.turn, &self.moves).serialize(serializer)
    }
}

impl Serialize for RecordNode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.game, self.node).serialize(serializer)
    }
}

impl Serialize for ShownPosition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.game, self.number).serialize(serializer)
    }
}

impl Serialize for ReplayStep {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.game, self.moves).serialize(serializer)
    }
}

impl Serialize for ShownAttempt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.puzzle, self.version).serialize(serializer)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arrow {
    Left,
    Up,
    Down,
    Right,
}

/// What a player can do in a game besides placing a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ButtonAction {
    Undo,
    Draw,
    Pass,
    Resign,
}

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    AcceptChallenge(GameId),
    DeclineChallenge(GameId),
    /// Only for the challenger, beside the opponent's Decline.
    WithdrawChallenge(GameId),
    Rematch(GameId),
    /// Another game after this one against the bot: at this level, or with so many stones ahead.
    AtLevel(GameId, String),
    WithHandicap(GameId, usize),
    Tap(ShownPosition, String),
    /// A move from a private message: the ghost stone's, a hint, or the question which game is meant.
    Confirm(ShownPosition, String),
    DropGhost(GameId),
    Pan(ShownPosition, Arrow),
    /// Asks for a point in a modal, which has this id too. True if it is on the board itself.
    Type(ShownPosition, bool),
    Menu(GameId),
    Do(ShownPosition, ButtonAction),
    AskResign(ShownPosition),
    /// Ends a game without a result, if it still stands as it did when that was promised.
    CallOff(ShownPosition),
    /// Answers the offer with this number.
    Answer(GameId, u32, bool),
    /// Posts the board here, moving the game if it is in another channel.
    Bring(GameId),
    TextBoard(GameId),
    Export(GameId, String),
    PostReplay(GameId),
    /// Opens the private replay.
    Replay(GameId),
    /// The number keeps apart buttons that lead to the same move.
    Step(ReplayStep, u8),
    /// The same within a variation.
    StepTo(RecordNode, u8),
    /// The select of the moves that a record has from one position.
    Branch(GameId),
    /// The select of the other games in the file that this import came from.
    OtherGame(GameId),
    PlayOn(ReplayStep),
    PlayOnLevel(ReplayStep),
    PlayOnPerson(ReplayStep),
    PlayOnBot(ReplayStep),
    PlayOnAnyone(ReplayStep),
    History(u16),
    /// A page of this person's history.
    HistoryOf(PlayerId, u16),
    /// The same as `Leaders`, for this month.
    MonthLeaders(String, u16),
    /// The same two, for games between strangers.
    GlobalLeaders(String, u16),
    GlobalMonthLeaders(String, u16),
    /// In place of this challenge, which nobody has taken.
    BotInstead(GameId),
    FindStranger(GameId),
    CancelSeek(SeekId),
    BotInsteadOfSeek(SeekId),
    TakeSeek(SeekId),
    /// On the terms of this game.
    SeekAgain(GameId),
    AskBlock(GameId),
    Block(GameId),
    GiveTime(GameId),
    /// Gives a player a private link to this game in the browser.
    GameLink(GameId),
    /// Gives a private link by which others can watch this game in the browser.
    SpectatorLink(GameId),
    /// The same for the person's own analysis board.
    StudyLink(StudyId),
    AskVoid(GameId),
    Void(GameId),
    Join(TournamentId),
    Pause(TournamentId),
    Leave(TournamentId),
    StartTournament(TournamentId),
    /// With the page. It replaces a private message, and opens a new one from a public message.
    Standings(TournamentId, u16),
    /// A rule's leaderboard, and the page.
    Leaders(String, u16),
    Set(Switch, bool),
    SetLanguage,
    SetTheme,
    /// A decision in an opening, or the fifth move to keep.
    Choose(ShownPosition, String),
    Review(GameId),
    /// Starts a game against the bot from a review's moment, in which a player keeps their side.
    TryAgain(ReplayStep),
    /// These five open an analysis board.
    AnalyseNode(RecordNode),
    Analyse(GameId),
    AnalyseStep(ReplayStep),
    AnalyseMoment(ReplayStep),
    AnalysePuzzle(i64),
    /// The number keeps apart buttons that lead to the same node.
    StudyGo(ShownNode, u8),
    /// The select of a node's children.
    StudyBranch(ShownNode),
    /// Follows one of the engine's lines, whose moves have nothing between them.
    StudyLine(ShownNode, String),
    /// Shows the node over a pad: where the play is, or with this bottom left.
    StudyPad(ShownNode),
    StudyPan(ShownNode, Arrow, String),
    StudyTap(ShownNode, String),
    StudyType(ShownNode),
    StudyShare(ShownNode),
    StudySave(ShownNode),
    OpenShared(StudyId),
    /// Opens the course in private, where the person left off.
    Learn,
    /// The select of its steps.
    LearnStep,
    /// A step, and the index of one of its exercises.
    Exercise(String, u8),
    ExerciseTap(ShownExercise, String),
    ExercisePan(ShownExercise, Arrow, String),
    ExerciseType(ShownExercise),
    ExerciseColor(ShownExercise, String),
    ExerciseAnswer(ShownExercise),
    AskHint(GameId),
    /// From a hint to its move.
    Hint(ShownPosition),
    /// A rule, and a lesson.
    Lesson(String, String),
    /// Opens the puzzle with this key in private.
    Puzzle(i64),
    NextPuzzle,
    /// With the rule and the theme to keep to.
    NextPuzzleOf(Option<String>, Option<String>),
    PuzzleClue(ShownAttempt),
    PuzzleMove(ShownAttempt),
    PuzzleAnswer(ShownAttempt),
    PuzzleRetry(ShownAttempt),
    PuzzleTap(ShownAttempt, String),
    /// With the pad's new bottom left.
    PuzzlePan(ShownAttempt, Arrow, String),
    PuzzleType(ShownAttempt),
    AskGiveUp(i64),
    GiveUp(ShownAttempt),
    /// Back to the puzzle from that question.
    KeepSolving(i64),
    Settings,
    Help,
    AskForget,
    Forget,
    Dismiss,
}

impl Button {
    pub fn id(&self) -> String {
        VERSION.to_owned() + &serde_json::to_string(self).unwrap_or_default()
    }

    pub fn parse(id: &str) -> Option<Self> {
        serde_json::from_str(id.strip_prefix(VERSION)?).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_ids_keep_their_meaning() {
        let ids = r#"{"accept_challenge":7} {"decline_challenge":7} {"rematch":7} {"tap":[[7,3],"h8"]}
            {"confirm":[[7,3],"h8"]} {"pan":[[7,3],"left"]} {"type":[[7,3],true]} {"menu":7} {"do":[[7,3],"undo"]}
            {"ask_resign":[7,3]} {"answer":[7,1,true]} {"bring":7} {"text_board":7} {"export":[7,"sgf"]}
            {"post_replay":7} {"replay":7} {"step":[[7,12],0]} {"play_on":[7,12]} {"play_on_level":[7,12]}
            {"play_on_person":[7,12]} {"play_on_bot":[7,12]} {"play_on_anyone":[7,12]} {"history":2}
            {"leaders":["renju",1]} {"set":["text_board",true]} "settings" "help" "forget" "dismiss"
            {"drop_ghost":7} {"choose":[[7,3],"add"]} {"review":7} {"ask_hint":7} {"hint":[7,3]}
            {"lesson":["renju","open-three"]} {"puzzle":9} "next_puzzle" {"puzzle_tap":[[9,1],"h8"]}
            {"puzzle_pan":[[9,1],"up","f11"]} {"puzzle_type":[9,1]} {"give_up":[9,1]}
            {"ask_give_up":9} {"keep_solving":9} {"withdraw_challenge":7} {"call_off":[7,1]} {"set":["named_keys",true]}
            {"history_of":[5,2]} {"month_leaders":["renju",1]} {"give_time":7} {"ask_void":7} {"void":7}
            {"join":8} {"pause":8} {"leave":8} {"start_tournament":8} {"standings":[8,1]}
            "set_language" "set_theme" "ask_forget" {"global_leaders":["renju",1]} {"global_month_leaders":["renju",1]}
            {"bot_instead":7} {"find_stranger":7} {"cancel_seek":6} {"bot_instead_of_seek":6} {"take_seek":6}
            {"seek_again":7} {"ask_block":7} {"block":7} {"set":["anonymous",true]} {"at_level":[7,"4"]} {"with_handicap":[7,2]}
            {"try_again":[7,12]} {"analyse":7} {"analyse_step":[7,12]} {"analyse_moment":[7,12]} {"analyse_puzzle":9}
            {"study_go":[[4,2,3],0]} {"study_branch":[4,2,3]} {"study_line":[[4,2,3],"h8i9"]} {"study_pad":[4,2,3]}
            {"study_pan":[[4,2,3],"up","f11"]} {"study_tap":[[4,2,3],"h8"]} {"study_type":[4,2,3]}
            {"study_share":[4,2,3]} {"open_shared":4} "learn" "learn_step" {"exercise":["five",1]}
            {"exercise_tap":[["fours",1,7,"h8i9"],"j10"]} {"exercise_pan":[["fours",1,7,""],"up","f11"]}
            {"exercise_type":["fours",1,7,""]} {"exercise_color":[["swap2",1,7,""],"black"]}
            {"exercise_answer":["fours",1,7,""]} {"next_puzzle_of":[null,"defence"]} {"puzzle_clue":[9,1]}
            {"puzzle_move":[9,1]} {"puzzle_answer":[9,1]} {"puzzle_retry":[9,1]} {"export":[7,"renlib"]}
            {"step_to":[[7,40],0]} {"branch":7} {"other_game":7} {"analyse_node":[7,40]} {"study_save":[4,2,3]}
            {"game_link":7} {"spectator_link":7} {"study_link":4}"#;
        for id in ids.split_whitespace().map(|id| format!("1:{id}")) {
            assert_eq!(Button::parse(&id).map(|button| button.id()), Some(id));
        }
        assert_eq!(
            Button::parse(r#"1:{"tap":[[7,3],"h8"]}"#),
            Some(Button::Tap(ShownPosition { game: GameId(7), number: 3 }, "h8".into()))
        );
        assert_eq!(Button::parse(r#"2:{"menu":7}"#), None);
    }
}
