// The socket. It comes back by itself, unless the server has said that it is no use.

/** @import { Hello, Request, Response } from "./protocol" */

/** The server sends something every twenty seconds at least. */
const LONGEST_SILENCE_MS = 25_000;

/** The server answers each request at once, so a longer silence after one means that the connection is dead. */
const LONGEST_ANSWER_MS = 1500;

/** How long each attempt to connect may take, in turn. Most are short, so that none is stuck when the network returns. */
const ATTEMPTS_MS = [2000, 2000, 6000];

/** Between two attempts, on average: in sight, out of sight, and after the server has asked for patience. */
const RETRY_MS = { visible: 500, hidden: 3000, turnedAway: 8000 };

/**
 * @typedef {object} Listener
 * @property {() => Hello} hello
 * @property {(message: Response) => void} onMessage
 * @property {(hasLostRequest: boolean) => void} onLost
 */

export class Connection {
  /** After this much silence the page asks whether the server is still there. */
  askAfterMs = LONGEST_SILENCE_MS;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #attempts = 0;
  #hasUnansweredRequest = false;
  #isOver = false;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    for (const event of ["online", "focus", "pageshow"]) addEventListener(event, () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    this.#open();
  }

  /** False if there is no connection. Nothing is kept for later, when the game may have moved on.
   * @param {Request} request @returns {boolean} */
  send(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(request));
    if (!this.#hasUnansweredRequest) this.#after(LONGEST_ANSWER_MS, () => this.#retry());
    this.#hasUnansweredRequest ||= request.type !== "ping" && request.type !== "go";
    return true;
  }

  /** Finds out at once whether the connection lives, and makes a new one if there is none. */
  #check() {
    if (this.#isOver || this.send({ type: "ping" })) return;
    this.#attempts = 0;
    this.#open();
  }

  #open() {
    this.#close();
    const address = new URL("socket", location.href);
    address.protocol = location.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.#socket = socket;
    this.#after(ATTEMPTS_MS[this.#attempts++ % ATTEMPTS_MS.length], () => this.#retry());
    socket.onopen = () => socket.send(JSON.stringify(this.#listener.hello()));
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
  }

  /** @param {Response} message */
  #receive(message) {
    this.#attempts = 0;
    if (message.type === "alive") this.#hasUnansweredRequest = false;
    this.#listener.onMessage(message);
    if (message.type === "error" && message.is_closing) {
      this.#close();
      this.#isOver = message.is_final;
      if (!this.#isOver) this.#openAfter(RETRY_MS.turnedAway);
    } else if (!this.#hasUnansweredRequest) {
      // The server answers no ping while it makes the first screen.
      const isQuiet = document.hidden || message.type === "welcome";
      this.#after(isQuiet ? LONGEST_SILENCE_MS : this.askAfterMs, () => this.#check());
    }
  }

  #retry() {
    const hasLostRequest = this.#hasUnansweredRequest;
    const wasConnected = this.#attempts === 0;
    this.#close();
    this.#listener.onLost(hasLostRequest);
    this.#openAfter(wasConnected ? RETRY_MS.visible / 2 : RETRY_MS[document.visibilityState]);
  }

  /** At a random time, so that not every page comes back at the same moment after a restart. @param {number} average */
  #openAfter(average) {
    this.#after(average * (0.5 + Math.random()), () => this.#open());
  }

  /** Replaces whatever was to happen next. @param {number} milliseconds @param {() => void} act */
  #after(milliseconds, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }

  #close() {
    clearTimeout(this.#timer);
    this.#hasUnansweredRequest = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }
}
