// The Lab works without scripts. This hides the fields that don't apply, marks changes and shows the wait.

import { part } from "./dom.js";

const form = part("experiment", HTMLFormElement);
const baking = part("baking", HTMLDialogElement);
const values = part("lab-values", HTMLInputElement);
/** @type {Record<string, string>} Values that each rule can take. */
const examples = JSON.parse(values.dataset.examples ?? "{}");
let ticking = 0;

/**
 * @param {Element} control
 * @param {boolean} shown
 */
function show(control, shown) {
  control.closest(".field")?.toggleAttribute("hidden", !shown);
}

function tidy() {
  const players = Number(part("lab-players", HTMLSelectElement).value);
  for (const [seat, bot] of form.querySelectorAll("[name^=bot]").entries()) show(bot, seat < players);
  const swept = part("lab-sweep", HTMLSelectElement).value;
  show(values, swept !== "");
  values.placeholder = examples[swept] ?? "";
  for (const control of form.querySelectorAll("[data-standard]")) {
    if (control instanceof HTMLInputElement || control instanceof HTMLSelectElement) {
      control.classList.toggle("changed", control.value !== control.dataset.standard);
    }
  }
}

form.addEventListener("input", tidy);
form.addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  const started = performance.now();
  const tick = () => {
    part("baking-time").textContent = `${Math.round((performance.now() - started) / 1000)} s`;
  };
  tick();
  ticking = setInterval(tick, 1000);
  baking.showModal();
});
baking.addEventListener("close", () => {
  clearInterval(ticking);
  window.stop();
});
addEventListener("pageshow", () => {
  baking.close();
  tidy();
});
tidy();
