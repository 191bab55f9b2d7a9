// The page's own texts, and the server's sentences. A moment in one is written in the visitor's own time zone.

import { element } from "./dom.js";

/** @import { Piece } from "./protocol" */

/** What the page says by itself, in the visitor's language. @type {Record<string, string>} */
export const texts = {};

/** Each unit with its length in seconds, the longest first. @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["day", 86_400], ["hour", 3600], ["minute", 60], ["second", 1]];

/** "in 4 minutes" @param {number} at @returns {string} */
function countdown(at) {
  const seconds = (at - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= 1.5 * length) ?? UNITS[3];
  return new Intl.RelativeTimeFormat(document.documentElement.lang).format(Math.round(seconds / length), unit);
}

setInterval(() => {
  for (const time of document.querySelectorAll("time")) {
    const text = countdown(Date.parse(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}, 1000);

/** @param {Piece[]} pieces @returns {(Node | string)[]} */
export function sentence(pieces) {
  return pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    const date = new Date(piece.at);
    // A screen reader would read a live region out at every tick.
    if (piece.counts_down) return element("time", { dateTime: date.toISOString(), ariaLive: "off" }, countdown(piece.at));
    return date.toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  });
}
