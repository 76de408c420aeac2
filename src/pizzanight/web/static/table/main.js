// The table's page: it passes each notice to the screen that it concerns. It knows no game.

/** @import { Command, Notice, Result, Room, Seat } from "./wire.js" */

import { part } from "../dom.js";
import { Closing } from "./closing.js";
import { Connection } from "./connection.js";
import { focusScreen, keepingFocus } from "./focus.js";
import { HintSwitches } from "./hints.js";
import { HouseRules } from "./house-rules.js";
import { followRoom } from "./lesson.js";
import { Lobby } from "./lobby.js";
import { showMarquee } from "./marquee.js";
import { Menu } from "./menu.js";
import { announce, toast } from "./messages.js";
import { Newcomers } from "./newcomers.js";
import { showPause } from "./pause.js";
import { SeatSheet } from "./seat-sheet.js";
import { cue, speak } from "./sound.js";
import { Stage } from "./stage.js";
import { keepAwake } from "./wake-lock.js";

/** Long enough to see the winning move. */
const LAST_MOVE_MS = 2200;

const bigScreen = location.pathname.endsWith("/screen");
const socketPath = bigScreen
  ? location.pathname.replace(/screen$/, "socket?screen")
  : `${location.pathname}/socket`;
const address = `${location.origin.replace("http", "ws")}${socketPath}`;
const connection = new Connection(address, {
  hear,
  connected(connected) {
    if (connected && !part("reconnecting").hidden) lobby.redraw();
    part("reconnecting").hidden = connected;
    if (!connected) stage.withBoard((board) => board.loseTouch());
  },
  turnedAway: (reason) => turnAway(reason, () => connection.open()),
});
const send = (/** @type {Command} */ command) => connection.send(command);
const seatSheet = new SeatSheet(send);
const openSheet = (/** @type {Seat} */ seat) => seatSheet.open(seat);
const lobby = new Lobby(send, openSheet);
const houseRules = new HouseRules(send);
const hintSwitches = new HintSwitches(send);
const newcomers = new Newcomers(send);
const menu = new Menu(send, openSheet, bigScreen);
const closing = new Closing(send);
// A browser remembers a module that failed to load, so only a reload tries again.
const stage = new Stage({ send, announce, cue, speak, bigScreen }, () =>
  turnAway("The game didn't load.", () => location.reload()),
);

/** @type {Room | null} */
let room = null;
/** The match that this page saw in play, as opposed to finding it over. */
let watched = 0;
let closingTimer = 0;

/** @param {Exclude<Notice, {type: "ping"}>} notice */
function hear(notice) {
  switch (notice.type) {
    case "table":
      return keepingFocus(() => setRoom(notice));
    case "position":
      return stage.draw(notice);
    case "hint":
      return stage.withBoard((board) => board.hint(notice));
    case "result":
      return finish(notice);
    case "refused":
      if (notice.reason === "stale" || houseRules.refused(notice.text)) return;
      toast(notice.text);
      keepingFocus(() => lobby.redraw());
      seatSheet.redraw();
      return stage.redraw();
    default:
      return stage.hear(notice);
  }
}

/** @param {Room} news */
function setRoom(news) {
  if (news.match !== room?.match || news.phase === "lobby") {
    clearTimeout(closingTimer);
    closing.hide();
  }
  room = news;
  if (room.phase === "playing") watched = room.match;
  if (bigScreen) showMarquee(room);
  else for (const screen of [lobby, newcomers, seatSheet]) screen.setRoom(room);
  for (const screen of [stage, closing, menu, houseRules, hintSwitches]) screen.setRoom(room);
  keepAwake(bigScreen || (room.phase === "playing" && !room.paused));
  showPause(room);
  if (!bigScreen) followRoom(room);
  stage.cover(room.paused !== null || closing.shown);
}

/** @param {Result} result */
function finish(result) {
  if (closing.shown) return;
  const show = () =>
    stage.withBoard((board) => {
      closing.show(board.room, result, board.summary(result));
      stage.cover(true);
    });
  clearTimeout(closingTimer);
  closingTimer = setTimeout(show, watched === room?.match ? LAST_MOVE_MS : 0);
}

/**
 * @param {string} reason
 * @param {() => void} retry
 */
function turnAway(reason, retry) {
  const dialog = part("turned-away", HTMLDialogElement);
  part("reconnecting").hidden = true;
  part("turned-away-why").textContent = reason;
  dialog.onclose = retry;
  if (!dialog.open) dialog.showModal();
}

/** Then the focus must not rest on a button, or the space bar would press it again and not slap. */
function racing() {
  return room?.game.real_time && room.phase === "playing" && !room.paused;
}

for (const dialog of document.querySelectorAll("body > dialog")) {
  dialog.addEventListener("close", () => {
    if (document.querySelector("dialog[open]")) return;
    const lost = document.activeElement === document.body || dialog.contains(document.activeElement);
    if (lost || racing()) focusScreen();
  });
}
part("mute").addEventListener("click", () => racing() && focusScreen());
part("resume").addEventListener("click", () => send({ type: "pause", paused: false }));
connection.open();
