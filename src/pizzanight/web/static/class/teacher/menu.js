// The class's own settings: its name, who may join, and who may teach it.

/** @import { TeacherView } from "../wire.js" */
/** @import { Send } from "./page.js" */

import { part } from "../../dom.js";
import { figure, msg } from "../../messages.js";
import { ask } from "../../table/toasts.js";
import { LiveForm } from "./live-form.js";
import { onPress, write } from "./page.js";
import { closeSheet, openSheet } from "./sheets.js";

export class ClassMenu {
  #send;
  #form;
  /** This page has asked for the class to be deleted, so its end is no mishap. */
  deleting = false;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#form = new LiveForm(part("class-form", HTMLFormElement), (name) => this.#change(name));
    onPress("open-menu", () => openSheet("menu"));
    onPress("forget-devices", () => this.#forgetDevices());
    onPress("delete-class", () => this.#delete());
  }

  /** @param {TeacherView} view */
  setView({ class_name, locked, made_up_names, other_devices }) {
    write("other-devices", other_devices ? `(${figure(other_devices)})` : "");
    if (!part("menu", HTMLDialogElement).open) this.#form.forget();
    this.#form.show({ name: class_name, locked, made_up_names });
  }

  /**
   * @param {string} name
   * @returns {boolean}
   */
  #change(name) {
    const value = this.#form.read(name);
    if (name === "name") return this.#send({ type: "rename-class", name: value });
    const on = value === "true";
    return this.#send(name === "locked" ? { type: "lock", locked: on } : { type: "make-up-names", on });
  }

  async #forgetDevices() {
    const sure = await ask(
      msg("Forget other devices?"),
      msg("Only this device will stay the teacher's, and the private link will stop working."),
      msg("Forget other devices"),
    );
    if (sure && this.#send({ type: "forget-other-devices" })) closeSheet("menu");
  }

  async #delete() {
    const sure = await ask(
      msg("Delete the class?"),
      msg("Every name, answer and game in it is erased. This can't be undone."),
      msg("Delete the class"),
    );
    this.deleting = sure && this.#send({ type: "delete-class" });
    if (this.deleting) closeSheet("menu");
  }
}
