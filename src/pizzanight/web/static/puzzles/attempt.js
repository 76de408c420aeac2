// One puzzle on its game's real board: sends each move to Python, and acts out the answer. It knows no game.

/** @import { Board } from "../table/board.js" */
/** @import { Command, PuzzleTurn } from "../table/wire.js" */
/** @import { Action } from "./setter.js" */

import { part } from "../dom.js";
import { msg } from "../messages.js";
import { loadBoard } from "../table/board-host.js";
import { cue, speak } from "../table/sound.js";
import { noteEffort } from "./progress.js";
import { fetchSolved, fetchTurn, placeOf } from "./requests.js";
import { announce, say, sayNoAnswer } from "./setter.js";

export class PuzzleAttempt {
  #id;
  #onSolved;
  #signal;
  /** @type {number[]} The right moves so far. */
  #moves = [];
  /** @type {PuzzleTurn | undefined} Where they have led. */
  #turn;
  /** @type {Board | undefined} */
  #board;
  /** How many of this position's hints have been given. */
  #hinted = 0;

  /**
   * @param {string} id
   * @param {() => Action} onSolved Says what to offer next.
   * @param {AbortSignal} signal Another puzzle has been opened.
   */
  constructor(id, onSolved, signal) {
    this.#id = id;
    this.#onSolved = onSolved;
    this.#signal = signal;
  }

  /** @param {Action} [next] The puzzle was solved before: show how it ends, and offer this. */
  async begin(next) {
    try {
      const turn = await (next ? fetchSolved(this.#id) : fetchTurn(this.#id, []));
      const GameBoard = await loadBoard(turn.room.game.id);
      if (this.#signal.aborted) return;
      const send = (/** @type {Command} */ command) => this.#hear(command);
      this.#board = new GameBoard(turn.room, { send, announce, cue, speak, bigScreen: false });
      this.#board.toggleAttribute("data-unaided", true);
      this.#turn = turn;
    } catch {
      if (!this.#signal.aborted) sayNoAnswer(() => this.begin(next));
      return;
    }
    part("puzzle-board").replaceChildren(this.#board);
    part("puzzle-board").dataset.puzzle = this.#id;
    if (!next) return this.#backToChoice();
    this.#drawStill();
    say(msg("Solved!"), { remark: this.#turn.verdict ?? "", mood: "right", action: next });
  }

  get #position() {
    return this.#turn?.frames.at(-1)?.position;
  }

  /** @param {Command} command */
  #hear(command) {
    if (command.type !== "move" || !this.#turn || this.#signal.aborted) return false;
    this.#play(placeOf(command.move, this.#turn));
    return true;
  }

  /** @param {number} move */
  async #play(move) {
    say(this.#turn?.task ?? "");
    const turn = await fetchTurn(this.#id, [...this.#moves, move]).catch(() => null);
    if (this.#signal.aborted) return;
    if (!turn) return sayNoAnswer(() => this.#backToChoice());

    // Noted before it is shown, so that leaving early neither hides a slip nor loses a solution.
    const next = turn.on_track && turn.verdict ? this.#onSolved() : undefined;
    if (!turn.on_track) noteEffort(this.#id, "slips");
    if (turn.on_track) say(msg("Good move!"), { mood: "right" });
    else say(msg("Not that one."), { remark: msg("Watch what happens…"), mood: "wrong" });
    this.#board?.setRoom(turn.room);
    for (const { position, hold_ms } of turn.frames) {
      this.#board?.toggleAttribute("data-stopped", Boolean(turn.verdict) && !hold_ms);
      this.#board?.draw(position);
      if (hold_ms) await new Promise((wake) => setTimeout(wake, hold_ms));
      if (this.#signal.aborted) return;
    }

    if (!turn.verdict) {
      [this.#turn, this.#moves, this.#hinted] = [turn, [...this.#moves, move], 0];
      this.#ask(msg("Good move!"));
    } else if (next) {
      cue("win");
      say(msg("Solved!"), { remark: turn.verdict, mood: "right", action: next });
    } else {
      const action = { label: msg("Try again"), press: () => this.#backToChoice() };
      say(msg("Not that one."), { remark: turn.verdict, mood: "wrong", action });
    }
  }

  #drawStill() {
    this.#board?.toggleAttribute("data-stopped", Boolean(this.#turn?.verdict));
    if (this.#position) this.#board?.draw({ ...this.#position, effects: [], told: [] });
  }

  #backToChoice() {
    this.#drawStill();
    this.#ask();
  }

  /** @param {string} [remark] Gives way to a hint. */
  #ask(remark) {
    const [turn, position] = [this.#turn, this.#position];
    if (!turn?.hints || !turn.task || !position) return;
    const { idea, card, why, move } = turn.hints;
    if (this.#hinted > 2) {
      // The last hint is the board's own, which points at the move.
      say(turn.task);
      this.#board?.setRoom({ ...turn.room, hints: true });
      this.#board?.hint({ type: "hint", match: position.match, number: position.number, move, why });
      return;
    }
    const press = () => {
      this.#hinted++;
      noteEffort(this.#id, "hints");
      this.#ask();
    };
    const action = { label: msg("Hint"), icon: "icon-hint", press };
    say(turn.task, { remark: [remark, idea, card][this.#hinted], action });
  }
}
