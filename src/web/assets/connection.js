// The socket. It comes back by itself, unless the server has said that it is no use.

/** @import { Request, Response } from "./protocol" */

/** The server sends something every ten seconds. */
const LONGEST_SILENCE_MS = 25_000;

/** A request is answered at once, so silence after one means that the connection is dead. */
const LONGEST_ANSWER_MS = 6000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #retryMs = FIRST_RETRY_MS;
  #hello;
  #onMessage;
  #onLost;

  /**
   * @param {() => object} hello
   * @param {(message: Response) => void} onMessage
   * @param {() => void} onLost
   */
  constructor(hello, onMessage, onLost) {
    this.#hello = hello;
    this.#onMessage = onMessage;
    this.#onLost = onLost;
  }

  open() {
    this.#close();
    const address = new URL("socket", location.href);
    address.protocol = location.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.#socket = socket;
    this.#expectWithin(LONGEST_ANSWER_MS);
    socket.onopen = () => socket.send(JSON.stringify(this.#hello()));
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => {
      const message = /** @type {Response} */ (JSON.parse(data));
      this.#expectWithin(LONGEST_SILENCE_MS);
      if (message.type === "screen") this.#retryMs = FIRST_RETRY_MS;
      if (message.type === "error" && message.is_final) this.#close();
      this.#onMessage(message);
    };
  }

  /** False if there is no connection. Nothing is kept for later, when the game may have moved on.
   * @param {Request} request @returns {boolean} */
  send(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(request));
    this.#expectWithin(LONGEST_ANSWER_MS);
    return true;
  }

  /** @param {number} milliseconds */
  #expectWithin(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), milliseconds);
  }

  #retry() {
    this.#close();
    this.#onLost();
    // At random, so that not every page comes back at the same moment after a restart.
    this.#timer = setTimeout(() => this.open(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  #close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }
}
