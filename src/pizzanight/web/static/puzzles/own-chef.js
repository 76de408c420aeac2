// Python seats a stand-in, as it is never told who is playing. This puts the device's own player there.

/** @import { PuzzleTurn, Room } from "../table/wire.js" */

import { rememberedName } from "../name.js";
import { RememberedLooks } from "../table/looks.js";

/** @param {PuzzleTurn} turn Changed in place. */
export function seatOwnChef({ room, frames }) {
  const own = room.seats.find((seat) => seat.mine);
  if (!own) return;
  dress(own, room);
  const [standIn, name] = [own.name, rememberedName().trim()];
  // With two of one name, nobody could tell who had played.
  if (!name || room.seats.some((seat) => seat.name.toLowerCase() === name.toLowerCase())) return;
  own.name = name;
  // Isolated, or a right-to-left name would reorder the sum beside it.
  for (const { position } of frames)
    position.told = position.told.map((words) => words.split(standIn).join(`\u2068${name}\u2069`));
}

/**
 * A rival who has the chosen colour takes the stand-in's.
 * @param {Room["seats"][number]} own
 * @param {Room} room
 */
function dress(own, room) {
  new RememberedLooks((wish) => {
    if (wish.type !== "choose-look") return false;
    const rival = room.seats.find((seat) => seat.colour === wish.colour);
    if (rival) rival.colour = own.colour;
    Object.assign(own, { chef: wish.chef ?? own.chef, colour: wish.colour ?? own.colour });
    return true;
  }).setRoom(room);
}
