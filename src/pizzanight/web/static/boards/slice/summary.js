/** @import { Result, Seat } from "../../table/wire.js" */
/** @import { View } from "./types.js" */
import { chefOf, html, nameOf } from "../../dom.js";
import { msg, msgIn, rich } from "../../messages.js";

/** @param {number | undefined} ms */
const inMs = (ms) =>
  ms === undefined ? "–" : html("span", {}, ...rich("{ms}<small>\u00a0ms</small>", { ms }));

/**
 * The evening's bill: everyone's pizzas, reaction times and burns, the best cook first.
 * @param {Result} result
 * @param {View} view
 * @param {Seat[]} seats
 */
export function receipt(result, view, seats) {
  /** @param {number} seat */
  const slices = (seat) => view.placed[seat].filter(Boolean).length;
  const ranked = [...seats.keys()].sort((a, b) => view.pizzas[b] - view.pizzas[a] || slices(b) - slices(a));
  const rows = ranked.map((seat) => {
    const times = result.reactions.find((reactions) => reactions.seat === seat);
    const figures = [view.pizzas[seat], inMs(times?.best_ms), inMs(times?.median_ms), view.burns[seat]];
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, chefOf(seats[seat]), nameOf(seats[seat])),
      ...figures.map((figure) => html("td", {}, figure)),
    );
  });
  const headings = [
    msgIn("column heading", "Chef"),
    msgIn("column heading", "Pizzas"),
    msgIn("column heading: quickest slap", "Best"),
    msgIn("column heading: median slap", "Usual"),
    msgIn("column heading: times burned", "Burns"),
  ];
  const table = html(
    "table",
    {},
    html("caption", {}, msg("Best and median slaps. 1,000 ms make a second.")),
    html("thead", {}, html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading)))),
    html("tbody", {}, ...rows),
  );
  // With very large text it scrolls sideways, which a keyboard must be able to do too.
  return html(
    "div",
    { class: "slice-receipt short-names", role: "group", "aria-label": msg("The bill"), tabindex: 0 },
    table,
  );
}
