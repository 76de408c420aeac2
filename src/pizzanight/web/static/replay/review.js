// The coach's side of a replay. The moments come with the steps; the chart and the costly moves follow.

/** @import { Child } from "../dom.js" */
/** @import { Regret, ReplayFrames } from "../table/wire.js" */
/** @import { Source } from "./requests.js" */
/** @import { Retry } from "./retry.js" */
/** @import { Viewer } from "./viewer.js" */

import { button, html, part, picture } from "../dom.js";
import { msg, rich } from "../messages.js";
import { Chart, percent } from "./chart.js";
import { fetchPart } from "./requests.js";
import { inOneText } from "./sums.js";

export class ReviewPanel {
  #viewer;
  #retry;
  #seats;
  /** @type {Chart | undefined} */
  #chart;

  /**
   * @param {ReplayFrames} replay
   * @param {Viewer} viewer
   * @param {Retry} retry
   */
  constructor({ room, moments }, viewer, retry) {
    this.#viewer = viewer;
    this.#retry = retry;
    this.#seats = room.seats;
    const stops = (moments ?? []).map(({ step, text }) =>
      stop(step, () => viewer.go(step), picture("icon-play", "icon"), html("span", {}, text)),
    );
    part("moments").replaceChildren(...stops);
    part("moments-panel").hidden = !stops.length;
    part("chart").hidden = part("regrets-panel").hidden = true;
    viewer.onStep = () => this.#follow();
    this.#follow();
  }

  /**
   * @param {Source} source
   * @param {AbortSignal} signal
   */
  async fetch(source, signal) {
    const [status, again] = [part("review-status"), part("review-again")];
    again.hidden = true;
    again.onclick = () => this.fetch(source, signal);
    status.textContent = msg("The coach is going over the game…");
    try {
      const review = await fetchPart(source, "review", signal);
      this.#chart = new Chart(review, this.#seats, (step) => this.#viewer.go(step));
      const regrets = review.regrets.map((regret, rank) => this.#regret(regret, rank, review.chances));
      part("chart").replaceChildren(...this.#chart.elements);
      part("regrets").replaceChildren(
        ...(regrets.length ? regrets : [html("li", {}, msg("None! The coach found nothing to change."))]),
      );
      part("chart").hidden = part("regrets-panel").hidden = false;
      status.textContent = "";
      this.#follow();
    } catch (error) {
      if (signal.aborted) return;
      status.textContent = /** @type {Error} */ (error).message;
      again.hidden = false;
    }
  }

  /**
   * @param {Regret} regret
   * @param {number} rank
   * @param {number[][]} chances
   */
  #regret(regret, rank, chances) {
    const { step, seat, moves, position } = regret;
    const { name } = this.#seats[seat];
    const [before, after] = [position.number, step].map((at) => percent(chances[at - 1][seat]));
    const onChart =
      before === after
        ? msg("On the chart, {name} stays at {before}.", { name, before })
        : msg("On the chart, {name} goes from {before} to {after}.", { name, before, after });
    const cost = percent(moves[regret.played].cost);
    const advice = html("q", {}, regret.advice);
    const question = msg("What else could {name} play here?", { name });
    return stop(
      position.number,
      () => this.#viewer.offer(position.number, question, () => this.#retry.open(regret)),
      html("b", { class: "rank" }, rank + 1),
      html(
        "span",
        {},
        html("strong", {}, inOneText(moves[regret.played].position.told)),
        html("span", { class: "cost" }, msg("From what {name} could see, it cost {cost}.", { name, cost })),
        html("span", { class: "on-chart" }, onChart, " ", regret.against_chart),
        html("span", {}, ...rich("The coach says: {advice}", { advice })),
      ),
    );
  }

  #follow() {
    const { step } = this.#viewer;
    this.#chart?.point(step);
    for (const listed of part("review").querySelectorAll(".stop"))
      listed.ariaCurrent = listed.getAttribute("data-step") === String(step) ? "step" : null;
  }
}

/**
 * A line of a list, which leads to a step.
 * @param {number} step
 * @param {() => void} go
 * @param {...Child} children
 */
function stop(step, go, ...children) {
  const jump = () => {
    go();
    scrollTo({ top: 0 });
  };
  return html("li", {}, button({ class: "stop", "data-step": step }, jump, ...children));
}
