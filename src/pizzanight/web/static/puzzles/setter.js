// The chef who sets the puzzles: what she says, and the one button beside her.

import { html, part, picture } from "../dom.js";
import { settle } from "../double-tap.js";
import { msg } from "../messages.js";

/** @typedef {{label: string, icon?: string, primary?: boolean, press: () => void}} Action */

const button = part("action");
/** @type {Action | undefined} */
let offered;
button.addEventListener("click", () => offered?.press());

/**
 * Her words take the focus, so a screen reader says them and Tab leads on to the button and the cards.
 * @param {string} headline
 * @param {object} [more]
 * @param {string} [more.remark]
 * @param {"right" | "wrong"} [more.mood]
 * @param {Action} [more.action]
 */
export function say(headline, { remark = "", mood, action } = {}) {
  part("headline").textContent = headline;
  part("remark").textContent = remark;
  part("setter").dataset.mood = mood ?? "";
  const same = action && action.label === offered?.label;
  offered = action;
  settle(button);
  if (same) return announce(remark);
  button.hidden = !action;
  button.replaceChildren(action?.icon ? picture(action.icon, "icon") : "", action?.label ?? "");
  button.classList.toggle("primary", action?.primary === true);
  if (document.activeElement === part("speech")) announce(`${headline} ${remark}`);
  else if (!document.querySelector("dialog[open]")) part("speech").focus({ preventScroll: true });
}

/** @param {() => void} tryAgain */
export function sayNoAnswer(tryAgain) {
  say(msg("That didn't work. Please try again."), { action: { label: msg("Try again"), press: tryAgain } });
}

/** @param {string} sentence */
export function announce(sentence) {
  if (sentence) part("puzzle-log").append(html("p", {}, sentence));
}
