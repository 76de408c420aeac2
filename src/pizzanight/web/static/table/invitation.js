// Copying the table's link.

import { part } from "../dom.js";
import { toast } from "./messages.js";

/** @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP, as on a home network, there is no `navigator.clipboard`.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

export function offerLink() {
  const field = part("link", HTMLInputElement);
  field.addEventListener("click", () => field.select());
  part("copy").addEventListener("click", async () => {
    toast((await copy(field)) ? "Link copied." : "The link is selected. Copy it from there.");
  });
}
