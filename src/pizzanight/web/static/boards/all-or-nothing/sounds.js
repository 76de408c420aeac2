// What a position sounds like, timed to what moves.

/** @import { Services } from "../../table/board.js" */
/** @import { Effect } from "./types.js" */
import { msg } from "../../messages.js";
import { FLIGHT_MS } from "../../motion.js";
import { BOXING_DELAY_MS, BOXING_MS, TIPPING_MS } from "./flights.js";

/** After the last move's own sounds. */
const TURN_MS = 750;

export class Sounds {
  /** @type {number[]} */
  #timers = [];
  #services;

  /** @param {Services} services */
  constructor(services) {
    this.#services = services;
  }

  /**
   * @param {Effect[]} effects
   * @param {boolean} ownTurn Somebody on this device is to play.
   * @param {boolean} stepped The pizza has reached a line of the score table.
   */
  play(effects, ownTurn, stepped) {
    this.hush();
    for (const effect of effects) {
      if (effect.kind === "dealt") this.#cue("deal");
      else if (effect.kind === "swapped") this.#cue("card");
      else if (effect.kind === "turned") this.#play(0, effect.count);
      else if (effect.kind === "played") this.#play(effect.before, effect.after);
      else if (effect.kind === "tipped") this.#cue("coin", TIPPING_MS / 2);
      else if (effect.kind === "served" && effect.seat !== null) {
        this.#cue("box", BOXING_DELAY_MS);
        this.#cue("score", BOXING_DELAY_MS + BOXING_MS);
      }
    }
    if (stepped) this.#cue("step", 2 * FLIGHT_MS);
    if (ownTurn) this.#cue("turn", TURN_MS);
  }

  hush() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
  }

  /**
   * @param {number} before
   * @param {number} after
   */
  #play(before, after) {
    this.#cue("card");
    if (after === before) return;
    this.#cue(after > before ? "add" : "remove", FLIGHT_MS);
    const sum = { before, change: Math.abs(after - before), after };
    this.#services.speak(
      after > before
        ? msg("{before} plus {change} is {after}", sum)
        : msg("{before} minus {change} is {after}", sum),
    );
  }

  /** @param {Parameters<Services["cue"]>[0]} name */
  #cue(name, delay = 0) {
    this.#timers.push(setTimeout(() => this.#services.cue(name), delay));
  }
}
