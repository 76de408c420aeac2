// Setting the lesson's timer, whose button shows the time that is left.

/** @import { TeacherView } from "../wire.js" */
/** @import { Send } from "./page.js" */

import { part } from "../../dom.js";
import { Countdown } from "../timer.js";
import { onPress, onPressOf } from "./page.js";
import { closeSheet, openSheet } from "./sheets.js";

export class TimerSheet {
  #countdown = new Countdown(part("time-left"));

  /** @param {Send} send */
  constructor(send) {
    /** @param {number | null} minutes */
    const set = (minutes) => send({ type: "set-timer", minutes }) && closeSheet("timer-sheet");
    onPress("open-timer", () => openSheet("timer-sheet"));
    onPressOf("timer-sheet", "data-minutes", set);
    onPress("no-timer", () => set(null));
    part("timer-form").addEventListener("submit", (submit) => {
      submit.preventDefault();
      set(part("minutes", HTMLInputElement).valueAsNumber);
    });
  }

  /** @param {TeacherView} view */
  setView({ lesson }) {
    this.#countdown.setLesson(lesson);
    part("no-timer").hidden = lesson.timer_ms === null;
    part("timer-word").classList.toggle("visually-hidden", lesson.timer_ms !== null);
  }
}
