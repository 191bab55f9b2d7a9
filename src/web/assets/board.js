// A board that stands alone. It is given a position with its marks, and reports moves. It knows no rules.

import { Picture } from "./board-picture.js";
import { Points } from "./board-points.js";

/**
 * @typedef {"black" | "white"} Color
 *
 * @typedef {object} Position A point is a name such as `h8`.
 * @property {number} width
 * @property {number} height
 * @property {Map<string, Color>} stones
 * @property {string} [last] The last stone.
 * @property {string[]} [five] The winning row, in order.
 * @property {string[]} [forbidden] Crossed, and closed to Black.
 * @property {string[]} [closed] Shaded, and closed to both.
 * @property {string[]} [offers] Numbered.
 * @property {[string, Color][]} [line] Stones to come, numbered.
 * @property {string[]} [candidates] Lettered.
 * @property {[string, string][]} [rows] Each lit from end to end.
 * @property {string} [ring]
 * @property {Map<string, number>} [numbers] Written on the stones.
 * @property {Map<string, string>} [marks] Written on any point.
 * @property {boolean} [isEdited] Every tap is then reported at once, and places nothing.
 * @property {Color} [places] The stone that a tap places.
 * @property {Color} [ringPlaces] The stone that a tap on the ring places, if that is another.
 * @property {Color} [premoves] The stone that a tap chooses for the next turn.
 *
 * @typedef {object} State
 * @property {Position} position
 * @property {string} [ghost] The point that awaits its second tap, or the answer to its move.
 * @property {string} [premove]
 *
 * @typedef {object} Options
 * @property {(name: string) => string} word Gives the board's own name for `board`, and the word for a mark.
 * @property {() => boolean} confirmsTaps
 * @property {(point: string) => void} onPremove
 * @property {(point: string) => boolean} onMove False if the move was not taken.
 */

/** The stone that a tap on this point is for, if the point is open. @param {Position} position @param {string} point @returns {Color | undefined} */
function colorAt({ stones, closed, forbidden, ring, ringPlaces, places, premoves, isEdited }, point) {
  if (isEdited) return undefined;
  if (point === ring && ringPlaces) return ringPlaces;
  const color = places ?? premoves;
  const isOpen = !stones.has(point) && !closed?.includes(point) && !(color === "black" && forbidden?.includes(point));
  return isOpen ? color : undefined;
}

export class Board {
  /** @type {State} */
  #state = { position: { width: 15, height: 15, stones: new Map() } };
  #picture;
  #points;
  #options;

  /** @param {HTMLElement} root @param {Options} options */
  constructor(root, options) {
    this.#options = options;
    this.#picture = new Picture(root);
    this.#points = new Points(root, options.word, (point, isTap) => this.#press(point, isTap));
  }

  /** A ghost stays while the same stones stand, and a premove while its point is open. @param {Position} position */
  set(position) {
    const { position: before, ghost, premove } = this.#state;
    const isSame = before.last === position.last && before.stones.size === position.stones.size && before.places === position.places;
    const staysOpen = (/** @type {string | undefined} */ point) => (point && colorAt(position, point) ? point : undefined);
    const offersAreSame = before.offers?.length === position.offers?.length;
    this.#change({ position, ghost: isSame && offersAreSame ? staysOpen(ghost) : undefined, premove: position.premoves && staysOpen(premove) });
  }

  /** @returns {string | undefined} */
  get premove() {
    return this.#state.premove;
  }

  /** Takes the ghost and the premove away. */
  cancel() {
    this.#change({ position: this.#state.position });
  }

  /** Shows that a move is on its way. @param {string} point */
  showSent(point) {
    this.#change({ position: this.#state.position, ghost: point });
  }

  /** @param {State} state */
  #change(state) {
    this.#state = state;
    this.#picture.draw(state.position);
    this.#points.draw(state, (point) => colorAt(state.position, point));
  }

  /** @param {string} point */
  #setPremove(point) {
    this.#change({ position: this.#state.position, premove: point });
    this.#options.onPremove(point);
  }

  /** A point that is not open is reported at once, so that the caller can say why. @param {string} point @param {boolean} isTap */
  #press(point, isTap) {
    const { position, ghost, premove } = this.#state;
    if (position.isEdited) return void this.#options.onMove(point);
    const isOpen = Boolean(colorAt(position, point));
    // The ring has a stone drawn in it already, so a ghost there would not be seen.
    const needsGhost = isOpen && isTap && ghost !== point && !(position.ringPlaces && point === position.ring);
    if (position.premoves && (!isOpen || point === premove)) this.cancel();
    else if (needsGhost && this.#options.confirmsTaps()) this.#change({ position, ghost: point });
    else if (position.premoves) this.#setPremove(point);
    else if (this.#options.onMove(point) && isOpen) this.showSent(point);
    else this.cancel();
  }
}
