// What this device's player has done.

/**
 * Each deed names the record of the game that it was done in, so a game's news can be told again after a reload.
 * @typedef {{game: string, level: string, record: string}} Rung
 * @typedef {{game: string, ms: number, record: string}} Reaction
 * @typedef {object} Kept
 * @property {string[]} counted The latest games' records, oldest first.
 * @property {Rung[]} beaten
 * @property {Reaction[]} quickest Each game's quickest slap, quickest first.
 * @property {Reaction[]} usual The same for its median slap.
 * @property {{badge: string, record: string}[]} earned
 */

import { keep, recall } from "../device.js";

const NAME = "yours";

/**
 * The items that have each of a sample's fields, with the same types.
 * @template {object} Item
 * @param {unknown} list
 * @param {Item} sample
 * @returns {Item[]}
 */
function thoseLike(list, sample) {
  const fields = Object.entries(sample);
  const items = Array.isArray(list) ? list : [];
  return items.filter((item) => fields.every(([name, value]) => typeof item?.[name] === typeof value));
}

/** @returns {Kept} Whatever is sound in what was stored. */
export function kept() {
  const saved = recall(NAME);
  const reactions = (/** @type {unknown} */ list) =>
    thoseLike(list, { game: "", ms: 0, record: "" }).filter(({ ms }) => ms > 0 && Number.isInteger(ms));
  return {
    counted: Array.isArray(saved?.counted) ? saved.counted : [],
    beaten: thoseLike(saved?.beaten, { game: "", level: "", record: "" }),
    quickest: reactions(saved?.quickest),
    usual: reactions(saved?.usual),
    earned: thoseLike(saved?.earned, { badge: "", record: "" }),
  };
}

/** @param {Kept} deeds */
export function keepDeeds(deeds) {
  keep(NAME, deeds);
}

/** The games stay counted, or a table that is still open would hand everything back. */
export function wipe() {
  keepDeeds({ counted: kept().counted, beaten: [], quickest: [], usual: [], earned: [] });
}
