// The hint button, and the coach's sentence that takes its place.

import { button, html, picture } from "../../dom.js";
import { msg } from "../../messages.js";

export class HintButton {
  #ask;
  #why = html("p", { class: "why" });

  /** @param {() => void} onAsk */
  constructor(onAsk) {
    this.#ask = button({ class: "button" }, onAsk, picture("icon-hint", "icon"), msg("Hint"));
    this.element = html("div", { class: "hint-button", hidden: true }, this.#ask, this.#why);
  }

  /**
   * @param {boolean} offered
   * @param {string} [why] Once the coach has answered.
   */
  show(offered, why) {
    this.element.hidden = !offered;
    this.#ask.hidden = Boolean(why);
    this.#why.hidden = !why;
    this.#why.replaceChildren(...(why ? [picture("icon-hint", "icon"), why] : []));
  }
}
