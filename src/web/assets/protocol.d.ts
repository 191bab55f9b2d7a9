// Written from the Rust types by `RENEW_TYPES=1 cargo test --lib typescript`.

export type Board = {
/**
 * What to send with a move. None if no move can be made on it.
 */
target: string | null,
/**
 * As in the TCP protocol.
 */
state: State,
/**
 * When the clocks in `state` were read.
 */
read_at: number,
/**
 * Black and White.
 */
players: [Player, Player] | null,
/**
 * The colour of the stone that a tap places; none if the visitor may not move.
 */
places: string | null,
/**
 * The visitor's colour, while they may choose their next move ahead.
 */
premoves: string | null, forbidden: Array<string>,
/**
 * The other free points on which an opening allows no stone now.
 */
closed: Array<string>, winning: Array<string>,
/**
 * The coach's marks: both sides' next moves, the rows that are named, the point to play, and the engine's moves.
 */
line: Array<string>, rows: Array<[string, string]>, ring: string | null, candidates: Array<string>,
/**
 * The colour that a tap on the ring places, if that is another than `places`.
 */
ring_places: string | null, };

export type Button = { label: string, request: Request, look: Look,
/**
 * What the page asks before it sends the request.
 */
question: string | null,
/**
 * How the page asks for the text of a `Request::Fill`.
 */
field: Field | null, };

export type Choice = {
/**
 * Such as `undo` or `give-time`.
 */
name: string, label: string,
/**
 * What to ask first, if it has consequences.
 */
question: string | null, intent: string, };

export type Ending = { winner: string | null, reason: string, };

export type Entry = { label: Array<Piece>, detail: Array<Piece>, route: string, is_urgent: boolean, };

export type ExplorerPanel = { sources: Menu | null, lines: Array<string>, moves: Array<Button>, legend: Array<string>, games: Array<Button>, close: Array<Button>, };

export type Field = { label: string, longest: number, has_lines: boolean, };

export type Hello = { secret: string,
/**
 * The browser's, for a visitor whom the link does not know.
 */
language: string | null,
/**
 * Those of the last `Place` that this tab was at.
 */
route: string | null, known_until: number | null, };

export type Kind = "home" | "game" | "analysis" | "practice" | "tournament";

export type Look = "primary" | "plain" | "quiet";

export type Menu = { label: string, buttons: Array<Button>, };

export type Offer = {
/**
 * `undo`, `draw` or `rematch`.
 */
kind: string, by: string, };

export type Piece = string | { at: number, counts_down: boolean, };

export type Place = { route: string,
/**
 * A new subject gets a new entry in the browser's history.
 */
subject: string,
/**
 * The visitor has been shown their games that began up to this time.
 */
known_until: number | null,
/**
 * Whether this game has just opened by itself.
 */
is_new_game: boolean, };

export type Player = { name: string, rating: string | null,
/**
 * Their points in the match so far.
 */
score: string | null,
/**
 * Whether they have the game open on a page.
 */
is_here: boolean, };

export type Request = { "type": "press", intent: string, } | { "type": "move", point: string, target: string, node: number | null, } | { "type": "fill", intent: string, text: string, } | { "type": "mark", point: string, text: string, target: string, node: number | null, } | { "type": "put", point: string, stone: "black" | "white" | null, target: string, } | { "type": "premove", point: string, target: string, } | { "type": "open", route: string, } | { "type": "ping" } | { "type": "go", node: number, } | { "type": "share" };

export type Response = { "type": "welcome", language: string, theme: string, texts: { [key in string]: string },
/**
 * The route of the visitor's home page. A spectator has none.
 */
home: string | null, now: number, } | { "type": "screen" } & Screen | { "type": "error", message: Array<Piece>,
/**
 * Whether the socket closes after it.
 */
is_closing: boolean,
/**
 * Whether it is no use to connect again.
 */
is_final: boolean, } | { "type": "question" } & Button | { "type": "shared", url: string, } | { "type": "file", name: string, base64: string, } | { "type": "alive", now: number, };

export type Screen = { kind: Kind, place: Place, title: string, lines: Array<Array<Piece>>, board: Board | null, buttons: Array<Button>,
/**
 * A list to choose from, such as the course's steps.
 */
menu: Array<Button>, menu_label: string, study: StudyPanel | null, tournament: TournamentPanel | null,
/**
 * The lists of the home page.
 */
sections: Array<Section>,
/**
 * The visitor's other games that need them.
 */
waiting_games: Array<Entry>,
/**
 * Something to say once.
 */
notice: Array<Piece> | null,
/**
 * For a spectator: that they only watch.
 */
watching: string | null, };

export type Section = { heading: string, entries: Array<Entry>, };

export type Side = { name: string | null,
/**
 * The computer's, if it plays this side.
 */
level: string | null,
/**
 * Of the level `auto` in this game, such as `3.4`.
 */
strength: string | null,
/**
 * Stones that were there before the first move.
 */
stones: Array<string>, time_left_ms: number | null,
/**
 * Whether the person is in the room. None for the computer, and on the player's own machine.
 */
connected: boolean | null, };

export type State = { room: string,
/**
 * Changes with a rematch.
 */
game: string,
/**
 * Whether the second player has yet to join.
 */
waiting: boolean,
/**
 * The colours that this connection plays.
 */
you: Array<string>, rule: string, width: number, height: number, clock: string, black: Side, white: Side, first_to_move: string, moves: Array<string>, position: number, to_move: string | null, clock_running: boolean, offer: Offer | null, result: Ending | null, opening: string | null,
/**
 * What the opening asks of `to_move`.
 */
task: Step | null, choices?: Array<Choice>, };

export type Step = {
/**
 * `place`, `choose`, `offer` or `keep`.
 */
kind: string,
/**
 * A stone may be no further from the centre than `within`, or must be further than `outside`.
 */
within: number | null, outside: number | null, choices: Array<string>,
/**
 * How many fifth moves are to be offered, and those that have been.
 */
count: number | null, offers: Array<string>, };

export type StudyPanel = { node: number,
/**
 * The nodes of the line that is followed, from the root.
 */
path: Array<number>,
/**
 * Those near that line, each after its parent.
 */
tree: Array<TreeNode>,
/**
 * The engine's lines, and what to say about them.
 */
lines: Array<Button>, legend: string,
/**
 * Black's chance at each node of the game, once it has been reviewed.
 */
chart: Array<[number, number]>, moments: Array<Button>,
/**
 * Each point with what is written on it.
 */
marks: Array<[string, string]>,
/**
 * Whether a tap can set a stone up.
 */
can_be_set_up: boolean,
/**
 * What can be done to the board, and the rules to choose from while it is set up.
 */
editing: Array<Button>, rules: Menu | null,
/**
 * How many lines the engine shows, and what more it can be asked for.
 */
engine: Menu | null, efforts: Array<Button>, explorer: ExplorerPanel | null,
/**
 * For how long the board is kept, and how to share it.
 */
notes: Array<string>, };

export type TournamentPanel = { title: string, terms: string,
/**
 * What is going on, and what comes next.
 */
lines: Array<Array<Piece>>, buttons: Array<Button>,
/**
 * The standings. The first row has the headings.
 */
table: Array<Array<string>>,
/**
 * The index of the visitor's row.
 */
own_row: number | null,
/**
 * How to read the crosstable, if the table has one.
 */
legend: string | null,
/**
 * Each with its caption.
 */
boards: Array<[string, Board]>, };

export type TreeNode = { id: number, parent: number, label: string,
/**
 * Its move, as in `State::moves`.
 */
point: string,
/**
 * Whether it goes on with its parent's line, and starts no variation.
 */
continues: boolean, };
