// The Lab works without scripts. This hides the fields that don't apply, marks changes, shows the wait
// and copies the link.

import { copyText } from "./copying.js";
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
  for (const [place, seat] of form.querySelectorAll(".seat").entries()) {
    seat.toggleAttribute("hidden", place >= players);
    const number = seat.querySelector("input");
    if (!number) continue;
    const bot = seat.querySelector("select")?.value ?? "";
    // Disabled too, or a slip in a hidden field would stop the form.
    number.disabled = place >= players || !number.dataset.for?.split(" ").includes(bot);
    show(number, !number.disabled);
  }
  const swept = part("lab-sweep", HTMLSelectElement).value;
  show(values, swept !== "");
  values.placeholder = examples[swept] ?? "";
  for (const control of form.querySelectorAll("[data-standard]")) {
    if (control instanceof HTMLInputElement || control instanceof HTMLSelectElement) {
      control.classList.toggle("changed", control.value !== control.dataset.standard);
    }
  }
}

/** @param {Event} event */
function bake(event) {
  if (event.defaultPrevented) return;
  const started = performance.now();
  const tick = () => {
    part("baking-time").textContent = `${Math.round((performance.now() - started) / 1000)} s`;
  };
  tick();
  ticking = setInterval(tick, 1000);
  baking.showModal();
}

/** @param {HTMLElement} button */
function offerLink(button) {
  const link = button.dataset.link ?? "";
  // Findings that were cut short have a link that says where.
  const { pathname, search } = new URL(link);
  history.replaceState(history.state, "", pathname + search + location.hash);
  button.hidden = false;
  button.addEventListener("click", async () => {
    const copied = await copyText(link);
    part("link-note").textContent = copied ? "Link copied." : "Copy it from the address bar.";
  });
}

const copyButton = document.getElementById("copy-link");
if (copyButton) offerLink(copyButton);
form.addEventListener("input", tidy);
form.addEventListener("submit", bake);
document.getElementById("linked")?.addEventListener("submit", bake);
baking.addEventListener("close", () => {
  clearInterval(ticking);
  window.stop();
});
addEventListener("pageshow", () => {
  baking.close();
  tidy();
});
tidy();
