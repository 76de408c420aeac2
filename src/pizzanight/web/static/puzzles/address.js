// Each puzzle is a step in the browser's history. In the pocket edition, that history is the shell's.

import { addressOf, markPlace, pocket } from "../site.js";

const tab = pocket ? parent : window;

/** What follows the `#`. It is undefined once the shell is on its way to another page. */
function place() {
  if (!pocket) return location.hash.slice(1);
  const [page, { href }] = [addressOf("/puzzles"), tab.location];
  return href.startsWith(page) ? href.slice(page.length + 1) : undefined;
}

/**
 * @param {string} name
 * @param {boolean} onward Back is to lead to the puzzle that was showing.
 */
export function markPuzzle(name, onward) {
  if (onward && name !== place()) tab.history.pushState(null, "");
  markPlace(`#${name}`);
}

/** @param {(name: string) => void} open Called now, and after Back, Forward or a change to the address. */
export function followAddress(open) {
  const follow = () => {
    const name = place();
    if (name !== undefined) open(name);
  };
  tab.addEventListener("popstate", follow);
  // The shell outlives this page.
  if (pocket) addEventListener("pagehide", () => tab.removeEventListener("popstate", follow));
  open(location.hash.slice(1));
}
