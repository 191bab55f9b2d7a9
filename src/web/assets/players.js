// A player's name and running clock.

import { element } from "./dom.js";

/** @import { Board, Color } from "./protocol" */

const TICK_MS = 100;
const LOW_MS = 10_000;

/** When each running clock runs out. @type {WeakMap<Element, number>} */
const deadlines = new WeakMap();

/** "0:09.4", "4:59" or "71:00:00" @param {number} milliseconds @returns {string} */
function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  /** @param {number} number */
  const twoDigits = (number) => String(number % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${start}:${twoDigits(seconds)}${milliseconds < LOW_MS ? `.${Math.floor(milliseconds / 100) % 10}` : ""}`;
}

/** @param {Element} clock @param {number} milliseconds */
function setClock(clock, milliseconds) {
  const text = clockText(Math.max(0, milliseconds));
  if (clock.textContent !== text) clock.textContent = text;
  clock.classList.toggle("low", milliseconds < LOW_MS);
}

setInterval(() => {
  for (const clock of document.querySelectorAll(".clock.running")) setClock(clock, (deadlines.get(clock) ?? 0) - performance.now());
}, TICK_MS);

/** While the page is cut off it cannot know how the clocks stand. */
export function stopClocks() {
  for (const clock of document.querySelectorAll(".clock.running")) clock.classList.remove("running");
}

/** Nothing if the board has no players. @param {Board} board @param {Color} color @returns {HTMLElement[]} */
export function player({ names, state }, color) {
  if (!names) return [];
  const hasTurn = state.to_move === color;
  const name = element("bdi", {}, names[color === "black" ? 0 : 1]);
  const bar = element("div", { className: `player ${color}${hasTurn ? " has-turn" : ""}` }, name);
  const left = state[color].time_left_ms;
  if (left !== null) {
    const clock = element("span", { className: `clock${hasTurn && state.clock_running ? " running" : ""}`, role: "timer" });
    deadlines.set(clock, performance.now() + left);
    setClock(clock, left);
    bar.append(clock);
  }
  return [bar];
}
