// Shows one page at a time, in a frame. The page before it stays until it has loaded, so that nothing flashes.

import { APP } from "./places.js";

/** @type {[RegExp, string][]} The file that holds each path's page. A path's last part is the page's `{id}`. */
const PAGES = [
  [/^\/t\/\w+$/, "table"],
  [/^\/records\/[\w-]+$/, "record"],
  [/^\/games\/([\w-]+)$/, "game-$1"],
  [/^\/(your-games|replay|puzzles|about)$/, "$1"],
];
const KNOWN_PAGES = document.documentElement.dataset.pages?.split(" ") ?? [];

/** @param {string} path */
export function pageAt(path) {
  const pages = PAGES.filter(([pattern]) => pattern.test(path)).map((route) => path.replace(...route));
  return pages.find((page) => KNOWN_PAGES.includes(page)) ?? "home";
}

export class Frames {
  /** @type {HTMLIFrameElement | null} The one that is showing, or on its way. */
  latest = null;
  #giveUp = () => {};

  /** @param {string} path The page that is showing takes no more taps. */
  begin(path) {
    this.#giveUp();
    this.latest?.toggleAttribute("inert", true);
    this.latest = document.createElement("iframe");
    this.latest.title = "Pizza Night";
    this.latest.dataset.path = path;
    return this.latest;
  }

  /**
   * @param {HTMLIFrameElement} frame
   * @param {string} language
   * @param {string} [fragment]
   * @returns {Promise<"shown" | "missing" | "overtaken">}
   */
  async load(frame, language, fragment) {
    const file = `pages/${language}/${pageAt(frame.dataset.path ?? "")}.html`;
    frame.src = new URL(fragment ? `${file}#${fragment}` : file, APP).href;
    document.body.append(frame);
    await new Promise((done) => {
      this.#giveUp = () => done(null);
      frame.addEventListener("load", done);
    });
    if (frame !== this.latest) return "overtaken";
    const page = frame.contentDocument;
    if (!page?.documentElement.hasAttribute("data-pocket")) return "missing";
    for (const old of document.querySelectorAll("iframe")) if (old !== frame) old.remove();
    standFor(page);
    frame.contentWindow?.focus();
    return "shown";
  }
}

/** @param {Document} page The browser and a screen reader go by the shell's language and title. */
function standFor(page) {
  const { lang, dir } = page.documentElement;
  Object.assign(document.documentElement, { lang, dir });
  const showTitle = () => Object.assign(document, { title: page.title });
  new MutationObserver(showTitle).observe(page.head, { childList: true, subtree: true });
  showTitle();
}
