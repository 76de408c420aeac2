// A player's choices, kept on this device. A browser may block storage, and then they last for the page.

/** @typedef {"muted" | "hear-the-sum" | "cheers-muted"} Preference */

/** @type {Map<Preference, boolean>} */
const chosen = new Map();

/** @param {Preference} name */
export function prefers(name) {
  try {
    return chosen.get(name) ?? localStorage.getItem(`pizzanight.v1.${name}`) === "true";
  } catch {
    return false;
  }
}

/**
 * @param {Preference} name
 * @param {boolean} on
 */
export function prefer(name, on) {
  chosen.set(name, on);
  try {
    localStorage.setItem(`pizzanight.v1.${name}`, String(on));
  } catch {}
}
