// Turns a board as the server sends it into a position for the board component.

/** @import { Color, Position } from "./board.js" */
/** @import { Board, State } from "./protocol" */

/** @param {string} color @returns {Color} */
export const other = (color) => (color === "black" ? "white" : "black");

/** @param {string | null} name @returns {Color | undefined} */
const asColor = (name) => (name === "black" || name === "white" ? name : undefined);

/** The colour of the move that follows so many others. @param {State} state @param {number} moves @returns {Color} */
export const colorAfter = (state, moves) => other(moves % 2 === 0 ? other(state.first_to_move) : state.first_to_move);

/** The stones after these moves from the board's start, with no marks. @param {State} state @param {string[]} moves @returns {Position} */
export function after(state, moves) {
  /** @type {Map<string, Color>} */
  const stones = new Map();
  for (const color of /** @type {Color[]} */ (["black", "white"])) {
    for (const point of state[color].stones) stones.set(point, color);
  }
  moves.forEach((point, index) => stones.set(point, colorAfter(state, index)));
  stones.delete("pass");
  const last = moves.at(-1);
  return { width: state.width, height: state.height, stones, last: last === "pass" ? undefined : last };
}

/** @param {Board} board @returns {Position} */
export function positionOf(board) {
  const { state, forbidden, closed, candidates, rows } = board;
  return {
    ...after(state, state.moves),
    forbidden,
    closed,
    candidates,
    rows,
    five: board.winning,
    offers: state.task?.offers,
    line: board.line.map((point, index) => [point, colorAfter(state, state.moves.length + index)]),
    ring: board.ring ?? undefined,
    places: asColor(board.places),
    ringPlaces: asColor(board.ring_places),
    premoves: asColor(board.premoves),
  };
}

/** Each stone's number. @param {string[]} moves @returns {Map<string, number>} */
export const numbered = (moves) => new Map(moves.flatMap((point, index) => (point === "pass" ? [] : [[point, index + 1]])));
