// The plan for the whole class. Its level is on the desk, and the rest in a dialog.

/** @import { Plan, TeacherView } from "../wire.js" */
/** @import { Send } from "./page.js" */

import { part } from "../../dom.js";
import { msg } from "../../messages.js";
import { toast } from "../../table/toasts.js";
import { offerLevels } from "./levels.js";
import { LiveForm } from "./live-form.js";
import { gameOf, onPress } from "./page.js";
import { openSheet } from "./sheets.js";

export class PlanSheet {
  #form;
  #playing = false;

  /** @param {Send} send */
  constructor(send) {
    this.#form = new LiveForm(part("plan-form", HTMLFormElement), (name) => {
      const sent = send({ type: "set-plan", plan: this.#plan() });
      if (sent && name === "level" && this.#playing) toast(msg("A new level begins with the next round."));
      return sent;
    });
    onPress("open-plan", () => openSheet("plan-sheet"));
  }

  /** @param {TeacherView} view */
  setView(view) {
    this.#playing = view.lesson.phase === "playing";
    offerLevels(part("level", HTMLSelectElement), view);
    this.#form.show(view.plan);
    const sums = gameOf(view).levels.length > 0;
    part("level").hidden = part("sum-switches").hidden = !sums;
    part("no-sums").hidden = sums;
  }

  /** @returns {Plan} */
  #plan() {
    const form = this.#form;
    return {
      game_id: form.read("game_id"),
      level: Number(form.read("level")),
      say_count: form.read("say_count") === "true",
      hints: form.read("hints") === "true",
      open_hands: form.read("open_hands") === "true",
      table_size: Number(form.read("table_size")),
      grouping: form.read("grouping") === "similar" ? "similar" : "random",
    };
  }
}
