// What every page of the pocket edition needs: links and forms that lead through the shell, and its status.

/** @import { Shell } from "./shell.js" */

import { part } from "../dom.js";
import { rememberedName } from "../name.js";
import { pocket } from "../site.js";
import { ROOT } from "./places.js";
import { showStatus } from "./status-line.js";

/** One page serves every table, and one every record. It was built with a blank in place of which. */
function fillInId() {
  const id = frameElement?.getAttribute("data-path")?.split("/").at(-1) ?? "";
  for (const name of ["href", "data-stored"]) {
    for (const element of document.querySelectorAll(`[${name}*="{id}"]`)) {
      element.setAttribute(name, element.getAttribute(name)?.replace("{id}", id) ?? "");
    }
  }
}

/**
 * @param {MouseEvent} click
 * @param {Shell} shell
 */
function follow(click, shell) {
  const link = click.target instanceof Element ? click.target.closest("a") : null;
  if (!link || click.defaultPrevented) return;
  const path = link.hash.startsWith("#/") ? link.hash.slice(1) : "";
  if (link.hasAttribute("download")) save(link, path, shell);
  else if (path && !(click.ctrlKey || click.metaKey || click.shiftKey)) shell.go(path);
  else return;
  click.preventDefault();
}

/**
 * A browser's own download would pass the service worker by, and fail with no network.
 * @param {HTMLAnchorElement} link
 * @param {string} path Empty for one of the site's files.
 * @param {Shell} shell
 */
async function save(link, path, shell) {
  const response = await (path ? shell.request(path) : fetch(link.href)).catch(() => null);
  if (!response?.ok) return sayMissing("file");
  const name = /filename="(.*)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  const content = new Blob([await response.arrayBuffer()], { type: "application/octet-stream" });
  shell.download(content, name ?? link.download);
}

/** @param {string | null | undefined} what */
function sayMissing(what) {
  if (what) part(`missing-${what}`, HTMLDialogElement).showModal();
}

/** @param {Shell} shell */
function joinShell(shell) {
  fillInId();
  addEventListener("click", (click) => follow(click, shell));
  for (const form of document.querySelectorAll("form.new-table")) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const { name, value } = /** @type {HTMLButtonElement} */ (/** @type {SubmitEvent} */ (event).submitter);
      const level = name === "level" ? value : undefined;
      const game = form.querySelector("[name=game]")?.getAttribute("value") ?? "";
      shell.newTable({ game, bots: value === "bots", level, name: rememberedName() });
    });
  }
  showStatus(shell);
  sayMissing(frameElement?.getAttribute("data-missing"));
}

if (pocket) joinShell(pocket);
else location.replace(ROOT);
