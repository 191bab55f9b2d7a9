// The home page, and the ways from any page to the games that wait.

import { pressedOnce } from "./buttons.js";
import { byId, element, fill } from "./dom.js";
import { sentence } from "./text.js";

/** @import { Send } from "./buttons.js" */
/** @import { Entry, Screen } from "./protocol" */

/** @param {Entry} entry @param {Send} send @returns {HTMLButtonElement} */
function entryButton({ label, detail, route, is_urgent }, send) {
  const parts = [element("span", {}, ...sentence(label)), element("small", {}, ...sentence(detail))];
  return pressedOnce({ className: is_urgent ? "entry primary" : "entry" }, () => send({ type: "open", route }), ...parts);
}

/** @param {Screen} screen @param {Send} send */
export function showHome({ lines, sections }, send) {
  fill(byId("homepage"), [lines, sections], () => [
    ...lines.map((line) => element("p", {}, ...sentence(line))),
    ...sections.map(({ heading, entries }) => element("section", {}, element("h2", {}, heading), ...entries.map((entry) => entryButton(entry, send)))),
  ]);
}

/** @param {Entry[]} games @param {Send} send */
export function showWaitingGames(games, send) {
  fill(byId("waiting"), games, () => games.slice(-2).map((game) => entryButton({ ...game, is_urgent: true }, send)));
}
