// "Try it again": a costly move's position on the real board. What each move leads to came with the review.

/** @import { BoardClass } from "../table/board-host.js" */
/** @import { Attempt, Command, Regret, Room } from "../table/wire.js" */

import { html, part } from "../dom.js";
import { settle } from "../double-tap.js";
import { msg, msgIn } from "../messages.js";
import { percent } from "./chart.js";

const dialog = part("retry", HTMLDialogElement);
const silence = () => {};

export class Retry {
  #room;
  #GameBoard;

  /**
   * @param {Room} room
   * @param {BoardClass} GameBoard
   * @param {AbortSignal} signal Ends the viewing.
   */
  constructor(room, GameBoard, signal) {
    this.#room = room;
    this.#GameBoard = GameBoard;
    for (const way of dialog.querySelectorAll("[data-leaves]"))
      way.addEventListener("click", () => dialog.close(), { signal });
    signal.addEventListener("abort", () => dialog.close());
  }

  /** @param {Regret} regret */
  open(regret) {
    /** @param {Command} command */
    const send = (command) => {
      const move = command.type === "move" && JSON.stringify(command.move);
      const attempt = regret.attempts.find((known) => JSON.stringify(known.move) === move);
      // A board expects the table's answer after its move has left, not during it.
      if (attempt) {
        queueMicrotask(() => {
          board.draw(attempt.position);
          judge(regret, attempt);
        });
      }
      return Boolean(attempt);
    };
    const services = { send, announce: silence, cue: silence, speak: silence, bigScreen: false };
    const board = new this.#GameBoard(this.#room, services);
    const { name } = this.#room.seats[regret.seat];
    part("retry-words").textContent = msg("You have {name}'s cards. Play any move you like.", { name });
    part("retry-again").onclick = () => this.open(regret);
    part("retry-board").replaceChildren(board);
    showVerdict(false);
    if (!dialog.open) dialog.showModal();
    board.draw(regret.position);
    part("retry-words").focus({ preventScroll: true });
  }
}

/** @param {boolean} shown */
function showVerdict(shown) {
  part("retry-verdict").hidden = !shown;
  part("retry-board").inert = part("retry-task").inert = shown;
}

/**
 * @param {Regret} regret
 * @param {Attempt} tried
 */
function judge({ attempts, played, better }, tried) {
  /** @type {Map<Attempt, string>} A move is listed once, so the tried one may go by another's name. */
  const named = new Map([
    [tried, msg("Your move")],
    [attempts[played], msg("The move in the game")],
    [attempts[better], msg("The coach's move")],
  ]);
  const rows = [...named].map(([attempt, label]) => {
    const { cost, why } = attempt;
    const price = cost
      ? msgIn("a move, in chance to win", "Costs {cost}", { cost: percent(cost) })
      : msgIn("a move, in chance to win", "Costs nothing");
    return html(
      "li",
      { "aria-current": attempt === tried && "true" },
      html("strong", {}, label),
      html("b", { class: cost > 0 && "cost" }, price),
      html("p", {}, why),
    );
  });
  part("retry-title").textContent = tried.verdict;
  part("retry-moves").replaceChildren(...rows);
  showVerdict(true);
  settle(part("retry-verdict"));
  part("retry-verdict").focus({ preventScroll: true });
}

dialog.addEventListener("close", () => dialog.open || part("retry-board").replaceChildren());
