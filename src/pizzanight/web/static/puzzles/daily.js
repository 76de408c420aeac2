// The daily puzzle's streak, and a result to pass on that gives nothing away.

import { copyText } from "../copying.js";
import { part } from "../dom.js";
import { locale, msg, plural } from "../messages.js";
import { addressOf } from "../site.js";
import { progress, streakOn, today } from "./progress.js";

const dialog = part("daily", HTMLDialogElement);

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

part("copy").addEventListener("click", async () => {
  part("copied").textContent = (await copyText(part("result").textContent ?? "", part("result")))
    ? msg("Copied.")
    : msg("It is selected. Copy it from there.");
});
