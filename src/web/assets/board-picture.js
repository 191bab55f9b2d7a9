// The board's picture. Each drawing changes only what differs, so stones keep their elements.

import { shape } from "./dom.js";

/** @import { Position } from "./board.js" */

/** From one point to the next. WebKit rounds a font's measures to whole units, so this is large. */
const STEP = 100;

/** The room for the labels at the left and the bottom. */
const LABELS = 60;

/** @typedef {[string, () => SVGElement]} Part Its key, and how to make it. */

/** @param {number} length @returns {number[]} */
export const upTo = (length) => [...Array(length).keys()];

/** @param {number} index @returns {string} */
export const letter = (index) => String.fromCharCode(65 + index);

/** Text centred on a place. Browsers differ on `dominant-baseline`, and agree on `dy`.
 * @param {string} name @param {string | number} text @returns {SVGElement} */
const centred = (name, text, x = 0, y = 0) => shape("text", { class: name, x, y, dy: "0.35em" }, String(text));

/** The shading of the stones, which every picture on a page shares. @returns {SVGElement} */
function paints() {
  /** @param {string} id @param {[number, string][]} stops */
  const light = (id, stops) =>
    shape("radialGradient", { id, cx: 0.35, cy: 0.3, r: 0.75 }, ...stops.map(([offset, color]) => shape("stop", { offset, "stop-color": color })));
  const lights = [light("black-stone", [[0, "#66676e"], [0.7, "#17171a"]]), light("white-stone", [[0.4, "#fff"], [1, "#d9d6cc"]])];
  return shape("svg", { class: "paints", "aria-hidden": "true" }, ...lights);
}

/** @param {Position} position @returns {SVGElement} */
function grid({ width, height }) {
  const [right, bottom] = [width - 1, height - 1].map((last) => last * STEP);
  const lines = [...upTo(width).map((x) => `M${x * STEP} 0V${bottom}`), ...upTo(height).map((y) => `M0 ${y * STEP}H${right}`)];
  const starLines = (/** @type {number} */ side) => (side < 13 ? [2, side - 3] : [3, side - 4]);
  const stars = starLines(width).flatMap((x) => starLines(height).map((y) => [x * STEP, y * STEP]));
  if (width % 2 === 1 && height % 2 === 1) stars.push([right / 2, bottom / 2]);
  return shape(
    "g",
    {},
    shape("path", { class: "grid", d: lines.join("") }),
    ...stars.map(([cx, cy]) => shape("circle", { class: "star", cx, cy, r: 10 })),
    ...upTo(width).map((x) => centred("label", letter(x), x * STEP, bottom + 78)),
    ...upTo(height).map((y) => centred("label", height - y, -78, y * STEP)),
  );
}

/** What a picture consists of, in layers from the bottom up. @param {Position} position @returns {Part[][]} */
function layersOf(position) {
  const { stones, last, five = [], forbidden = [], closed = [], offers = [], line = [], candidates = [], rows = [], ring } = position;
  const { numbers = new Map(), marks = new Map() } = position;
  /** @param {string} point @returns {[number, number]} */
  const place = (point) => [(point.charCodeAt(0) - 97) * STEP, (position.height - Number(point.slice(1))) * STEP];
  /** @param {string} point @param {string} name @param {() => SVGElement[]} parts @returns {Part} */
  const at = (point, name, parts) => [`${name} ${point}`, () => shape("g", { transform: `translate(${place(point)})` }, ...parts())];
  /** @param {string} point @param {string} name @param {number} r @returns {Part} */
  const circle = (point, name, r) => at(point, name, () => [shape("circle", { class: name, r })]);
  /** @param {string} point @param {string} name @param {string | number} text @returns {Part} */
  const lettered = (point, name, text) => at(point, `${name} ${text}`, () => [shape("circle", { class: name, r: 42 }), centred(`on-${name}`, text)]);
  /** @param {string} name @param {string[]} points @returns {Part} */
  const stroke = (name, points) => [`${name} ${points}`, () => shape("path", { class: name, pathLength: 1, d: `M${points.map(place).join("L")}` })];
  /** @param {string} point @param {string} text @returns {Part} */
  const written = (point, text) => {
    const name = `written on-${stones.get(point) ?? "board"}${[...text].length > 2 ? " small" : ""}`;
    return at(point, `${name} ${text}`, () => [...(stones.has(point) ? [] : [shape("circle", { class: "clearing", r: 40 })]), centred(name, text)]);
  };
  const writing = new Map([...numbers, ...marks]);
  return [
    [["grid", () => grid(position)]],
    [
      ...closed.map((point) => at(point, "closed", () => [shape("rect", { class: "closed", x: -50, y: -50, width: STEP, height: STEP })])),
      ...rows.map((ends) => stroke("row", ends)),
    ],
    [...stones].map(([point, color]) => at(point, color, () => [shape("circle", { class: `stone ${color}${point === last ? " lands" : ""}`, r: 46 })])),
    [
      ...forbidden.map((point) => at(point, "cross", () => [shape("path", { class: "cross", d: "M-22-22l44 44m0-44l-44 44" })])),
      ...line.map(([point, color], index) => lettered(point, color, index + 1)),
      ...offers.map((point, index) => lettered(point, "offer", index + 1)),
      ...candidates.map((point, index) => lettered(point, "candidate", letter(index))),
    ],
    [...writing].map(([point, text]) => written(point, String(text))),
    [...(five.length > 0 ? [stroke("five", five)] : []), ...(last && !writing.has(last) ? [circle(last, "last", 14)] : []), ...(ring ? [circle(ring, "ring", 46)] : [])],
  ];
}

export class Picture {
  #root;
  #svg = shape("svg", { class: "picture", "aria-hidden": "true" });
  /** @type {{ group: SVGElement, parts: Map<string, SVGElement> }[]} */
  #layers = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.classList.add("board");
    root.append(this.#svg);
    if (!document.querySelector(".paints")) document.body.append(paints());
  }

  /** @param {Position} position */
  draw(position) {
    this.#fit(position);
    for (const [index, wanted] of layersOf(position).entries()) {
      const { group, parts } = (this.#layers[index] ??= { group: this.#svg.appendChild(shape("g", {})), parts: new Map() });
      const keys = new Set(wanted.map(([key]) => key));
      for (const [key, part] of parts) {
        if (!keys.has(key) && parts.delete(key)) part.remove();
      }
      for (const [key, make] of wanted) {
        if (!parts.has(key)) parts.set(key, group.appendChild(make()));
      }
    }
  }

  /** Starts afresh on a board of another size. @param {Position} position */
  #fit({ width, height }) {
    const [across, down] = [width, height].map((points) => points * STEP + LABELS);
    const viewBox = [-STEP / 2 - LABELS, -STEP / 2, across, down].join(" ");
    if (this.#svg.getAttribute("viewBox") === viewBox) return;
    this.#svg.setAttribute("viewBox", viewBox);
    this.#svg.replaceChildren();
    this.#layers = [];
    this.#root.style.setProperty("--aspect", String(across / down));
    this.#root.style.setProperty("--labels-width", `${(100 * LABELS) / across}%`);
    this.#root.style.setProperty("--labels-height", `${(100 * LABELS) / down}%`);
  }
}
