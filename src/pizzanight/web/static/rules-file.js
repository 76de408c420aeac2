// Stops house rules that are too large before they are sent, so that the rest of their form is kept.
// The server puts its limit and its sentence on the control, and the sentence goes where that is described.

import { part } from "./dom.js";

/**
 * @param {Blob} rules
 * @param {HTMLElement} control
 * @returns {string} Empty if they can be sent.
 */
export function refusalOf(rules, { dataset }) {
  return rules.size > Number(dataset.largest) ? (dataset.refusal ?? "") : "";
}

/** @param {HTMLInputElement | HTMLTextAreaElement} control */
function guard(control) {
  const problem = part(control.getAttribute("aria-describedby") ?? "");
  const check = () => {
    const rules = control instanceof HTMLInputElement ? control.files?.[0] : new Blob([control.value]);
    const refusal = rules ? refusalOf(rules, control) : "";
    if (refusal) {
      problem.textContent = refusal;
      control.closest("details")?.setAttribute("open", "");
      problem.scrollIntoView({ block: "nearest" });
      if (control instanceof HTMLInputElement) control.value = ""; // Not every phone can un-choose a file.
    }
    return refusal === "";
  };
  if (control instanceof HTMLInputElement) {
    control.addEventListener("change", () => check() && problem.replaceChildren());
  }
  control.form?.addEventListener("submit", (event) => check() || event.preventDefault(), { capture: true });
  control.form?.addEventListener("submit", (event) => event.defaultPrevented || problem.replaceChildren());
}

for (const control of document.querySelectorAll("[data-largest][aria-describedby]")) {
  if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) guard(control);
}
