// Copying text. Over plain HTTP, as on a home network, there is no `navigator.clipboard`.

import { html } from "./dom.js";

/**
 * @param {string} text
 * @param {HTMLElement} [shownIn] Where the page shows it. If it can't be copied, it is left selected there.
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyText(text, shownIn) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return shownIn ? copyFrom(shownIn) : copyUnseen(text);
  }
}

/** @param {HTMLElement} element */
function copyFrom(element) {
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    element.focus({ preventScroll: true });
    element.setSelectionRange(0, element.value.length);
  } else getSelection()?.selectAllChildren(element);
  return document.execCommand("copy");
}

/** @param {string} text Its field is gone before the screen is next drawn. */
function copyUnseen(text) {
  const focused = document.activeElement;
  const field = html("textarea", { readonly: true }, text);
  // Nothing outside an open dialog can be selected.
  (focused?.closest("dialog") ?? document.querySelector("dialog[open]") ?? document.body).append(field);
  const copied = copyFrom(field);
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}
