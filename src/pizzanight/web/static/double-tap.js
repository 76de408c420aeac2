// The second half of a double tap must not land on whatever has just come under the finger.

const SETTLING_MS = 500;

/** @type {WeakMap<Element, number>} */
const settling = new WeakMap();

/** @param {MouseEvent} click A key that presses a button gives a `detail` of 0, and is not a slip. */
function swallow(click) {
  if (click.detail === 0) return;
  click.preventDefault();
  click.stopImmediatePropagation();
}

/** @param {HTMLElement} element It has just appeared or moved, so it takes no taps for a moment. */
export function settle(element) {
  clearTimeout(settling.get(element));
  element.setAttribute("aria-disabled", "true");
  element.addEventListener("click", swallow, true);
  const wake = () => {
    element.removeAttribute("aria-disabled");
    element.removeEventListener("click", swallow, true);
  };
  settling.set(element, setTimeout(wake, SETTLING_MS));
}
