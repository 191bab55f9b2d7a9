// Making elements. Text only ever goes in as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElement}
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {string} id @returns {HTMLElement} */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {WeakMap<HTMLElement, string>} */
const shown = new WeakMap();

/**
 * Fills a part of the page, unless it shows this already. So a press that has begun is not lost, the focus stays, and
 * a screen reader does not repeat itself.
 * @param {HTMLElement} part
 * @param {unknown} content
 * @param {() => (Node | string)[]} draw
 */
export function fill(part, content, draw) {
  const key = JSON.stringify(content);
  if (shown.get(part) === key) return;
  shown.set(part, key);
  const buttons = () => [...part.querySelectorAll("button")];
  const focused = buttons().findIndex((button) => button === document.activeElement);
  part.replaceChildren(...draw());
  buttons()[Math.min(focused, buttons().length - 1)]?.focus({ preventScroll: true });
}
