// Getting the table's link to friends, and what to try when they don't arrive.

/** @import { Room } from "./wire.js" */

import { copyText } from "../copying.js";
import { html, part } from "../dom.js";
import { msg, msgIn } from "../messages.js";
import { followInvitation, updateInvitation } from "./live-invitation.js";
import { everyone } from "./room.js";
import { announce, ask, toast } from "./toasts.js";

const LONELY_MS = 30_000;
let lonelyTimer = 0;

/**
 * @param {HTMLInputElement} field
 * @returns {Promise<string>} What to tell the player.
 */
export async function copyLink(field) {
  return (await copyText(field.value, field))
    ? msg("Link copied.")
    : msg("The link is selected. Copy it from there.");
}

export function offerLink() {
  // The parts that hold a link are replaced when it changes, so their surroundings do the listening.
  for (const id of ["invitation", "far-away"]) part(id).addEventListener("click", act);
  followInvitation();
}

/** @param {MouseEvent} event */
async function act({ target }) {
  if (target instanceof HTMLInputElement) return target.select();
  const pressed = target instanceof Element ? target.closest("[data-action]") : null;
  switch (pressed?.getAttribute("data-action")) {
    case "copy":
      return copyBeside(pressed);
    case "far-away":
      document.getElementById("sharing-note")?.remove();
      return part("far-away", HTMLDialogElement).showModal();
    case "start":
      return share("POST");
    case "stop":
      if (
        await ask(
          msg("Stop sharing?"),
          msg("Guests far away will be cut off, and this link won't work again."),
          msgIn("stop sharing", "Stop"),
        )
      )
        await share("DELETE");
  }
}

/** @param {Element} pressed */
async function copyBeside(pressed) {
  const field = /** @type {HTMLInputElement} */ (pressed.previousElementSibling);
  tell(await copyLink(field));
}

/** @param {"POST" | "DELETE"} method To start, or to stop. */
async function share(method) {
  const notInstalled = () => document.querySelector('.sharing[data-state="not-installed"]');
  const toldToInstall = notInstalled();
  const response = await fetch("/sharing", { method }).catch(() => null);
  await updateInvitation();
  if (!response?.ok) tell(msg("Pizza Night didn't answer. Check that it is still running."));
  else if (toldToInstall && notInstalled())
    tell(msg("We still can't find cloudflared. If it is installed, close Pizza Night and start it again."));
}

/** @param {string} sentence A toast would lie behind the dialog, so that has a line of its own. */
function tell(sentence) {
  if (!part("far-away", HTMLDialogElement).open) return toast(sentence);
  document.getElementById("sharing-note")?.remove();
  document.querySelector(".sharing")?.append(html("p", { id: "sharing-note" }, sentence));
  part("sharing-note").scrollIntoView({ block: "nearest" });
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
  announce(msg("Nobody has joined yet. There are things to try under Invite friends."));
}
