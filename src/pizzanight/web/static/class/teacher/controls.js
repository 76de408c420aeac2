// The buttons that act on every table at once.

/** @import { LessonCard, TeacherView } from "../wire.js" */
/** @import { Send } from "./page.js" */

import { part } from "../../dom.js";
import { settle } from "../../double-tap.js";
import { msg, msgIn } from "../../messages.js";
import { announce, ask } from "../../table/toasts.js";
import { onPress, write } from "./page.js";

const CHIEF_CONTROL = { gathering: "start", playing: "eyes-on-me", finished: "see-report" };

export class Controls {
  #send;
  /** @type {LessonCard | undefined} */
  #lesson;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    for (const id of ["start", "carry-on"]) onPress(id, () => send({ type: "set-phase", phase: "playing" }));
    onPress("finish", () => this.#finish());
    onPress("eyes-on-me", () => send({ type: "eyes-on-me", on: !this.#lesson?.eyes_on_me }));
    onPress("regroup", () => this.#regroup());
    onPress("new-lesson", () => this.#newLesson());
  }

  /** @param {TeacherView} view */
  setView({ lesson, pupils, tables }) {
    const before = this.#lesson;
    this.#lesson = lesson;
    const hushed = lesson.eyes_on_me;
    const nobody = !pupils.some(({ joined }) => joined);
    for (const id of ["start", "regroup"]) part(id, HTMLButtonElement).disabled = nobody;
    part("eyes-on-me").setAttribute("aria-pressed", String(hushed));
    part("eyes-on-me").className = lesson.phase === "playing" ? "button chief" : "button quiet";
    document.body.classList.toggle("hushed", hushed);
    write("regroup-word", tables.length ? msg("Regroup") : msg("Make tables"));
    write("lesson-news", hushed ? msg("Every screen is paused. Press again to carry on.") : "");
    if (before && before.phase !== lesson.phase) this.#changeOver(lesson);
  }

  /** @param {LessonCard} lesson Other buttons have come under the finger, and the focused one may be gone. */
  #changeOver(lesson) {
    for (const control of part("controls").children) if (control instanceof HTMLElement) settle(control);
    if (lesson.phase === "finished") announce(part("wrap-up-title").textContent ?? "");
    const focused = document.activeElement;
    if (focused === document.body || focused?.matches("#controls > [hidden]"))
      part(CHIEF_CONTROL[lesson.phase]).focus();
  }

  async #regroup() {
    const sure =
      this.#lesson?.phase !== "playing" ||
      (await ask(
        msg("Regroup the class?"),
        msg(
          "Everyone starts a new game at a new table. Tables lose their own settings, and pupils keep theirs.",
        ),
        msg("Regroup"),
      ));
    if (sure) this.#send({ type: "regroup" });
  }

  async #finish() {
    const sure = await ask(
      msg("Finish the lesson?"),
      msg("This ends every table's game."),
      msgIn("end the lesson", "Finish"),
    );
    if (sure) this.#send({ type: "set-phase", phase: "finished" });
  }

  async #newLesson() {
    const sure = await ask(
      msg("Open a new lesson?"),
      msg("The code stays the same, and the report keeps every lesson."),
      msg("New lesson"),
    );
    if (sure) this.#send({ type: "set-phase", phase: "gathering" });
  }
}
