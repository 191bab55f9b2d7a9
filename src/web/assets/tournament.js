// A tournament's standings, crosstable and live boards.

import { picture } from "./board.js";
import { byId, element, fill } from "./dom.js";
import { player } from "./players.js";
import { sentence } from "./text.js";

/** @import { Board, Screen, TournamentPanel } from "./protocol" */

const heading = element("header");
const standings = element("div", { className: "standings", tabIndex: 0 });
const boards = element("div", { className: "boards" });
byId("tournament").append(heading, standings, boards);

/** Which board has been made large. */
let enlarged = -1;

/** @param {Screen} screen @param {TournamentPanel} panel */
export function showTournament(screen, panel) {
  fill(heading, [screen.title, screen.lines], () => [element("h1", {}, screen.title), ...screen.lines.map((line) => element("p", {}, ...sentence(line)))]);
  fill(standings, panel.table, () => {
    const [headings, ...rows] = panel.table;
    const head = element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text)));
    const body = rows.map((row) => element("tr", {}, ...row.map((text) => element("td", {}, element("bdi", {}, text)))));
    return [element("table", {}, element("caption", {}, panel.legend), head, ...body)];
  });
  /** @param {[string, Board]} entry @param {number} index */
  const figure = ([caption, board], index) => {
    const button = element("button", { className: "board", ariaLabel: caption }, picture(board));
    const parts = [element("figcaption", {}, caption), ...player(board, "white"), button, ...player(board, "black")];
    button.onclick = () => {
      enlarged = enlarged === index ? -1 : index;
      [...boards.children].forEach((each, number) => each.classList.toggle("large", number === enlarged));
      button.scrollIntoView({ block: "center" });
    };
    return element("figure", { className: index === enlarged ? "large" : "" }, ...parts);
  };
  // The time is part of it, so that the clocks start again after a lost connection.
  fill(boards, performance.now(), () => panel.boards.map(figure));
}
