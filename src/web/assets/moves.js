// The list of moves with its variations, and the buttons that step through it.

import { byId, element, fill } from "./dom.js";
import { texts } from "./text.js";

/** @import { TreeNode } from "./protocol" */

/** @type {[string, string, string, number][]} */
const STEPS = [
  ["|◀", "first", "Home", -Infinity],
  ["◀", "previous", "ArrowLeft", -1],
  ["▶", "next", "ArrowRight", 1],
  ["▶|", "latest", "End", Infinity],
];

/** @type {(by: number) => void} */
let step = () => {};

/** It may change while the list's buttons stay. @type {(node: number) => void} */
let goTo = () => {};

addEventListener("keydown", (event) => {
  const by = STEPS.find(([, , key]) => key === event.key)?.[3];
  const isTyping = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (!by || isTyping || event.defaultPrevented || event.altKey) return;
  event.preventDefault();
  step(by);
});

/** A game's moves as a tree of one line, whose ids are their numbers. @param {string[]} moves @returns {TreeNode[]} */
export function asTree(moves) {
  return moves.map((point, index) => ({ id: index + 1, parent: index, point, label: `${index + 1}. ${point === "pass" ? "–" : point.toUpperCase()}`, continues: true }));
}

/**
 * @param {TreeNode[]} tree
 * @param {number[]} path The line that the steps follow, from the root.
 * @param {number} current
 * @param {(node: number) => void} onChoice
 */
export function showMoves(tree, path, current, onChoice) {
  goTo = onChoice;
  step = (by) => {
    const node = path[Math.max(0, Math.min(path.length - 1, path.indexOf(current) + by))];
    if (node !== current) goTo(node);
  };
  fill(byId("steps"), texts, () =>
    STEPS.map(([sign, name, , by]) => element("button", { ariaLabel: texts[name], onclick: () => step(by) }, sign)),
  );

  const list = byId("moves");
  list.ariaLabel = texts.moves;
  const childrenOf = new Map(tree.map((node) => [node.parent, /** @type {TreeNode[]} */ ([])]));
  for (const node of tree) childrenOf.get(node.parent)?.push(node);
  /** The steps reach them by keyboard. @param {TreeNode} node */
  const button = ({ id, label }) => element("button", { tabIndex: -1, value: String(id), onclick: () => goTo(id) }, label);
  /** The moves after a node, each followed by its alternatives. @param {number} parent @returns {HTMLElement[]} */
  const after = (parent) => {
    const children = childrenOf.get(parent) ?? [];
    const next = children.find((child) => child.continues);
    const variations = children.filter((child) => child !== next).map((child) => element("div", { className: "variation" }, button(child), ...after(child.id)));
    return next ? [button(next), ...variations, ...after(next.id)] : variations;
  };
  fill(list, tree, () => after(0));
  if (list.querySelector("[aria-current]")?.getAttribute("value") === String(current)) return;
  for (const each of list.querySelectorAll("button")) {
    each.ariaCurrent = each.value === String(current) ? "true" : null;
    if (each.ariaCurrent) list.scrollTop = each.offsetTop - list.clientHeight / 2;
  }
}
