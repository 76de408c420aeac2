// The lesson's timer, as minutes and seconds. The server alone decides when it has run out.

/** @import { LessonCard } from "./wire.js" */

export class Countdown {
  #element;
  #ticking = 0;

  /** @param {HTMLElement} element It is hidden while there is no timer. */
  constructor(element) {
    this.#element = element;
  }

  /** @param {LessonCard} lesson */
  setLesson({ timer_ms, timer_runs }) {
    clearTimeout(this.#ticking);
    this.#element.hidden = timer_ms === null;
    if (timer_ms === null) return;
    const endsAt = performance.now() + timer_ms;
    const show = (/** @type {number} */ ms) => {
      const seconds = Math.max(0, Math.ceil(ms / 1000));
      this.#element.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      if (timer_runs && ms > 0)
        this.#ticking = setTimeout(() => show(endsAt - performance.now()), ms % 1000 || 1000);
    };
    show(timer_ms);
  }
}
