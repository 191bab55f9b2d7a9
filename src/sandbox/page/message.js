// Draws a message from what the bot sent, and nothing else.

import { element, markdown, withEmoji } from "./markdown.js";

/**
 * @typedef {object} Component
 * @property {number} type
 * @property {string} [custom_id]
 * @property {string} [label]
 * @property {string} [url]
 * @property {{ id: string, name: string }} [emoji]
 * @property {string} [title]
 * @property {string} [content]
 * @property {string} [placeholder]
 * @property {number} [style]
 * @property {boolean} [disabled]
 * @property {Component[]} [components]
 * @property {{ media: { url: string } }[]} [items]
 * @property {{ label: string, value: string }[]} [options]
 *
 * @typedef {{ url: string, name: string, alt: string | null }} Attachment
 *
 * @typedef {object} Message
 * @property {string} id
 * @property {string} content
 * @property {Component[]} components
 * @property {Attachment[]} files
 * @property {boolean} isPrivate
 * @property {boolean} isPing
 *
 * @typedef {object} Surroundings
 * @property {import("./markdown.js").Names} names
 * @property {{ label: string, value: string }[]} people
 * @property {(control: string, value?: string) => void} press
 * @property {() => void} dismiss
 */

const ROW = 1;
const BUTTON = 2;
const TEXT = 10;
const GALLERY = 12;

/**
 * @param {Message} message
 * @param {Surroundings} around
 * @returns {HTMLElement}
 */
export function drawMessage(message, around) {
  const files = message.files.map(drawFile);
  /** @param {Component} gallery */
  const inGallery = ({ items = [] }) =>
    message.files.filter(({ name }) => items.some(({ media }) => media.url === `attachment://${name}`)).map(drawFile);
  const hasGallery = message.components.some(({ type }) => type === GALLERY);
  const drawn = element(
    "article",
    { className: "message" },
    element("div", { className: "author" }, "gomoku"),
    ...markdown(message.content, around.names),
    ...(hasGallery ? [] : files),
    ...message.components.flatMap((each) => (each.type === GALLERY ? inGallery(each) : drawComponent(each, around))),
  );
  if (message.isPrivate) {
    const dismiss = element("button", { className: "link", onclick: around.dismiss }, "Dismiss message");
    drawn.append(element("div", { className: "small" }, "Only you can see this · ", dismiss));
  }
  drawn.classList.toggle("private", message.isPrivate);
  drawn.classList.toggle("ping", message.isPing);
  return drawn;
}

/**
 * @param {Attachment} file
 * @returns {HTMLElement}
 */
function drawFile({ url, name, alt }) {
  if (/\.(png|gif)$/.test(name)) return element("img", { className: "picture", src: url, alt: alt ?? "" });
  return element("a", { href: url, download: name }, name);
}

/**
 * @param {Component} component
 * @param {Surroundings} around
 * @returns {HTMLElement[]}
 */
function drawComponent(component, around) {
  const { type, custom_id: id = "", disabled = false } = component;
  if (type === TEXT) return markdown(component.content ?? "", around.names);
  if (type === ROW) {
    const children = (component.components ?? []).flatMap((child) => drawComponent(child, around));
    return [element("div", { className: "row" }, ...children)];
  }
  if (type === BUTTON) {
    const className = `control style-${component.style}`;
    const { emoji } = component;
    const label = withEmoji(component.label ?? "");
    if (emoji) label.unshift(element("img", { className: "emoji", src: `/emojis/${emoji.id}`, alt: emoji.name }));
    const { url } = component;
    if (url && new URL(url).hostname === "127.0.0.1") {
      return [element("a", { className, href: url, target: "_blank", rel: "noreferrer" }, ...label, " ↗")];
    }
    // The sandbox stays on this machine, so any other link only says where it leads.
    const onclick = () => (url ? alert(`On Discord, this opens ${url}`) : around.press(id));
    return [element("button", { className, disabled, onclick }, ...label, url ? " ↗" : "")];
  }
  const options = (component.options ?? around.people).map(({ label, value }) => new Option(label, value));
  const select = element("select", { disabled }, new Option(component.placeholder, ""), ...options);
  select.onchange = () => select.value && around.press(id, select.value);
  return [select];
}
