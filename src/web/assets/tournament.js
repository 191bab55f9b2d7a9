// A tournament's standings, crosstable and live boards.

import { Picture } from "./board-picture.js";
import { buttonsFor } from "./buttons.js";
import { byId, element, fill } from "./dom.js";
import { player } from "./players.js";
import { positionOf } from "./position.js";
import { sentence } from "./text.js";

/** @import { Send } from "./buttons.js" */
/** @import { Board, TournamentPanel } from "./protocol" */

const overview = element("div", { className: "event" });
const boards = element("div", { className: "boards" });
byId("tournament").append(overview, boards);

/** @type {((caption: string, board: Board) => void)[]} */
const figures = [];

/** @param {TournamentPanel} panel @returns {HTMLElement} */
function standings({ table: [headings, ...rows], own_row, title }) {
  const head = element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text)));
  const body = rows.map((row, index) => {
    const cells = row.map((text, column) => element("td", {}, element("bdi", { title: column === 1 ? text : "" }, text)));
    return element("tr", { className: index + 1 === own_row ? "own" : "" }, ...cells);
  });
  return element("div", { className: "standings", role: "group", ariaLabel: title, tabIndex: 0 }, element("table", {}, head, ...body));
}

/** What is going on, the visitor's buttons, and the standings. @param {TournamentPanel} panel @param {Send} send @returns {HTMLElement[]} */
export function tournamentParts(panel, send) {
  /** @param {boolean} isPrimary */
  const row = (isPrimary) => element("div", { className: "buttons" }, ...buttonsFor(panel.buttons.filter(({ look }) => (look === "primary") === isPrimary), send));
  const lines = panel.lines.map((line) => element("p", {}, ...sentence(line)));
  return [...lines, row(true), standings(panel), element("small", {}, panel.legend ?? ""), row(false)];
}

/** Adds a live board, which a press makes large. Gives the function that fills it. @returns {(typeof figures)[0]} */
function addFigure() {
  const [caption, white, black, button] = [element("figcaption"), element("div"), element("div"), element("button")];
  const figure = boards.appendChild(element("figure", {}, caption, white, button, black));
  const picture = new Picture(button);
  button.onclick = () => {
    for (const each of boards.children) each.classList.toggle("large", each === figure && !each.classList.contains("large"));
    button.scrollIntoView({ block: "center" });
  };
  return (text, board) => {
    caption.textContent = button.ariaLabel = text;
    white.replaceChildren(...player(board, "white"));
    black.replaceChildren(...player(board, "black"));
    picture.draw(positionOf(board));
  };
}

/** @param {TournamentPanel} panel @param {Send} send */
export function showTournament(panel, send) {
  fill(overview, { ...panel, boards: null }, () => [element("small", {}, panel.terms), ...tournamentParts(panel, send)]);
  for (; figures.length > panel.boards.length; figures.pop()) boards.lastChild?.remove();
  panel.boards.forEach(([caption, board], index) => (figures[index] ??= addFigure())(caption, board));
}
