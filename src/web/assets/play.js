// A screen with a board: a game, an analysis, a puzzle or an exercise.

import { Board } from "./board.js";
import { buttonsFor, selectFor, whenSteady } from "./buttons.js";
import { chart } from "./chart.js";
import { byId, element, fill } from "./dom.js";
import { asTree, showMoves } from "./moves.js";
import { player } from "./players.js";
import { after, colorAfter, numbered, other, positionOf } from "./position.js";
import { confirmsTaps, showsNumbers } from "./preferences.js";
import { editAt, isEditing, putToolAway, showStudy, showTools } from "./study.js";
import { sentence, texts } from "./text.js";
import { tournamentParts } from "./tournament.js";

/** @import { Position } from "./board.js" */
/** @import { Send } from "./buttons.js" */
/** @import { Request, Screen, TreeNode } from "./protocol" */

/** The server hears of a step once no other has followed for this long. */
const STEP_PAUSE_MS = 120;

const typed = /** @type {HTMLInputElement} */ (byId("typed"));

/** The moves that lead to a node. @param {TreeNode[]} tree @param {number} node @returns {string[]} */
function movesTo(tree, node) {
  const nodes = new Map(tree.map((each) => [each.id, each]));
  const moves = [];
  for (let at = nodes.get(node); at; at = nodes.get(at.parent)) moves.unshift(at.point);
  return moves;
}

export class PlayView {
  /** @type {Screen | null} */
  #screen = null;
  /** The node that the visitor has stepped to, while the server's screen shows another. @type {number | null} */
  #stepped = null;
  #stepTimer = 0;
  /** As it is drawn. @type {Position | null} */
  #position = null;
  #board;
  #sendAny;

  /** @param {Send} send @param {(text: string[]) => void} notify */
  constructor(send, notify) {
    this.#board = new Board(byId("board"), {
      word: (name) => texts[name],
      confirmsTaps: () => confirmsTaps.checked,
      onMove: (point) => this.#move(point),
      onPremove: (point) => notify([`${point.toUpperCase()}: ${texts.premove}`]),
    });
    this.#sendAny = send;
    showsNumbers.addEventListener("change", () => this.#drawBoard());
    byId("typing").onsubmit = (event) => {
      event.preventDefault();
      if (!this.#screen?.study) this.#stepped = null;
      if (typed.value.trim() && this.#sendMove(typed.value)) typed.value = "";
    };
  }

  /** @param {Screen} screen @param {boolean} isReconnect */
  show(screen, isReconnect) {
    const [before, premove] = [this.#screen, this.#board.premove];
    const isSameSubject = before?.place.subject === screen.place.subject;
    this.#screen = screen;
    const hasBecomeYourTurn = !screen.study && screen.board?.places && !before?.board?.places;
    const hasCaughtUp = this.#stepped === screen.study?.node && !this.#stepTimer;
    if (!isSameSubject || hasBecomeYourTurn || hasCaughtUp) this.#stepped = null;
    else if (isReconnect) this.#reportStep();
    if (!isSameSubject) this.cancel();
    if (!isSameSubject) putToolAway();
    byId("play").className = screen.kind;
    this.#drawBoard();
    whenSteady(() => this.#drawPanel(), isSameSubject);

    const { target, places, state } = screen.board ?? {};
    const followsOneMove = state?.moves.length === (before?.board?.state.moves.length ?? NaN) + 1;
    if (premove && isSameSubject && followsOneMove && places && target && this.#sendAny({ type: "premove", point: premove, target })) {
      this.#board.showSent(premove);
    }
  }

  /** Drops a move that was only begun. */
  cancel() {
    this.#board.cancel();
  }

  /** For when another kind of screen is shown. */
  leave() {
    this.#screen = null;
  }

  /** On an analysis board, the answer to a request decides what is shown. @param {Request} request @returns {boolean} */
  #send = (request) => {
    if (this.#screen?.study) this.#reportStep();
    const isSent = this.#sendAny(request);
    if (isSent && this.#screen?.study) this.#stepped = null;
    return isSent;
  };

  /** A tap on an earlier position of a game only returns to the game. @param {string} point @returns {boolean} */
  #move(point) {
    const target = this.#screen?.board?.target;
    if (isEditing() && target && this.#position) return this.#send(editAt(point, this.#position, target, this.#stepped));
    if (this.#stepped === null || this.#screen?.study) return this.#sendMove(point);
    this.#goTo(this.#screen?.board?.state.moves.length ?? 0);
    return false;
  }

  /** @param {string} point @returns {boolean} */
  #sendMove(point) {
    const target = this.#screen?.board?.target;
    return Boolean(target && this.#send({ type: "move", point, target, node: this.#stepped }));
  }

  /** Shows another position at once, and tells the server later, so that its engine follows. @param {number} node */
  #goTo(node) {
    const { study, board } = this.#screen ?? {};
    this.#stepped = !study && node === board?.state.moves.length ? null : node;
    this.#drawBoard();
    this.#drawPanel();
    clearTimeout(this.#stepTimer);
    this.#stepTimer = setTimeout(() => this.#reportStep(), STEP_PAUSE_MS);
  }

  #reportStep() {
    clearTimeout(this.#stepTimer);
    this.#stepTimer = 0;
    if (this.#screen?.study && this.#stepped !== null) this.#sendAny({ type: "go", node: this.#stepped });
  }

  #drawBoard() {
    const { board, study, kind } = this.#screen ?? {};
    byId("board").hidden = !board;
    showTools(study, () => this.#drawBoard());
    const near = board?.state.you[0] === "white" ? "white" : "black";
    byId("bottom-player").replaceChildren(...(board ? player(board, near) : []));
    byId("top-player").replaceChildren(...(board ? player(board, other(near)) : []));
    if (!board) return;
    const tree = study?.tree ?? (kind === "game" ? asTree(board.state.moves) : []);
    if (!study && (this.#stepped ?? -1) >= tree.length) this.#stepped = null;
    const node = this.#stepped ?? study?.node ?? tree.length;
    const goTo = (/** @type {number} */ chosen) => this.#goTo(chosen);
    showMoves(tree, study?.path ?? [0, ...tree.map(({ id }) => id)], node, goTo);
    fill(byId("chart"), [study?.chart, node], () => chart(study?.chart ?? [], node, goTo));
    byId("board").classList.toggle("looking-back", !study && this.#stepped !== null);
    const moves = this.#stepped === null ? board.state.moves : movesTo(tree, node);
    const places = study ? colorAfter(board.state, moves.length) : undefined;
    const position = this.#stepped === null ? { ...positionOf(board), marks: new Map(study?.marks) } : { ...after(board.state, moves), places };
    this.#position = { ...position, isEdited: isEditing(), numbers: study && showsNumbers.checked ? numbered(moves) : undefined };
    this.#board.set(this.#position);
  }

  #drawPanel() {
    if (!this.#screen) return;
    const { lines: news, buttons, study, board, tournament, kind } = this.#screen;
    const isOver = Boolean(board?.state.result);
    const note = this.#stepped === null ? [] : [[study ? (study.tree.find(({ id }) => id === this.#stepped)?.label ?? "") : texts["looking-back"]]];
    // After a game, what comes next matters most.
    const next = isOver && tournament ? tournament.lines : [];
    const lines = note.length > 0 ? note : [...news, ...next];
    const [quiet, others] = [true, false].map((isQuiet) => buttons.filter(({ look }) => (look === "quiet") === isQuiet));
    const engine = study && this.#stepped === null ? study : { lines: [], legend: study ? "…" : "" };
    fill(byId("lines"), lines, () => lines.map((line) => element("p", {}, ...sentence(line))));
    fill(byId("buttons"), others, () => buttonsFor(others, this.#send));
    fill(byId("quiet-buttons"), quiet, () => buttonsFor(quiet, this.#send));
    fill(byId("engine"), [engine.lines, engine.legend], () => (engine.legend || engine.lines.length > 0 ? [...buttonsFor(engine.lines, this.#send), element("small", {}, engine.legend)] : []));
    fill(byId("moments"), [study?.moments], () => buttonsFor(study?.moments ?? [], this.#send));
    fill(byId("beside"), [tournament, isOver], () =>
      tournament ? [element("h2", {}, tournament.title), ...tournamentParts({ ...tournament, lines: isOver ? [] : tournament.lines }, this.#send)] : [],
    );
    byId("steps").hidden = byId("moves").hidden = kind === "practice";
    byId("typing").hidden = byId("confirm-option").hidden = !board?.target;
    const menu = { label: this.#screen.menu_label, buttons: this.#screen.menu };
    fill(byId("menu"), menu, () => selectFor(menu, this.#send));
    showStudy(study, this.#stepped === null, this.#send);
  }
}
