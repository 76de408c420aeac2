// "Try it again": a costly move's position on the real board. What each move leads to came with the review.

/** @import { BoardClass } from "../table/board-host.js" */
/** @import { Command, Regret, Room, TriedMove } from "../table/wire.js" */

import { html, part } from "../dom.js";
import { settle } from "../double-tap.js";
import { msg, msgIn } from "../messages.js";
import { percent } from "./chart.js";
import { inOneText } from "./sums.js";

const dialog = part("retry", HTMLDialogElement);
const silence = () => {};
/** The open dialog is a step in the history, so that the browser's Back closes it. */
let inHistory = false;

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
    signal.addEventListener("abort", () => dialog.close());
  }

  /** @param {Regret} regret */
  open(regret) {
    /** @param {Command} command */
    const send = (command) => {
      const move = command.type === "move" && JSON.stringify(command.move);
      const tried = regret.moves.find((known) => JSON.stringify(known.move) === move);
      // A board expects the table's answer after its move has left, not during it.
      if (tried) {
        queueMicrotask(() => {
          board.toggleAttribute("data-stopped", true);
          board.draw(tried.position);
          judge(regret, tried);
        });
      }
      return Boolean(tried);
    };
    const services = { send, announce: silence, cue: silence, speak: silence, bigScreen: false };
    const board = new this.#GameBoard(this.#room, services);
    const { name } = this.#room.seats[regret.seat];
    part("retry-words").textContent = msg("You have {name}'s cards. Play any move you like.", { name });
    part("retry-again").onclick = () => this.open(regret);
    part("retry-board").replaceChildren(board);
    showVerdict(false);
    if (!inHistory) history.pushState(null, "");
    inHistory = true;
    if (!dialog.open) dialog.showModal();
    board.draw(regret.position);
    part("retry-words").focus({ preventScroll: true });
  }
}

/** @param {boolean} shown */
function showVerdict(shown) {
  part("retry-verdict").hidden = part("retry-again").hidden = !shown;
  part("retry-board").inert = part("retry-words").hidden = shown;
}

/**
 * @param {Regret} regret
 * @param {TriedMove} tried
 */
function judge({ moves, played, better, advice }, tried) {
  /** @type {Map<TriedMove, string>} A move is listed once, so the tried one may go by another's name. */
  const named = new Map([
    [tried, msg("Your move")],
    [moves[played], msg("The move in the game")],
    [moves[better], msg("The coach's move")],
  ]);
  const rows = [...named].map(([move, label]) => {
    const { cost, position } = move;
    const price = cost
      ? msgIn("a move, in chance to win", "Costs {cost}", { cost: percent(cost) })
      : msgIn("a move, in chance to win", "Costs nothing");
    return html(
      "li",
      { "aria-current": move === tried && "true" },
      html("strong", {}, label),
      html("b", { class: cost > 0 && "cost" }, price),
      html("p", {}, move === moves[better] ? advice : inOneText(position.told)),
    );
  });
  part("retry-title").textContent = tried.verdict;
  part("retry-moves").replaceChildren(...rows);
  showVerdict(true);
  settle(part("retry-task"));
  part("retry-verdict").focus({ preventScroll: true });
}

part("retry-leave").addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  part("retry-board").replaceChildren();
  if (inHistory) history.back();
  inHistory = false;
});
addEventListener("popstate", () => {
  inHistory = false;
  dialog.close();
});
