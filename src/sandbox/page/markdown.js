// The part of Discord's markup that the bot uses. Text is only ever put into text nodes.

/**
 * @typedef {object} Names
 * @property {(id: string) => string} user
 * @property {(id: string) => string} channel
 * @property {(channel: string) => void} open
 */

const INLINE =
  /\\(?<escaped>.)|`(?<code>[^`]+)`|\*\*(?<bold>(?:\\.|[^\\])+?)\*\*|<@(?<user>\d+)>|<#(?<channel>\d+)>|<t:(?<time>\d+):(?<style>\w)>|\[(?<link>[^\]]+)\]\(<(?<url>[^>]+)>\)/gu;

/** @type {[string, keyof HTMLElementTagNameMap, string][]} */
const BLOCKS = [
  ["### ", "h3", ""],
  ["-# ", "div", "line small"],
  ["- ", "div", "line item"],
];

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {Names} names
 * @returns {HTMLElement[]}
 */
export function markdown(text, names) {
  const [, before = "", code, after = ""] = text.match(/^(.*?)\n?^```\n(.*?)\n```$\n?(.*)/msu) ?? [];
  if (code) return [...markdown(before, names), element("pre", {}, code), ...markdown(after, names)];
  return (text ? text.split("\n") : []).map((line) => {
    const [prefix, tag, className] = BLOCKS.find(([start]) => line.startsWith(start)) ?? ["", "div", "line"];
    return element(tag, { className }, ...inline(line.slice(prefix.length), names));
  });
}

/**
 * @param {string} text
 * @param {Names} names
 * @returns {(Node | string)[]}
 */
function inline(text, names) {
  /** @type {(Node | string)[]} */
  const parts = [];
  let end = 0;
  for (const match of text.matchAll(INLINE)) {
    parts.push(...withEmoji(text.slice(end, match.index)), span(match.groups ?? {}, names));
    end = match.index + match[0].length;
  }
  return [...parts, ...withEmoji(text.slice(end))];
}

/**
 * Discord draws emoji itself, so the two circles do not depend on this machine's fonts either.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function withEmoji(text) {
  return text.split(/([⚫⚪])\ufe0f?/u).map((part, index) => {
    return index % 2 ? element("span", { className: part === "⚫" ? "circle dark" : "circle" }, part) : part;
  });
}

/**
 * @param {Record<string, string | undefined>} groups
 * @param {Names} names
 * @returns {Node | string}
 */
function span({ escaped, code, bold, user, channel, time, style, link, url }, names) {
  if (code) return element("code", {}, code);
  if (bold) return element("strong", {}, ...inline(bold, names));
  if (user) return element("span", { className: "mention" }, `@${names.user(user)}`);
  if (channel) {
    return element("a", { className: "mention", onclick: () => names.open(channel) }, `#${names.channel(channel)}`);
  }
  const linkedChannel = url?.match(/^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/)?.[1];
  if (link) return element("a", { onclick: () => linkedChannel && names.open(linkedChannel) }, link);
  if (time && style === "R") return element("time", { dateTime: time }, fromNow(Number(time)));
  if (time) {
    const timeStyle = style === "d" ? undefined : "short";
    return new Date(Number(time) * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle });
  }
  return escaped ?? "";
}

/**
 * @param {number} unixTime
 * @returns {string}
 */
export function fromNow(unixTime) {
  const seconds = unixTime - Date.now() / 1000;
  const [unit, length] = UNITS.find(([, each]) => Math.abs(seconds) >= each) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(document.getElementById("messages")?.lang || "en").format(Math.round(seconds / length), unit);
}
