// Shows what the server sends, and sends it what the visitor does.

import { ask, press } from "./buttons.js";
import { Connection } from "./connection.js";
import { byId, element } from "./dom.js";
import { arrive, giveUp, onTravel, whereabouts } from "./history.js";
import { showHome, showWaitingGames } from "./home.js";
import { PlayView } from "./play.js";
import { setServerTime, stopClocks } from "./players.js";
import { chime } from "./preferences.js";
import { sentence, texts } from "./text.js";
import { showTournament } from "./tournament.js";

/** @import { Piece, Request, Response, Screen } from "./protocol" */

const NOTICE_MS = 7000;

/** After so much silence the page checks its connection: while a clock runs, for any other player, and for a spectator. */
const CHECK_AFTER_MS = { clock: 1200, player: 5000, spectator: 25_000 };

/** Safari reads a download's address some time after the click. */
const DOWNLOAD_MS = 60_000;

/** @type {Screen | null} */
let screen = null;
let isReconnect = false;
let noticeTimer = 0;

/** The game that has opened by itself, until the visitor does something. @type {string | null} */
let newGame = null;

const connection = new Connection({
  hello: () => ({ secret: location.hash.slice(1), language: navigator.language, ...whereabouts() }),
  onMessage: receive,
  onLost: (hasLostRequest) => {
    showCutOff([texts.reconnecting ?? "…"]);
    if (hasLostRequest) notify([texts["maybe-not-sent"]]);
  },
});
const play = new PlayView(send, notify);
onTravel((route) => connection.send({ type: "open", route }));

/** @param {Request} request @returns {boolean} */
function send(request) {
  const isSent = connection.send(request);
  newGame = null;
  // Stepping works without the server.
  if (request.type !== "go") notify(isSent ? [] : [texts["not-sent"]]);
  return isSent;
}

/** Says something for a few seconds. @param {Piece[]} text */
function notify(text) {
  byId("notice").replaceChildren(...sentence(text));
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => byId("notice").replaceChildren(), NOTICE_MS);
}

/** @param {Piece[]} text */
function showCutOff(text) {
  byId("connection").replaceChildren(...sentence(text));
  byId("connection").hidden = false;
  isReconnect = true;
  if (screen?.board) play.cancel();
  stopClocks();
}

/** @param {Response} message */
function receive(message) {
  switch (message.type) {
    case "welcome":
      return welcome(message);
    case "alive":
      return setServerTime(message.now, false);
    case "screen":
      return arrive(message.place) ? show(message) : undefined;
    case "error":
      giveUp();
      byId("screen").hidden = message.is_final;
      if (screen?.board) play.cancel();
      return message.is_closing ? showCutOff(message.message) : notify(message.message);
    case "question":
      play.cancel();
      return press(message, send);
    case "shared": {
      const link = element("input", { value: message.url, readOnly: true, ariaLabel: texts.share, onfocus: () => link.select() });
      // There is no clipboard without HTTPS.
      const copy = () => void navigator.clipboard?.writeText(message.url).then(() => notify([texts.copied]));
      return ask(texts.share, { label: texts.copy, className: "primary" }, copy, link);
    }
    case "file":
      return download(message.name, Uint8Array.from(atob(message.base64), (character) => character.charCodeAt(0)));
  }
}

/** @param {Extract<Response, { type: "welcome" }>} message */
function welcome({ texts: given, language, theme, home, now }) {
  Object.assign(texts, given);
  setServerTime(now, true);
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = theme;
  Object.assign(byId("typed"), { placeholder: texts.type, ariaLabel: texts.type });
  for (const id of ["confirm-taps", "numbers", "sound"]) byId(`${id}-label`).textContent = texts[id];
  Object.assign(byId("home"), { textContent: texts.home, onclick: () => home && send({ type: "open", route: home }) });
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {Screen | null} shown @returns {boolean} */
function isYourTurn(shown) {
  const state = shown?.kind === "game" ? shown.board?.state : undefined;
  return Boolean(state?.to_move && state.you.includes(state.to_move));
}

/** Tells of a new game, of the visitor's turn and of a game's end, by the tab's title and by a tone.
 * @param {Screen | null} before @param {Screen} next */
function announce(before, next) {
  const [was, state] = [before?.place.subject === next.place.subject ? before.board?.state : undefined, next.board?.state];
  const isCalled = next.waiting_games.some(({ route }) => before && !before.waiting_games.some((known) => known.route === route) && before.place.route !== route);
  if (next.place.is_new_game) newGame = next.place.subject;
  if (next.place.is_new_game || isCalled) chime(523, 784, 1047);
  else if (was && next.kind === "game" && !was.result && state?.result) chime(523, 659, 784);
  else if (was && isYourTurn(next) && (!isYourTurn(before) || was.position + 1 < (state?.position ?? 0))) chime(660);
  const isNewGame = newGame === next.place.subject && !state?.result;
  const news = [isNewGame && texts["new-game"], next.waiting_games.length > 0 && texts["game-waits"], isYourTurn(next) && texts["your-turn"]].filter(Boolean);
  document.title = (news.length > 0 ? "● " : "") + [...news, next.title].join(" · ");
}

/** @param {Screen} next */
function show(next) {
  const before = screen;
  screen = next;
  const part = next.kind === "home" ? "homepage" : next.kind === "tournament" ? "tournament" : "play";
  for (const id of ["homepage", "tournament", "play"]) byId(id).hidden = id !== part;
  byId("connection").hidden = true;
  byId("home").hidden = Boolean(next.watching) || next.kind === "home";
  byId("watching").textContent = next.watching;
  byId("title").textContent = byId("title").title = next.title || "gomoku";
  if (before && before.place.subject !== next.place.subject) {
    /** @type {HTMLDialogElement} */ (byId("dialog")).close();
    scrollTo(0, 0);
  }
  if (next.notice) notify(next.notice);
  announce(before, next);
  showWaitingGames(next.waiting_games, send);
  if (part === "play") play.show(next, isReconnect);
  else play.leave();
  if (next.kind === "home") showHome(next, send);
  else if (next.kind === "tournament" && next.tournament) showTournament(next.tournament, send);
  isReconnect = false;
  const hasClock = next.board?.players && !next.board.state.result && next.board.state.clock.includes("+");
  connection.askAfterMs = CHECK_AFTER_MS[next.watching ? "spectator" : hasClock ? "clock" : "player"];
}
