// What the whole class has made, in tens and ones: pizzas fill ten trays, and each ten goes into a box.

/** @import { ProjectorView } from "../wire.js" */

import { html, part, picture, redraw } from "../../dom.js";
import { figure, richPlural } from "../../messages.js";
import { redrawByKey } from "../keyed.js";
import { keepFitting } from "./fitting.js";

const TRAYS = 10;
const MOST_BOXES = 60;

const fit = keepFitting(part("boxes"));

/** @param {ProjectorView} view */
export function showProgress({ pizzas, sums }) {
  say("pizza-count", richPlural("<b>{n}</b> pizza made", "<b>{n}</b> pizzas made", pizzas));
  say("sum-count", richPlural("<b>{n}</b> sum worked on", "<b>{n}</b> sums worked on", sums));
  part("sum-count").hidden = sums === 0;
  // Ten full trays are worth seeing, so they are boxed only when the next pizza comes.
  const boxes = Math.max(0, Math.ceil(pizzas / TRAYS) - 1);
  redrawByKey(
    part("trays"),
    Array.from({ length: TRAYS }, (_, place) => tray(boxes * TRAYS + place + 1, pizzas)),
  );
  redrawByKey(part("boxes"), Array.from({ length: Math.min(boxes, MOST_BOXES) }, box));
  fit();
}

/**
 * @param {string} id
 * @param {(string | Node)[]} words
 */
function say(id, words) {
  redraw(part(id), [...html("p", {}, ...words).childNodes]);
}

/**
 * @param {number} number Of the pizza that belongs on it.
 * @param {number} made
 */
function tray(number, made) {
  const pizza = number <= made && html("span", { "data-key": number }, picture("pizza-whole"));
  return html("span", {}, picture("pizza-tray"), pizza);
}

function box() {
  return html("span", {}, picture("box"), html("b", {}, figure(TRAYS)));
}
