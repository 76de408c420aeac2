// The socket to the table. It mends itself, since phones sleep and Wi-Fi drops without a word.

/** @import { Command, Notice } from "./wire.js" */

const FINAL = 4000;
/** The table pings at least every 3 s. */
const SILENCE_MS = 4500;
const BACKOFF_MS = [100, 300, 600, 1200, 2000];

/**
 * @typedef {object} Listener
 * @property {(notice: Exclude<Notice, {type: "ping"}>) => void} hear
 * @property {(connected: boolean) => void} connected
 * @property {(reason: string) => void} turnedAway Nothing more is tried until `open` is called.
 */

export class Connection {
  #url;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #wanted = false;
  #failures = 0;
  /** Runs out when it is time for a new socket: after a backoff, or after too long a silence. */
  #timer = 0;
  /** @type {Extract<Command, {type: "move"}> | null} */
  #unanswered = null;
  #catchingUp = false;

  /**
   * @param {string} url
   * @param {Listener} listener
   */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
    // A socket that slept may look open and be dead. A new one is quicker than finding out.
    const wake = () => this.#wanted && !document.hidden && this.open();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
  }

  open() {
    this.#drop();
    this.#wanted = this.#catchingUp = true;
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.onmessage = (message) => this.#receive(socket, JSON.parse(message.data));
    socket.onclose = (close) => (close.code === FINAL ? this.#giveUp(close.reason) : this.#retry());
    this.#expectNews();
  }

  /**
   * @param {Command} command
   * @returns {boolean} Whether it went. Only a move is kept for later.
   */
  send(command) {
    if (command.type === "move") this.#unanswered = command;
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(command));
    return true;
  }

  /**
   * @param {WebSocket} socket
   * @param {Notice} notice
   */
  #receive(socket, notice) {
    this.#expectNews();
    if (notice.type === "ping") {
      this.#failures = 0;
      afterPaint(() => socket === this.#socket && this.send({ type: "pong", ping: notice.ping }));
      return;
    }
    if (notice.type === "table") this.#listener.connected(true);
    if (notice.type === "refused") this.#unanswered = null;
    if (notice.type === "position") {
      const move = this.#unanswered;
      if (move?.match !== notice.match || move.number !== notice.number) this.#unanswered = null;
      else if (this.#catchingUp) this.send(move);
      this.#catchingUp = false;
    }
    this.#listener.hear(notice);
  }

  #expectNews() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => document.hidden || this.#retry(), SILENCE_MS);
  }

  #retry() {
    this.#drop();
    this.#listener.connected(false);
    this.#timer = setTimeout(() => this.open(), BACKOFF_MS[this.#failures++] ?? BACKOFF_MS.at(-1));
  }

  /** @param {string} reason */
  #giveUp(reason) {
    this.#drop();
    this.#wanted = false;
    this.#listener.turnedAway(reason);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}

/**
 * The referee counts painting as part of a round trip. Frame callbacks run just before a paint,
 * so a task queued from one runs just after it; a hidden page has no frames, and so stays silent.
 * @param {() => void} then
 */
function afterPaint(then) {
  if (!document.hidden) requestAnimationFrame(() => setTimeout(then));
}
