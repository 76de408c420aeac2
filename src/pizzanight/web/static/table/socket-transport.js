// A transport over a WebSocket. It mends itself, since phones sleep and Wi-Fi drops without a word.

/** @import { Listener, Touch, Transport } from "./transport.js" */
/** @import { Command, Notice } from "./wire.js" */

import { answerPing } from "./pings.js";

/** The table pings at least every 3 s. */
const SILENCE_MS = 4500;
/** A move or a slap is answered at once, so a silence after one is noticed sooner. */
const SLOW_ANSWER_MS = 600;
const NO_ANSWER_MS = 2000;
/** A hidden page may only have been frozen. But it must still hear when its turn comes. */
const HIDDEN_PATIENCE_MS = 60_000;
/** A page that has loaded, yet cannot open this many sockets, is not just on bad Wi-Fi. */
const BLOCKED_AFTER = 3;
const ASK_FIRST_AFTER = 2;
const ASK_EVERY_MS = 1200;
const BACKOFF_MS = [100, 300, 600, 1200, 2000];
/** Just after waking, an attempt often hangs where the next would work. A slow link needs the long one. */
const PATIENCE_MS = [1200, 1200, 1200, 6000];

/** @implements {Transport} */
export class SocketTransport {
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
  /** @type {Touch} */
  #touch = "good";
  #slowTimer = 0;
  /** Sockets that have not opened, since the server last answered. */
  #unopened = 0;
  /** Until the first one opens. */
  #socketsTried = 0;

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
    const asking = this.#unopened >= ASK_FIRST_AFTER;
    this.#giveItUntil(asking ? ASK_EVERY_MS : patience, 0);
    if (asking) this.#askFirst();
    else this.#openSocket();
  }

  /**
   * Firefox holds back each new socket for longer after one has failed, by up to a minute.
   * It does not do so with plain requests, so they find out when the server is back.
   * They overlap, so that neither a slow link nor a lost request delays the news.
   */
  async #askFirst() {
    const signal = AbortSignal.timeout(SILENCE_MS);
    const answer = await fetch("/icon.svg", { method: "HEAD", cache: "no-store", signal }).catch(() => null);
    if (!answer?.ok || !this.#wanted || this.#socket) return;
    this.#unopened = 0;
    // Not at once, or a server that answers and refuses sockets would be asked without a break.
    this.#drop();
    this.#timer = setTimeout(() => this.#attempt(), BACKOFF_MS[1]);
  }

  async #askWhy() {
    const address = new URL(this.#url.replace("ws", "http"));
    address.searchParams.set("origin", location.origin);
    const answer = await fetch(address).catch(() => null);
    const cause = answer?.ok && (await answer.text().catch(() => ""));
    if (this.#socketsTried === Number.POSITIVE_INFINITY) return;
    if (cause) this.#listener.blocked(cause);
    else this.#socketsTried = 0;
  }

  #openSocket() {
    const socket = new WebSocket(this.#url);
    this.#unopened++;
    if (this.#socketsTried++ === BLOCKED_AFTER) this.#askWhy();
    this.#socket = socket;
    socket.onmessage = (message) => this.#receive(socket, JSON.parse(message.data));
    socket.onclose = () => {
      if (this.#unopened) this.#unopened = ASK_FIRST_AFTER; // Refused, where a silence might be chance.
      this.#retry();
    };
    socket.onopen = () => {
      this.#unopened = 0;
      this.#socketsTried = Number.POSITIVE_INFINITY;
      this.#giveItUntil(SILENCE_MS);
      this.#listener.renewed();
    };
  }

  /**
   * @param {Command} command
   * @returns {boolean} Whether it went. A move that went and got no answer is sent again.
   */
  send(command) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(command));
    if (command.type === "move") this.#unanswered = command;
    if ((command.type === "move" || command.type === "press") && !this.#slowTimer) this.#expectAnswer();
    return true;
  }

  #expectAnswer() {
    this.#slowTimer = setTimeout(() => this.#setTouch("slow"), SLOW_ANSWER_MS);
    this.#giveItUntil(NO_ANSWER_MS);
  }

  /**
   * @param {WebSocket} socket
   * @param {Notice} notice
   */
  #receive(socket, notice) {
    if (notice.type === "turned-away") return this.#giveUp(notice.text);
    this.#giveItUntil(SILENCE_MS);
    this.#stopExpecting();
    const news = notice.type !== "ping" && notice.type !== "refused";
    if (news || this.#touch === "slow") this.#setTouch("good");
    if (notice.type === "ping") {
      this.#failures = 0;
      answerPing(notice, (pong) => socket === this.#socket && this.send(pong));
      return;
    }
    if (notice.type === "refused" && notice.reason !== "not-saved") this.#unanswered = null;
    if (notice.type === "position") {
      const move = this.#unanswered;
      if (move?.match !== notice.match || move.number !== notice.number) this.#unanswered = null;
      else if (this.#catchingUp) this.send(move);
      this.#catchingUp = false;
    }
    this.#listener.hear(notice);
  }

  /**
   * @param {number} patience With no news by then, the socket is replaced.
   * @param {number} [wait] Before the next attempt, in place of the usual backoff.
   */
  #giveItUntil(patience, wait) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (document.hidden) this.#timer = setTimeout(() => this.#retry(wait), HIDDEN_PATIENCE_MS);
      else this.#retry(wait);
    }, patience);
  }

  #stopExpecting() {
    clearTimeout(this.#slowTimer);
    this.#slowTimer = 0;
  }

  /** @param {Touch} touch */
  #setTouch(touch) {
    if (touch === this.#touch) return;
    this.#touch = touch;
    this.#listener.touch(touch);
  }

  #retry(wait = BACKOFF_MS[this.#failures] ?? BACKOFF_MS.at(-1)) {
    this.#failures++;
    this.#drop();
    this.#setTouch(this.#unanswered ? "lost-with-move" : "lost");
    this.#timer = setTimeout(() => this.#attempt(), wait);
  }

  /** @param {string} reason */
  #giveUp(reason) {
    this.#drop();
    this.#wanted = false;
    this.#unanswered = null;
    this.#listener.turnedAway(reason);
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#stopExpecting();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
