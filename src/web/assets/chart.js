// The review's chart.

import { shape } from "./dom.js";
import { texts } from "./text.js";

/**
 * Black's share of the height is Black's chance. A click goes to that move.
 * @param {[number, number][]} chances Each node of the game with its chance.
 * @param {number} current
 * @param {(node: number) => void} goTo
 * @returns {SVGElement[]}
 */
export function chart(chances, current, goTo) {
  const last = chances.length - 1;
  if (last < 1) return [];
  const outline = chances.map(([, chance], index) => `L${index} ${100 - chance}`).join("");
  const index = chances.findIndex(([node]) => node === current);
  const drawn = shape(
    "svg",
    { viewBox: `0 0 ${last} 100`, preserveAspectRatio: "none", role: "img", "aria-label": texts.chart },
    shape("path", { class: "chance", d: `M0 100${outline}V100Z` }),
    shape("path", { class: "even", d: `M0 50H${last}` }),
    ...(index < 0 ? [] : [shape("path", { class: "here", d: `M${index} 0V100` })]),
  );
  drawn.onclick = ({ clientX }) => {
    const { left, width } = drawn.getBoundingClientRect();
    goTo(chances[Math.max(0, Math.min(last, Math.round(((clientX - left) / width) * last)))][0]);
  };
  return [drawn];
}
