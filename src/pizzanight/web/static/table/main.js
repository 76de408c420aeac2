// The table's page: it passes each notice to the screen that it concerns. It knows no game.

/** @import { OpenSheet } from "./seats.js" */
/** @import { News } from "./transport.js" */
/** @import { Command, Room } from "./wire.js" */

import { msg } from "../messages.js";
import { Claims } from "./claims.js";
import { showBlocked, showTouch, turnAway } from "./connection.js";
import { Extras } from "./extras.js";
import { keepingFocus } from "./focus.js";
import { GameScreens } from "./game-screens.js";
import { HouseRules } from "./house-rules.js";
import { showJoinPanel } from "./join-panel.js";
import { Learning } from "./learning.js";
import { followRoom } from "./lesson.js";
import { Lobby } from "./lobby.js";
import { RememberedLooks } from "./looks.js";
import { Menu } from "./menu.js";
import { Newcomers } from "./newcomers.js";
import { SeatLink } from "./seat-link.js";
import { SeatSheet } from "./seat-sheet.js";
import { HostSwitches } from "./switches.js";
import { toast } from "./toasts.js";
import { transportToTable } from "./transport.js";
import { keepAwake } from "./wake-lock.js";

const bigScreen = location.pathname.endsWith("/screen");
const transport = transportToTable(bigScreen, {
  hear,
  touch: (touch) => showTouch(touch, setOutOfTouch),
  blocked: showBlocked,
  renewed: () => learning.forget(),
  turnedAway: (reason) => turnAway(reason, () => transport.open()),
});
const seatSheet = new SeatSheet(send);
const extras = new Extras(send);
const looks = new RememberedLooks(send);
/** @type {OpenSheet} */
const openSheet = (seat, sheet) => (sheet === "look" ? extras.chooseLook(seat) : seatSheet.open(seat));
const lobby = new Lobby(send, openSheet);
const houseRules = new HouseRules(send);
const switches = new HostSwitches(send);
const claims = new Claims(send);
const seatLink = new SeatLink(send);
const learning = new Learning((command) => transport.send(command));
const newcomers = new Newcomers(send);
const menu = new Menu(send, openSheet, bigScreen);
const game = new GameScreens(send, bigScreen);

/** @param {Command} command Nothing is kept to be done later, so the player is told at once. */
function send(command) {
  const sent = transport.send(command);
  if (!sent) toast(msg("We can't reach the table. Try again in a moment."));
  return sent;
}

/** @param {boolean} lost */
function setOutOfTouch(lost) {
  if (!lost) lobby.redraw();
  game.setOutOfTouch(lost);
}

/** @param {News} notice */
function hear(notice) {
  switch (notice.type) {
    case "table":
      return keepingFocus(() => setRoom(notice));
    case "seat-key":
      return seatLink.show(notice);
    case "cheered":
      return extras.hear(notice);
    case "refused":
      if (notice.reason === "stale" || houseRules.refused(notice.text)) return;
      toast(notice.text);
      keepingFocus(() => lobby.redraw());
      seatSheet.redraw();
  }
  game.hear(notice);
  extras.followRace(notice);
}

/** @param {Room} room */
function setRoom(room) {
  if (bigScreen) showJoinPanel(room);
  else for (const screen of [looks, lobby, newcomers, seatSheet, claims, seatLink]) screen.setRoom(room);
  for (const screen of [menu, houseRules, switches, game, extras]) screen.setRoom(room);
  keepAwake(bigScreen || (room.phase === "playing" && !room.paused));
  if (!bigScreen) followRoom(room);
  learning.setRoom(room);
}

transport.open();
