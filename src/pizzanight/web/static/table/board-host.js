// Loads a game's board, and hands it the table's news in order.

/** @import { Board, Services } from "./board.js" */
/** @import { Photo, Position, Pressed, Room, Show } from "./wire.js" */
/** @typedef {new (room: Room, services: Services) => Board} BoardClass */

import { loadStyles, part } from "../dom.js";

/** @type {Map<string, Promise<BoardClass>>} */
const boards = new Map();

/** @param {string} game */
async function fetchBoard(game) {
  const styled = loadStyles(new URL(`../boards/${game}/board.css`, import.meta.url));
  const [module] = await Promise.all([import(`../boards/${game}/board.js`), styled]);
  return /** @type {BoardClass} */ (module.default);
}

/** @param {string} game */
export function loadBoard(game) {
  const loading = boards.get(game) ?? fetchBoard(game);
  boards.set(game, loading);
  return loading;
}

export class BoardHost {
  #element = part("board-host");
  #services;
  #onFailure;
  /** @type {number | null} */
  #match = null;
  /** @type {Board | null} */
  #board = null;
  /** @type {((board: Board) => void)[]} */
  #queue = [];
  /** @type {Position | null} */
  #position = null;

  /**
   * @param {Services} services
   * @param {() => void} onFailure The board's files did not arrive.
   */
  constructor(services, onFailure) {
    this.#services = services;
    this.#onFailure = onFailure;
  }

  /** @param {Room} room */
  setRoom(room) {
    const match = room.phase === "lobby" ? null : room.match;
    const loading = loadBoard(room.game.id);
    this.#element.hidden = match === null;
    if (match === this.#match) {
      this.withBoard((board) => board.setRoom(room));
    } else {
      this.#match = match;
      this.#board = this.#position = null;
      this.#queue = [];
      this.#element.replaceChildren();
    }
    loading.then((kind) => {
      if (match !== null && match === this.#match && !this.#board)
        this.#mount(new kind(room, this.#services));
    }, this.#onFailure);
  }

  get position() {
    return this.#position;
  }

  /** @param {Position} position */
  draw(position) {
    this.#position = position;
    this.withBoard((board) => board.draw(position));
  }

  /** A board locks while its move is on the way. If the move is refused, this frees it. */
  redraw() {
    if (this.#position) this.draw({ ...this.#position, effects: [], told: [] });
  }

  /** @param {Show | Pressed | Photo} notice */
  hear(notice) {
    this.withBoard((board) => board.hear(notice));
  }

  /** @param {(board: Board) => void} use Runs now, or in its turn once the board has loaded. */
  withBoard(use) {
    if (this.#board) use(this.#board);
    else if (this.#match !== null) this.#queue.push(use);
  }

  /** @param {boolean} covered Something lies over the board, so it takes no taps or focus. */
  cover(covered) {
    const uncovered = this.#element.inert && !covered;
    this.#element.inert = covered;
    if (uncovered) this.focus();
  }

  focus() {
    this.#element.focus({ preventScroll: true });
  }

  /** @param {Board} board */
  #mount(board) {
    this.#board = board;
    this.#element.append(board);
    this.focus();
    for (const use of this.#queue.splice(0)) use(board);
  }
}
