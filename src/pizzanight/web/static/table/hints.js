// The host's switch for hints, which is in the lobby and in the menu.

/** @import { Command, Room } from "./wire.js" */

import { part } from "../dom.js";

const PLACES = ["lobby", "menu"];

export class HintSwitches {
  /** @param {(command: Command) => boolean} send */
  constructor(send) {
    for (const place of PLACES) {
      const box = part(`${place}-allow-hints`, HTMLInputElement);
      box.addEventListener("change", () => {
        if (!send({ type: "allow-hints", allowed: box.checked })) box.checked = !box.checked;
      });
    }
  }

  /** @param {Room} room */
  setRoom({ hints, hosting }) {
    part("lobby-hints").hidden = hints === null;
    part("menu-hints").hidden = hints === null || !hosting;
    for (const place of PLACES)
      Object.assign(part(`${place}-allow-hints`), { checked: hints === true, disabled: !hosting });
  }
}
