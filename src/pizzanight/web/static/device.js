// What this device remembers, as JSON. Storage may be blocked or full, and then a value lasts for the page.

const PREFIX = "pizzanight.v1.";

/** @type {Map<string, string>} Only what storage refused, so that another tab's changes are still seen. */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {any} Null if there is nothing that can be read. It may be of any shape, so check it.
 */
export function recall(name) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  const json = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + name, json);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, json);
  }
}
