// The teacher's dialogs, each of which has a line for what went wrong.

import { part } from "../../dom.js";

/** @param {string} id */
export function openSheet(id) {
  part(id, HTMLDialogElement).showModal();
  showProblem("");
}

/** @param {string} id */
export function closeSheet(id) {
  part(id, HTMLDialogElement).close();
}

/** @param {string} sentence Empty, it clears the line. */
export function showProblem(sentence) {
  for (const line of document.querySelectorAll(".class-sheet[open] .problem")) {
    line.textContent = sentence;
    if (sentence) line.scrollIntoView({ block: "nearest" });
  }
}
