// Shows a cheer over its sender's face, on whichever screen is on top. It takes no taps and no focus.

import { html } from "../dom.js";

const SHOWN_MS = 3500;
const LOOK_AGAIN_MS = 200;
/** In pixels, as a face on a phone is tiny, and one on a podium is huge. */
const SIZES = { least: 46, leastInARace: 30, most: 120, growth: 1.25 };
/** Where a face has no name by it, or is not where the others look for that player. */
const LAST_RESORTS = ".closing-podium, #lobby-standings, #join-panel-standings";

export class CheerBubbles {
  /** For a sender whose face is out of sight. It lies in the top bar. */
  #strip = html("div", { class: "cheer-strip", "aria-hidden": "true" });
  #layer = html("div", { "aria-hidden": "true" });
  /** @type {Map<number, HTMLElement>} By seat id. */
  #shown = new Map();
  #cardIsLive;

  /** @param {() => boolean} cardIsLive */
  constructor(cardIsLive) {
    this.#cardIsLive = cardIsLive;
    document.body.append(this.#layer, this.#strip);
    addEventListener("scroll", () => this.place(), { capture: true, passive: true });
    addEventListener("resize", () => this.place());
  }

  /** @param {() => void} change While a card can be slapped, nothing else may catch the eye or the ear. */
  whenCalm(change) {
    if (this.#cardIsLive()) setTimeout(() => this.whenCalm(change), LOOK_AGAIN_MS);
    else change();
  }

  /**
   * @param {number} id
   * @param {Element} drawing
   * @param {Element} name
   * @param {boolean} racing Then it keeps still, and to the size of the face.
   */
  show(id, drawing, name, racing) {
    const bubble = html("div", { class: "cheer short-names", "data-still": racing }, drawing, name);
    this.#shown.get(id)?.remove();
    this.#shown.set(id, bubble);
    this.place();
    const remove = () => {
      bubble.remove();
      if (this.#shown.get(id) === bubble) this.#shown.delete(id);
    };
    setTimeout(() => this.whenCalm(remove), SHOWN_MS);
  }

  place() {
    for (const [id, bubble] of this.#shown) {
      const faces = document.querySelectorAll(`:is(#room, #join-panel) [data-face-of="${id}"]`);
      const seen = [...faces].filter(inSight);
      const face = (seen.find((one) => !one.closest(LAST_RESORTS)) ?? seen[0])?.getBoundingClientRect();
      const home = face ? this.#layer : this.#strip;
      if (bubble.parentElement !== home) home.append(bubble);
      if (!face) continue;
      const size = bubble.hasAttribute("data-still")
        ? Math.max(face.width, SIZES.leastInARace)
        : Math.min(Math.max(face.width * SIZES.growth, SIZES.least), SIZES.most);
      const middle = { x: face.x + face.width / 2, y: face.y + face.height / 2 };
      for (const [name, px] of Object.entries({ ...middle, size }))
        bubble.style.setProperty(`--${name}`, `${px}px`);
    }
  }
}

/** @param {Element} face */
function inSight(face) {
  const { top, bottom, width } = face.getBoundingClientRect();
  if (width === 0 || face.closest("[inert]")) return false;
  for (let box = face.parentElement; box; box = box.parentElement) {
    const edges = box.getBoundingClientRect();
    if ((top < edges.top || bottom > edges.bottom) && getComputedStyle(box).overflowY === "auto")
      return false;
  }
  return true;
}
