// Keeps the keyboard's place when the control that held it goes away.

/** @param {Element} element */
const shown = (element) => element.getClientRects().length > 0 && !element.matches(":disabled");

/** Whichever screen is on top. */
export function focusScreen() {
  const screens = document.querySelectorAll("#room > [tabindex]:not([hidden], [inert])");
  /** @type {HTMLElement | undefined} */ ([...screens].at(-1))?.focus({ preventScroll: true });
}

/**
 * If `change` takes away the focused control, the focus moves to the nearest panel that held it.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const holders = [];
  for (
    let at = document.activeElement;
    at instanceof HTMLElement && at !== document.body;
    at = at.parentElement
  ) {
    if (holders.length === 0 || at.matches("[tabindex], dialog")) holders.push(at);
  }
  change();
  const focused = document.activeElement;
  if (holders.length === 0 || (focused && focused !== document.body && shown(focused))) return;
  const holder = holders.find(shown);
  if (holder) holder.focus({ preventScroll: true });
  else focusScreen();
}
