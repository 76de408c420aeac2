// The dialog about one pupil.

/** @import { PupilCard, TeacherView } from "../wire.js" */
/** @import { Send } from "./page.js" */

import { html, nameOf, part, picture } from "../../dom.js";
import { figure, msg, msgIn, plural } from "../../messages.js";
import { ask } from "../../table/toasts.js";
import { redrawByKey } from "../keyed.js";
import { DifferencesForm } from "./differences.js";
import { LiveForm } from "./live-form.js";
import { onPress, onPressOf } from "./page.js";
import { closeSheet, openSheet, showProblem } from "./sheets.js";

export class PupilSheet {
  #send;
  #naming;
  #differences;
  #id = 0;
  /** @type {TeacherView | undefined} */
  #view;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#naming = new LiveForm(part("pupil-naming", HTMLFormElement), () => this.#rename());
    this.#differences = new DifferencesForm("pupil-differences", (differences) =>
      send({ type: "vary-pupil", pupil: this.#id, differences }),
    );
    onPressOf("table-choices", "data-table", (table) => this.#move(table));
    onPress("sign-out", () => send({ type: "sign-out", pupil: this.#id }) && closeSheet("pupil-sheet"));
    onPress("remove-pupil", () => this.#remove());
  }

  /** @param {number} id */
  open(id) {
    this.#id = id;
    this.#naming.forget();
    this.#differences.forget();
    openSheet("pupil-sheet");
    if (this.#view) this.setView(this.#view);
  }

  /** @param {TeacherView} view */
  setView(view) {
    this.#view = view;
    if (!part("pupil-sheet", HTMLDialogElement).open) return;
    const pupil = this.#pupil;
    if (!pupil) return closeSheet("pupil-sheet");
    redrawByKey(part("pupil-sheet-title"), [picture(`chef-${pupil.chef}`), nameOf(pupil)]);
    redrawByKey(part("pupil-facts"), facts(pupil, view));
    this.#naming.show({ name: pupil.name });
    this.#differences.show(view, pupil.differences);
    part("sign-out").hidden = !pupil.joined;
    part("moving").hidden = !pupil.joined || view.lesson.phase === "finished";
    redrawByKey(part("table-choices"), tableChoices(pupil, view));
  }

  get #pupil() {
    return this.#view?.pupils.find(({ id }) => id === this.#id);
  }

  /** @returns {boolean} */
  #rename() {
    return this.#send({ type: "rename-pupil", pupil: this.#id, name: this.#naming.read("name") });
  }

  /** @param {number} table */
  #move(table) {
    showProblem("");
    if (table !== this.#pupil?.table) this.#send({ type: "move-pupil", pupil: this.#id, table });
  }

  async #remove() {
    const pupil = this.#pupil;
    if (!pupil) return;
    const sure = await ask(
      msg("Remove {name} from the class?", { name: pupil.name }),
      msg("Their answers and their games are erased too. This can't be undone."),
      msgIn("a player from the table", "Remove"),
    );
    if (sure) this.#send({ type: "remove-pupil", pupil: pupil.id });
  }
}

/**
 * @param {PupilCard} pupil
 * @param {TeacherView} view
 */
function facts({ made_up_name, shares_with, tried, right }, view) {
  const partner = view.pupils.find(({ id }) => id === shares_with);
  return [
    made_up_name && msg("Plays as {name}", { name: made_up_name }),
    partner && msg("Shares a device with {name}", { name: partner.name }),
    tried > 0 &&
      plural("{right} of {n} sum right first time", "{right} of {n} sums right first time", tried, { right }),
  ].flatMap((fact) => (fact ? [html("span", {}, fact)] : []));
}

/**
 * @param {PupilCard} pupil
 * @param {TeacherView} view
 */
function tableChoices(pupil, view) {
  const numbers = view.tables.map(({ number }) => number);
  let free = 1;
  while (numbers.includes(free)) free++;
  return [
    ...numbers.map((number) =>
      html(
        "button",
        {
          type: "button",
          "data-key": number,
          "data-table": number,
          "aria-label": msg("Table {code}", { code: number }),
          "aria-current": number === pupil.table && "true",
        },
        figure(number),
      ),
    ),
    html("button", { type: "button", "data-key": "new", "data-table": free }, msg("New table")),
  ];
}
