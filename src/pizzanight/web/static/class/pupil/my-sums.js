// A pupil's own sums, which the server draws.

import { part } from "../../dom.js";
import { inLanguage, msg } from "../../messages.js";
import { toast } from "../../table/toasts.js";

export const sumsDialog = part("my-sums", HTMLDialogElement);

export async function showOwnSums() {
  const drawn = await fetch(inLanguage(`${location.pathname}/my-sums`))
    .then((answer) => (answer.ok ? answer.text() : null))
    .catch(() => null);
  if (drawn === null) return toast(msg("That didn't work. Please try again."));
  if (part("eyes-on-me", HTMLDialogElement).open) return;
  part("own-sums").replaceChildren(...new DOMParser().parseFromString(drawn, "text/html").body.children);
  sumsDialog.showModal();
}
