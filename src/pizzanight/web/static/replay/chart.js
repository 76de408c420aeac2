// Each player's chance to win, step by step. A line is known by its dashes as well as its colour.

/** @import { Seat } from "../table/wire.js" */
/** @import { ReviewInWords } from "../table/wire.js" */

import { html, nameOf, svg } from "../dom.js";
import { locale, msg } from "../messages.js";

const [WIDTH, HEIGHT] = [300, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [48, 290, 12, 138];
const PIN_RADIUS = 9;
const DASHES = ["none", "8 5", "0.1 5", "11 5 0.1 5"];
const percentages = new Intl.NumberFormat(locale, { style: "percent" });

/** @param {number} share */
export const percent = (share) => percentages.format(share);
/** @param {number} share */
const heightOf = (share) => BOTTOM - share * (BOTTOM - TOP);

/**
 * @param {Seat} seat
 * @param {number} place
 * @param {string} points
 */
function line(seat, place, points) {
  const dashes = DASHES[place % DASHES.length];
  return svg("polyline", { "data-chef-colour": seat.colour, "stroke-dasharray": dashes, points });
}

/**
 * Moves each pin up or down, as little as will keep it clear of those before it.
 * @param {{ x: number, y: number }[]} wanted
 */
function spreadOut(wanted) {
  /** @type {typeof wanted} */
  const placed = [];
  const heights = Array.from({ length: BOTTOM - TOP + 1 }, (_, down) => TOP + down);
  for (const { x, y } of wanted) {
    const free = heights.filter((at) =>
      placed.every((pin) => Math.hypot(pin.x - x, pin.y - at) >= 2 * PIN_RADIUS),
    );
    placed.push({ x, y: free.sort((one, other) => Math.abs(one - y) - Math.abs(other - y))[0] ?? y });
  }
  return placed;
}

export class Chart {
  #cursor = svg("line", { class: "cursor", y1: TOP - 6, y2: BOTTOM + 6 });
  #chances;
  #figures;

  /**
   * @param {ReviewInWords} review
   * @param {Seat[]} seats
   * @param {(step: number) => void} jump
   */
  constructor({ chances, regrets }, seats, jump) {
    this.#chances = chances;
    this.#figures = seats.map(() => html("b"));
    const rules = [0, 0.5, 1].flatMap((share) => [
      svg("line", { x1: LEFT, x2: RIGHT, y1: heightOf(share), y2: heightOf(share) }),
      svg("text", { class: "scale", x: LEFT - PIN_RADIUS, y: heightOf(share) }, percent(share)),
    ]);
    const lines = seats.map((seat, place) =>
      line(seat, place, chances.map((shares, n) => [this.#across(n + 1), heightOf(shares[place])]).join(" ")),
    );
    const spots = regrets.map(({ position, seat }) => ({
      x: this.#across(position.number),
      y: heightOf(chances[position.number - 1][seat]),
    }));
    const pins = spreadOut(spots).map(({ x, y }, rank) =>
      svg(
        "g",
        { class: "pin", transform: `translate(${x} ${y})` },
        svg("circle", { r: PIN_RADIUS }),
        svg("text", {}, rank + 1),
      ),
    );
    const label = msg("Each player's chance to win through the game. The figures for this step follow.");
    const frame = { class: "plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label };
    const plot = svg("svg", frame, ...rules, this.#cursor, ...lines, ...pins);
    plot.addEventListener("click", ({ clientX }) => {
      const { left, width } = plot.getBoundingClientRect();
      const along = (((clientX - left) / width) * WIDTH - LEFT) / (RIGHT - LEFT);
      jump(1 + Math.round(along * (chances.length - 1)));
    });
    const keys = seats.map((seat, place) => {
      const sample = svg(
        "svg",
        { viewBox: "0 0 30 8", "aria-hidden": "true" },
        line(seat, place, "2,4 28,4"),
      );
      return html("li", {}, sample, nameOf(seat), this.#figures[place]);
    });
    this.elements = [plot, html("ul", { class: "key" }, ...keys)];
  }

  /** @param {number} step */
  point(step) {
    this.#cursor.setAttribute("transform", `translate(${this.#across(step)} 0)`);
    for (const [place, figure] of this.#figures.entries())
      figure.textContent = percent(this.#chances[step - 1][place]);
  }

  /** @param {number} step */
  #across(step) {
    return LEFT + ((step - 1) / (this.#chances.length - 1 || 1)) * (RIGHT - LEFT);
  }
}
