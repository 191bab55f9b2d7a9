// The channel's messages. Only those that changed are replaced, so the scroll and the focus stay.

import { part } from "./parts.js";

/** @typedef {import("./message.js").Message} Message */

const log = part("log", HTMLElement);
const list = part("messages", HTMLElement);

/** In pixels. */
const NEAR_THE_END = 8;

/** Each message's element, and what it was drawn from. @type {Map<string, { source: string, element: HTMLElement }>} */
let shown = new Map();

/**
 * @param {Message[]} messages
 * @param {object} context What else their look depends on.
 * @param {(message: Message) => HTMLElement} draw
 * @returns {Promise<() => void>} Puts them on the page. By then their pictures have loaded.
 */
export async function prepareLog(messages, context, draw) {
  const fresh = new Map(
    messages.map((message) => {
      const source = JSON.stringify([message, context]);
      const known = shown.get(message.id);
      return [message.id, known?.source === source ? known : { source, element: draw(message) }];
    }),
  );
  const images = [...fresh.values()].flatMap(({ element }) => [...element.querySelectorAll("img")]);
  await Promise.allSettled(images.map((image) => image.decode()));
  return () => {
    const wasAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
    const { scrollTop } = log;
    const newest = messages.at(-1);
    for (const [id, { element }] of shown) if (!fresh.has(id)) element.remove();
    for (const [index, [id, { element }]] of [...fresh].entries()) {
      const old = shown.get(id)?.element;
      if (!old) list.insertBefore(element, list.children[index] ?? null);
      else if (old !== element) replaceKeepingFocus(old, element);
    }
    log.scrollTop = wasAtEnd || (newest && !shown.has(newest.id)) ? log.scrollHeight : scrollTop;
    shown = fresh;
  };
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 * @returns {void}
 */
function replaceKeepingFocus(old, fresh) {
  const focused = controlsOf(old).findIndex((control) => control === document.activeElement);
  old.replaceWith(fresh);
  if (focused < 0) return;
  const controls = controlsOf(fresh);
  const candidates = [...controls.slice(focused), ...controls.reverse()];
  candidates.find((control) => !control.matches(":disabled"))?.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} message
 * @returns {HTMLElement[]}
 */
function controlsOf(message) {
  return [...message.querySelectorAll("button, select")].filter((control) => control instanceof HTMLElement);
}
