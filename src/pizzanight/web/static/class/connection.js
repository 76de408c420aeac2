// A page's way to its class. It is a table's socket, with the class's own messages on it too.

/** @import { News } from "../table/transport.js" */
/** @import { Command } from "../table/wire.js" */
/** @import { ClassCommand, ClassNotice } from "./wire.js" */

import { inLanguage, msg } from "../messages.js";
import { showBlocked, showTouch, turnAway } from "../table/connection.js";
import { SocketTransport } from "../table/socket-transport.js";
import { toast } from "../table/toasts.js";

/**
 * @param {"teacher" | "screen" | "pupil"} role
 * @param {(notice: ClassNotice | News) => void} hear A refusal has been shown already.
 * @param {{outOfTouch?: (lost: boolean) => void, turnedAway?: () => void}} [more]
 * @returns {(command: ClassCommand | Command) => boolean} False if the class is out of reach.
 */
export function connectToClass(role, hear, { outOfTouch = () => {}, turnedAway = () => {} } = {}) {
  const path = `/c/${location.pathname.split("/")[2]}/socket`;
  const address = new URL(inLanguage(path, { [role]: "" }), location.origin);
  const transport = new SocketTransport(address.href.replace("http", "ws"), {
    hear(notice) {
      if (notice.type === "refused" && notice.reason === "stale") return;
      if (notice.type === "refused") toast(notice.text);
      hear(notice);
    },
    touch: (touch) => showTouch(touch, outOfTouch),
    blocked: showBlocked,
    renewed() {},
    turnedAway(reason) {
      turnAway(reason, () => transport.open());
      turnedAway();
    },
  });
  transport.open();
  return (command) => {
    const sent = transport.send(/** @type {Command} */ (command));
    if (!sent) toast(msg("We can't reach the class. Try again in a moment."));
    return sent;
  };
}
