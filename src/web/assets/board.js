// The board. It is told the stones, the legal points and the marks, and reports taps.

import { element, shape, texts } from "./dom.js";
import { confirmsTaps } from "./preferences.js";

/** @import { Board, Color, State } from "./protocol" */

/** The room for the labels at the left and the bottom, in points. */
const LABELS = 0.6;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Color} color @returns {Color} */
export const other = (color) => (color === "black" ? "white" : "black");

/** @param {number} length @returns {number[]} */
const upTo = (length) => [...Array(length).keys()];

/** @param {number} index @returns {string} */
const letter = (index) => String.fromCharCode(65 + index);

/** The colour of the move that follows so many others. @param {State} state @param {number} moves @returns {Color} */
const colorAfter = (state, moves) => (moves % 2 === 0 ? state.first_to_move : other(state.first_to_move));

/** @param {State} state @returns {Map<string, Color>} */
function stonesOf(state) {
  /** @type {Map<string, Color>} */
  const stones = new Map();
  for (const color of /** @type {Color[]} */ (["black", "white"])) {
    for (const point of state[color].stones) stones.set(point, color);
  }
  state.moves.forEach((point, index) => stones.set(point, colorAfter(state, index)));
  stones.delete("pass");
  return stones;
}

/** The board after so many of its moves, without marks. @param {Board} board @param {number} moves @returns {Board} */
export function earlier(board, moves) {
  const state = { ...board.state, moves: board.state.moves.slice(0, moves), task: null };
  return { ...board, state, places: null, forbidden: [], closed: [], winning: [] };
}

/** @param {number} side @returns {number[]} */
function starLines(side) {
  const edge = side < 13 ? 2 : 3;
  return [edge, side - 1 - edge];
}

/** @param {State} state @returns {SVGElement[]} */
function grid({ width, height }) {
  const columns = upTo(width).map((x) => `M${x} 0V${height - 1}`);
  const rows = upTo(height).map((y) => `M0 ${y}H${width - 1}`);
  const stars = starLines(width).flatMap((x) => starLines(height).map((y) => [x, y]));
  if (width % 2 === 1 && height % 2 === 1) stars.push([(width - 1) / 2, (height - 1) / 2]);
  return [
    shape("path", { class: "grid", d: [...columns, ...rows].join("") }),
    ...stars.map(([cx, cy]) => shape("circle", { class: "star", cx, cy, r: 0.1 })),
    ...upTo(width).map((x) => shape("text", { class: "label", x, y: height - 0.22 }, letter(x))),
    ...upTo(height).map((y) => shape("text", { class: "label", x: -0.78, y }, String(height - y))),
  ];
}

/** The board as a picture. @param {Board} board @returns {SVGElement} */
export function picture(board) {
  const { state } = board;
  /** @param {string} point @returns {[number, number]} */
  const place = (point) => [point.charCodeAt(0) - 97, state.height - Number(point.slice(1))];
  /** @param {string} point @param {SVGElement[]} parts */
  const at = (point, ...parts) => shape("g", { transform: `translate(${place(point)})` }, ...parts);
  /** @param {string} name @param {number} r */
  const circle = (name, r = 0.46) => shape("circle", { class: name, r });
  /** @param {string} point @param {string} name @param {string | number} text */
  const lettered = (point, name, text) => at(point, circle(name, 0.42), shape("text", { class: `on-${name}` }, String(text)));
  /** @param {[string, string]} ends */
  const bar = ([from, to]) => shape("path", { class: "row", d: `M${place(from)}L${place(to)}` });

  const last = state.moves.slice(-1).filter((point) => point !== "pass");
  const viewBox = [-0.5 - LABELS, -0.5, state.width + LABELS, state.height + LABELS].join(" ");
  return shape(
    "svg",
    { viewBox, class: "picture", "aria-hidden": "true" },
    ...grid(state),
    ...board.closed.map((point) => at(point, shape("rect", { class: "closed", x: -0.5, y: -0.5, width: 1, height: 1 }))),
    ...board.rows.map(bar),
    ...[...stonesOf(state)].map(([point, color]) => at(point, circle(color))),
    ...board.forbidden.map((point) => at(point, shape("path", { class: "cross", d: "M-.22-.22l.44.44m0-.44l-.44.44" }))),
    ...board.line.map((point, index) => lettered(point, colorAfter(state, state.moves.length + index), index + 1)),
    ...(state.task?.offers ?? []).map((point, index) => lettered(point, "offer", index + 1)),
    ...board.candidates.map((point, index) => lettered(point, "candidate", letter(index))),
    ...board.winning.map((point) => at(point, circle("winning", 0.3))),
    ...last.map((point) => at(point, circle("last", 0.14))),
    ...(board.ring ? [at(board.ring, circle("ring"))] : []),
  );
}

/** A picture under a grid of buttons, for a finger, a mouse, the keyboard and a screen reader. */
export class BoardControl {
  #root;
  #onMove;
  #grid = element("div", { className: "points", role: "grid" });
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** The point that awaits its second tap, or the server's answer. @type {HTMLButtonElement | null} */
  #ghost = null;
  #isByTouch = false;
  #size = "";
  #position = "";

  /** @param {HTMLElement} root @param {(point: string) => boolean} onMove False if the move was not sent. */
  constructor(root, onMove) {
    this.#root = root;
    this.#onMove = onMove;
    root.append(shape("svg", {}), this.#grid);
    root.onpointerdown = (event) => (this.#isByTouch = event.pointerType === "touch");
  }

  /** @param {Board} board */
  show(board) {
    const { width, height, moves, position, task } = board.state;
    if (this.#size !== `${width}x${height}`) this.#makeButtons(width, height);
    if (this.#position !== `${position} ${moves} ${board.places}`) this.clearGhost();
    this.#position = `${position} ${moves} ${board.places}`;
    this.#root.firstChild?.replaceWith(picture(board));
    this.#grid.ariaLabel = texts.board;
    this.#grid.dataset.places = board.places ?? "";
    const stones = stonesOf(board.state);
    for (const [point, button] of this.#buttons) {
      const stone = stones.get(point);
      const isClosed = board.closed.includes(point);
      const isForbidden = board.forbidden.includes(point);
      const isOffered = task?.offers.includes(point);
      const marks = [stone, point === moves.at(-1) && "last", isForbidden && "forbidden", isOffered ? "offered" : isClosed && !stone && "closed"];
      button.ariaLabel = [point.toUpperCase(), ...marks.flatMap((mark) => (mark ? [texts[mark]] : []))].join(", ");
      const isLegal = board.places && !stone && !isClosed && !(isForbidden && board.places === "black");
      button.classList.toggle("legal", Boolean(isLegal));
    }
  }

  clearGhost() {
    this.#ghost?.classList.remove("ghost");
    this.#ghost = null;
  }

  /** @param {number} width @param {number} height */
  #makeButtons(width, height) {
    this.#size = `${width}x${height}`;
    this.#buttons.clear();
    /** @param {number} x @param {number} y */
    const name = (x, y) => `${letter(x).toLowerCase()}${height - y}`;
    /** @param {number} x @param {number} y */
    const cell = (x, y) => {
      const button = element("button", { tabIndex: x === width >> 1 && y === height >> 1 ? 0 : -1 });
      button.onclick = ({ detail }) => this.#press(name(x, y), button, this.#isByTouch && detail > 0);
      button.onfocus = () => this.#buttons.forEach((each) => (each.tabIndex = each === button ? 0 : -1));
      button.onkeydown = (event) => {
        const step = ARROWS[event.key];
        if (!step) return;
        event.preventDefault();
        this.#buttons.get(name(x + step[0], y + step[1]))?.focus();
      };
      this.#buttons.set(name(x, y), button);
      return element("div", { role: "gridcell" }, button);
    };
    this.#grid.replaceChildren(...upTo(height).map((y) => element("div", { role: "row" }, ...upTo(width).map((x) => cell(x, y)))));
    const [across, down] = [width + LABELS, height + LABELS];
    this.#root.style.setProperty("--aspect", String(across / down));
    this.#root.style.setProperty("--labels-width", `${(100 * LABELS) / across}%`);
    this.#root.style.setProperty("--labels-height", `${(100 * LABELS) / down}%`);
  }

  /** An illegal point goes to the server at once, which says why. @param {string} point @param {HTMLButtonElement} button @param {boolean} isTap */
  #press(point, button, isTap) {
    const isLegal = button.classList.contains("legal");
    const needsSecondTap = isLegal && isTap && confirmsTaps.checked && this.#ghost !== button;
    this.clearGhost();
    const isWaiting = needsSecondTap || this.#onMove(point);
    if (!isWaiting || !isLegal) return;
    this.#ghost = button;
    button.classList.add("ghost");
  }
}
