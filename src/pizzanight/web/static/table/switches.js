// The host's switches, which are in the lobby and in the menu.

/** @import { Command, Room } from "./wire.js" */

import { part } from "../dom.js";
import { pocket } from "../site.js";

const PLACES = ["lobby", "menu"];

/** @type {["hints" | "even" | "waits", (on: boolean) => Command][]} Each shows a field of the room. */
const SWITCHES = [
  ["hints", (allowed) => ({ type: "allow-hints", allowed })],
  ["even", (even) => ({ type: "even-it-out", even })],
];
// A pocket table always waits, as everyone steps away together.
if (!pocket) SWITCHES.push(["waits", (waits) => ({ type: "wait-for-players", waits })]);

export class HostSwitches {
  /** @param {(command: Command) => boolean} send */
  constructor(send) {
    for (const [name, command] of SWITCHES) {
      for (const place of PLACES) {
        const box = part(`${place}-${name}-switch`, HTMLInputElement);
        box.addEventListener("change", () => {
          if (!send(command(box.checked))) box.checked = !box.checked;
        });
      }
    }
  }

  /** @param {Room} room */
  setRoom(room) {
    for (const [name] of SWITCHES) {
      const offered = name === "even" ? room.game.real_time : room[name] !== null;
      for (const place of PLACES) {
        part(`${place}-${name}`).hidden = !offered || (place === "menu" && !room.hosting);
        Object.assign(part(`${place}-${name}-switch`), {
          checked: room[name] === true,
          disabled: !room.hosting,
        });
      }
    }
  }
}
