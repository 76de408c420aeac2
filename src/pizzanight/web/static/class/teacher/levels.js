// The levels, as choices in a list.

/** @import { TeacherView } from "../wire.js" */

import { html, refresh } from "../../dom.js";
import { msg } from "../../messages.js";

/** @param {number} level */
function levelName(level) {
  return msg("Sums to {level}", { level });
}

/**
 * They are those of every game, so that a level outlasts a spell at a game with no sums.
 * @param {HTMLSelectElement} list
 * @param {TeacherView} view
 * @param {...HTMLOptionElement} first
 */
export function offerLevels(list, view, ...first) {
  const levels = [...new Set(view.games.flatMap((game) => game.levels))];
  refresh(list, [...first, ...levels.map((level) => html("option", { value: level }, levelName(level)))]);
}
