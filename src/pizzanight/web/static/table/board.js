/** @import { Cue } from "./cues.js" */
/** @import { Command, Hint, Photo, Position, Pressed, Result, Room, Show } from "./wire.js" */

/**
 * @typedef {object} Services What the page does for its board.
 * @property {(command: Command) => boolean} send False if the table is out of reach: then nothing was done.
 * @property {(sentence: string) => void} announce Says something to screen readers.
 * @property {(name: Cue) => void} cue Plays a sound, with a buzz for the bigger ones, unless muted.
 * @property {(sentence: string) => void} speak Says it aloud, if the player has chosen "Hear the sum".
 * @property {boolean} bigScreen The page is a TV's or projector's: it has no seat, and is read from afar.
 */

/**
 * What a game's board provides. It is the default export of `boards/<game>/board.js`, styled by
 * `board.css` beside it. The page makes a new one for each match, and gives it all the room below the top bar.
 * A replay draws its positions in any order, as a watcher's, with the views of `State.revealed`.
 * A puzzle gives it the attribute `data-unaided`: it must then mark no move as better than another.
 * @abstract
 */
export class Board extends HTMLElement {
  /**
   * @param {Room} room
   * @param {Services} services
   */
  constructor(room, services) {
    super();
    this.room = room;
    this.services = services;
  }

  /** @param {Room} room Seats, presence or the pause have changed. */
  setRoom(room) {
    this.room = room;
  }

  /** @param {Position} position */
  draw(position) {
    throw new Error(`${this.localName} cannot draw position ${position.number}`);
  }

  /** The connection has dropped. The page covers the board, and draws it afresh once the table is back. */
  loseTouch() {}

  /** @param {Show | Pressed | Photo} _notice News from the slap referee, for real-time games. */
  hear(_notice) {}

  /** @param {Hint} _hint The answer to the board's own `hint` command, for games with a coach. */
  hint(_hint) {}

  /**
   * The game's own part of the closing screen, below the winner's name.
   * @param {Result} _result
   * @returns {Node[]}
   */
  summary(_result) {
    return [];
  }
}
