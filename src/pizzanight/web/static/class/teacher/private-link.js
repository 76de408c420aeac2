// The link that opens the teacher's page on another device. This screen may be on the projector, so the
// link is in the page only between Show and Hide.

/** @import { Send } from "./page.js" */

import { copyText } from "../../copying.js";
import { part } from "../../dom.js";
import { settle } from "../../double-tap.js";
import { msg } from "../../messages.js";
import { code, onPress, write } from "./page.js";
import { closeSheet, openSheet, showProblem } from "./sheets.js";

const REACH = {
  anywhere: "",
  "home-network": msg("The other device must be on the same Wi-Fi or network."),
  "this-computer": msg("This link works only on this computer."),
};

export class PrivateLink {
  #dialog = part("link-sheet", HTMLDialogElement);
  /** @type {{link: string, reach: keyof typeof REACH, qr: string} | null} */
  #made = null;

  /** @param {Send} send */
  constructor(send) {
    onPress("open-link", () => {
      closeSheet("menu");
      this.#forget();
      openSheet("link-sheet");
    });
    onPress("make-link", () => {
      settle(part("make-link")); // A second key would spoil the first.
      send({ type: "make-teacher-key" });
    });
    onPress("show-link", () => this.#draw(Boolean(part("link-shown").hidden)));
    onPress("copy-link", async () => {
      const copied = await copyText(this.#made?.link ?? "");
      write("link-note", copied ? msg("Link copied.") : msg("That didn't work. Please try again."));
    });
    this.#dialog.addEventListener("close", () => this.#forget());
    this.#forget();
  }

  /** @param {string} key */
  async receive(key) {
    const made = await fetch(`/c/${code}/teacher-link`, { method: "POST", body: key })
      .then((answer) => (answer.ok ? answer.json() : null))
      .catch(() => null);
    if (!this.#dialog.open) return;
    this.#made = made;
    showProblem(made ? "" : msg("The link couldn't be made. Try again in a moment."));
    this.#draw(false);
    if (!this.#made) return;
    write("link-note", REACH[this.#made.reach]);
    settle(part("show-link"));
    part("copy-link").focus();
  }

  #forget() {
    this.#made = null;
    this.#draw(false);
  }

  /** @param {boolean} shown */
  #draw(shown) {
    const visible = shown ? this.#made : null;
    part("link-unmade").hidden = Boolean(this.#made);
    part("link-made").hidden = !this.#made;
    part("link-shown").hidden = !visible;
    part("link-warning").hidden = Boolean(visible);
    write("show-link", visible ? msg("Hide the link") : msg("Show the link"));
    part("link-field", HTMLInputElement).value = visible?.link ?? "";
    part("link-qr").replaceChildren(
      visible ? new DOMParser().parseFromString(visible.qr, "image/svg+xml").documentElement : "",
    );
  }
}
