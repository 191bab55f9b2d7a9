// The dialog behind the gear: who the viewer is, and how Discord behaves.

import { part } from "./parts.js";

/**
 * @typedef {object} Setup
 * @property {string} name
 * @property {string} locale
 * @property {string} serverLocale
 * @property {boolean} botIsAbsent
 * @property {boolean} hasInstalled
 * @property {boolean} mayUseExternalApps
 * @property {boolean} takesDirectMessages
 * @property {Record<string, boolean>} refuses
 */

const LOCALES = { "en-US": "English", "zh-CN": "简体中文", "zh-TW": "繁體中文", ja: "日本語", ko: "한국어", ru: "Русский", vi: "Tiếng Việt", "es-ES": "Español" };

const dialog = part("setup", HTMLDialogElement);
const name = part("gear-name", HTMLInputElement);
const locale = part("gear-locale", HTMLSelectElement);
const serverLocale = part("gear-server-locale", HTMLSelectElement);
const botIsAbsent = part("gear-bot-is-absent", HTMLInputElement);
const hasInstalled = part("gear-installed", HTMLInputElement);
const mayUseExternalApps = part("gear-external", HTMLInputElement);
const takesDirectMessages = part("gear-direct", HTMLInputElement);
const refusals = [...part("gear-refuses", HTMLElement).querySelectorAll("input")];

for (const select of [locale, serverLocale]) {
  select.append(...Object.entries(LOCALES).map(([value, label]) => new Option(label, value)));
}

/**
 * @param {Setup} setup
 * @param {(setup: Setup) => void} save
 * @returns {void}
 */
export function editSetup(setup, save) {
  name.value = setup.name;
  locale.value = setup.locale;
  serverLocale.value = setup.serverLocale;
  botIsAbsent.checked = setup.botIsAbsent;
  hasInstalled.checked = setup.hasInstalled;
  mayUseExternalApps.checked = setup.mayUseExternalApps;
  takesDirectMessages.checked = setup.takesDirectMessages;
  for (const box of refusals) box.checked = setup.refuses[box.name] ?? false;
  dialog.returnValue = "";
  dialog.onclose = () => {
    if (!dialog.returnValue) return;
    save({
      name: name.value,
      locale: locale.value,
      serverLocale: serverLocale.value,
      botIsAbsent: botIsAbsent.checked,
      hasInstalled: hasInstalled.checked,
      mayUseExternalApps: mayUseExternalApps.checked,
      takesDirectMessages: takesDirectMessages.checked,
      refuses: Object.fromEntries(refusals.map((box) => [box.name, box.checked])),
    });
  };
  dialog.showModal();
}
