// The parts that only an analysis board has: its tools, the engine's settings and the explorer.

import { buttonsFor, selectFor } from "./buttons.js";
import { byId, element, fill } from "./dom.js";
import { texts } from "./text.js";

/** @import { Position } from "./board.js" */
/** @import { Send } from "./buttons.js" */
/** @import { ExplorerPanel, Request, StudyPanel } from "./protocol" */

const SHAPES = ["△", "□", "○", "×"];
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** What a tap on the board does: `move`, `black`, `white`, `letter`, or a shape. */
let tool = "move";

/** @returns {boolean} */
export const isEditing = () => tool !== "move";

export function putToolAway() {
  tool = "move";
}

/** What a tap asks for while a tool is in hand. A tap on what the tool has made takes that away.
 * @param {string} point @param {Position} position @param {string} target @param {number | null} node @returns {Request} */
export function editAt(point, { stones, marks = new Map() }, target, node) {
  if (tool === "black" || tool === "white") return { type: "put", point, stone: stones.get(point) === tool ? null : tool, target };
  const old = marks.get(point);
  // The engine's moves have the capitals.
  const wanted = tool === "letter" ? (LETTERS.find((letter) => ![...marks.values()].includes(letter)) ?? "") : tool;
  const isThere = tool === "letter" ? old && !SHAPES.includes(old) : old === tool;
  return { type: "mark", point, text: isThere ? "" : wanted, target, node };
}

/** @param {StudyPanel | null | undefined} study @param {() => void} onChange */
export function showTools(study, onChange) {
  /** Each with its name, its sign and its spoken name. @type {[string, string, string][]} */
  const tools = [["move", texts.move, texts.move]];
  if (study?.can_be_set_up) tools.push(["black", "", texts.black], ["white", "", texts.white]);
  tools.push(["letter", "a", texts.letter]);
  for (const shape of SHAPES) tools.push([shape, shape, `${texts.mark} ${shape}`]);
  if (!study || !tools.some(([name]) => name === tool)) putToolAway();
  /** @param {[string, string, string]} shown */
  const button = ([name, sign, ariaLabel]) => {
    const onclick = () => {
      tool = name;
      onChange();
    };
    return element("button", { name, ariaLabel, title: ariaLabel, ariaPressed: String(name === tool), onclick }, sign);
  };
  byId("tools").ariaLabel = texts.tools;
  fill(byId("tools"), [study && tools, tool], () => (study ? tools.map(button) : []));
}

/** @param {ExplorerPanel} panel @param {Send} send @returns {HTMLElement[]} */
function explorerParts({ sources, lines, moves, legend, games, close }, send) {
  return [
    element("div", { className: "buttons" }, ...selectFor(sources, send), ...buttonsFor(close, send)),
    ...lines.map((line) => element("p", {}, line)),
    ...buttonsFor(moves, send),
    ...legend.map((line) => element("small", {}, line)),
    ...(games.length > 0 ? [element("h2", {}, texts.games), ...buttonsFor(games, send)] : []),
  ];
}

/** @param {StudyPanel | null} study @param {boolean} isCurrent False while the page has stepped ahead of the server. @param {Send} send */
export function showStudy(study, isCurrent, send) {
  const { editing = [], rules = null, engine = null, efforts = [], explorer = null, notes = [] } = study ?? {};
  fill(byId("editing"), [editing, rules], () => [...selectFor(rules, send), ...buttonsFor(editing, send)]);
  fill(byId("efforts"), [engine, efforts], () => [...selectFor(engine, send), ...buttonsFor(efforts, send)]);
  byId("editing").classList.toggle("leading", study?.can_be_set_up === true);
  const wasClosed = byId("explorer").childElementCount === 0;
  fill(byId("explorer"), explorer, () => (explorer ? explorerParts(explorer, send) : []));
  if (explorer && wasClosed) byId("explorer").scrollIntoView();
  fill(byId("notes"), notes, () => notes.map((note) => element("small", {}, note)));
  // Their buttons are for the position that the server last showed.
  for (const id of ["editing", "efforts", "explorer"]) byId(id).inert = !isCurrent;
  byId("numbers-option").hidden = !study;
}
