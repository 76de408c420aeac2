// The teacher's page: it hands each view of the class to its parts.

/** @import { News } from "../../table/transport.js" */
/** @import { ClassNotice, TeacherView } from "../wire.js" */

import { part } from "../../dom.js";
import { msg } from "../../messages.js";
import { connectToClass } from "../connection.js";
import { ClassList } from "./class-list.js";
import { Controls } from "./controls.js";
import { Floor } from "./floor.js";
import { ClassMenu } from "./menu.js";
import { code, gameOf, write } from "./page.js";
import { PlanSheet } from "./plan-sheet.js";
import { PrivateLink } from "./private-link.js";
import { PupilSheet } from "./pupil-sheet.js";
import { showProblem } from "./sheets.js";
import { TableSheet } from "./table-sheet.js";
import { TeacherKey } from "./teacher-key.js";
import { TimerSheet } from "./timer-sheet.js";

const send = connectToClass("teacher", hear, {
  turnedAway: () => menu.deleting && location.replace("/class"),
});

/** @param {ClassNotice | News} notice */
function hear(notice) {
  switch (notice.type) {
    case "teacher-view":
      key.discard();
      return show(notice);
    case "key-needed":
      return key.offer();
    case "teacher-key":
      return privateLink.receive(notice.key);
    case "refused":
      key.refused();
      classList.refused();
      return showProblem(notice.text);
  }
}

const key = new TeacherKey(send, shutOut);
const privateLink = new PrivateLink(send);
const classList = new ClassList(send);
const pupilSheet = new PupilSheet(send);
const tableSheet = new TableSheet(send);
const menu = new ClassMenu(send);
const parts = [
  new Floor(
    (id) => pupilSheet.open(id),
    (number) => tableSheet.open(number),
  ),
  new Controls(send),
  new PlanSheet(send),
  new TimerSheet(send),
  menu,
  classList,
  pupilSheet,
  tableSheet,
];

/** @param {TeacherView} view */
function show(view) {
  showPhase(view.lesson.phase);
  write("class-title", view.class_name || msg("Class {code}", { code }));
  write("lesson-title", `${msg("Lesson {number}", { number: view.lesson.number })} · ${gameOf(view).title}`);
  for (const each of parts) each.setView(view);
}

function shutOut() {
  for (const sheet of document.querySelectorAll("dialog")) if (sheet.matches(".class-sheet")) sheet.close();
  showPhase("shut-out");
}

/** @param {string} phase */
function showPhase(phase) {
  if (document.body.dataset.phase === phase) return;
  document.body.dataset.phase = phase;
  part("not-the-teacher").hidden = phase !== "shut-out";
  for (const element of document.querySelectorAll("[data-phases]"))
    element.toggleAttribute("hidden", !element.getAttribute("data-phases")?.split(" ").includes(phase));
}
