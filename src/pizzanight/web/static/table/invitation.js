// Getting the table's link to friends, and what to try when they don't arrive.

/** @import { Room } from "./wire.js" */

import { part } from "../dom.js";
import { announce, toast } from "./messages.js";
import { everyone } from "./room.js";

const LONELY_MS = 30_000;
let lonelyTimer = 0;

/** @param {HTMLInputElement} field */
export async function copy(field) {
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
  document.getElementById("invite-far")?.addEventListener("click", () => {
    part("far-away", HTMLDialogElement).showModal();
  });
}

/** @param {Room} room */
export function awaitGuests(room) {
  const lonely =
    room.phase === "lobby" && room.hosting && everyone(room).every((seat) => seat.mine || seat.bot);
  // Once only: the spent timer's id stays, so advice that was put away stays away.
  if (lonely) lonelyTimer ||= setTimeout(explainTrouble, LONELY_MS);
  else clearTimeout(lonelyTimer);
}

function explainTrouble() {
  part("trouble", HTMLDetailsElement).open = true;
  announce("Nobody has joined yet. There are things to try under Invite friends.");
}
