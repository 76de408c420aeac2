// A pupil's page: their name, then one game after another. It passes each notice to the screen that it concerns.

/** @import { News } from "../../table/transport.js" */
/** @import { Room } from "../../table/wire.js" */
/** @import { ClassNotice, PupilView } from "../wire.js" */

import { part } from "../../dom.js";
import { msg } from "../../messages.js";
import { focusScreen, keepingFocus } from "../../table/focus.js";
import { GameScreens } from "../../table/game-screens.js";
import { noteInGuides } from "../../table/house-rules.js";
import { followRoom, offerLesson } from "../../table/lesson.js";
import { offerSound } from "../../table/sound-controls.js";
import { toast } from "../../table/toasts.js";
import { keepAwake } from "../../table/wake-lock.js";
import { connectToClass } from "../connection.js";
import { Countdown } from "../timer.js";
import { showEyesOnMe } from "./eyes-on-me.js";
import { Joining } from "./joining.js";
import { sumsDialog } from "./my-sums.js";
import { Waiting } from "./waiting.js";

const send = connectToClass("pupil", hear, { outOfTouch: (lost) => game.setOutOfTouch(lost) });
const game = new GameScreens(send, false);
const joining = new Joining(send, redraw);
const waiting = new Waiting(send, () => joining.addAnother());
const countdown = new Countdown(part("timer"));
const code = part("place").firstChild ?? "";

/** @type {PupilView | null} */
let view = null;
/** @type {Room | null} */
let room = null;

/** @param {ClassNotice | News} notice */
function hear(notice) {
  switch (notice.type) {
    case "pupil-view":
      return setView(notice);
    case "table":
      return keepingFocus(() => setRoom(notice));
    case "refused":
      joining.refused(notice.text);
      return game.hear(notice);
    case "position":
    case "hint":
    case "result":
    case "show":
    case "pressed":
    case "photo":
      return game.hear(notice);
  }
}

/** @param {PupilView} news */
function setView(news) {
  const added =
    view?.table && news.table && news.mine.find(({ id }) => view?.mine.every((tag) => tag.id !== id));
  if (added && !room?.seats.some(({ id }) => id === added.id))
    toast(msg("{name} joins in after this round.", { name: added.name }));
  if (news.mine.length < (view?.mine.length ?? 0) || news.lesson.phase !== view?.lesson.phase)
    sumsDialog.close();
  view = news;
  showEyesOnMe(view.lesson.eyes_on_me);
  countdown.setLesson(view.lesson.phase === "finished" ? { ...view.lesson, timer_ms: null } : view.lesson);
  if (view.table === null && room) {
    game.setRoom({ ...room, phase: "lobby", paused: null });
    room = null;
  }
  for (const id of ["open-menu", "open-guide"]) part(id, HTMLButtonElement).disabled = false;
  part("place").replaceChildren(view.table ? msg("Table {code}", { code: view.table }) : code);
  offerLesson(view.lesson.game_id);
  keepAwake(view.mine.length > 0 && view.lesson.phase !== "finished");
  redraw();
}

/** @param {Room} news */
function setRoom(news) {
  room = news;
  game.setRoom(room);
  part("hearing").hidden = room.game.real_time;
  noteInGuides(room);
  followRoom(room);
}

function redraw() {
  const shown = view;
  if (!shown) return;
  keepingFocus(() => {
    joining.setView(shown);
    waiting.setView(shown, !joining.shown && shown.table === null);
    part("room").classList.toggle("naming", joining.shown);
  });
  if (document.activeElement === document.body) focusScreen();
}

offerSound();
part("open-menu").addEventListener("click", () => part("menu", HTMLDialogElement).showModal());
part("open-guide").addEventListener("click", () => {
  part(`guide-${view?.lesson.game_id}`, HTMLDialogElement).showModal();
});
