// The tab's place, kept in the browser's history, so that Back, a reload and a reconnect all find it again.

/** @import { Place } from "./protocol" */

/** The subject that Back or Forward has asked for, until its screen comes. @type {string | null} */
let awaited = null;

/** Whether the next screen takes the place of the current entry, whatever its subject. */
let replaces = true;

/** @returns {Place | null} */
const current = () => history.state;

/** What a new connection says of this tab. @returns {{ route: string | null, known_until: number | null }} */
export function whereabouts() {
  [awaited, replaces] = [null, true];
  return { route: current()?.route ?? null, known_until: current()?.known_until ?? null };
}

/** Notes a screen's place. False if the screen is out of date, since the visitor has gone back.
 * @param {Place} place @returns {boolean} */
export function arrive(place) {
  if (awaited && awaited !== place.subject && !place.is_new_game) return false;
  const before = current();
  if (before && before.subject !== place.subject && (!replaces || place.is_new_game)) history.pushState(place, "");
  // Safari allows few changes of the history in a minute.
  else if (before?.route !== place.route || before.known_until !== place.known_until) history.replaceState(place, "");
  [awaited, replaces] = [null, false];
  return true;
}

/** Goes on with the page that is shown, after the server has refused the one that Back asked for. */
export function giveUp() {
  if (awaited) [awaited, replaces] = [null, true];
}

/** @param {(route: string) => void} open */
export function onTravel(open) {
  addEventListener("popstate", () => {
    const place = current();
    if (!place) return;
    awaited = place.subject;
    open(place.route);
  });
  // Another link has been pasted into this tab.
  addEventListener("hashchange", () => location.reload());
}
