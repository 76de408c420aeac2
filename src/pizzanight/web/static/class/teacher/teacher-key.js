// Arriving by the private link.

/** @import { Send } from "./page.js" */

const KEY_IN_LINK = "#key=";
const LONGEST_KEY = 100;

export class TeacherKey {
  #send;
  #shutOut;
  #key = "";
  #needed = false;

  /**
   * @param {Send} send
   * @param {() => void} shutOut This device is not the teacher's, and has no key that works.
   */
  constructor(send, shutOut) {
    this.#send = send;
    this.#shutOut = shutOut;
    this.#take();
    addEventListener("hashchange", () => {
      this.#take();
      if (this.#needed) this.offer();
    });
  }

  offer() {
    this.#needed = true;
    if (this.#key && this.#send({ type: "use-teacher-key", key: this.#key })) this.#key = "";
    else this.#shutOut();
  }

  refused() {
    if (this.#needed) this.#shutOut();
  }

  /** This device is the teacher's. */
  discard() {
    this.#needed = false;
    this.#key = "";
  }

  /** The address bar may be on the projector. */
  #take() {
    if (!location.hash.startsWith(KEY_IN_LINK)) return;
    this.#key = location.hash.slice(KEY_IN_LINK.length).slice(0, LONGEST_KEY);
    history.replaceState(null, "", location.pathname + location.search);
  }
}
