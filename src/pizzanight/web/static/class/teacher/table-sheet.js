// The dialog about one table.

/** @import { TeacherView } from "../wire.js" */
/** @import { Send } from "./page.js" */

import { part } from "../../dom.js";
import { msg } from "../../messages.js";
import { DifferencesForm } from "./differences.js";
import { write } from "./page.js";
import { closeSheet, openSheet } from "./sheets.js";

export class TableSheet {
  #differences;
  #number = 0;
  /** @type {TeacherView | undefined} */
  #view;

  /** @param {Send} send */
  constructor(send) {
    this.#differences = new DifferencesForm("table-differences", (differences) =>
      send({ type: "vary-table", table: this.#number, differences }),
    );
  }

  /** @param {number} number */
  open(number) {
    this.#number = number;
    this.#differences.forget();
    write("table-sheet-title", msg("Table {code}", { code: number }));
    openSheet("table-sheet");
    if (this.#view) this.setView(this.#view);
  }

  /** @param {TeacherView} view */
  setView(view) {
    this.#view = view;
    if (!part("table-sheet", HTMLDialogElement).open) return;
    const table = view.tables.find(({ number }) => number === this.#number);
    if (table) this.#differences.show(view, table.differences);
    else closeSheet("table-sheet");
  }
}
