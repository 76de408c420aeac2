// The socket to the table. It mends itself, since phones sleep and Wi-Fi drops without a word.

/** @import { Command, Notice } from "./wire.js" */

const FINAL = 4000;
/** The table pings at least every 3 s. */
const SILENCE_MS = 4500;
const BACKOFF_MS = [100, 300, 600, 1200, 2000];
/** Just after waking, an attempt often hangs where the next would work. A slow link needs the long one. */
const PATIENCE_MS = [1200, 1200, 1200, 6000];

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
    const wake = () => {
      if (!this.#wanted || document.hidden) return;
      this.#failures = 0;
      this.#attempt();
    };
    addEventListener("pageshow", (event) => event.persisted && wake());
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
  }

  open() {
    this.#attempt(PATIENCE_MS.at(-1));
  }

  #attempt(patience = PATIENCE_MS[this.#failures % PATIENCE_MS.length]) {
    this.#drop();
    this.#wanted = this.#catchingUp = true;
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.onmessage = (message) => this.#receive(socket, JSON.parse(message.data));
    socket.onclose = (close) => (close.code === FINAL ? this.#giveUp(close.reason) : this.#retry());
    socket.onopen = () => this.#expectNews();
    this.#timer = setTimeout(() => document.hidden || this.#retry(0), patience);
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
    if (notice.type === "refused" && notice.reason !== "not-saved") this.#unanswered = null;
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

  #retry(wait = BACKOFF_MS[this.#failures] ?? BACKOFF_MS.at(-1)) {
    this.#failures++;
    this.#drop();
    this.#listener.connected(false);
    this.#timer = setTimeout(() => this.#attempt(), wait);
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
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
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
