// What a page says when it cannot reach its table or class.

/** @import { Touch } from "./transport.js" */

import { part } from "../dom.js";
import { msg } from "../messages.js";

/** @type {Record<Touch, string>} */
const TOUCH_WORDS = {
  good: "",
  slow: msg("Sending…"),
  lost: msg("Reconnecting…"),
  "lost-with-move": msg("Reconnecting… Your move goes in when we're back."),
};

let outOfTouch = false;

/**
 * @param {Touch} touch
 * @param {(lost: boolean) => void} onChange The connection has been lost, or is back.
 */
export function showTouch(touch, onChange) {
  const lost = touch === "lost" || touch === "lost-with-move";
  part("reconnecting").hidden = touch === "good";
  part("reconnecting").textContent = TOUCH_WORDS[touch];
  part("reconnecting").classList.toggle("lost", lost);
  if (lost === outOfTouch) return;
  outOfTouch = lost;
  if (!lost) part("turned-away", HTMLDialogElement).close();
  onChange(lost);
}

/** @param {string} cause */
export function showBlocked(cause) {
  turnAway(cause, () => outOfTouch && location.reload());
}

/**
 * @param {string} reason
 * @param {() => void} retry
 */
export function turnAway(reason, retry) {
  const dialog = part("turned-away", HTMLDialogElement);
  part("reconnecting").hidden = true;
  part("turned-away-why").textContent = reason;
  dialog.onclose = retry;
  if (!dialog.open) dialog.showModal();
}
