// The curtain over a paused game.

/** @import { Room } from "./wire.js" */

import { part } from "../dom.js";
import { announce } from "./messages.js";
import { hostName } from "./room.js";

/** @param {Room} room */
export function showPause(room) {
  const curtain = part("paused");
  const falling = curtain.hidden && room.paused;
  const idle = room.paused === "idle";
  curtain.hidden = !room.paused;
  part("resume").hidden = !room.hosting && !(idle && room.seats.some((seat) => seat.mine));
  part("paused-why").textContent = idle
    ? "Nobody was playing, so we kept your pizza warm."
    : room.hosting
      ? "Your pizza is keeping warm."
      : `Waiting for ${hostName(room)} to carry on…`;
  if (falling) {
    announce("The game is paused.");
    (part("resume").hidden ? curtain : part("resume")).focus();
  }
}
