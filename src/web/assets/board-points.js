// The grid of buttons over the board's picture, for a finger, a mouse, the keyboard and a screen reader.

import { letter, upTo } from "./board-picture.js";
import { element } from "./dom.js";

/** @import { Color, State } from "./board.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Sets an attribute, unless it has that value. @param {Element} target @param {string} name @param {string} value */
function update(target, name, value) {
  if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

export class Points {
  #grid = element("div", { className: "points", role: "grid" });
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #size = "";
  #isByTouch = false;
  #word;
  #onPress;

  /** @param {HTMLElement} root @param {(name: string) => string} word @param {(point: string, isTap: boolean) => void} onPress */
  constructor(root, word, onPress) {
    this.#word = word;
    this.#onPress = onPress;
    this.#grid.onpointerdown = (event) => (this.#isByTouch = event.pointerType === "touch");
    root.append(this.#grid);
  }

  /** @param {State} state @param {(point: string) => Color | undefined} colorAt */
  draw({ position, ghost, premove }, colorAt) {
    if (this.#size !== `${position.width}x${position.height}`) this.#makeButtons(position.width, position.height);
    update(this.#grid, "aria-label", this.#word("board"));
    for (const [point, button] of this.#buttons) {
      const [stone, color] = [position.stones.get(point), colorAt(point)];
      const marks = [
        stone,
        point === position.last && "last",
        position.forbidden?.includes(point) && "forbidden",
        position.offers?.includes(point) ? "offered" : position.closed?.includes(point) && "closed",
        point === premove && "premove",
      ];
      const classes = [color && !position.premoves && "legal", point === ghost && "ghost", point === premove && "premove"];
      update(button, "aria-label", [point.toUpperCase(), ...marks.map((mark) => mark && this.#word(mark)), position.marks?.get(point)].filter(Boolean).join(", "));
      update(button, "class", classes.filter(Boolean).join(" "));
      update(button, "data-color", color ?? "");
    }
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
      button.onclick = ({ detail }) => this.#onPress(name(x, y), this.#isByTouch && detail > 0);
      button.onfocus = () => this.#buttons.forEach((each) => update(each, "tabindex", each === button ? "0" : "-1"));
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
  }
}
