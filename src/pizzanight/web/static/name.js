// The player's name, kept on this device. A browser may block storage, and then we just ask again.

const KEY = "pizzanight.v1.name";

export function rememberedName() {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} name */
export function rememberName(name) {
  try {
    localStorage.setItem(KEY, name);
  } catch {}
}
