// Shows what the server sends, and sends it what the visitor does.

import { BoardControl, earlier, other } from "./board.js";
import { chart } from "./chart.js";
import { Connection } from "./connection.js";
import { ask, byId, element, fill, texts } from "./dom.js";
import { asTree, showMoves } from "./moves.js";
import { player, stopClocks } from "./players.js";
import { chime } from "./preferences.js";
import { sentence } from "./text.js";
import { showTournament } from "./tournament.js";

/** @import { Board, Button, Piece, Request, Response, Screen } from "./protocol" */

/** The second click of a double click comes within this time. */
const DOUBLE_CLICK_MS = 400;

const typed = /** @type {HTMLInputElement} */ (byId("typed"));
const menu = /** @type {HTMLSelectElement} */ (byId("menu"));

/** @type {Screen | null} */
let screen = null;

/** How many moves are shown while the visitor looks back in a game. @type {number | null} */
let lookingBack = null;

/** Which place in the row of buttons was pressed last, and when. */
let lastPress = { place: -1, at: 0 };

const hello = () => ({ secret: location.hash.slice(1), language: navigator.language, node: screen?.study?.node });
const connection = new Connection(hello, receive, () => showCutOff([texts.reconnecting ?? "…"]));
const boardControl = new BoardControl(byId("board"), move);

/** @param {Request} request @returns {boolean} */
function send(request) {
  byId("notice").textContent = "";
  return connection.send(request);
}

/** False if it was not sent. @param {string} point @returns {boolean} */
function move(point) {
  if (lookingBack !== null) lookBack(Infinity);
  else if (screen?.board?.places) return send({ type: "move", point, target: screen.board.target });
  return false;
}

/** @param {number} moves */
function lookBack(moves) {
  if (!screen?.board) return;
  lookingBack = moves < screen.board.state.moves.length ? moves : null;
  showPosition(screen, screen.board);
  showPanel(screen);
}

/** @param {Response} message */
function receive(message) {
  switch (message.type) {
    case "welcome":
      Object.assign(texts, message.texts);
      document.documentElement.lang = message.language;
      document.documentElement.dataset.theme = message.theme;
      typed.placeholder = typed.ariaLabel = texts.type;
      for (const id of ["confirm-taps", "sound"]) byId(`${id}-label`).textContent = texts[id];
      return;
    case "screen":
      return show(message);
    case "error":
      boardControl.clearGhost();
      if (message.is_final) byId("play").hidden = byId("tournament").hidden = true;
      if (message.is_final || !screen) return showCutOff(message.message);
      return byId("notice").replaceChildren(...sentence(message.message));
    case "question":
      boardControl.clearGhost();
      return press(message);
    case "redirect":
      return location.replace(`#${message.secret}`);
    case "shared": {
      const link = element("input", { value: message.url, readOnly: true, ariaLabel: texts.share, onfocus: () => link.select() });
      // There is no clipboard without HTTPS.
      return ask([element("p", {}, texts.share), link], texts.copy, () => void navigator.clipboard?.writeText(message.url));
    }
    case "file": {
      const bytes = Uint8Array.from(atob(message.base64), (character) => character.charCodeAt(0));
      const href = URL.createObjectURL(new Blob([bytes]));
      element("a", { href, download: message.name }).click();
      return URL.revokeObjectURL(href);
    }
  }
}

/** @param {Piece[]} text */
function showCutOff(text) {
  byId("connection").replaceChildren(...sentence(text));
  byId("connection").hidden = false;
  boardControl.clearGhost();
  stopClocks();
}

/** @param {Screen | null} shown @returns {boolean} */
function isYourTurn(shown) {
  const state = shown?.study ? undefined : shown?.board?.state;
  return Boolean(state?.to_move && state.you.includes(state.to_move));
}

/** @param {Screen} next */
function show(next) {
  const before = screen;
  screen = next;
  byId("connection").hidden = true;
  byId("play").hidden = Boolean(next.tournament);
  for (const id of ["board", "typing", "confirm-option"]) byId(id).hidden = !next.board;
  byId("tournament").hidden = !next.tournament;
  document.title = isYourTurn(next) ? `● ${texts["your-turn"]} · ${next.title}` : next.title;
  if (next.tournament) return showTournament(next, next.tournament);
  if (!next.board) return showPanel(next);

  const { state, names } = next.board;
  const was = before?.board?.state;
  if (was && was.position !== state.position) byId("notice").textContent = "";
  if (was && !was.result && state.result && !next.study) chime(523, 659, 784);
  else if (was && isYourTurn(next) && (!isYourTurn(before) || state.moves.length > was.moves.length + 1)) chime(660);
  if (isYourTurn(next) && !isYourTurn(before)) lookingBack = null;

  const near = state.you[0] ?? "black";
  byId("bottom-player").replaceChildren(...player(next.board, near));
  byId("top-player").replaceChildren(...player(next.board, other(near)));
  byId("title").textContent = next.title;
  const kind = next.study ? "study" : names ? "game" : "practice";
  byId("play").className = kind;
  byId("typing").hidden = byId("confirm-option").hidden = kind === "game" && (state.you.length === 0 || Boolean(state.result));
  showPosition(next, next.board);
  showPanel(next);
}

/** @param {Screen} shown @param {Board} board */
function showPosition({ study }, board) {
  if (study) {
    const goTo = (/** @type {number} */ node) => void send({ type: "go", node });
    lookingBack = null;
    showMoves(study.tree, study.path, study.node, goTo);
    fill(byId("chart"), [study.chart, study.node], () => chart(study.chart, study.node, goTo));
  } else {
    const tree = board.names ? asTree(board.state.moves) : [];
    if (lookingBack !== null && lookingBack >= tree.length) lookingBack = null;
    showMoves(tree, [0, ...tree.map(({ id }) => id)], lookingBack ?? tree.length, lookBack);
    fill(byId("chart"), null, () => []);
  }
  byId("board").classList.toggle("looking-back", lookingBack !== null);
  boardControl.show(lookingBack === null ? board : earlier(board, lookingBack));
}

/** @param {Button} button */
function press({ request, question }) {
  if (question) ask([element("p", {}, question)], texts.yes, () => send(request));
  else send(request);
}

/** @param {Button} shown @returns {HTMLButtonElement} */
function button(shown) {
  return element("button", { className: shown.is_primary ? "primary" : "", onclick: () => press(shown) }, shown.label);
}

/** A press changes the row at once, so the second click of a double click would press whatever is there now.
 * @param {Button} shown @param {number} place @returns {HTMLButtonElement} */
function buttonInRow(shown, place) {
  const made = button(shown);
  made.onclick = ({ detail: clicks, timeStamp: at }) => {
    if (clicks > 1 || (place === lastPress.place && at - lastPress.at < DOUBLE_CLICK_MS && !shown.question)) return;
    lastPress = { place, at };
    press(shown);
  };
  return made;
}

/** @param {Screen} shown */
function showPanel({ lines: news, buttons, menu: choices, study }) {
  const lines = lookingBack === null ? news : [[texts["looking-back"]], ...news];
  const legend = () => (study ? [element("p", {}, study.legend)] : []);
  fill(byId("lines"), lines, () => lines.map((line) => element("p", {}, ...sentence(line))));
  fill(byId("buttons"), buttons, () => buttons.map(buttonInRow));
  fill(byId("engine"), [study?.lines, study?.legend], () => [...(study?.lines ?? []).map(button), ...legend()]);
  fill(byId("moments"), [study?.moments], () => (study?.moments ?? []).map(button));
  fill(menu, choices, () => [texts.choose, ...choices.map(({ label }) => label)].map((label) => element("option", {}, label)));
  menu.ariaLabel = texts.choose;
  menu.hidden = choices.length === 0;
  menu.onchange = () => {
    const chosen = choices[menu.selectedIndex - 1];
    menu.selectedIndex = 0;
    if (chosen) press(chosen);
  };
}

byId("typing").onsubmit = (event) => {
  event.preventDefault();
  lookBack(Infinity);
  const target = screen?.board?.target;
  if (target && typed.value.trim() && send({ type: "move", point: typed.value, target })) typed.value = "";
};

// A rematch's link, or another that is pasted into this tab.
addEventListener("hashchange", () => {
  screen = null;
  lookingBack = null;
  connection.open();
});
connection.open();
