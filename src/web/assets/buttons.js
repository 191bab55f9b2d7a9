// Buttons and questions. A press changes the screen, so the second tap of a double tap must not meet another button.

import { byId, element } from "./dom.js";
import { texts } from "./text.js";

/** @import { Button, Menu, Request } from "./protocol" */
/** @typedef {(request: Request) => boolean} Send False if the request was not sent. */

/** The second tap of a double tap comes within this time, and this near to the first. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 30;

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

let lastPress = { at: -Infinity, x: 0, y: 0 };
let postponed = 0;

addEventListener(
  "click",
  (event) => {
    const isNear = Math.hypot(event.clientX - lastPress.x, event.clientY - lastPress.y) < DOUBLE_TAP_PX;
    if (event.detail === 0 || !isNear || performance.now() - lastPress.at >= DOUBLE_TAP_MS) return;
    event.stopPropagation();
    event.preventDefault();
  },
  { capture: true },
);

/** A button that a double tap presses once.
 * @param {Partial<HTMLButtonElement>} properties @param {() => void} act @param {(Node | string)[]} content @returns {HTMLButtonElement} */
export function pressedOnce(properties, act, ...content) {
  /** @param {MouseEvent} event */
  const onclick = ({ detail, clientX: x, clientY: y }) => {
    if (detail > 0) lastPress = { at: performance.now(), x, y };
    act();
  };
  return element("button", { ...properties, onclick }, ...content);
}

/** Draws now, or else when no double tap can be under way any more. A later call replaces this one.
 * @param {() => void} draw @param {boolean} mayWait */
export function whenSteady(draw, mayWait) {
  clearTimeout(postponed);
  const wait = lastPress.at + DOUBLE_TAP_MS - performance.now();
  if (mayWait && wait > 0) postponed = setTimeout(draw, wait);
  else draw();
}

/** Shows a dialog with a button that does something, and one that closes it.
 * @param {string} question @param {{ label: string, className: string }} yes @param {() => void} act @param {Node[]} more */
export function ask(question, { label, className }, act, ...more) {
  const agree = () => {
    dialog.close();
    act();
  };
  const answers = [pressedOnce({ autofocus: true }, () => dialog.close(), texts.no), pressedOnce({ className }, agree, label)];
  dialog.replaceChildren(element("p", { id: "question" }, question), ...more, element("div", { className: "buttons" }, ...answers));
  if (!dialog.open) dialog.showModal();
}

/** Sends a button's request, after its question or its text if it has one. @param {Button} button @param {Send} send */
export function press({ request, question, field }, send) {
  if (field && request.type === "fill") {
    const properties = { value: request.text, maxLength: Math.max(field.longest, request.text.length), ariaLabel: field.label };
    const input = field.has_lines ? element("textarea", { ...properties, rows: 6 }) : element("input", properties);
    // A text that was not sent stays in the dialog.
    const submit = () => (send({ ...request, text: input.value }) ? dialog.close() : dialog.open || dialog.showModal());
    input.onkeydown = (event) => {
      if (field.has_lines || event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      submit();
    };
    ask(field.label, { label: texts.done, className: "primary" }, submit, input);
    input.focus();
  } else if (question) ask(question, { label: texts.yes, className: "final" }, () => send(request));
  else send(request);
}

/** @param {Button[]} buttons @param {Send} send @returns {HTMLButtonElement[]} */
export function buttonsFor(buttons, send) {
  const isAlone = buttons.filter(({ look }) => look === "primary").length === 1;
  return buttons.map((button) => {
    const className = button.look === "primary" && isAlone ? "primary alone" : button.look;
    return pressedOnce({ className, name: button.request.type }, () => press(button, send), button.label);
  });
}

/** A list whose first entry is its label. @param {Menu | null} menu @param {Send} send @returns {HTMLSelectElement[]} */
export function selectFor(menu, send) {
  if (!menu || menu.buttons.length === 0) return [];
  const options = [menu, ...menu.buttons].map(({ label }, index) => element("option", { hidden: index === 0 }, label));
  const select = element("select", { ariaLabel: menu.label }, ...options);
  select.onchange = () => {
    const chosen = menu.buttons[select.selectedIndex - 1];
    select.selectedIndex = 0;
    if (chosen) press(chosen, send);
  };
  return [select];
}
