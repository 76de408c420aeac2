// "Eyes on me" covers the whole page, whatever is open on it, and only the teacher lifts it.

import { part } from "../../dom.js";
import { hush } from "../../table/sound.js";

const dialog = part("eyes-on-me", HTMLDialogElement);
let wanted = false;

/** @param {boolean} on */
export function showEyesOnMe(on) {
  wanted = on;
  if (on === dialog.open) return;
  if (!on) return dialog.close();
  hush();
  dialog.showModal();
}

// A browser lets a second Escape close a dialog, whatever the page says to the first.
dialog.addEventListener("cancel", (event) => event.preventDefault());
dialog.addEventListener("close", () => showEyesOnMe(wanted));
