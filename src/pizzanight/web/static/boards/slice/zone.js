// On a shared screen, one player's own patch: their pizza, their key, and all of it for slapping.

/** @import { Seat } from "../../table/wire.js" */
/** @import { Station } from "./station.js" */
import { html } from "../../dom.js";
import { msg } from "../../messages.js";
import { Cue } from "./cue.js";
import { codeOf } from "./hand.js";
import { Remark } from "./remarks.js";

/** By how many share the keyboard, left to right. These keys are labelled alike on QWERTY, AZERTY and QWERTZ. */
const KEYS = ["", "", "SL", "SBP", "1CNP", "1XTNP", "1XTN9L", "1X4VUK0", "1X4V7N0L"];

export class Zone {
  pad = html("button", { type: "button", class: "pad" });
  remark = new Remark();

  /**
   * @param {Station} station
   * @param {number} place Among those who share the screen.
   * @param {number} sharing
   */
  constructor(station, place, sharing) {
    const label = KEYS[sharing][place];
    this.station = station;
    this.keyLabel = label;
    this.key = codeOf(label);
    this.pad.setAttribute("aria-keyshortcuts", label);
    this.element = html("div", { class: "zone" }, this.pad);
    this.cue = new Cue(this.element, label);
    const beside = html("div", { class: "beside" }, this.remark.element, this.cue.element);
    this.element.append(html("div", {}, station.element, beside));
  }

  /** @param {Seat} player */
  seatPlayer(player) {
    this.element.dataset.chefColour = String(player.colour);
    this.pad.setAttribute("aria-label", msg("Slap for {name}", { name: player.name }));
  }
}
