// The daily puzzle's streak, and a result to pass on that gives nothing away.

import { part } from "../dom.js";
import { locale, msg, plural } from "../messages.js";
import { addressOf } from "../site.js";
import { progress, streakOn } from "./progress.js";

const dialog = part("daily", HTMLDialogElement);

/** The player's own calendar date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** @param {number} days */
const inARow = (days) => plural("{n} day in a row", "{n} days in a row", days);

export function showStreak() {
  const days = streakOn(today());
  Object.assign(part("streak"), { textContent: days, hidden: !days });
  part("streak").setAttribute("aria-label", inARow(days));
  part("open-daily").classList.toggle("done", progress().daily.day === today());
  part("open-daily").hidden = false;
}

/** Of the latest daily puzzle that was solved. */
export function showResult() {
  const { day, streak, slips, hints } = progress().daily;
  const date = new Intl.DateTimeFormat(locale, { dateStyle: "long", timeZone: "UTC" }).format(
    Date.parse(day),
  );
  const lines = [
    msg("Pizza Night puzzle, {date}", { date }),
    plural("Solved in {n} try.", "Solved in {n} tries.", slips + 1),
    hints ? plural("{n} hint used.", "{n} hints used.", hints) : msg("No hints used."),
    inARow(streak),
    new URL(addressOf("/puzzles#daily"), location.href).href,
  ];
  part("run").textContent = inARow(streak);
  part("result").textContent = lines.join("\n");
  part("copied").textContent = "";
  dialog.showModal();
}

async function copyResult() {
  try {
    await navigator.clipboard.writeText(part("result").textContent ?? "");
    return true;
  } catch {
    // Over plain HTTP, as on a home network, there is no `navigator.clipboard`.
    getSelection()?.selectAllChildren(part("result"));
    const copied = document.execCommand("copy");
    if (copied) getSelection()?.removeAllRanges();
    return copied;
  }
}

part("copy").addEventListener("click", async () => {
  part("copied").textContent = (await copyResult())
    ? msg("Copied.")
    : msg("It is selected. Copy it from there.");
});
