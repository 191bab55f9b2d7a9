// Keeps the page in step with the stand-in, and passes on what the person does.

import { prepareLog } from "./log.js";
import { element, fromNow } from "./markdown.js";
import { drawMessage } from "./message.js";
import { part } from "./parts.js";
import { editSetup } from "./setup.js";

/**
 * @typedef {import("./message.js").Message} Message
 * @typedef {import("./message.js").Component} Component
 *
 * @typedef {object} View
 * @property {number} revision
 * @property {boolean} isConnected
 * @property {string[]} players
 * @property {{ id: string, channel: string } | null} lastPing
 * @property {Record<string, string>} names
 * @property {{ id: string, name: string }[]} channels
 * @property {Message[]} messages
 * @property {import("./setup.js").Setup} setup
 *
 * @typedef {{ error?: string, modal?: Component | null, suggestions?: [string, string, string][] }} Answer
 */

const notice = part("notice", HTMLElement);
const suggestions = part("suggestions", HTMLElement);
const command = part("command", HTMLInputElement);
const file = part("file", HTMLInputElement);
const channel = part("channel", HTMLSelectElement);

const WAITING = "Waiting for the bot…";

// It is kept in the address, so that it outlasts a reload and each tab can be another player.
const address = new URLSearchParams(location.hash.slice(1));
const viewer = { user: idIn("user") ?? "1001", channel: idIn("channel") ?? "2001" };
let watching = new AbortController();
let headerSource = "";
/** Each is a user and a message. @type {Set<string>} */
const followedPings = new Set();

/**
 * @param {string} key
 * @returns {string | undefined}
 */
function idIn(key) {
  return address.get(key)?.match(/^\d{1,19}$/)?.[0];
}

/** @returns {Promise<void>} */
async function watch() {
  watching.abort();
  const { signal } = (watching = new AbortController());
  let seen = "";
  while (!signal.aborted) {
    try {
      const response = await fetch(`/page/view?${new URLSearchParams(viewer)}${seen}`, { signal });
      /** @type {View} */
      const view = await response.json();
      seen = `&seen=${view.revision}`;
      await draw(view, signal);
    } catch {
      if (signal.aborted) return;
      notice.textContent = WAITING;
      seen = "";
      await new Promise((resolve) => setTimeout(resolve, 500));
    }
  }
}

/**
 * @param {Partial<typeof viewer>} change
 * @returns {void}
 */
function become(change) {
  Object.assign(viewer, change);
  history.replaceState(null, "", `#${new URLSearchParams(viewer)}`);
  void watch();
}

/**
 * @param {View} view
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
async function draw(view, signal) {
  if (!view.players.includes(viewer.user)) return become({ user: view.players[0] });
  if (!view.channels.some(({ id }) => id === viewer.channel)) return become({ channel: view.channels[0]?.id });
  if (!view.isConnected) notice.textContent = WAITING;
  else if (notice.textContent === WAITING) notice.textContent = "";
  part("messages", HTMLElement).lang = view.setup.locale;
  const showLog = await prepareLog(view.messages, view.names, (each) => drawMessage(each, surroundings(view, each)));
  if (signal.aborted) return;
  drawHeader(view);
  drawPing(view);
  showLog();
}

/**
 * Stands in for Discord's notification of a mention in another channel.
 * @param {View} view
 * @returns {void}
 */
function drawPing({ channels, lastPing }) {
  const key = `${viewer.user} ${lastPing?.id}`;
  if (lastPing?.channel === viewer.channel) followedPings.add(key);
  const ping = part("ping", HTMLElement);
  const there = channels.find(({ id }) => id === lastPing?.channel && !followedPings.has(key));
  ping.hidden = !there;
  if (!there) return;
  ping.textContent = `You were mentioned in #${there.name}`;
  ping.onclick = () => become({ channel: there.id });
}

/**
 * @param {View} view
 * @returns {void}
 */
function drawHeader({ channels, players, names, setup }) {
  part("gear", HTMLElement).onclick = () => editSetup(setup, (changed) => act(changed, "setup"));
  const source = JSON.stringify([viewer, channels, names]);
  if (source === headerSource) return;
  headerSource = source;
  channel.replaceChildren(...channels.map(({ id, name }) => new Option(`# ${name}`, id, false, id === viewer.channel)));
  const strip = part("players", HTMLElement);
  for (const [index, user] of players.entries()) {
    const button = strip.children[index] ?? strip.appendChild(element("button", { onclick: () => become({ user }) }));
    button.textContent = names[user] ?? user;
    button.ariaPressed = String(user === viewer.user);
    if (user === viewer.user) button.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/**
 * @param {View} view
 * @param {Message} message
 * @returns {import("./message.js").Surroundings}
 */
function surroundings(view, message) {
  return {
    names: {
      user: (id) => view.names[id] ?? id,
      channel: (id) => view.channels.find((each) => each.id === id)?.name ?? "unknown",
      open: (id) => become({ channel: id }),
    },
    people: view.players.map((value) => ({ label: view.names[value] ?? value, value })),
    press: async (control, value) => {
      const { modal } = await act({ kind: "press", message: message.id, control, value });
      if (modal) ask(modal, message);
    },
    dismiss: () => act({ kind: "dismiss", message: message.id }),
  };
}

/**
 * @param {object} body
 * @param {"act" | "setup"} route
 * @returns {Promise<Answer>}
 */
async function act(body, route = "act") {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  /** @type {Answer} */
  const answer = await fetch(`/page/${route}?${new URLSearchParams(viewer)}`, request)
    .then((response) => response.json())
    .catch(() => ({ error: "The sandbox is not running, or the file is too large" }));
  if (!answer.suggestions) notice.textContent = answer.error ?? "";
  return answer;
}

/**
 * @param {Component} modal
 * @param {Message} message
 * @returns {void}
 */
function ask(modal, message) {
  const [dialog, input] = [part("modal", HTMLDialogElement), part("modal-input", HTMLInputElement)];
  const [first, fileField] = modal.components ?? [];
  const field = first?.components?.[0] ?? first;
  const chooser = part("modal-file", HTMLInputElement);
  part("modal-title", HTMLElement).textContent = modal.title ?? "";
  part("modal-label", HTMLElement).textContent = field?.label ?? "";
  part("modal-file-label", HTMLElement).textContent = fileField?.label ?? "";
  part("modal-upload", HTMLElement).hidden = !fileField;
  Object.assign(input, { value: "", placeholder: field?.placeholder ?? "", required: !fileField });
  dialog.returnValue = chooser.value = "";
  dialog.onclose = async () =>
    dialog.returnValue && act({ kind: "submit", message: message.id, modal, text: input.value, upload: await chosenIn(chooser) });
  dialog.showModal();
}

/**
 * @param {HTMLInputElement} chooser
 * @returns {Promise<{ name: string, bytes: number[] } | undefined>}
 */
async function chosenIn(chooser) {
  const chosen = chooser.files?.[0];
  return chosen && { name: chosen.name, bytes: [...new Uint8Array(await chosen.arrayBuffer())] };
}

/**
 * @param {string} text
 * @returns {Promise<void>}
 */
async function send(text) {
  const upload = await chosenIn(file);
  command.value = file.value = "";
  suggestions.replaceChildren();
  const { error } = await act({ kind: "command", text, upload });
  if (error) command.value ||= text;
}

/** @returns {Promise<void>} */
async function suggest() {
  const text = command.value;
  const answer = await act({ kind: "complete", text });
  if (text !== command.value) return;
  const buttons = (answer.suggestions ?? []).map(([label, description, whole]) => {
    const onclick = () => {
      command.value = whole;
      command.focus();
      void suggest();
    };
    return element("button", { onclick }, label, " ", element("span", { className: "small" }, description));
  });
  suggestions.replaceChildren(...buttons);
}

command.oninput = suggest;
channel.onchange = () => become({ channel: channel.value });
file.onchange = () => {
  command.value ||= "/import";
  notice.textContent = `Attached: ${file.files?.[0]?.name ?? "nothing"}`;
};
part("composer", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  void send(command.value);
};
part("theme", HTMLElement).onclick = () => {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
};
for (const example of part("welcome", HTMLElement).querySelectorAll("button")) {
  example.onclick = () => send(example.textContent ?? "");
}
setInterval(() => {
  for (const time of document.querySelectorAll("time")) time.textContent = fromNow(Number(time.dateTime));
}, 1000);
void watch();
