// A player's name, rating, score and running clock.

import { element } from "./dom.js";
import { texts } from "./text.js";

/** @import { Color } from "./board.js" */
/** @import { Board } from "./protocol" */

const TICK_MS = 100;
const LOW_MS = 10_000;
const HOUR_MS = 3_600_000;

/** When each running clock runs out, by the server's time. @type {WeakMap<Element, number>} */
const deadlines = new WeakMap();

/** The server's time less this device's. It goes by the date, since other timers stand still while a phone sleeps. */
let serverAhead = 0;

/** A message that was slow makes the server seem behind, so a small step back is not believed.
 * @param {number} now @param {boolean} isNewConnection */
export function setServerTime(now, isNewConnection) {
  const ahead = now - Date.now();
  if (isNewConnection || ahead > serverAhead || ahead < serverAhead - 2000) serverAhead = ahead;
}

/** "0:09.4", "4:59", "5h 20m" or "13d 23h" @param {number} milliseconds @returns {string} */
function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(milliseconds / HOUR_MS)];
  /** @param {number} count @param {string} unit */
  const counted = (count, unit) => count.toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay: "narrow" });
  if (hours >= 24) return `${counted(Math.floor(hours / 24), "day")} ${counted(hours % 24, "hour")}`;
  if (hours >= 2) return `${counted(hours, "hour")} ${counted(minutes % 60, "minute")}`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}${milliseconds < LOW_MS ? `.${Math.floor(milliseconds / 100) % 10}` : ""}`;
}

/** @param {Element} clock @param {number} milliseconds */
function setClock(clock, milliseconds) {
  const text = clockText(Math.max(0, milliseconds));
  if (clock.textContent !== text) clock.textContent = text;
  clock.classList.toggle("low", milliseconds < LOW_MS);
}

/** @param {Element} clock */
const tick = (clock) => setClock(clock, (deadlines.get(clock) ?? 0) - Date.now() - serverAhead);

setInterval(() => document.querySelectorAll(".clock.running").forEach(tick), TICK_MS);

/** While the page is cut off it cannot know how the clocks stand. */
export function stopClocks() {
  for (const clock of document.querySelectorAll(".clock.running")) clock.classList.remove("running");
}

/** Nothing if the board has no players. @param {Board} board @param {Color} color @returns {HTMLElement[]} */
export function player({ players, state, read_at }, color) {
  if (!players) return [];
  const { name, rating, score, is_here } = players[color === "black" ? 0 : 1];
  const hasTurn = state.to_move === color;
  const bar = element("div", { className: `player ${color}${hasTurn ? " has-turn" : ""}` }, element("bdi", {}, name));
  if (rating) bar.append(element("small", {}, rating));
  if (is_here && !state.you.includes(color)) bar.append(element("small", { className: "here" }, texts.online));
  bar.append(element("span", { className: "gap" }));
  if (score) bar.append(element("span", { className: "score", title: texts.score }, element("span", { className: "spoken" }, `${texts.score}: `), score));
  const left = state[color].time_left_ms;
  if (left !== null) {
    const isRunning = hasTurn && state.clock_running;
    const clock = bar.appendChild(element("span", { className: isRunning ? "clock running" : "clock", role: "timer" }));
    deadlines.set(clock, read_at + left);
    if (isRunning) tick(clock);
    else setClock(clock, left);
  }
  return [bar];
}
